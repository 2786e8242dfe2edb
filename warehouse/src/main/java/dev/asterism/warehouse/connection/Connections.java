package dev.asterism.warehouse.connection;

import dev.asterism.model.Connection;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Source;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits to a project's connections. No password gets past them. */
public final class Connections {
    private static final Messages TEXT = Messages.of(Connections.class);
    private static final String RESERVED = "sandbox";
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{N}_-]{0,63}");
    private static final Pattern VARIABLE = Pattern.compile("([A-Za-z_][A-Za-z0-9_]*)?");
    private static final int MAX_URL = 4000;

    private static final String SECRET =
            "\\s*[\\w.-]*(?:password|passwd|pwd|pass|secret|token|jwt|authorization)\\d?\\s*=";

    /** Its value runs to the next option, so that no tail of a password that holds a separator stays behind. */
    private static final Pattern OPTION = Pattern.compile("(?is)([?&;#])" + SECRET + ".*?(?:([&;?#])(?=[\\w.:-]+=)|$)");

    /** MySQL's {@code (host=h)(password=p)} and {@code (host=h,password=p)}. */
    private static final Pattern BRACKETED =
            Pattern.compile("(?i)\\(" + SECRET + "[^,)]*\\)|(?<=\\()" + SECRET + "[^,)]*,|," + SECRET + "[^,)]*");

    /** {@code //user:password@host}, but not {@code //host:10000/db;principal=hive/h@REALM}. */
    private static final Pattern USER_INFO =
            Pattern.compile("(?s)//([^:/?;\\[(]*?)(:(?!\\d+[/;?,][^@]*=)(?:[^=]*|.*?))?@(?=[^@/;?]*(?:[/;?]|$))");

    private Connections() {}

    /**
     * Adds the connection, or replaces the one of that name. A password in the URL is left out: see {@link
     * #holdsPassword}.
     *
     * @param passwordVariable the environment variable that will hold the password, or empty
     */
    public static Edit save(String name, String url, String user, String passwordVariable) {
        if (!NAME.matcher(name).matches()) {
            // Not repeated, since it may be the URL, given in the wrong place.
            throw TEXT.refusal("name.unusable");
        } else if (name.equalsIgnoreCase(RESERVED)) {
            throw TEXT.refusal("name.reserved", RESERVED);
        } else if (!VARIABLE.matcher(passwordVariable).matches()) {
            throw TEXT.refusal("variable.unusable");
        }
        String clean = withoutSecretOptions(url);
        Matcher userInfo = USER_INFO.matcher(clean);
        boolean file = Vendor.of(clean) == Vendor.SQLITE;
        String storedUser = user.isEmpty() && !file && userInfo.find() ? userInfo.group(1) : user;
        String storedUrl = file ? SqliteUrl.parse(clean).anchored() : userInfo.replaceFirst("//");
        return new Edit(TEXT.get("connection.save", name), model -> {
            Id id = model.connectionNamed(name)
                    .map(Connection::id)
                    .orElseGet(() -> Id.derived("connection/" + name.toLowerCase(Locale.ROOT)));
            return model.with(new Connection(id, name, storedUrl, storedUser, passwordVariable));
        });
    }

    /** A source's tables stay in the model, since loads may read them; a source that has none goes too. */
    public static Edit delete(Connection connection) {
        return new Edit(TEXT.get("connection.delete", connection.name()), model -> {
            List<Id> gone = new ArrayList<>(List.of(connection.id()));
            model.sources().stream()
                    .filter(source -> source.name().equalsIgnoreCase(connection.name()))
                    .map(Source::id)
                    .filter(source -> model.sourceTables().stream()
                            .noneMatch(table -> table.source().equals(source)))
                    .forEach(gone::add);
            return model.without(gone);
        });
    }

    /** Whether {@link #save} takes a password out of this URL, which the user should be told. */
    public static boolean holdsPassword(String url) {
        Matcher userInfo = USER_INFO.matcher(url);
        return !withoutSecretOptions(url).equals(url.strip()) || (userInfo.find() && userInfo.group(2) != null);
    }

    /** Refuses if the project has no connection of that name. */
    public static Connection named(Model model, String name) {
        return model.connectionNamed(name).orElseThrow(() -> TEXT.refusal("connection.unknown", name));
    }

    private static String withoutSecretOptions(String url) {
        if (url.length() > MAX_URL) {
            throw TEXT.refusal("url.long", MAX_URL);
        }
        String rest = url.strip();
        for (Matcher option = OPTION.matcher(rest); option.find(); option = OPTION.matcher(rest)) {
            String next = Objects.requireNonNullElse(option.group(2), "");
            // A question mark or a hash opens a list of options, so it outranks the separators within one.
            rest = option.replaceFirst(next.equals("&") || next.equals(";") ? "$1" : next);
        }
        return BRACKETED.matcher(rest).replaceAll("");
    }
}
