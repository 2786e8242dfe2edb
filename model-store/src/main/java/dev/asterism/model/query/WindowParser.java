package dev.asterism.model.query;

import dev.asterism.model.query.Expr.Frame;
import dev.asterism.model.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code OVER (...)}. */
final class WindowParser {
    private static final Messages TEXT = Messages.of(WindowParser.class);

    private final Cursor in;
    private final ExprParser expressions;

    WindowParser(Cursor in, ExprParser expressions) {
        this.in = in;
        this.expressions = expressions;
    }

    Expr over(Expr.Call call) {
        in.expect("over");
        in.expect("(");
        List<Expr> partitionBy =
                in.accept("partition", "by") || in.accept("distribute", "by") ? expressions.list() : List.of();
        List<Expr.Sort> orderBy = in.accept("order", "by") || in.accept("sort", "by") ? expressions.order() : List.of();
        Frame frame = in.at("rows") || in.at("range") ? frame() : null;
        in.expect(")");
        return new Expr.Over(call, partitionBy, orderBy, frame);
    }

    private @Nullable Frame frame() {
        int start = in.position();
        boolean byValue = in.take().is("range");
        boolean between = in.accept("between");
        int first = bound();
        if (between) {
            in.expect("and");
        }
        int last = between ? bound() : 0;
        if (first > last || first == Frame.UNBOUNDED || last == -Frame.UNBOUNDED) {
            throw in.error(TEXT.get("window.frame"), start);
        } else if (byValue && (first != -Frame.UNBOUNDED || (last != 0 && last != Frame.UNBOUNDED))) {
            throw in.error(TEXT.get("window.range"), start);
        }
        return byValue && last == 0 ? null : new Frame(first, last);
    }

    private int bound() {
        if (in.accept("current", "row")) {
            return 0;
        }
        int rows = in.accept("unbounded") ? Frame.UNBOUNDED : in.count();
        if (in.accept("preceding")) {
            return -rows;
        }
        in.expect("following");
        return rows;
    }
}
