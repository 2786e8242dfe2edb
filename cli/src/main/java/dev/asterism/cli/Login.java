package dev.asterism.cli;

import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import dev.asterism.warehouse.connection.Connections;
import java.util.function.Supplier;

/** The options that go with a JDBC URL. */
final class Login {
    private static final Messages TEXT = Messages.of(Login.class);

    private final Supplier<String> user;
    private final Supplier<String> passwordVariable;

    Login(Command command) {
        user = command.text("--user", "USER", TEXT.get("login.user"));
        passwordVariable = command.text("--password-env", "VAR", TEXT.get("login.variable"));
    }

    Edit saving(String name, String url, Console console) {
        Edit edit = Connections.save(name, url, user.get(), passwordVariable.get());
        if (Connections.holdsPassword(url)) {
            console.note(TEXT.get("login.dropped"));
        }
        return edit;
    }
}
