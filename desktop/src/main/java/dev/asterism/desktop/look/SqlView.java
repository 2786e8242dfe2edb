package dev.asterism.desktop.look;

import dev.asterism.model.text.Messages;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Highlighted SQL, to read and to copy. */
public final class SqlView extends StackPane {
    private static final Messages TEXT = Messages.of(SqlView.class);

    private static final List<String> KINDS = List.of("comment", "string", "number", "keyword");

    /** Generated SQL spells its keywords, and nothing else, in capitals. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>--.*)|(?<string>'(?:[^'\\\\\\n]++|\\\\.)*+')|(?<number>\\b\\d[\\d.]*\\b)|(?<keyword>\\b[A-Z][A-Z_]+\\b)");

    /** The fixed-width font may lack these, so they are set in the bundled one. */
    private static final Pattern WIDE = Pattern.compile("\\P{ASCII}+");

    private final CodeArea area = new CodeArea();

    public SqlView(String id) {
        setId(id);
        getStyleClass().add("sql-view");
        area.setEditable(false);
        area.setStyle("-fx-font-family: '" + Look.fixedWidthFont() + "'");
        getStylesheets().add(Look.resource("sql.css"));
        area.setContextMenu(new ContextMenu(
                Controls.item(TEXT.get("copy"), area::copy),
                Controls.item(TEXT.get("copy.all"), () -> Controls.copy(text()))));
        getChildren().add(new VirtualizedScrollPane<>(area));
        Controls.growing(this);
    }

    public String text() {
        return area.getText();
    }

    public void show(String sql) {
        if (sql.equals(text())) {
            return;
        }
        area.replaceText(sql);
        area.getUndoManager().forgetHistory();
        highlight();
        area.moveTo(0);
        area.showParagraphAtTop(0);
    }

    /** Lets the user type, with numbered lines. */
    public void edit(Runnable changed, Runnable left) {
        area.setEditable(true);
        area.setContextMenu(new ContextMenu(
                Controls.item(TEXT.get("copy"), area::copy), Controls.item(TEXT.get("paste"), area::paste)));
        area.setParagraphGraphicFactory(line -> Controls.label(Integer.toString(line + 1), "line-number"));
        area.plainTextChanges().subscribe(change -> {
            highlight();
            changed.run();
        });
        area.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                left.run();
            }
        });
    }

    /** Selects a stretch of the text, and brings it into view. */
    public void point(int start, int end) {
        area.requestFocus();
        area.selectRange(Math.min(start, area.getLength()), Math.min(end, area.getLength()));
        area.requestFollowCaret();
    }

    private void highlight() {
        String text = text();
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int end = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
            addSpans(spans, text.substring(end, token.start()), "plain");
            for (String kind : KINDS) {
                if (token.group(kind) != null) {
                    addSpans(spans, token.group(), kind);
                }
            }
        }
        addSpans(spans, text.substring(end), "plain");
        area.setStyleSpans(0, spans.create());
    }

    private static void addSpans(StyleSpansBuilder<Collection<String>> spans, String text, String kind) {
        int end = 0;
        for (Matcher wide = WIDE.matcher(text); wide.find(); end = wide.end()) {
            spans.add(List.of(kind), wide.start() - end);
            spans.add(List.of(kind, "wide"), wide.end() - wide.start());
        }
        spans.add(List.of(kind), text.length() - end);
    }
}
