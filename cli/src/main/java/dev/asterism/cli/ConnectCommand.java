package dev.asterism.cli;

import dev.asterism.model.store.Project;
import dev.asterism.model.text.Messages;
import java.nio.file.Path;
import java.util.function.Supplier;

final class ConnectCommand extends Command {
    private static final Messages TEXT = Messages.of(ConnectCommand.class);

    private final Supplier<Path> file = projectFile();
    private final Supplier<String> name = parameter("NAME", Readers.STRING, TEXT.get("connect.name"));
    private final Supplier<String> url = parameter("JDBC_URL", Readers.STRING, TEXT.get("connect.url"));
    private final Login login = new Login(this);

    ConnectCommand() {
        super(
                "connect",
                TEXT.get("connect.about"),
                "connect shop.asterism erp jdbc:mysql://db:3306/erp --user etl --password-env ERP_PW",
                "connect shop.asterism crm jdbc:sqlite:crm.db",
                "connect shop.asterism prod jdbc:hive2://hive:10000");
        explain(TEXT.get("connect.more"));
    }

    @Override
    void run(Console console) {
        try (Project project = Project.open(file.get())) {
            project.apply(login.saving(name.get(), url.get(), console));
            console.note(TEXT.get("connect.done", name.get()));
        }
    }
}
