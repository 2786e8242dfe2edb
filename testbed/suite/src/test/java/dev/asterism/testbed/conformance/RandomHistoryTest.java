package dev.asterism.testbed.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Column;
import dev.asterism.model.Keeping;
import dev.asterism.model.Storage;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.text.Refusal;
import dev.asterism.testbed.conformance.Reference.Person;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.run.RunRequest;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random days of inserts, updates, deletes, returns and NULLs, with skipped days, reruns and crashes between steps, end
 * as {@link Reference} says. A failure names its seed.
 */
class RandomHistoryTest {

    private static final String PEOPLE = "id, city, prev_city, grade, born";

    private record Sale(Long buyer, int amount, LocalDate day) {}

    @TempDir
    Path folder;

    @OnEveryEngine(thorough = true)
    void snapshotsIntoLatestAndZipper(Engine engine) {
        playAll(engine, story -> story.people(false));
    }

    @OnEveryEngine(thorough = true)
    void changesIntoLatestAndZipper(Engine engine) {
        playAll(engine, story -> story.people(true));
    }

    @OnEveryEngine(thorough = true)
    void factsThatChangeLate(Engine engine) {
        playAll(engine, story -> story.sales(false));
    }

    @OnEveryEngine(thorough = true)
    void factsThatArriveLateOrBeforeTheirDimension(Engine engine) {
        playAll(engine, story -> story.sales(true));
    }

    private void playAll(Engine engine, Consumer<Story> scenario) {
        int histories = engine != Engine.DUCKDB ? 1 : Integer.getInteger("histories", 3);
        for (int seed = 1; seed <= histories; seed++) {
            try (Bench bench = new Bench(
                    engine,
                    folder,
                    "CREATE TABLE person (id INTEGER, city TEXT, grade TEXT, born TEXT)",
                    "CREATE TABLE change (id INTEGER, city TEXT, grade TEXT, born TEXT, gone INTEGER, seq INTEGER, create_time DATETIME)",
                    "CREATE TABLE sale (id INTEGER, buyer INTEGER, amt INTEGER, pay_time DATETIME, create_time DATETIME)")) {
                scenario.accept(new Story(bench, seed, engine == Engine.HIVE4 || engine == Engine.SPARK ? 3 : 5));
            } catch (AssertionError | Refusal failure) {
                throw new AssertionError("Seed " + seed + ": " + failure.getMessage(), failure);
            }
        }
    }

    private static final class Story {
        private final Bench bench;
        private final int seed;
        private final int lastDay;
        private final Random random;
        private final Map<Long, Person> people = new TreeMap<>(Map.of(0L, new Person("here", "a", "1990")));
        private final SortedMap<LocalDate, Map<Long, Person>> days = new TreeMap<>();
        private final Map<Integer, Sale> sales = new TreeMap<>();
        private int sequence;

        Story(Bench bench, int seed, int lastDay) {
            this.lastDay = lastDay;
            this.bench = bench;
            this.seed = seed;
            this.random = new Random(seed * 7919L);
            log(0, people.get(0L), 1);
        }

        void people(boolean fromChanges) {
            bench.copy(fromChanges ? "change" : "person", fromChanges ? Storage.INCREMENT : Storage.SNAPSHOT);
            for (Storage storage : List.of(Storage.ZIPPER, Storage.LATEST)) {
                String name = "his_" + storage.name().toLowerCase(Locale.ROOT);
                Bench.Mapped table = tracked(
                        bench.mapped(name, TableRole.ENTITY, storage, fromChanges ? "ods_change_di" : "ods_person_df")
                                .key("id", "bigint", "id"),
                        name);
                if (fromChanges) {
                    table.after(LoadEdits.setOrder(bench.table(name), "seq DESC"))
                            .after(LoadEdits.setDeletedWhen(bench.table(name), "gone = 1"));
                }
            }
            bench.project.apply(TableEdits.recordChanges(bench.table("his_latest"), true)
                    .then(TableEdits.keep(
                            bench.table("his_latest"),
                            keeping -> keeping.withMerge(
                                    List.of(Keeping.Merge.values()).get(seed % 3)))));
            play(day -> {});
            Reference reference = fromChanges ? new Reference(days) : ofSnapshots();
            assertThat(bench.rows("his_zipper", PEOPLE + ", start_date, end_date, is_current"))
                    .isEqualTo(reference.zipper());
            assertThat(bench.rows("his_latest", PEOPLE + ", change_kind")).isEqualTo(reference.latest());
        }

        private Bench.Mapped tracked(Bench.Mapped table, String name) {
            return table.value("city", "string", "city")
                    .value("grade", "string", "grade")
                    .value("born", "string", "born")
                    .after(ColumnEdits.keepPrevious(bench.column(name, "city")))
                    .after(ColumnEdits.change(
                            bench.column(name, "grade"), column -> column.withTracking(Column.Tracking.OVERWRITTEN)))
                    .after(ColumnEdits.change(
                            bench.column(name, "born"), column -> column.withTracking(Column.Tracking.FIXED)));
        }

        void sales(boolean appended) {
            bench.copy("person", Storage.SNAPSHOT);
            bench.copy("sale", appended ? Storage.INCREMENT : Storage.SNAPSHOT);
            bench.mapped("dim_buyer", TableRole.DIMENSION, Storage.ZIPPER, "ods_person_df")
                    .value("buyer_id", "", "id")
                    .value("city", "string", "city");
            bench.mapped("dwd_sale", TableRole.FACT, Storage.INCREMENT, appended ? "ods_sale_di" : "ods_sale_df")
                    .key("id", "bigint", "id")
                    .link("dim_buyer", "buyer")
                    .value("amt", "int", "amt")
                    .happensAt("pay_time");
            bench.aggregate("dws_day", "total", "SUM(amt)", "dim_buyer.city");
            bench.aggregate("dws_rolling", "rolling", "SUM(amt)，近3天", "dim_buyer.city");
            play(day -> trade(day, appended));

            Reference reference = ofSnapshots();
            Map<Integer, Sale> due = new TreeMap<>(sales);
            due.values().removeIf(sale -> sale.day().isAfter(Bench.march(lastDay)));
            Function<Sale, Optional<Reference.Version>> version = sale -> reference.versionOn(sale.buyer(), sale.day());
            Rows facts = bench.warehouse.sql(
                    "SELECT f.id, f.amt, f.ymd, d.buyer_id, d.city FROM " + bench.nameOf("dwd_sale") + " f JOIN "
                            + bench.nameOf("dim_buyer") + " d ON d.buyer_key = f.buyer_key",
                    false);
            assertThat(Bench.lines(facts))
                    .isEqualTo(Reference.sorted(due.entrySet().stream().map(each -> {
                        Optional<Reference.Version> buyer = version.apply(each.getValue());
                        return Arrays.asList(
                                each.getKey(),
                                each.getValue().amount(),
                                each.getValue().day(),
                                buyer.map(found -> found.id).orElse(null),
                                buyer.map(found -> found.city).orElse(null));
                    })));
            Function<Sale, String> city =
                    sale -> version.apply(sale).map(found -> found.city).orElse("NULL");
            assertThat(bench.rows("dws_day", "ymd, city, total"))
                    .isEqualTo(totals(due.values(), city, Bench.march(1).minusDays(9), 1));
            assertThat(bench.rows("dws_rolling", "ymd, city, rolling"))
                    .isEqualTo(totals(due.values(), city, Bench.march(1), 3));
        }

        private List<String> totals(Collection<Sale> sales, Function<Sale, String> city, LocalDate first, int window) {
            return Reference.sorted(first.datesUntil(Bench.march(lastDay + 1))
                    .flatMap(day -> sales.stream()
                            .filter(sale ->
                                    !sale.day().isAfter(day) && sale.day().isAfter(day.minusDays(window)))
                            .collect(Collectors.groupingBy(city, Collectors.summingInt(Sale::amount)))
                            .entrySet()
                            .stream()
                            .map(total -> List.of(day, total.getKey(), total.getValue()))));
        }

        /** Every other story's appended sales are all on time, so that its days stay loaded one by one. */
        private void trade(int day, boolean appended) {
            for (int i = random.nextInt(4); i > 0; i--) {
                int id = appended ? ++sequence : random.nextInt(6);
                int lateness = appended && seed % 2 == 1 ? 0 : random.nextInt(3) > 0 ? 0 : random.nextInt(6) - 1;
                Sale sale = new Sale(
                        pick(null, 1L, 2L, 3L, 4L),
                        1 << random.nextInt(12),
                        Bench.march(day).minusDays(lateness));
                bench.change("DELETE FROM sale WHERE id = " + id);
                sales.remove(id);
                if (appended || random.nextInt(5) > 0) {
                    sales.put(id, sale);
                    LocalDate created = day == 1 && seed % 2 == 1 ? sale.day() : Bench.march(day);
                    bench.change(insert("sale", id, sale.buyer(), sale.amount(), sale.day() + " 12:00:00", created));
                }
            }
        }

        /** A session stays open, so that the sandbox is not opened and checkpointed for each run. */
        private void play(Consumer<Integer> alsoEachDay) {
            try (Session unused =
                    Warehouse.targetNamed(bench.project, bench.target).connect(Target.Access.WRITE)) {
                playDays(alsoEachDay);
            }
        }

        private void playDays(Consumer<Integer> alsoEachDay) {
            bench.deploy();
            for (int day = 1; day <= lastDay; day++) {
                changePeople(day);
                alsoEachDay.accept(day);
                boolean mustRun = day == 1 || day == lastDay;
                int fate = random.nextInt(6);
                if (fate < 2) {
                    Dying.dies(bench, RunRequest.of(Bench.march(day)), random.nextInt(40));
                }
                if (mustRun || fate % 3 > 0) {
                    bench.run(day);
                    rerunSomething(day);
                }
            }
            bench.run(lastDay);
        }

        private void rerunSomething(int today) {
            int past = 1 + random.nextInt(today);
            switch (random.nextInt(5)) {
                case 0 -> bench.run(past);
                case 1 -> Dying.dies(bench, RunRequest.of(Bench.march(past)), random.nextInt(30));
                case 2 -> bench.extractAgain(past);
                default -> {}
            }
        }

        private void changePeople(int day) {
            for (int i = random.nextInt(5); i > 0; i--) {
                long id = 1L + random.nextInt(4);
                Person person = random.nextInt(4) == 0
                        ? null
                        : new Person(pick(null, "北京", "上海"), pick(null, "a", "b"), pick(null, "1980", "1999"));
                people.compute(id, (key, old) -> person);
                log(id, person, day);
            }
            days.put(Bench.march(day), new TreeMap<>(people));
        }

        private void log(long id, Person person, int day) {
            Person shown = person == null ? new Person(null, null, null) : person;
            bench.change(
                    "DELETE FROM person WHERE id = " + id,
                    insert(
                            "change",
                            id,
                            shown.city(),
                            shown.grade(),
                            shown.born(),
                            person == null ? 1 : null,
                            ++sequence,
                            Bench.march(day)));
            if (person != null) {
                bench.change(insert("person", id, person.city(), person.grade(), person.born()));
            }
        }

        /** A crash decides whether a day's snapshot was taken. Person 0 is in each, so the partitions tell. */
        private Reference ofSnapshots() {
            List<String> taken = bench.rows("ods_person_df", "ymd");
            days.keySet().removeIf(day -> !taken.contains(day.toString()));
            return new Reference(days);
        }

        @SafeVarargs
        private <T> T pick(T... values) {
            return values[random.nextInt(values.length)];
        }

        private static String insert(String table, Object... values) {
            return Stream.of(values)
                    .map(value -> value == null ? "NULL" : "'" + value + "'")
                    .collect(Collectors.joining(", ", "INSERT INTO " + table + " VALUES (", ")"));
        }
    }
}
