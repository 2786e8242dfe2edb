package dev.asterism.testbed.conformance;

import dev.asterism.warehouse.example.Shop;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The retail example's indicators, worked out in plain Java from the source's rows, as found after each day. */
final class ShopBooks {
    /** A line of a sale, a receipt or an inspection; what does not apply is 0 or null. */
    record Entry(
            LocalDate day,
            String store,
            String region,
            String vendor,
            String order,
            Long customer,
            String bracket,
            boolean wechat,
            BigDecimal amount,
            long sold,
            long received,
            long defects) {}

    private final List<Entry> entries = new ArrayList<>();

    ShopBooks(Path file) throws SQLException {
        for (LocalDate day :
                Shop.FIRST_DAY.datesUntil(Shop.LAST_DAY.plusDays(1)).toList()) {
            Shop.advanceTo(file, day);
            try (var source = DriverManager.getConnection("jdbc:sqlite:" + file)) {
                readDay(source, day);
            }
        }
    }

    private void readDay(java.sql.Connection source, LocalDate day) throws SQLException {
        Map<String, Map<String, String>> stores = byKey(source, "store", "store_id");
        Map<String, Map<String, String>> regions = byKey(source, "region", "region_id");
        Map<String, Map<String, String>> products = byKey(source, "product", "product_id");
        Map<String, Map<String, String>> vendors = byKey(source, "vendor", "vendor_id");
        Map<String, Map<String, String>> customers = byKey(source, "customer", "customer_id");
        Map<String, Map<String, String>> sales = byKey(source, "sales_transaction", "tid");
        for (String table : List.of("sales_line", "stock_receipt", "quality_inspection")) {
            for (Map<String, String> row : rows(source, table)) {
                Map<String, String> sale = sales.getOrDefault(row.get("tid"), row);
                if (!sale.getOrDefault("pay_time", row.get("create_time")).startsWith(day.toString())) {
                    continue;
                }
                Map<String, String> store = stores.get(sale.get("store_id"));
                String customer = sale.get("customer_id");
                long quantity = Long.parseLong(row.getOrDefault("quantity", "0"));
                entries.add(new Entry(
                        day,
                        store.get("store_name"),
                        regions.get(store.get("region_id")).get("region_name"),
                        vendors.get(products.get(row.get("product_id")).get("vendor_id"))
                                .get("vendor_name"),
                        row.get("tid"),
                        customer == null ? null : Long.valueOf(customer),
                        customer == null ? null : customers.get(customer).get("tax_bracket"),
                        "微信".equals(sale.get("pay_method")),
                        new BigDecimal(row.getOrDefault("price", "0"))
                                .multiply(BigDecimal.valueOf(quantity))
                                .setScale(2, RoundingMode.UNNECESSARY),
                        table.equals("sales_line") ? quantity : 0,
                        table.equals("stock_receipt") ? quantity : 0,
                        Long.parseLong(row.getOrDefault("defect_qty", "0"))));
            }
        }
    }

    /** Sorted lines of each group's name, if there is a grouping, and its indicators on the day. */
    List<String> expected(LocalDate day, List<String> indicators, Predicate<Entry> filter, Function<Entry, String> by) {
        boolean week = indicators.contains("近7天销售额");
        Map<String, List<Entry>> groups = entries.stream()
                .filter(entry ->
                        entry.day().equals(day) || (week && entry.day().isBefore(day) && entry.order() != null))
                .filter(filter)
                .collect(Collectors.groupingBy(entry -> by == null ? "" : Objects.toString(by.apply(entry), "NULL")));
        return groups.entrySet().stream()
                .map(group -> {
                    List<Object> row = new ArrayList<>(by == null ? List.of() : List.of(group.getKey()));
                    indicators.forEach(name -> row.add(value(name, day, group.getValue())));
                    return Bench.line(row);
                })
                .sorted()
                .toList();
    }

    private static Object value(String indicator, LocalDate day, List<Entry> all) {
        List<Entry> today =
                all.stream().filter(entry -> entry.day().equals(day)).toList();
        long orders = distinct(today.stream().map(Entry::order));
        long wechat = distinct(today.stream().filter(Entry::wechat).map(Entry::order));
        long sold = today.stream().mapToLong(Entry::sold).sum();
        long defects = today.stream().mapToLong(Entry::defects).sum();
        long received = today.stream().mapToLong(Entry::received).sum();
        return switch (indicator) {
            case "销售额" -> amount(today);
            case "近7天销售额" -> amount(all);
            case "销量" -> sold;
            case "订单数" -> orders;
            case "微信订单数" -> wechat;
            case "购买人数" -> distinct(today.stream().map(Entry::customer));
            case "劣质品数" -> defects;
            case "入库量" -> received;
            case "客单价" -> ratio(amount(today), orders);
            case "微信订单占比" -> ratio(BigDecimal.valueOf(wechat), orders);
            case "劣质率" -> ratio(BigDecimal.valueOf(defects), sold);
            case "售罄率" -> ratio(BigDecimal.valueOf(sold), received);
            default -> throw new AssertionError(indicator);
        };
    }

    private static BigDecimal amount(List<Entry> entries) {
        return entries.stream().map(Entry::amount).reduce(new BigDecimal("0.00"), BigDecimal::add);
    }

    private static long distinct(Stream<?> values) {
        return values.filter(Objects::nonNull).distinct().count();
    }

    private static BigDecimal ratio(BigDecimal dividend, long divisor) {
        return divisor == 0 ? null : dividend.divide(BigDecimal.valueOf(divisor), 6, RoundingMode.HALF_UP);
    }

    private static Map<String, Map<String, String>> byKey(java.sql.Connection source, String table, String key)
            throws SQLException {
        return rows(source, table).stream()
                .collect(Collectors.toMap(row -> row.get(key), row -> row, (a, b) -> a, HashMap::new));
    }

    private static List<Map<String, String>> rows(java.sql.Connection source, String table) throws SQLException {
        try (var statement = source.createStatement();
                ResultSet found = statement.executeQuery("SELECT * FROM " + table)) {
            List<Map<String, String>> rows = new ArrayList<>();
            while (found.next()) {
                Map<String, String> row = new HashMap<>();
                for (int i = 1; i <= found.getMetaData().getColumnCount(); i++) {
                    row.put(found.getMetaData().getColumnName(i), found.getString(i));
                }
                rows.add(row);
            }
            return rows;
        }
    }
}
