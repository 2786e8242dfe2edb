package dev.asterism.warehouse.example;

import dev.asterism.model.DateFormat;
import dev.asterism.model.query.Literals;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The example's business system: a chain of shops in a SQLite file. Like any source, it knows only its present, which
 * depends on nothing but the day.
 */
public final class Shop {
    public static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 1);
    public static final LocalDate LAST_DAY = LocalDate.of(2026, 3, 5);

    private static final long SEED = 20_260_301;
    private static final List<String> REGIONS = List.of("华北", "华东", "华南");
    private static final List<String> STORES = List.of("北京朝阳店", "上海徐汇店", "广州天河店", "天津和平店", "杭州西湖店", "深圳南山店");
    private static final List<String> VENDORS = List.of("一号食品厂", "二号乳业", "三号日化", "四号茶业");
    private static final List<String> CATEGORIES = List.of("粮油", "乳品", "日用", "饮料");
    private static final List<String> PRODUCTS = List.of(
            "大米", "鲜牛奶", "洗衣液", "绿茶", "面粉", "酸奶", "牙膏", "乌龙茶", "花生油", "奶酪", "抽纸", "矿泉水", "挂面", "黄油", "洗发水", "橙汁");
    private static final List<String> CITIES = List.of("北京", "上海", "广州", "深圳", "杭州");
    private static final List<String> BRACKETS = List.of("低", "中", "高");
    private static final List<String> PAYMENTS = List.of("微信", "微信", "支付宝", "银行卡", "现金");

    private final Connection database;
    private final Random random = new Random(SEED);
    private final List<Integer> customers = new ArrayList<>();
    private final List<BigDecimal> prices = new ArrayList<>();
    private int lastCustomer;
    private int lastSale;

    private Shop(Connection database) {
        this.database = database;
    }

    /** Makes the file hold the shop as it is found after the day. */
    public static void advanceTo(Path file, LocalDate day) {
        try (Connection database = connect(file)) {
            database.setAutoCommit(false);
            Shop shop = new Shop(database);
            shop.open();
            for (LocalDate each : FIRST_DAY.datesUntil(day.plusDays(1)).toList()) {
                shop.trade(each);
            }
            database.commit();
        } catch (SQLException | IOException failure) {
            throw Messages.of(Shop.class)
                    .refusal("unwritable", file, Refusal.describe(failure))
                    .because(failure);
        }
    }

    private static Connection connect(Path file) throws SQLException, IOException {
        Files.createDirectories(file.resolveSibling(""));
        return new org.sqlite.JDBC().connect("jdbc:sqlite:" + file.toUri(), new Properties());
    }

    private void open() throws SQLException, IOException {
        try (InputStream schema = Objects.requireNonNull(Shop.class.getResourceAsStream("shop.sql"));
                java.sql.Statement statement = database.createStatement()) {
            statement.executeUpdate(new String(schema.readAllBytes(), StandardCharsets.UTF_8));
        }
        for (int i = 0; i < STORES.size(); i++) {
            insert("store", i + 1, STORES.get(i), i % REGIONS.size() + 1);
        }
        insertNames("region", REGIONS);
        insertNames("vendor", VENDORS);
        insertNames("category", CATEGORIES);
        for (int i = 0; i < PRODUCTS.size(); i++) {
            prices.add(BigDecimal.valueOf(200 + 10L * random.nextInt(800), 2));
            insert("product", i + 1, PRODUCTS.get(i), i % CATEGORIES.size() + 1, i % VENDORS.size() + 1, prices.get(i));
        }
        for (int i = 0; i < 60; i++) {
            welcomeCustomer(FIRST_DAY.minusDays(30));
        }
    }

    private void trade(LocalDate day) throws SQLException {
        if (day.isAfter(FIRST_DAY)) {
            changeMasterData(day);
        }
        for (int sales = 70 + random.nextInt(30); sales > 0; sales--) {
            sell(day);
        }
        for (int i = 0; i < 8; i++) {
            int id = day.getDayOfYear() * 100 + i;
            int product = 1 + random.nextInt(PRODUCTS.size());
            int store = 1 + random.nextInt(STORES.size());
            int received = 20 + 10 * random.nextInt(10);
            insert("stock_receipt", id, store, product, received, timeOn(day));
            insert("quality_inspection", id, store, product, received / 2, random.nextInt(4), timeOn(day));
        }
    }

    private void changeMasterData(LocalDate day) throws SQLException {
        for (int i = 0; i < 4; i++) {
            welcomeCustomer(day);
            execute(
                    "UPDATE customer SET tax_bracket = ?, update_time = ? WHERE customer_id = ?",
                    bracket(),
                    timeOn(day),
                    pick(customers));
        }
        execute("DELETE FROM customer WHERE customer_id = ?", customers.remove(random.nextInt(customers.size())));
        int product = random.nextInt(PRODUCTS.size());
        prices.set(product, prices.get(product).add(new BigDecimal("0.50")));
        execute("UPDATE product SET list_price = ? WHERE product_id = ?", prices.get(product), product + 1);
    }

    private void welcomeCustomer(LocalDate day) throws SQLException {
        customers.add(++lastCustomer);
        String time = timeOn(day);
        insert("customer", lastCustomer, "M" + (10_000 + lastCustomer), pick(CITIES), bracket(), time, time);
    }

    private @Nullable String bracket() {
        return random.nextInt(8) == 0 ? null : pick(BRACKETS);
    }

    /** One sale in ten is to someone without a member's card. */
    private void sell(LocalDate day) throws SQLException {
        String order = "T" + DateFormat.COMPACT.format(day) + String.format(Locale.ROOT, "%04d", ++lastSale);
        String time = timeOn(day);
        Integer customer = random.nextInt(10) == 0 ? null : pick(customers);
        insert("sales_transaction", order, 1 + random.nextInt(STORES.size()), customer, pick(PAYMENTS), time);
        int product = random.nextInt(PRODUCTS.size());
        for (int line = 1 + random.nextInt(3); line > 0; line--) {
            product = (product + 1 + random.nextInt(4)) % PRODUCTS.size();
            insert("sales_line", order, product + 1, 1 + random.nextInt(4), prices.get(product), time);
        }
    }

    private String timeOn(LocalDate day) {
        return Literals.TIMESTAMP.format(day.atTime(8, 0).plusSeconds(random.nextInt(16 * 3600)));
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private void insertNames(String table, List<String> names) throws SQLException {
        for (int i = 0; i < names.size(); i++) {
            insert(table, i + 1, names.get(i));
        }
    }

    private void insert(String table, @Nullable Object... values) throws SQLException {
        execute(
                "INSERT INTO " + table + " VALUES (" + String.join(", ", Collections.nCopies(values.length, "?")) + ")",
                values);
    }

    private void execute(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.executeUpdate();
        }
    }
}
