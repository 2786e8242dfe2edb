package dev.asterism.exporters.load;

import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.query.Query;
import dev.asterism.model.query.Query.From;
import dev.asterism.model.query.Query.Select;
import dev.asterism.model.query.TableName;
import dev.asterism.model.sql.DateWindow;
import dev.asterism.model.sql.Grouping;
import dev.asterism.model.sql.SqlScript.Part;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the {@link Faults} inside hand-written SQL. A mark on a faulty row could be filtered, joined or grouped away by
 * the queries around it, so the faulty rows of each inner query are sought by one guard of their own.
 */
final class SqlFaults {
    private static final Messages TEXT = Messages.of(SqlFaults.class);
    private static final String ALL = "faults";

    private final List<Part> parts;
    private final List<Select> found = new ArrayList<>();

    private SqlFaults(List<Part> parts) {
        this.parts = new ArrayList<>(parts);
    }

    /** @param lastValuesToo false if the last part's rows are {@link #marked} */
    static Optional<Job.Guard> guard(List<Part> parts, boolean lastValuesToo) {
        SqlFaults faults = new SqlFaults(parts);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            part.selects().forEach(select -> faults.inRows(part, select));
            if (lastValuesToo || i < parts.size() - 1) {
                marked(part).ifPresent(faults::inValues);
            }
        }
        if (faults.found.isEmpty()) {
            return Optional.empty();
        }
        faults.parts.add(new Part(ALL, together(faults.found), 0));
        List<Query.Definition> definitions =
                SqlRows.needed(faults.parts).stream().map(Part::definition).toList();
        return Optional.of(new Job.Guard(definitions, faultsOf(ALL), List.of()));
    }

    /** The part with a fault column, and with the groups whose HAVING fails to compute. Empty if no value can fail. */
    static Optional<Part> marked(Part part) {
        List<Select> selects = new ArrayList<>();
        boolean canFail = false;
        for (Select select : part.selects()) {
            UnaryOperator<Expr> faultOf = value -> Grouping.aboveKeys(value, select.groupBy(), Faults::of);
            FaultList faults = new FaultList();
            Expr undecided = faultOf.apply(select.having());
            faults.add(Fault.Kind.UNFIT, place("HAVING", part), undecided);
            select.items()
                    .forEach(item ->
                            faults.add(Fault.Kind.UNFIT, place(item.name(), part), faultOf.apply(item.value())));
            canFail |= !faults.isEmpty();
            selects.add(select.withItems(Stream.concat(select.items().stream(), Stream.of(faults.item()))
                            .toList())
                    .withHaving(Exprs.or(select.having(), undecided)));
        }
        return canFail ? Optional.of(new Part(part.name(), together(selects), part.line())) : Optional.empty();
    }

    private void inValues(Part marked) {
        String name = "checked_" + marked.name();
        parts.add(new Part(name, marked.query(), marked.line()));
        found.add(faultsOf(name).withWhere(Exprs.isNotNull(FaultList.column("f"))));
    }

    /** What is computed from each row before it is selected or grouped. */
    private void inRows(Part part, Select select) {
        for (From from : select.from()) {
            inJoin(part, select, from, from.on());
        }
        for (int i = 0; i < select.laterals().size(); i++) {
            List<Query.Lateral> before = select.laterals().subList(0, i);
            Set<String> aliases = new HashSet<>(Set.of(select.from().get(0).alias()));
            before.forEach(lateral -> aliases.add(lateral.alias()));
            seek(
                    place("LATERAL VIEW", part),
                    select.from(),
                    before,
                    safe(Exprs.conjuncts(select.where()), aliases),
                    Faults.of(select.laterals().get(i).array()));
        }
        Expr safe = Exprs.and(Exprs.conjuncts(select.where()).stream()
                .filter(SqlFaults::isSafe)
                .toList());
        seek(place("WHERE", part), select.from(), select.laterals(), safe, Faults.of(select.where()));
        seek(
                place("GROUP BY", part),
                select.from(),
                select.laterals(),
                select.where(),
                Exprs.or(select.groupBy().stream().map(Faults::of).toList()));
        seek(
                place("ORDER BY", part),
                select.from(),
                select.laterals(),
                select.where(),
                Exprs.or(select.orderBy().stream()
                        .map(sort -> Faults.of(sort.value()))
                        .toList()));
    }

    private void inJoin(Part part, Select select, From joined, Expr on) {
        String place = place("ON " + joined.alias(), part);
        Refusal.at(TEXT.get("sql.line", part.line()), () -> JoinFaults.byAlias(joined.alias(), on))
                .forEach((alias, fault) -> {
                    From source = select.from().stream()
                            .filter(from -> from.alias().equals(alias))
                            .findFirst()
                            .orElseThrow();
                    List<Expr> conditions = new ArrayList<>(DateWindow.conditionsOn(alias, select));
                    conditions.addAll(Exprs.conjuncts(on));
                    seek(
                            place,
                            List.of(From.of(source.table(), alias)),
                            List.of(),
                            safe(conditions, Set.of(alias)),
                            fault);
                });
    }

    private void seek(String place, List<From> from, List<Query.Lateral> laterals, Expr among, Expr fault) {
        if (!fault.equals(Exprs.FALSE)) {
            Query.Item item = new Query.Item(new Fault(Fault.Kind.UNFIT, place).literal(), Fault.COLUMN);
            found.add(Query.select(List.of(item), from).withLaterals(laterals).withWhere(Exprs.and(among, fault)));
        }
    }

    /** Those of the conditions that cannot fail and read only these aliases. */
    private static Expr safe(List<Expr> conditions, Set<String> aliases) {
        return Exprs.and(conditions.stream()
                .filter(each -> isSafe(each)
                        && each.all(Expr.ColumnRef.class).allMatch(column -> aliases.contains(column.qualifier())))
                .toList());
    }

    private static boolean isSafe(Expr condition) {
        return Faults.of(condition).equals(Exprs.FALSE);
    }

    private static Select faultsOf(String name) {
        return Query.select(List.of(new Query.Item(FaultList.column("f"), Fault.COLUMN)), TableName.local(name), "f");
    }

    private static Query together(List<Select> selects) {
        return selects.size() == 1 ? selects.get(0) : new Query.UnionAll(selects);
    }

    private static String place(String what, Part part) {
        return what + " (SQL:" + part.line() + ")";
    }
}
