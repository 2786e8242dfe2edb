package dev.asterism.model.edit;

import dev.asterism.model.CodeList;
import dev.asterism.model.Column;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.query.Checker;
import dev.asterism.model.query.DataType;
import dev.asterism.model.query.Expr;
import dev.asterism.model.query.Exprs;
import dev.asterism.model.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code meaning_of(t.status)} in a mapping: the meaning that the column's code list gives its value. A code that the
 * list lacks stops the load, unless a second argument says what it becomes. NULL stays NULL.
 */
public record Translation(Expr.ColumnRef code, CodeList list, Optional<Expr> otherwise) {
    public static final String FUNCTION = "meaning_of";

    private static final Messages TEXT = Messages.of(Translation.class);

    public static Stream<Translation> in(Model model, Expr expression) {
        return expression.all(Expr.Call.class).flatMap(call -> of(model, call).stream());
    }

    static Optional<Translation> of(Model model, Expr node) {
        if (!(node instanceof Expr.Call call) || !call.function().equals(FUNCTION)) {
            return Optional.empty();
        }
        List<Expr> arguments = call.arguments();
        if (arguments.isEmpty() || arguments.size() > 2 || !(arguments.get(0) instanceof Expr.Field field)) {
            throw TEXT.refusal("meaning.arguments");
        }
        Column column = model.column(field.column());
        Id meanings = column.meanings();
        if (meanings == null) {
            throw TEXT.refusal("meaning.uncoded", model.owner(column.id()).name(), column.name());
        }
        return Optional.of(new Translation(
                new Expr.ColumnRef(field.input(), column.name(), column.type()),
                CodeList.of(model, meanings),
                arguments.stream().skip(1).findFirst()));
    }

    /** Under which the load joins the list. */
    public String alias() {
        return code.qualifier() + "_" + code.name() + "_list";
    }

    public String place() {
        return code.qualifier() + "." + code.name();
    }

    /** A number and a text are compared as text, which cannot fail. */
    public Expr match() {
        Expr listed = listed(list.code());
        return code.type().isText() || list.code().type().isText()
                ? Exprs.equal(Checker.convert(listed, DataType.STRING), Checker.convert(code, DataType.STRING))
                : Checker.checkCondition(Exprs.equal(listed, code));
    }

    /** Where the load must stop. */
    public Expr unknown() {
        return otherwise.isPresent() ? Exprs.FALSE : isUnlisted();
    }

    Expr value() {
        Expr meaning = listed(list.meaning());
        return otherwise.map(other -> Exprs.when(isUnlisted(), other, meaning)).orElse(meaning);
    }

    private Expr isUnlisted() {
        return Exprs.and(Exprs.isNotNull(code), Exprs.isNull(listed(list.meaning())));
    }

    private Expr listed(Column column) {
        return new Expr.ColumnRef(alias(), column.name(), column.type());
    }
}
