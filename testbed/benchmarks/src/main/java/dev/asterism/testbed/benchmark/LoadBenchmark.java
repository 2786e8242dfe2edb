package dev.asterism.testbed.benchmark;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Standard;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.TableRole;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.LoadEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import dev.asterism.model.query.DataType;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.store.Project;
import dev.asterism.warehouse.Progress;
import dev.asterism.warehouse.Rows;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.run.RunRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A zipper day with 1% of its keys changed, and a day of a fact with two dimensions. Each is run by Asterism, checks and
 * state included, and as the usual hand-written SQL, which also stages its result but checks nothing.
 */
public final class LoadBenchmark {
    private static final int TRIALS = 3;
    private static final LocalDate FIRST = LocalDate.of(2026, 3, 1);
    private static final LocalDate SECOND = FIRST.plusDays(1);

    private static final String ZIPPER_BY_HAND = """
            WITH paired AS (
                SELECT o.id AS old_id, o.name AS old_name, o.city AS old_city, o.balance AS old_balance, o.start_date,
                       o.etl_insert_time, n.id, n.name, n.city, n.balance,
                       (o.id IS NOT NULL AND n.id IS NOT NULL AND o.name IS NOT DISTINCT FROM n.name
                        AND o.city IS NOT DISTINCT FROM n.city AND o.balance IS NOT DISTINCT FROM n.balance) AS same
                  FROM (SELECT * FROM bench.his_before WHERE end_date = DATE '9999-12-31') o
                  FULL JOIN (SELECT * FROM bench.ods_member WHERE ymd = '2026-03-02') n ON n.id = o.id)
            SELECT old_id AS id, old_name AS name, old_city AS city, old_balance AS balance, start_date,
                   CASE WHEN same THEN DATE '9999-12-31' ELSE DATE '2026-03-01' END AS end_date, same AS is_current, etl_insert_time
              FROM paired WHERE old_id IS NOT NULL
             UNION ALL
            SELECT id, name, city, balance, DATE '2026-03-02', DATE '9999-12-31', TRUE, CAST(current_timestamp AS timestamp)
              FROM paired WHERE id IS NOT NULL AND NOT same
             UNION ALL
            SELECT * FROM bench.his_before WHERE end_date < DATE '9999-12-31'""";

    private static final String FACT_BY_HAND = """
            SELECT coalesce(b.buyer_key, -1) AS buyer_key, coalesce(p.product_key, -1) AS product_key, s.id,
                   CAST(s.qty * s.price AS decimal(18,2)) AS amt, CAST(current_timestamp AS timestamp) AS etl_insert_time, s.ymd
              FROM bench.ods_sale s
              LEFT JOIN bench.dim_buyer b ON b.buyer_id = s.buyer AND b.start_date <= DATE '2026-03-02' AND b.end_date >= DATE '2026-03-02'
              LEFT JOIN bench.dim_product p ON p.product_id = s.product
             WHERE s.ymd = '2026-03-02'""";

    private final Project project;
    private final String target;
    private final Warehouse warehouse;
    private final boolean hive;

    private LoadBenchmark(Project project, String target) {
        this.project = project;
        this.target = target;
        this.warehouse = new Warehouse(project, target);
        this.hive = !target.equals(Warehouse.SANDBOX);
    }

    public static void main(String[] arguments) throws IOException {
        int rows = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10_000_000;
        Path folder = Files.createTempDirectory("asterism-benchmark");
        Model empty = Presets.emptyModel(Presets.DEFAULT);
        Standard standard = empty.standard();
        Model model = empty.with(standard.withLayers(standard.layers().stream()
                .map(layer -> layer.withDatabase("bench"))
                .toList()));
        try (Project project = Project.create(folder.resolve("bench.asterism"), model)) {
            if (arguments.length > 1) {
                project.apply(Connections.save("hive", arguments[1], "", ""));
            }
            new LoadBenchmark(project, arguments.length > 1 ? "hive" : Warehouse.SANDBOX).run(rows);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private void run(int rows) {
        model();
        warehouse.deploy(Progress.NONE);
        for (LocalDate day : List.of(FIRST, SECOND)) {
            String city = day.equals(SECOND) ? "CASE WHEN i % 100 = 0 THEN i % 300 + 1 ELSE i % 300 END" : "i % 300";
            fill(
                    "ods_member",
                    day,
                    rows,
                    "i, concat('member ', CAST(i AS string)), concat('city ', CAST(" + city
                            + " AS string)), CAST(i % 100000 AS decimal(12,2))");
            fill("ods_buyer", day, rows / 10, "i, concat('city ', CAST(" + city + " AS string))");
            fill("ods_product", day, rows / 100, "i");
            fill(
                    "ods_sale",
                    day,
                    day.equals(FIRST) ? 1000 : rows,
                    "i, i * 7919 % " + rows / 10 + ", i * 31 % " + rows / 100
                            + ", CAST(i % 5 + 1 AS int), CAST(i % 1000 AS decimal(10,2))");
        }
        load(FIRST, "his_member", "dim_buyer", "dim_product", "dwd_sale");
        load(SECOND, "dim_buyer", "dim_product");
        execute(
                create("his_before", "SELECT * FROM bench.his_member"),
                create("his_by_hand", "SELECT * FROM bench.his_member"),
                create("dwd_by_hand", FACT_BY_HAND));

        System.out.printf(
                Locale.ROOT,
                "%,d rows on %s; median (least to most) of %d, in seconds%n",
                rows,
                warehouse.dialect(),
                TRIALS);
        compare(
                "zipper day",
                "his_member",
                "his_by_hand",
                ZIPPER_BY_HAND,
                "count(*), sum(CASE WHEN is_current THEN balance END), count(DISTINCT city)");
        compare("fact day", "dwd_sale", "dwd_by_hand", FACT_BY_HAND, "count(*), sum(amt), sum(buyer_key % 1000)");
    }

    private void compare(String name, String table, String byHand, String query, String totals) {
        List<Double> generated = new ArrayList<>();
        List<Double> written = new ArrayList<>();
        String copy = " bench." + byHand + " SELECT * FROM bench.staged";
        for (int trial = 0; trial < TRIALS; trial++) {
            generated.add(seconds(() -> load(SECOND, table)));
            written.add(seconds(() -> execute(
                    create("staged", query),
                    hive
                            ? "INSERT OVERWRITE TABLE" + copy
                            : "BEGIN; DELETE FROM bench." + byHand + "; INSERT INTO" + copy + "; COMMIT",
                    "DROP TABLE bench.staged")));
        }
        String day = project.model().tableNamed(table).storage().isPartitioned() ? " WHERE ymd = '" + SECOND + "'" : "";
        Rows ours = warehouse.sql("SELECT " + totals + " FROM bench." + table + day, false);
        Rows theirs = warehouse.sql("SELECT " + totals + " FROM bench." + byHand, false);
        if (!ours.values().equals(theirs.values())) {
            throw new IllegalStateException(name + " differs: " + ours + " and " + theirs);
        }
        Collections.sort(generated);
        Collections.sort(written);
        System.out.printf(
                Locale.ROOT,
                "%-10s Asterism %s, by hand %s, ratio %.2f%n",
                name,
                spread(generated),
                spread(written),
                generated.get(TRIALS / 2) / written.get(TRIALS / 2));
    }

    private static String spread(List<Double> sorted) {
        return String.format(
                Locale.ROOT, "%.1f (%.1f to %.1f)", sorted.get(TRIALS / 2), sorted.get(0), sorted.get(TRIALS - 1));
    }

    private static double seconds(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private void model() {
        table(
                "ods_member",
                TableRole.SOURCE_COPY,
                Storage.SNAPSHOT,
                "",
                "id bigint",
                "name string",
                "city string",
                "balance decimal(12,2)");
        table("ods_buyer", TableRole.SOURCE_COPY, Storage.SNAPSHOT, "", "buyer_id bigint", "city string");
        table("ods_product", TableRole.SOURCE_COPY, Storage.SNAPSHOT, "", "product_id bigint");
        table(
                "ods_sale",
                TableRole.SOURCE_COPY,
                Storage.INCREMENT,
                "",
                "id bigint",
                "buyer bigint",
                "product bigint",
                "qty int",
                "price decimal(10,2)");
        table(
                "his_member",
                TableRole.ENTITY,
                Storage.ZIPPER,
                "ods_member",
                "id bigint",
                "name string",
                "city string",
                "balance decimal(12,2)");
        table("dim_buyer", TableRole.DIMENSION, Storage.ZIPPER, "ods_buyer", "buyer_id bigint", "city string");
        table("dim_product", TableRole.DIMENSION, Storage.OVERWRITE, "ods_product", "product_id bigint");
        table("dwd_sale", TableRole.FACT, Storage.INCREMENT, "ods_sale", "id bigint", "amt decimal(18,2) qty*price");
        for (String dimension : List.of("buyer", "product")) {
            project.apply(RelationEdits.link(Id.random(), named("dwd_sale"), named("dim_" + dimension)));
            map("dwd_sale", dimension + "_key", "key_of(" + dimension + ")");
        }
    }

    /** @param columns each a name, a type and perhaps an expression; the first is the key */
    private void table(String name, TableRole role, Storage storage, String input, String... columns) {
        Table draft = TableEdits.draft(project.model().standard(), Id.random(), role, name, "");
        project.apply(TableEdits.add(draft).then(TableEdits.storeAs(draft, storage)));
        if (!input.isEmpty()) {
            project.apply(LoadEdits.putInput(draft, "s", named(input).id(), false, ""));
        }
        for (String column : columns) {
            String[] parts = column.split(" ", -1);
            if (named(name).columnNamed(parts[0]).isEmpty()) {
                project.apply(ColumnEdits.add(
                        draft.id(),
                        Column.of(Id.random(), parts[0], "", DataType.parse(parts[1]), ColumnRole.ATTRIBUTE)));
            }
            if (!input.isEmpty()) {
                map(name, parts[0], parts[parts.length > 2 ? 2 : 0]);
            }
        }
        project.apply(ColumnEdits.setInKey(named(name).mappedColumns().get(0), true));
    }

    private void map(String table, String column, String expression) {
        project.apply(LoadEdits.setValue(
                named(table), named(table).columnNamed(column).orElseThrow(), expression));
    }

    private Table named(String name) {
        return project.model().tableNamed(name);
    }

    private void fill(String table, LocalDate day, int rows, String values) {
        String numbers = "(SELECT CAST(a.pos AS bigint) * 1000 + b.pos AS i FROM (SELECT posexplode(split(space("
                + (rows / 1000 - 1)
                + "), ' ')) AS (pos, x)) a LATERAL VIEW posexplode(split(space(999), ' ')) b AS pos, y) n";
        execute(
                hive
                        ? "INSERT OVERWRITE TABLE bench." + table + " PARTITION (ymd = '" + day + "') SELECT " + values
                                + ", current_timestamp FROM " + numbers
                        : "INSERT INTO bench." + table + " SELECT " + values + ", current_localtimestamp(), '" + day
                                + "' FROM range(" + rows + ") n(i)");
    }

    private String create(String table, String query) {
        return "CREATE TABLE bench." + table + (hive ? " STORED AS PARQUET" : "") + " AS " + query;
    }

    private void load(LocalDate day, String... tables) {
        warehouse.run(
                new RunRequest(
                        day,
                        day,
                        Stream.of(tables).map(name -> named(name).id()).collect(Collectors.toSet()),
                        false),
                Progress.NONE);
    }

    private void execute(String... statements) {
        try (Session session = Warehouse.targetNamed(project, target).connect(Target.Access.WRITE)) {
            Stream.of(statements).forEach(session::run);
        }
    }
}
