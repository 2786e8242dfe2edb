package dev.asterism.warehouse.source;

import dev.asterism.model.query.DataType;
import dev.asterism.warehouse.connection.Vendor;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one mapping from a source's types to the warehouse's. What no narrower type holds whole becomes a string. */
public final class SourceTypes {
    private static final Pattern SIZE = Pattern.compile("\\(\\s*(\\d{1,9})\\s*(?:,\\s*(-?\\d{1,9})\\s*)?\\)");
    private static final Pattern NAME = Pattern.compile("[a-z0-9_]*");
    private static final DataType UNSIGNED_BIGINT = DataType.decimal(20, 0);

    private SourceTypes() {}

    /** @param declared as the source spells it, such as {@code decimal(18,2)} or {@code bigint unsigned} */
    public static DataType of(Vendor vendor, String declared) {
        String type = declared.strip().toLowerCase(Locale.ROOT);
        String name = NAME.matcher(type).results().findFirst().orElseThrow().group();
        Matcher size = SIZE.matcher(type);
        int precision = size.find() ? Integer.parseInt(size.group(1)) : 0;
        int scale = precision > 0 && size.group(2) != null ? Integer.parseInt(size.group(2)) : 0;
        return switch (name) {
            case "decimal", "numeric", "dec", "number" -> decimal(precision, scale);
            case "bool", "boolean" -> vendor == Vendor.MYSQL ? DataType.TINYINT : DataType.BOOLEAN;
            case "date" -> DataType.DATE;
            case "datetime", "timestamp", "timestamptz" -> DataType.TIMESTAMP;
            case "binary", "varbinary", "bytea", "tinyblob", "blob", "mediumblob", "longblob" -> DataType.BINARY;
            default ->
                vendor == Vendor.SQLITE ? ofSqlite(type) : ofServer(vendor, name, precision, type.contains("unsigned"));
        };
    }

    /** Whatever width is declared, SQLite keeps 64 bits. */
    private static DataType ofSqlite(String type) {
        if (type.matches("(.*\\b)?(tiny|small|medium|big)?int(eger|\\d+)?\\b.*")) {
            return DataType.BIGINT;
        }
        return type.matches("(real|float|double).*") ? DataType.DOUBLE : DataType.STRING;
    }

    private static DataType ofServer(Vendor vendor, String name, int size, boolean unsigned) {
        boolean mysql = vendor == Vendor.MYSQL;
        return switch (name) {
            case "tinyint" -> unsigned ? DataType.SMALLINT : DataType.TINYINT;
            case "smallint", "int2", "smallserial", "year" -> unsigned ? DataType.INT : DataType.SMALLINT;
            case "mediumint" -> DataType.INT;
            case "int", "integer", "int4", "serial" -> unsigned ? DataType.BIGINT : DataType.INT;
            case "bigint", "int8", "bigserial", "oid" -> unsigned ? UNSIGNED_BIGINT : DataType.BIGINT;
            case "float4" -> DataType.FLOAT;
            case "float" -> mysql ? DataType.FLOAT : DataType.DOUBLE;
            case "real" -> mysql ? DataType.DOUBLE : DataType.FLOAT;
            case "double", "float8" -> DataType.DOUBLE;
            case "money" -> DataType.decimal(21, 4);
            case "bit" -> mysql ? bits(size) : DataType.STRING;
            case "geometry",
                    "point",
                    "linestring",
                    "polygon",
                    "multipoint",
                    "multilinestring",
                    "multipolygon",
                    "geometrycollection",
                    "geomcollection" -> mysql ? DataType.BINARY : DataType.STRING;
            default -> DataType.STRING;
        };
    }

    private static DataType bits(int count) {
        if (count <= 1) {
            return DataType.BOOLEAN;
        }
        return count < Long.SIZE ? DataType.BIGINT : UNSIGNED_BIGINT;
    }

    private static DataType decimal(int precision, int scale) {
        int fraction = Math.max(scale, 0);
        int digits = Math.max(precision - scale, 0) + fraction;
        return precision == 0 || digits > DataType.MAX_PRECISION ? DataType.STRING : DataType.decimal(digits, fraction);
    }
}
