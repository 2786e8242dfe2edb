package dev.asterism.model;

import dev.asterism.model.text.Messages;
import java.util.List;

/** A table seen as a list of codes: its one key column, and a column that says what each code means. */
public record CodeList(Table table, Column code, Column meaning) {
    /** What Hive's metastore keeps of a column's comment. */
    private static final int MAX_COMMENT = 256;

    private static final Messages TEXT = Messages.of(CodeList.class);

    /** Refuses a table in which a code could stand twice, as translating would then multiply rows. */
    public static CodeList of(Model model, Id meaning) {
        Table table = model.owner(meaning);
        if (!canList(table)) {
            throw TEXT.refusal("codes.unfit", table.name());
        }
        return new CodeList(table, table.keyColumns().get(0), table.column(meaning));
    }

    private static boolean canList(Table table) {
        boolean keyIsChecked = table.origin() instanceof Origin.Manual
                || !table.origin().mappings().isEmpty();
        return keyIsChecked
                && table.key().size() == 1
                && table.storage() != Storage.INCREMENT
                && table.storage() != Storage.VIEW;
    }

    /** Those that a user can choose: each text column of a manual table that is keyed by one column. */
    public static List<CodeList> all(Model model) {
        return model.tables().stream()
                .filter(table -> table.role() == TableRole.MANUAL && canList(table))
                .flatMap(table -> table.mappedColumns().stream()
                        .filter(column -> column.type().isText() && !table.key().contains(column.id()))
                        .map(column -> of(model, column.id())))
                .toList();
    }

    /** The column's comment, with as many of its meanings as fit. Where some are missing, it names the list. */
    public static String commentOf(Model model, Column column) {
        Id meaning = column.meanings();
        if (meaning == null) {
            return column.comment();
        }
        CodeList list = of(model, meaning);
        String start = column.comment().isEmpty() ? "(" : column.comment() + " (";
        String source = "→ " + model.nameOf(list.table) + ")";
        List<String> pairs = list.pairs();
        String whole = start + String.join(", ", pairs) + ")";
        if (!pairs.isEmpty() && whole.length() <= MAX_COMMENT) {
            return whole;
        }
        StringBuilder comment = new StringBuilder(start);
        for (String pair : pairs) {
            if (comment.length() + pair.length() + ", ".length() + source.length() > MAX_COMMENT) {
                break;
            }
            comment.append(pair).append(", ");
        }
        return comment.append(source).length() <= MAX_COMMENT ? comment.toString() : column.comment();
    }

    /** None for a list whose rows are only in the warehouse, or are sensitive. */
    private List<String> pairs() {
        if (!(table.origin() instanceof Origin.Manual manual) || code.sensitive() || meaning.sensitive()) {
            return List.of();
        }
        return manual.rows().stream()
                .map(row -> (row.getOrDefault(code.id(), "") + "=" + row.getOrDefault(meaning.id(), ""))
                        .replaceAll("\\s+", " "))
                .toList();
    }

    public String label() {
        return table.name() + "." + meaning.name();
    }
}
