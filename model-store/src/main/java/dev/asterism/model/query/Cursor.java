package dev.asterism.model.query;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** A place in a list of tokens, shared by the parsers that read it. The last token only marks the end. */
final class Cursor {
    private static final Messages TEXT = Messages.of(Cursor.class);

    private final List<Token> tokens;
    private int next;
    private int depth;

    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    int position() {
        return next;
    }

    Token peek() {
        return tokens.get(next);
    }

    Token ahead(int count) {
        Token last = tokens.get(tokens.size() - 1);
        return next + count < tokens.size() - 1
                ? tokens.get(next + count)
                : new Token(Token.Kind.END, "", last.start(), last.end());
    }

    Token take() {
        if (atEnd()) {
            throw unexpected();
        }
        return tokens.get(next++);
    }

    boolean atEnd() {
        return next == tokens.size() - 1;
    }

    boolean at(String text) {
        return !atEnd() && peek().is(text);
    }

    boolean accept(String text) {
        boolean found = at(text);
        next += found ? 1 : 0;
        return found;
    }

    /** Takes both words, if the first is there. */
    boolean accept(String first, String second) {
        boolean found = accept(first);
        if (found) {
            expect(second);
        }
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw here(TEXT.get("parse.expected", text.toUpperCase(Locale.ROOT)));
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw unexpected();
        }
    }

    /** A whole number from 0 up, written out. */
    int count() {
        if (peek().kind() != Token.Kind.NUMBER || !peek().text().matches("\\d{1,9}")) {
            throw unexpected();
        }
        return Integer.parseInt(take().text());
    }

    int depth() {
        return depth;
    }

    /** Counts a level of the tree, so that nothing that walks it later can overflow the stack. */
    void descend() {
        if (++depth > 2 * ExprParser.MAX_DEPTH) {
            throw here(TEXT.get("parse.deep", ExprParser.MAX_DEPTH));
        }
    }

    void ascend(int outer) {
        depth = outer;
    }

    /** Points what the work refuses at the tokens read since the first, unless it has a place already. */
    <T> T located(int first, Supplier<T> work) {
        try {
            return work.get();
        } catch (ExpressionError placed) {
            throw placed;
        } catch (Refusal refusal) {
            throw error(refusal.getMessage(), first);
        }
    }

    ExpressionError unexpected() {
        return here(atEnd() ? TEXT.get("parse.early") : TEXT.get("parse.unexpected", peek().text()));
    }

    ExpressionError here(String cause) {
        return new ExpressionError(cause, peek().start(), peek().end());
    }

    ExpressionError error(String cause, int first) {
        return new ExpressionError(
                cause,
                tokens.get(first).start(),
                tokens.get(Math.max(first, next - 1)).end());
    }
}
