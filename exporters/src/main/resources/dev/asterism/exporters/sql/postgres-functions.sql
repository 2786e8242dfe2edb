-- Functions that give PostgreSQL the behaviour of Hive's, and last for the session. One stands after those that it calls.
-- Those in SQL are a single expression, which the planner writes into the query.

CREATE OR REPLACE FUNCTION pg_temp.fail_load(reason text) RETURNS text LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION '%', reason; END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_key_hash(s text) RETURNS bigint LANGUAGE sql AS $$
    SELECT CAST(CAST('x' || substr(md5(s), 1, 15) AS bit(60)) AS bigint) $$;

-- Casts that give NULL where PostgreSQL's own would stop the statement.
CREATE OR REPLACE FUNCTION pg_temp.fit_integer(x numeric, bits integer) RETURNS numeric LANGUAGE sql AS $$
    SELECT CASE WHEN trunc(x) >= -(2.0 ^ bits) AND trunc(x) < 2.0 ^ bits THEN trunc(x) END $$;

CREATE OR REPLACE FUNCTION pg_temp.fit_decimal(x numeric, digits integer, places integer) RETURNS numeric LANGUAGE sql AS $$
    SELECT CASE WHEN abs(round(x, places)) < 10.0 ^ (digits - places) THEN x END $$;

CREATE OR REPLACE FUNCTION pg_temp.read_number(s text) RETURNS numeric LANGUAGE sql AS $$
    SELECT CASE WHEN length(s) < 10000 AND s COLLATE "C" ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]{1,3})?$'
                THEN CAST(s AS numeric) END $$;

CREATE OR REPLACE FUNCTION pg_temp.read_boolean(s text) RETURNS boolean LANGUAGE sql AS $$
    SELECT CASE lower(s COLLATE "C") WHEN 'true' THEN TRUE WHEN 'false' THEN FALSE END $$;

CREATE OR REPLACE FUNCTION pg_temp.read_timestamp(s text) RETURNS timestamp LANGUAGE plpgsql IMMUTABLE AS $$
    BEGIN RETURN CASE WHEN s COLLATE "C" ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}' THEN CAST(s AS timestamp) END; EXCEPTION
        WHEN data_exception THEN RETURN NULL; END $$;

CREATE OR REPLACE FUNCTION pg_temp.spell_timestamp(t timestamp) RETURNS text LANGUAGE sql AS $$
    SELECT rtrim(rtrim(to_char(t, 'YYYY-MM-DD HH24:MI:SS.US'), '0'), '.') $$;

-- Hive counts positions in UTF-16 units, so a character such as an emoji takes two. U+FFFF stands for its second half.
CREATE OR REPLACE FUNCTION pg_temp.utf16_units(s text) RETURNS text LANGUAGE sql AS $$
    SELECT regexp_replace(s, E'([\\U00010000-\\U0010FFFF])', E'\\1' || chr(65535), 'g') $$;

CREATE OR REPLACE FUNCTION pg_temp.utf16_text(s text) RETURNS text LANGUAGE sql AS $$
    SELECT replace(regexp_replace(s, E'^\\uFFFF|[\\U00010000-\\U0010FFFF]$', '?', 'g'), chr(65535), '') $$;

CREATE OR REPLACE FUNCTION pg_temp.substr_within(s text, start integer, count integer) RETURNS text LANGUAGE sql AS $$
    SELECT CASE WHEN s IS NULL OR start IS NULL OR count IS NULL THEN NULL
                WHEN count <= 0 OR start < -length(s) THEN ''
                ELSE left(substr(s, CASE WHEN start < 0 THEN length(s) + start + 1 ELSE start END), count) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_substr(s text, start integer, count integer = 2147483647) RETURNS text LANGUAGE sql AS $$
    SELECT pg_temp.utf16_text(pg_temp.substr_within(pg_temp.utf16_units(s), start, count)) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_instr(s text, part text) RETURNS integer LANGUAGE sql AS $$
    SELECT strpos(pg_temp.utf16_units(s), pg_temp.utf16_units(part)) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_replace(s text, part text, replacement text) RETURNS text LANGUAGE sql AS $$
    SELECT CASE WHEN part = '' THEN regexp_replace(s, '', replace(replacement, chr(92), repeat(chr(92), 2)), 'g')
                ELSE replace(s, part, replacement) END $$;

-- Which letters have a case depends on the collation. ICU's root has Java's rules.
CREATE OR REPLACE FUNCTION pg_temp.hive_lower(s text) RETURNS text LANGUAGE sql AS $$
    SELECT lower(s COLLATE "und-x-icu") $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_upper(s text) RETURNS text LANGUAGE sql AS $$
    SELECT upper(s COLLATE "und-x-icu") $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_second(t timestamp) RETURNS integer LANGUAGE sql AS $$
    SELECT CAST(floor(extract(second FROM t)) AS integer) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_last_day(d date) RETURNS text LANGUAGE sql AS $$
    SELECT to_char(date_trunc('month', CAST(d AS timestamp)) + interval '1 month - 1 day', 'YYYY-MM-DD') $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_lpad(s text, size integer, pad text) RETURNS text LANGUAGE sql AS $$
    SELECT pg_temp.utf16_text(lpad(pg_temp.utf16_units(s), size, pg_temp.utf16_units(nullif(pad, '')))) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_rpad(s text, size integer, pad text) RETURNS text LANGUAGE sql AS $$
    SELECT pg_temp.utf16_text(rpad(pg_temp.utf16_units(s), size, pg_temp.utf16_units(nullif(pad, '')))) $$;

-- The start counts UTF-16 units, and the result characters.
CREATE OR REPLACE FUNCTION pg_temp.hive_locate(part text, s text, start integer) RETURNS integer LANGUAGE sql AS $$
    SELECT CASE WHEN part IS NULL OR s IS NULL THEN NULL
                WHEN start >= 1 AND start <= length(pg_temp.utf16_units(s)) + 1
                THEN length(pg_temp.hive_substr(s, 1,
                            coalesce(nullif(pg_temp.hive_instr(pg_temp.hive_substr(s, start), part), 0) + start - 1, 0)))
                ELSE 0 END $$;

-- PostgreSQL's own also begins a word after a hyphen.
CREATE OR REPLACE FUNCTION pg_temp.hive_initcap(s text) RETURNS text LANGUAGE sql STRICT AS $$
    SELECT coalesce(string_agg(pg_temp.hive_upper(left(word[1], 1)) || substr(word[1], 2), '' ORDER BY n), '')
      FROM regexp_matches(pg_temp.hive_lower(s) COLLATE "C", E'[^\\s\\u3000]+|.', 'g') WITH ORDINALITY w (word, n) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_find_in_set(s text, items text) RETURNS integer LANGUAGE sql STRICT AS $$
    SELECT coalesce(array_position(regexp_split_to_array(items, ','), s), 0) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_substring_index(s text, mark text, count integer) RETURNS text LANGUAGE sql STRICT AS $$
    SELECT CASE WHEN mark = '' OR count = 0 THEN ''
                WHEN count > 0 THEN array_to_string(parts[1:count], mark)
                ELSE array_to_string(parts[cardinality(parts) + count + 1:], mark) END
      FROM string_to_array(s, mark) parts $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_sort_array(items text[]) RETURNS text[] LANGUAGE sql STRICT AS $$
    SELECT ARRAY(SELECT item FROM unnest(items) item ORDER BY item COLLATE "C" NULLS FIRST) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_size(items text[]) RETURNS integer LANGUAGE sql AS $$
    SELECT coalesce(cardinality(items), -1) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_array_contains(items text[], item text) RETURNS boolean LANGUAGE sql AS $$
    SELECT coalesce(item = ANY (items), FALSE) $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_element(items text[], n integer) RETURNS text LANGUAGE sql AS $$
    SELECT CASE WHEN n < cardinality(items) THEN items[n + 1] END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_regexp_extract(s text, regex text, n integer) RETURNS text LANGUAGE sql AS $$
    SELECT coalesce(regexp_substr(s COLLATE "C", regex, 1, 1, '', n), left(s, 0)) $$;

-- Java prints a double with an exponent from ten million up, and below a thousandth.
CREATE OR REPLACE FUNCTION pg_temp.java_double(x numeric) RETURNS text LANGUAGE sql AS $$
    SELECT CASE WHEN x = 0 OR (abs(x) >= 0.001 AND abs(x) < 1E7) THEN CAST(trim_scale(x) + 0.0 AS text)
                ELSE regexp_replace(ltrim(to_char(x, '9.99999999999999999EEEE')),
                                    '([.][0-9](?:[0-9]*[1-9])?)0*e[+]?(-?)0*', E'\\1E\\2') END $$;

-- Hive reads JSON and writes it again, without spaces.
CREATE OR REPLACE FUNCTION pg_temp.spell_json(j json) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
    BEGIN
        RETURN CASE json_typeof(j)
            WHEN 'object' THEN (SELECT concat('{', string_agg(CAST(to_json(key) AS text) || ':' || pg_temp.spell_json(value), ','), '}')
                                  FROM json_each(j))
            WHEN 'array' THEN (SELECT concat('[', string_agg(pg_temp.spell_json(value), ','), ']') FROM json_array_elements(j))
            WHEN 'string' THEN CAST(to_json(j #>> '{}') AS text)
            WHEN 'number' THEN CASE WHEN j #>> '{}' ~ '[.eE]'
                                    THEN pg_temp.java_double(CAST(CAST(CAST(j #>> '{}' AS float8) AS text) AS numeric))
                                    ELSE j #>> '{}' END
            ELSE CAST(j AS text) END;
    END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_get_json_object(s text, path text) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS $$
    DECLARE
        j json;
        step text[];
    BEGIN
        j := CASE WHEN s ~ '^[[:space:]]*[{[]' THEN CAST(s AS json) END;
        FOR step IN SELECT regexp_matches(path, '[.]([^.[]+)|[[]([0-9]+)', 'g') LOOP
            j := coalesce(j -> step[1], j -> CAST(step[2] AS integer));
        END LOOP;
        RETURN CASE WHEN json_typeof(j) IN ('string', 'null') THEN j #>> '{}' ELSE pg_temp.spell_json(j) END;
    EXCEPTION WHEN data_exception THEN
        RETURN NULL;
    END $$;

-- PostgreSQL's own stop the statement outside their domains, and when a result is too large or too small.
CREATE OR REPLACE FUNCTION pg_temp.hive_sqrt(x float8) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN x >= 0 THEN sqrt(x) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_ln(x float8) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN x > 0 THEN ln(x) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_log10(x float8) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN x > 0 THEN log(x) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_exp(x float8) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN x > 709.78 THEN 'Infinity' WHEN x < -745 THEN 0 ELSE exp(x) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_pow(x float8, y float8) RETURNS float8 LANGUAGE sql AS $$
    SELECT CASE WHEN x = 0 THEN CASE WHEN y < 0 THEN 'Infinity' ELSE power(x, abs(y)) END
                WHEN x < 0 AND y <> floor(y) THEN 'NaN'
                WHEN y * ln(abs(x)) NOT BETWEEN -745 AND 709.78 THEN pg_temp.hive_exp(y * ln(abs(x)))
                ELSE power(x, y) END $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_dayofweek(d date) RETURNS integer LANGUAGE sql AS $$
    SELECT CAST(extract(dow FROM d) AS integer) + 1 $$;

CREATE OR REPLACE FUNCTION pg_temp.is_last_day(t timestamp) RETURNS boolean LANGUAGE sql AS $$
    SELECT extract(day FROM t + interval '1 day') = 1 $$;

-- The last day of a month stays the last day.
CREATE OR REPLACE FUNCTION pg_temp.hive_add_months(d date, months integer) RETURNS text LANGUAGE sql AS $$
    SELECT to_char(CASE WHEN pg_temp.is_last_day(d) THEN d + 1 + make_interval(months => months, days => -1)
                        ELSE d + make_interval(months => months) END, 'YYYY-MM-DD') $$;

CREATE OR REPLACE FUNCTION pg_temp.hive_months_between(a timestamp, b timestamp) RETURNS float8 LANGUAGE sql AS $$
    SELECT round((extract(year FROM a) - extract(year FROM b)) * 12 + extract(month FROM a) - extract(month FROM b)
                 + CASE WHEN extract(day FROM a) = extract(day FROM b) OR (pg_temp.is_last_day(a) AND pg_temp.is_last_day(b)) THEN 0
                        ELSE (floor(extract(epoch FROM a - date_trunc('month', a)))
                              - floor(extract(epoch FROM b - date_trunc('month', b)))) / 2678400 END, 8) $$;

CREATE OR REPLACE FUNCTION pg_temp.from_millis(millis bigint, offset_seconds integer) RETURNS timestamp LANGUAGE sql AS $$
    SELECT CASE WHEN millis BETWEEN -1E14 AND 1E15
                THEN timestamp 'epoch' + make_interval(days => CAST(millis / 86400000 AS integer),
                                                       secs => millis % 86400000 / 1000.0 + offset_seconds) END $$;

-- PostgreSQL replaces a view only if its columns stay, and drops one only if no other reads it. So where they change,
-- the old view is set aside. A reader that does not fit the new one stays with the old until it is replaced in turn.
CREATE OR REPLACE FUNCTION pg_temp.replace_view(name text, query text) RETURNS void LANGUAGE plpgsql AS $$
    DECLARE
        old regclass := name;
        reader regclass;
        readers text[] := '{}';
        statement text;
    BEGIN
        BEGIN
            EXECUTE format('CREATE OR REPLACE VIEW %s AS %s', name, query);
        EXCEPTION WHEN invalid_table_definition THEN
            FOR reader IN SELECT DISTINCT r.ev_class FROM pg_depend d JOIN pg_rewrite r ON r.oid = d.objid
                           WHERE d.classid = 'pg_rewrite'::regclass AND d.refobjid = old AND r.ev_class <> old LOOP
                IF coalesce(obj_description(reader, 'pg_class'), '') NOT LIKE '%[asterism %]' THEN
                    RAISE EXCEPTION '%: % is read by %, which Asterism did not make', SQLERRM, name, reader;
                END IF;
                readers := readers || format('CREATE OR REPLACE VIEW %s AS %s', reader, pg_get_viewdef(reader));
            END LOOP;
            EXECUTE format('ALTER VIEW %s RENAME TO %I', name, 'asterism_replaced_' || old::oid);
            EXECUTE format('CREATE VIEW %s AS %s', name, query);
            FOR statement IN SELECT format('GRANT %s ON %s TO %s', g.privilege_type, name,
                                           coalesce(nullif(g.grantee, 0)::regrole::text, 'PUBLIC'))
                               FROM pg_class c, aclexplode(c.relacl) g WHERE c.oid = old LOOP
                EXECUTE statement;
            END LOOP;
            FOREACH statement IN ARRAY readers LOOP
                BEGIN
                    EXECUTE statement;
                EXCEPTION WHEN syntax_error_or_access_rule_violation THEN NULL;
                END;
            END LOOP;
        END;
        FOR old IN SELECT oid FROM pg_class WHERE relname = 'asterism_replaced_' || oid ORDER BY oid DESC LOOP
            BEGIN
                EXECUTE format('DROP VIEW %s', old);
            EXCEPTION WHEN dependent_objects_still_exist OR insufficient_privilege THEN NULL;
            END;
        END LOOP;
    END $$;
