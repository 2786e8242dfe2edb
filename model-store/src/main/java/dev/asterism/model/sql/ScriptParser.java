package dev.asterism.model.sql;

import static dev.asterism.model.sql.Reading.TEXT;

import dev.asterism.model.Column;
import dev.asterism.model.ColumnRole;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.query.Cursor;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.ExprParser;
import dev.asterism.model.query.ExpressionError;
import dev.asterism.model.query.TableName;
import dev.asterism.model.query.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the statements of a script: any number that fill intermediate tables, then the one that gives the rows. */
final class ScriptParser {
    /** Settings are skipped before the text is split, since their values follow no rule of SQL. */
    private static final Pattern OPENING = Pattern.compile("(?is)\\G(\\s+|--[^\\n]*|/\\*.*?\\*/|set\\s[^;]*;)");

    private final Reading reading;
    private final Cursor in;
    private final List<SqlScript.Intermediate> intermediates = new ArrayList<>();

    ScriptParser(Model model, Table table, String text) {
        List<Token> tokens = Token.split(OPENING.matcher(text)
                .replaceAll(skipped -> " ".repeat(skipped.group().length())));
        tokens.stream().filter(ExprParser::hasUnknownVariable).findFirst().ifPresent(token -> {
            throw new ExpressionError(TEXT.get("sql.variable", token.text()), token.start(), token.end());
        });
        this.reading = new Reading(model, table, text, tokens);
        this.in = reading.in;
    }

    SqlScript script() {
        Optional<Rowset> result = Optional.empty();
        while (!in.atEnd()) {
            if (in.at("set")) {
                while (!in.atEnd() && !in.at(";")) {
                    in.take();
                }
            } else if (in.accept("drop", "table")) {
                in.accept("if", "exists");
                int first = in.position();
                requireOwn(reading.tableName(), first);
            } else if (!in.at(";")) {
                if (result.isPresent()) {
                    throw in.here(TEXT.get("sql.after"));
                }
                result = statement();
            }
            if (!in.accept(";")) {
                in.expectEnd();
            }
        }
        Rowset rows = result.orElseThrow(() -> in.here(TEXT.get("sql.noResult", reading.target.name())));
        List<SqlScript.Input> inputs = IntStream.range(0, reading.inputs.size())
                .mapToObj(i -> new SqlScript.Input(
                        reading.inputs.get(i).table(),
                        reading.inputs.get(i).days(),
                        rows.drivers().contains(i)))
                .toList();
        return new SqlScript(
                List.copyOf(intermediates),
                List.copyOf(reading.parts),
                rows.outputs(),
                inputs,
                List.copyOf(reading.mentions),
                List.copyOf(reading.uses));
    }

    /** Empty if it filled an intermediate table. */
    private Optional<Rowset> statement() {
        QueryParser queries = new QueryParser(reading, Map.of()).afterWith();
        boolean creates = in.accept("create");
        if (creates) {
            in.accept("temporary");
            in.expect("table");
            if (in.accept("if", "not")) {
                in.expect("exists");
            }
        } else if (in.accept("insert", "overwrite")) {
            in.expect("table");
        } else if (in.at("select") || in.at("(")) {
            return Optional.of(reading.define("rows", queries.query()));
        } else {
            throw in.here(TEXT.get("sql.statement"));
        }
        int first = in.position();
        List<Token> name = reading.tableName();
        if (!creates && reading.model.tablesNamed(Reading.joined(name)).contains(reading.target)) {
            reading.mention(name, reading.target);
            partitions();
            return Optional.of(reading.define("rows", queries.query()));
        }
        requireOwn(name, first);
        int number = SqlScript.FIRST_INTERMEDIATE + intermediates.size();
        if (number > SqlScript.LAST_INTERMEDIATE) {
            throw in.error(TEXT.get("sql.intermediates", intermediates.size()), first);
        }
        if (creates) {
            if (in.accept("stored", "as")) {
                reading.name();
            }
            in.expect("as");
        }
        Rowset rows = reading.define("rows", queries.query());
        TableName table = reading.model.ownTable(reading.target, Integer.toString(number));
        intermediates.add(new SqlScript.Intermediate(table, List.copyOf(reading.parts)));
        reading.parts.clear();
        reading.intermediates.put(Reading.joined(name), new Rowset(table, rows.outputs(), rows.drivers(), null));
        return Optional.empty();
    }

    private void requireOwn(List<Token> name, int first) {
        if (!reading.model.tablesNamed(Reading.joined(name)).isEmpty()) {
            throw in.error(TEXT.get("sql.foreign", Reading.joined(name)), first);
        }
    }

    /** The storage decides where rows go, so the clause is only checked to say the same. */
    private void partitions() {
        if (!in.accept("partition", "(")) {
            return;
        }
        do {
            int first = in.position();
            Token name = reading.name();
            Column column = reading.target.partitionColumns().stream()
                    .filter(each -> each.name().equals(Reading.lower(name)))
                    .findFirst()
                    .orElseThrow(
                            () -> in.error(TEXT.get("sql.notPartition", name.text(), reading.target.name()), first));
            reading.mention(name, column.id());
            Optional<Expr> value = in.accept("=")
                    ? Optional.of(new Scope(reading, null).parser(null).expression())
                    : Optional.empty();
            if (column.role() == ColumnRole.PARTITION
                    && value.filter(Expr.Parameter.class::isInstance).isEmpty()) {
                throw in.error(TEXT.get("sql.partitionDate", column.name()), first);
            } else if (column.role() != ColumnRole.PARTITION && value.isPresent()) {
                throw in.error(TEXT.get("sql.partitionValue", column.name()), first);
            }
        } while (in.accept(","));
        in.expect(")");
    }
}
