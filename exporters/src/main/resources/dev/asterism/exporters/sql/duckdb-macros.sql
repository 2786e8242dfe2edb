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

-- The same from the operands' printed digits: slower, but for any scale. The quotient is shifted left by some places.
CREATE OR REPLACE TEMP MACRO hive_divide_digits(a, b, shift) AS
    CAST(CAST(replace(CAST(a AS varchar), '.', '') || repeat('0', shift) AS hugeint)
         // nullif(CAST(replace(CAST(b AS varchar), '.', '') || repeat('0', -shift) AS hugeint), 0) AS decimal(38,0));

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

CREATE OR REPLACE TEMP MACRO hive_lpad(s, size, pad) AS
    utf16_text(lpad(utf16_units(s), size, utf16_units(nullif(pad, ''))));

CREATE OR REPLACE TEMP MACRO hive_rpad(s, size, pad) AS
    utf16_text(rpad(utf16_units(s), size, utf16_units(nullif(pad, ''))));

-- The start counts UTF-16 units, and the result characters.
CREATE OR REPLACE TEMP MACRO hive_locate(part, s, start) AS
    CASE WHEN part IS NULL OR s IS NULL THEN NULL
         WHEN start >= 1 AND start <= length(utf16_units(s)) + 1
         THEN CAST(length(hive_substr(s, 1, coalesce(nullif(hive_instr(hive_substr(s, start), part), 0) + start - 1, 0))) AS integer)
         ELSE 0 END;

-- DuckDB's own keeps a letter and its accents together.
CREATE OR REPLACE TEMP MACRO hive_reverse(s) AS
    array_to_string(list_reverse(regexp_extract_all(s, '(?s).')), '');

CREATE OR REPLACE TEMP MACRO hive_initcap(s) AS
    array_to_string(list_transform(regexp_extract_all(lower(s), '[^\s\v\x{3000}]+|[\s\v\x{3000}]'),
                                   lambda word: upper(word[1]) || word[2:]), '');

CREATE OR REPLACE TEMP MACRO hive_find_in_set(s, items) AS
    CASE WHEN s IS NOT NULL AND items IS NOT NULL THEN coalesce(list_position(string_split(items, ','), s), 0) END;

CREATE OR REPLACE TEMP MACRO hive_join(separator, parts) AS
    CASE WHEN separator IS NOT NULL
         THEN coalesce(substr(array_to_string(list_transform(parts, lambda part: separator || part), ''), length(separator) + 1), '') END;

CREATE OR REPLACE TEMP MACRO hive_substring_index(s, mark, count) AS
    CASE WHEN s IS NULL OR mark IS NULL OR count IS NULL THEN NULL
         WHEN mark = '' OR count = 0 THEN ''
         WHEN count > 0 THEN hive_join(mark, string_split(s, mark)[:count])
         ELSE hive_join(mark, string_split(s, mark)[greatest(count, -len(string_split(s, mark))):]) END;

CREATE OR REPLACE TEMP MACRO hive_size(items) AS CAST(coalesce(len(items), -1) AS integer);

CREATE OR REPLACE TEMP MACRO hive_array_contains(items, item) AS coalesce(list_contains(items, item), false);

CREATE OR REPLACE TEMP MACRO hive_element(items, n) AS CASE WHEN n >= 0 THEN items[CAST(n AS bigint) + 1] END;

-- Java prints a double with an exponent from ten million up, and below a thousandth.
CREATE OR REPLACE TEMP MACRO java_double(x) AS
    CASE WHEN x = 0 OR (abs(x) >= 1E-3 AND abs(x) < 1E7) THEN CAST(x AS varchar)
         ELSE if(x < 0, '-', '')
              || regexp_replace(regexp_replace(trim(regexp_replace(CAST(abs(x) AS varchar), 'e.*|\.', '', 'g'), '0'), '^.$', '\00'), '^.', '\0.')
              || 'E' || CAST(floor(log10(abs(x))) AS integer) END;

CREATE OR REPLACE TEMP MACRO hive_get_json_object(s, path) AS
    CASE WHEN NOT json_valid(s) OR NOT regexp_matches(s, '^\s*[{\[]') THEN NULL
         WHEN json_type(s, path) = 'DOUBLE' THEN java_double(CAST(json_extract_string(s, path) AS double))
         ELSE json_extract_string(s, path) END;

CREATE OR REPLACE TEMP MACRO hive_div(a, b) AS a // b;

CREATE OR REPLACE TEMP MACRO hive_sqrt(x) AS sqrt(CASE WHEN x >= 0 THEN x END);

CREATE OR REPLACE TEMP MACRO hive_ln(x) AS ln(CASE WHEN x > 0 THEN x END);

CREATE OR REPLACE TEMP MACRO hive_log10(x) AS log10(CASE WHEN x > 0 THEN x END);

CREATE OR REPLACE TEMP MACRO hive_dayofweek(d) AS CAST(dayofweek(d) + 1 AS integer);

-- The last day of a month stays the last day.
CREATE OR REPLACE TEMP MACRO hive_add_months(d, months) AS
    strftime(if(d = last_day(d), last_day(d + to_months(months)), d + to_months(months)), '%Y-%m-%d');

CREATE OR REPLACE TEMP MACRO hive_months_between(a, b) AS
    hive_round((year(a) - year(b)) * 12 + month(a) - month(b)
               + if(day(a) = day(b) OR (day(a) = day(last_day(a)) AND day(b) = day(last_day(b))), 0,
                    (floor(epoch(a) - epoch(date_trunc('month', a))) - floor(epoch(b) - epoch(date_trunc('month', b)))) / 2678400), 8);
