package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.exporters.load.Faults;
import dev.asterism.model.Origin;
import dev.asterism.model.Storage;
import dev.asterism.model.edit.MappingText;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Functions;
import dev.asterism.model.query.Query;
import dev.asterism.model.text.Refusal;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each line of {@code expressions.txt} is a Hive expression over one row, and what it gives: a value, or FAULT where
 * Hive by itself would give NULL, a cut value or one that has wrapped around.
 */
class ExpressionTest {
    private static final String FAULT = "FAULT";

    @TempDir
    Path folder;

    private static Map<String, String> cases() throws IOException {
        try (InputStream in = ExpressionTest.class.getResourceAsStream("expressions.txt")) {
            Map<String, String> cases = new LinkedHashMap<>();
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> cases.put(
                            line.substring(0, line.lastIndexOf(" =>")).strip(),
                            line.substring(line.lastIndexOf(" =>") + 3).strip()));
            return cases;
        }
    }

    @Test
    void everyFunctionOfTheCatalogueHasACase() throws IOException {
        String all = String.join("\n", cases().keySet());
        assertThat(Functions.all())
                .filteredOn(function -> !function.aggregate())
                .allSatisfy(function -> assertThat(all).containsPattern("\\b" + function.name() + "\\("));
    }

    @OnEveryEngine
    void expressionsGiveHivesValues(Engine engine) throws IOException {
        try (Bench bench = new Bench(
                engine,
                folder,
                "CREATE TABLE r (i INTEGER, big INTEGER, zero INTEGER, d DECIMAL(18,2), wide DECIMAL(38,10), f DOUBLE, s TEXT, emoji TEXT, t DATETIME, day DATE, yes BOOLEAN, ni INTEGER, ns TEXT, nt DATETIME, e TEXT)",
                "INSERT INTO r VALUES (7, 9223372036854775807, 0, -12.35, 0.125, 1.005, ' 数据Ab ', 'a😀b', '2024-02-29 23:05:09.120', '2021-01-03', 1, NULL, NULL, NULL, '')")) {
            bench.copy("r", Storage.ONCE);
            bench.deploy();
            bench.run(1);
            Map<String, String> cases = cases();
            Map<String, String> results = new LinkedHashMap<>();
            List<String> texts = List.copyOf(cases.keySet());
            for (int from = 0; from < texts.size(); from += 40) {
                evaluate(bench, texts.subList(from, Math.min(texts.size(), from + 40)), results);
            }
            assertThat(texts.stream()
                            .filter(text -> !cases.get(text).equals(results.get(text)))
                            .map(text -> text + " => " + results.get(text)))
                    .isEmpty();
        }
    }

    private static void evaluate(Bench bench, List<String> texts, Map<String, String> results) {
        MappingText reader = new MappingText(
                bench.model(),
                List.of(new Origin.Input("r", bench.table("ods_r").id(), false, null)));
        List<Query.Item> items = new ArrayList<>();
        for (String text : texts) {
            Expr value = Refusal.at(
                    text, () -> Checker.check(MappingText.typed(bench.model(), reader.value(text, DataType.UNKNOWN))));
            Expr fault = Faults.of(value);
            items.add(new Query.Item(value, "v" + items.size()));
            items.add(new Query.Item(fault, "v" + items.size()));
        }
        try (Session session =
                Warehouse.targetNamed(bench.project, bench.target).connect(Target.Access.READ)) {
            List<Object> row = session.fetch(Query.select(items, bench.model().nameOf(bench.table("ods_r")), "r"))
                    .values()
                    .get(0);
            for (int i = 0; i < texts.size(); i++) {
                Object value = row.get(2 * i);
                String shown =
                        value instanceof String text ? "'" + text + "'" : Bench.line(Collections.singletonList(value));
                results.put(texts.get(i), Boolean.TRUE.equals(row.get(2 * i + 1)) ? FAULT : shown);
            }
        } catch (Refusal failure) {
            if (texts.size() == 1) {
                // DuckDB stops by itself where arithmetic overflows.
                results.put(texts.get(0), failure.getMessage().contains("Overflow") ? FAULT : failure.getMessage());
            } else {
                texts.forEach(text -> evaluate(bench, List.of(text), results));
            }
        }
    }
}
