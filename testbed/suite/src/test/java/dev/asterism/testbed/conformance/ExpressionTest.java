package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.load.Faults;
import dev.asterism.model.Column;
import dev.asterism.model.Storage;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Query;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each line of {@code expressions.txt} is a Hive expression over one row, and what it gives: a value, or FAULT where
 * Hive by itself would give NULL, a cut value or one that has wrapped around. {@code groups.txt} has the same for
 * aggregates and windows.
 */
class ExpressionTest {
    private static final String FAULT = "FAULT";
    private static final String ONE_ROW = "expressions.txt";
    private static final String GROUPS = "groups.txt";
    private static final int CASES_PER_QUERY = 40;

    @TempDir
    Path folder;

    private static String read(String file) throws IOException {
        try (InputStream in = ExpressionTest.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** @param section the heading above the cases; empty for those before any */
    private static Map<String, String> cases(String file, String section) throws IOException {
        Map<String, String> cases = new LinkedHashMap<>();
        read(file)
                .substring(read(file).indexOf(section) + section.length())
                .lines()
                .takeWhile(line -> !line.startsWith("["))
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> cases.put(
                        line.substring(0, line.lastIndexOf(" =>")).strip(),
                        line.substring(line.lastIndexOf(" =>") + 3).strip()));
        return cases;
    }

    @Test
    void everyFunctionOfTheCatalogueHasACase() throws IOException {
        String all = read(ONE_ROW) + read(GROUPS);
        assertThat(Functions.all())
                .allSatisfy(function -> assertThat(all).containsPattern("\\b" + function.name() + "\\("));
    }

    @OnEveryEngine
    void expressionsGiveHivesValues(Engine engine) throws IOException {
        try (Bench bench = loaded(
                engine,
                "CREATE TABLE r (i INTEGER, big INTEGER, zero INTEGER, d DECIMAL(18,2), wide DECIMAL(38,10), f DOUBLE, s TEXT, emoji TEXT, t DATETIME, day DATE, yes BOOLEAN, ni INTEGER, ns TEXT, nt DATETIME, e TEXT)",
                "INSERT INTO r VALUES (7, 9223372036854775807, 0, -12.35, 0.125, 1.005, ' 数据Ab ', 'a😀b', '2024-02-29 23:05:09.120', '2021-01-03', 1, NULL, NULL, NULL, '')")) {
            assertThat(wrong(bench, cases(ONE_ROW, ""), select -> select)).isEmpty();
        }
    }

    @OnEveryEngine(thorough = true)
    void aggregatesAndWindowsGiveHivesValues(Engine engine) throws IOException {
        try (Bench bench = loaded(
                engine,
                "CREATE TABLE r (id INTEGER, g TEXT, n INT, d DECIMAL(18,2), s TEXT, big INTEGER, wide DECIMAL(38,0))",
                """
                INSERT INTO r VALUES (1, 'a', 10, 1.5, 'x', 9223372036854775807, 9E37), (2, 'a', 10, NULL, '7', 9223372036854775807, 9E37),
                    (3, 'a', NULL, 2.25, 'x', NULL, NULL), (4, 'b', 5, NULL, '8', 1, 1), (5, 'b', 20, NULL, NULL, NULL, NULL)""")) {
            Expr id = new Expr.ColumnRef("r", "id", DataType.BIGINT);
            List<String> wrong = new ArrayList<>(wrong(bench, cases(GROUPS, "[all rows]"), select -> select));
            wrong.addAll(wrong(
                    bench, cases(GROUPS, "[no rows]"), select -> select.withWhere(Exprs.equal(id, Exprs.number(0)))));
            wrong.addAll(wrong(
                    bench,
                    cases(GROUPS, "[each row]"),
                    select -> select.withOrderBy(List.of(Expr.Sort.ascending(id)))));
            assertThat(wrong).isEmpty();
        }
    }

    private Bench loaded(Engine engine, String... schema) {
        Bench bench = new Bench(engine, folder, schema);
        bench.copy("r", Storage.ONCE);
        bench.deploy();
        bench.run(1);
        return bench;
    }

    /** The cases that give something else, with what they give. */
    private static List<String> wrong(Bench bench, Map<String, String> cases, UnaryOperator<Query.Select> shape) {
        Map<String, String> results = new LinkedHashMap<>();
        List<String> texts = List.copyOf(cases.keySet());
        try (Session session =
                Warehouse.targetNamed(bench.project, bench.target).connect(Target.Access.READ)) {
            Function<List<Query.Item>, Rows> fetch = items ->
                    session.fetch(shape.apply(Query.select(items, bench.model().nameOf(bench.table("ods_r")), "r")));
            for (int from = 0; from < texts.size(); from += CASES_PER_QUERY) {
                evaluate(bench, fetch, texts.subList(from, Math.min(texts.size(), from + CASES_PER_QUERY)), results);
            }
        }
        return texts.stream()
                .filter(text -> !cases.get(text).equals(results.get(text)))
                .map(text -> text + " => " + results.get(text))
                .toList();
    }

    private static void evaluate(
            Bench bench, Function<List<Query.Item>, Rows> fetch, List<String> texts, Map<String, String> results) {
        List<Query.Item> items = new ArrayList<>();
        for (String text : texts) {
            Expr value = Refusal.at(
                    text,
                    () -> Checker.check(ExprParser.parse(text, parts -> {
                        Column column = bench.column("ods_r", parts.get(0));
                        return new Expr.ColumnRef("r", column.name(), column.type());
                    })));
            items.add(new Query.Item(value, "v" + items.size()));
            items.add(new Query.Item(Faults.of(value), "v" + items.size()));
        }
        try {
            List<List<Object>> rows = fetch.apply(items).values();
            for (int i = 0; i < texts.size(); i++) {
                int at = 2 * i;
                results.put(
                        texts.get(i),
                        rows.stream()
                                .map(row -> shown(row.get(at), row.get(at + 1)))
                                .collect(Collectors.joining(", ")));
            }
        } catch (Refusal failure) {
            if (texts.size() == 1) {
                // DuckDB and PostgreSQL stop by themselves where arithmetic overflows.
                results.put(
                        texts.get(0),
                        failure.getMessage().matches(".*(Overflow|bigint out of range).*")
                                ? FAULT
                                : failure.getMessage());
            } else {
                evaluate(bench, fetch, texts.subList(0, texts.size() / 2), results);
                evaluate(bench, fetch, texts.subList(texts.size() / 2, texts.size()), results);
            }
        }
    }

    private static String shown(Object value, Object fault) {
        if (Boolean.TRUE.equals(fault)) {
            return FAULT;
        }
        return value instanceof String text ? "'" + text + "'" : Bench.line(Collections.singletonList(value));
    }
}
