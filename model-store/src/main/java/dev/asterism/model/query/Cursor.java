package dev.asterism.model.query;

import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** A place in a list of tokens, shared by the parsers that read it. The last token only marks the end. */
public final class Cursor {
    private static final Messages TEXT = Messages.of(Cursor.class);

    private final List<Token> tokens;
    private int next;
    private int depth;

    public Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    public int position() {
        return next;
    }

    public void moveTo(int position) {
        next = position;
    }

    public Token peek() {
        return tokens.get(next);
    }

    public Token ahead(int count) {
        Token last = tokens.get(tokens.size() - 1);
        return next + count < tokens.size() - 1
                ? tokens.get(next + count)
                : new Token(Token.Kind.END, "", last.start(), last.end());
    }

    public Token take() {
        if (atEnd()) {
            throw unexpected();
        }
        return tokens.get(next++);
    }

    public boolean atEnd() {
        return next == tokens.size() - 1;
    }

    public boolean at(String text) {
        return !atEnd() && peek().is(text);
    }

    public boolean accept(String text) {
        boolean found = at(text);
        next += found ? 1 : 0;
        return found;
    }

    /** Takes both words, if the first is there. */
    public boolean accept(String first, String second) {
        boolean found = accept(first);
        if (found) {
            expect(second);
        }
        return found;
    }

    public void expect(String text) {
        if (!accept(text)) {
            throw here(TEXT.get("parse.expected", text.toUpperCase(Locale.ROOT)));
        }
    }

    public void expectEnd() {
        if (!atEnd()) {
            throw unexpected();
        }
    }

    /** A whole number from 0 up, written out. */
    public int count() {
        if (peek().kind() != Token.Kind.NUMBER || !peek().text().matches("\\d{1,9}")) {
            throw unexpected();
        }
        return Integer.parseInt(take().text());
    }

    public int depth() {
        return depth;
    }

    /** Counts a level of the tree, so that nothing that walks it later can overflow the stack. */
    public void descend() {
        if (++depth > 2 * ExprParser.MAX_DEPTH) {
            throw here(TEXT.get("parse.deep", ExprParser.MAX_DEPTH));
        }
    }

    public void ascend(int outer) {
        depth = outer;
    }

    /** Points what the work refuses at the tokens read since the first, unless it has a place already. */
    public <T> T located(int first, Supplier<T> work) {
        try {
            return work.get();
        } catch (ExpressionError placed) {
            throw placed;
        } catch (Refusal refusal) {
            throw error(refusal.getMessage(), first);
        }
    }

    public ExpressionError unexpected() {
        return here(atEnd() ? TEXT.get("parse.early") : TEXT.get("parse.unexpected", peek().text()));
    }

    public ExpressionError here(String cause) {
        return new ExpressionError(cause, peek().start(), peek().end());
    }

    public ExpressionError error(String cause, int first) {
        return new ExpressionError(
                cause,
                tokens.get(first).start(),
                tokens.get(Math.max(first, next - 1)).end());
    }
}
