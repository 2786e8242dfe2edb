-- Macros that give DuckDB the behaviour of Hive's functions. A macro stands after those that it calls.

CREATE OR REPLACE TEMP MACRO parameter(name) AS
    coalesce(getvariable(name), error('Set the variable ' || name));

CREATE OR REPLACE TEMP MACRO hive_key_hash(s) AS
    CAST('0x' || substr(md5(s), 1, 15) AS bigint);

CREATE OR REPLACE TEMP MACRO power_of_ten(n) AS
    CAST('1' || repeat('0', n) AS decimal(38,0));

-- The quotient's digits up to a number of places, as a whole number. Neither operand has more places than the scale.
CREATE OR REPLACE TEMP MACRO hive_divide(a, b, scale, places) AS
    CAST(CAST(a * power_of_ten(scale) AS hugeint) * CAST(power_of_ten(places) AS hugeint)
         // nullif(CAST(b * power_of_ten(scale) AS hugeint), 0) AS decimal(38,0));

-- Hive rounds the digits that a double prints as, not its binary value.
CREATE OR REPLACE TEMP MACRO hive_round(x, places) AS
    coalesce(CAST(CAST(round(TRY_CAST(CAST(x AS varchar) AS decimal(38,20)), places) AS varchar) AS double), x);

-- Hive counts positions in UTF-16 units, so a character such as an emoji takes two. U+FFFF stands for its second half.
CREATE OR REPLACE TEMP MACRO utf16_units(s) AS
    regexp_replace(s, '([\x{10000}-\x{10FFFF}])', '\1' || chr(65535), 'g');

CREATE OR REPLACE TEMP MACRO utf16_text(s) AS
    replace(regexp_replace(s, '^\x{FFFF}|[\x{10000}-\x{10FFFF}]$', '?', 'g'), chr(65535), '');

CREATE OR REPLACE TEMP MACRO substr_within(s, start, count) AS
    CASE WHEN s IS NULL OR start IS NULL OR count IS NULL THEN NULL
         WHEN count <= 0 OR abs(start) > length(s) THEN ''
         ELSE substr(s, CASE WHEN start = 0 THEN 1 ELSE start END, count) END;

CREATE OR REPLACE TEMP MACRO hive_substr(s, start) AS
    utf16_text(substr_within(utf16_units(s), start, 2147483647)),
    (s, start, count) AS
    utf16_text(substr_within(utf16_units(s), start, count));

CREATE OR REPLACE TEMP MACRO hive_instr(s, part) AS
    CAST(instr(utf16_units(s), utf16_units(part)) AS integer);

CREATE OR REPLACE TEMP MACRO hive_replace(s, part, replacement) AS
    CASE WHEN part = '' THEN replacement || array_to_string(list_transform(regexp_extract_all(s, '(?s).'), lambda c: c || replacement), '')
         ELSE replace(s, part, replacement) END;

-- DuckDB's own trim takes other kinds of space too.
CREATE OR REPLACE TEMP MACRO hive_trim(s) AS trim(s, ' ');

CREATE OR REPLACE TEMP MACRO hive_ltrim(s) AS ltrim(s, ' ');

CREATE OR REPLACE TEMP MACRO hive_rtrim(s) AS rtrim(s, ' ');

CREATE OR REPLACE TEMP MACRO hive_date_add(d, days) AS d + days;

CREATE OR REPLACE TEMP MACRO hive_date_sub(d, days) AS d - days;

CREATE OR REPLACE TEMP MACRO hive_datediff(a, b) AS CAST(a - b AS integer);

CREATE OR REPLACE TEMP MACRO hive_last_day(d) AS CAST(last_day(d) AS varchar);
