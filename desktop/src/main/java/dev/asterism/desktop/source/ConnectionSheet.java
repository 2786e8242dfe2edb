package dev.asterism.desktop.source;

import atlantafx.base.theme.Styles;
import dev.asterism.desktop.dialog.Sheet;
import dev.asterism.desktop.look.Controls;
import dev.asterism.desktop.session.Session;
import dev.asterism.model.Connection;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.connection.Connections;
import dev.asterism.warehouse.source.Sources;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adds or changes the connection to a source or to a target. */
public final class ConnectionSheet {
    private static final Messages TEXT = Messages.of(ConnectionSheet.class);

    private final TextField name = Controls.field("connection-name", "");
    private final TextField url = Controls.field("connection-url", "");
    private final TextField user = Controls.field("connection-user", "");
    private final TextField variable = Controls.field("connection-variable", TEXT.get("variable.prompt"));

    private ConnectionSheet() {}

    /** The saved target becomes the chosen one. */
    public static void forTarget(Session session, Optional<Connection> existing) {
        new ConnectionSheet().open(session, TEXT.get("target.title"), true, existing, session.target()::set);
    }

    static void forSource(Session session, Optional<Connection> existing, Consumer<String> saved) {
        new ConnectionSheet().open(session, TEXT.get("source.title"), false, existing, saved);
    }

    private void open(
            Session session, String title, boolean target, Optional<Connection> existing, Consumer<String> saved) {
        existing.ifPresent(connection -> {
            name.setText(connection.name());
            name.setDisable(true);
            url.setText(connection.url());
            user.setText(connection.user());
            variable.setText(connection.passwordVariable());
        });
        String examples = target
                ? "jdbc:hive2://host:10000/default\njdbc:postgresql://host:5432/warehouse"
                : "jdbc:mysql://host:3306/shop\njdbc:postgresql://host:5432/shop\njdbc:sqlite:/data/shop.db";
        Sheet sheet = new Sheet(
                title,
                560,
                Controls.captioned(TEXT.get("name"), name),
                Controls.captioned(TEXT.get("url"), new VBox(4, url, Controls.paragraph(examples, "caption"))),
                Controls.halves(
                        Controls.captioned(TEXT.get("user"), user), Controls.captioned(TEXT.get("variable"), variable)),
                Controls.paragraph(TEXT.get("secret"), "caption"));
        sheet.primary(TEXT.get("save"), () -> {
            String chosen = name.getText().strip();
            String address = url.getText().strip();
            Edit connect = Connections.save(
                    chosen, address, user.getText().strip(), variable.getText().strip());
            Edit save = target ? connect : connect.then(Sources.declare(chosen));
            if (existing.isEmpty() && session.model().connectionNamed(chosen).isPresent()) {
                throw TEXT.refusal("name.taken", chosen);
            } else if (Warehouse.targets(save.applyTo(session.model())).contains(chosen) != target) {
                throw target ? TEXT.refusal("not.target") : TEXT.refusal("not.source");
            }
            session.submit(sheet, save, () -> {
                if (Connections.holdsPassword(address)) {
                    session.sheets().warn(TEXT.get("password.dropped"));
                }
                saved.accept(chosen);
            });
        });
        existing.ifPresent(connection -> sheet.aside(Controls.named(
                "delete-connection",
                Controls.button(
                        TEXT.get("delete"),
                        () -> session.submit(
                                sheet,
                                Connections.delete(connection),
                                () -> session.sheets().tell(TEXT.get("delete.done", connection.name()))),
                        Styles.DANGER,
                        Styles.BUTTON_OUTLINED))));
        session.sheets().show(sheet);
    }
}
