package dev.asterism.model.sql;

import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Origin.Sql.Mention;
import dev.asterism.model.Table;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.ExpressionError;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Token;
import dev.asterism.model.query.Types;
import dev.asterism.model.standard.Naming;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the parsers of one script share: the place in its tokens, and all that they have found so far. */
final class Reading {
    static final Messages TEXT = Messages.of(Reading.class);

    private static final Set<String> RESERVED = Set.of(
            "select",
            "from",
            "where",
            "group",
            "having",
            "order",
            "sort",
            "cluster",
            "distribute",
            "limit",
            "union",
            "intersect",
            "except",
            "minus",
            "join",
            "inner",
            "left",
            "right",
            "full",
            "cross",
            "on",
            "using",
            "lateral",
            "window",
            "tablesample",
            "insert",
            "as",
            "with");

    final Model model;
    final Table target;
    final Cursor in;
    final List<SqlScript.Part> parts = new ArrayList<>();
    final List<SqlScript.Input> inputs = new ArrayList<>();
    final Set<Mention> mentions = new TreeSet<>(Comparator.comparingInt(Mention::start));
    final Set<Id> uses = new LinkedHashSet<>();

    /** By the name that the text gives them, with its database if it has one. */
    final Map<String, Rowset> intermediates = new HashMap<>();

    private final String text;
    private final Set<String> partNames = new HashSet<>();

    Reading(Model model, Table target, String text, List<Token> tokens) {
        this.model = model;
        this.target = target;
        this.text = text;
        this.in = new Cursor(tokens);
    }

    int line() {
        return ExpressionError.lineAt(text, in.peek().start());
    }

    boolean atName() {
        Token token = in.peek();
        return token.kind() == Token.Kind.QUOTED_NAME
                || (token.kind() == Token.Kind.WORD && !RESERVED.contains(lower(token)));
    }

    Token name() {
        if (!atName()) {
            throw in.unexpected();
        }
        return in.take();
    }

    Optional<String> alias() {
        return in.accept("as") || atName() ? Optional.of(lower(name())) : Optional.empty();
    }

    /** The name, after its database if it has one. */
    List<Token> tableName() {
        Token first = name();
        return in.accept(".") ? List.of(first, name()) : List.of(first);
    }

    /** The name as the text must spell it. */
    static String quoted(String name) {
        return RESERVED.contains(name) ? "`" + name + "`" : ExprParser.quoted(name);
    }

    static String lower(Token token) {
        return token.text().toLowerCase(Locale.ROOT);
    }

    static String joined(List<Token> name) {
        return name.stream().map(Reading::lower).collect(Collectors.joining("."));
    }

    void mention(Token token, Id named) {
        mentions.add(new Mention(token.start(), token.end(), named, false));
    }

    void mention(List<Token> name, Table table) {
        mention(name.get(name.size() - 1), table.id());
        if (name.size() > 1) {
            mentions.add(new Mention(name.get(0).start(), name.get(0).end(), table.id(), true));
        }
    }

    /** Makes the query a part. The prefix keeps its name apart from those that the rest of the job uses. */
    Rowset define(String hint, Selection selection) {
        String name = Naming.unused("sql_" + (hint.matches("\\w+") ? hint : "query"), "_", partNames::contains);
        partNames.add(name);
        Set<String> taken = new HashSet<>(Set.of("etl_fault"));
        List<Output> outputs = new ArrayList<>();
        for (Output output : selection.outputs()) {
            String column = Naming.unused(
                    output.name().matches("[\\p{L}\\p{N}_]+") ? output.name() : "col", "_", taken::contains);
            taken.add(column);
            outputs.add(output.storedAs(column));
        }
        List<Query.Select> selects = selection.selects().stream()
                .map(select -> select.withItems(IntStream.range(0, outputs.size())
                        .mapToObj(i -> new Query.Item(
                                typed(select.items().get(i).value()),
                                outputs.get(i).column()))
                        .toList()))
                .toList();
        parts.add(new SqlScript.Part(
                name, selects.size() == 1 ? selects.get(0) : new Query.UnionAll(selects), selection.line()));
        return new Rowset(TableName.local(name), outputs, selection.drivers(), null);
    }

    private static Expr typed(Expr value) {
        return Types.of(value).equals(DataType.VOID) ? Exprs.nullOf(DataType.STRING) : value;
    }

    /** The query without repeated rows. */
    Selection distinct(Selection selection) {
        return define("repeated", selection)
                .selected(selection.line())
                .map(select -> Grouping.by(
                        select, select.items().stream().map(Query.Item::value).toList()));
    }
}
