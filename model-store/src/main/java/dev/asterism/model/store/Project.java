package dev.asterism.model.store;

import dev.asterism.model.Change;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Settings;
import dev.asterism.model.Stamp;
import dev.asterism.model.Standard;
import dev.asterism.model.Table;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.Integrity;
import dev.asterism.model.indicator.Formulas;
import dev.asterism.model.store.LogEntry.Action;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sqlite.SQLiteException;

/**
 * An open project. Each edit is on disk before {@link #apply} returns. Several threads and processes may hold one
 * project: an edit is applied to the newest stored model, under the file's write lock.
 */
public final class Project implements AutoCloseable {
    public static final String EXTENSION = ".asterism";

    private static final Messages TEXT = Messages.of(Project.class);

    private record State(Model model, History history) {}

    private final Path path;
    private final ProjectFile file;
    private final String author = System.getProperty("user.name", "");
    private volatile State state;

    private Project(Path path, ProjectFile file) throws SQLException {
        this.path = path;
        this.file = file;
        this.state = file.reading(() -> {
            file.checkPages();
            Model model = Model.of(file.elements());
            if (Stream.of(Settings.class, Standard.class)
                    .anyMatch(type -> model.elements().stream().noneMatch(type::isInstance))) {
                throw new SQLException(TEXT.get("open.incomplete"));
            }
            History history = History.EMPTY;
            for (LogEntry entry : file.entriesAfter(0)) {
                history = history.after(entry);
            }
            return new State(model, history);
        });
    }

    /** Never replaces a file, and never leaves half a project under the name. */
    public static Project create(Path path, Model model) {
        Path target = path.toAbsolutePath().normalize();
        if (Files.exists(target)) {
            throw TEXT.refusal("create.exists", path);
        } else if (!Files.isDirectory(target.resolveSibling("."))) {
            throw TEXT.refusal("create.folder", path);
        } else if (Files.exists(dataFolderOf(target))) {
            throw TEXT.refusal("create.data", dataFolderOf(target));
        }
        Path draft = target.resolveSibling("." + Id.random() + ".tmp");
        try {
            try {
                ProjectFile.initialize(Files.createFile(draft), model);
                Files.move(draft, target);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (FileAlreadyExistsException exists) {
            throw TEXT.refusal("create.exists", path).because(exists);
        } catch (IOException | SQLException failure) {
            throw TEXT.refusal("unwritable", path, Refusal.describe(failure)).because(failure);
        }
        return open(target);
    }

    /** Refuses a file that is missing, not a project, damaged or of a newer format, and leaves it as it is. */
    public static Project open(Path path) {
        try {
            ProjectFile file = ProjectFile.open(path);
            try {
                return new Project(path.toAbsolutePath().normalize(), file);
            } catch (SQLException | DateTimeException | IllegalArgumentException failure) {
                file.close();
                throw failure;
            }
        } catch (NoSuchFileException missing) {
            throw TEXT.refusal("open.missing", path).because(missing);
        } catch (IOException failure) {
            throw (Files.isDirectory(path)
                            ? TEXT.refusal("open.foreign", path)
                            : TEXT.refusal("open.unreadable", path, Refusal.describe(failure)))
                    .because(failure);
        } catch (SQLException | DateTimeException | IllegalArgumentException failure) {
            throw (isBusy(failure)
                            ? TEXT.refusal("busy", path)
                            : TEXT.refusal("open.damaged", path, String.valueOf(failure.getMessage())))
                    .because(failure);
        }
    }

    public Path path() {
        return path;
    }

    /** The file's name without its extension. */
    public String name() {
        String name = String.valueOf(path.getFileName());
        return name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name;
    }

    /** The folder beside the file that holds the sandbox. It may not exist yet. */
    public Path dataFolder() {
        return dataFolderOf(path);
    }

    public static Path dataFolderOf(Path project) {
        return project.resolveSibling(project.getFileName() + ".data");
    }

    /** As of this process's last edit or {@link #refresh}. */
    public Model model() {
        return state.model();
    }

    public Optional<LogEntry> nextUndo() {
        return state.history().nextUndo();
    }

    public Optional<LogEntry> nextRedo() {
        return state.history().nextRedo();
    }

    /** Takes in what other processes have stored. */
    public synchronized Model refresh() {
        state = storing(() -> file.reading(this::newest));
        return model();
    }

    /** Stores the edit as one undo step, unless it changes nothing. A refusal changes nothing either. */
    public synchronized Model apply(Edit edit) {
        state = storing(() -> file.writing(() -> {
            State current = newest();
            Model before = current.model();
            Model edited = edit.applyTo(before);
            List<Change> direct = before.changesTo(edited);
            if (direct.isEmpty()) {
                return current;
            }
            Integrity.check(before, edited, direct);
            List<Change> changes = before.changesTo(stamped(Formulas.settle(before, edited), direct));
            return changes.isEmpty() ? current : append(current, Action.EDIT, 0, edit.label(), edit.reason(), changes);
        }));
        return model();
    }

    /** Does nothing if there is nothing to undo. */
    public Model undo() {
        return revert(Action.UNDO, History::nextUndo);
    }

    public Model redo() {
        return revert(Action.REDO, History::nextRedo);
    }

    /** Oldest first. */
    public synchronized List<LogEntry> log() {
        return storing(() -> file.entriesAfter(0));
    }

    private synchronized Model revert(Action action, Function<History, Optional<LogEntry>> next) {
        state = storing(() -> file.writing(() -> {
            State current = newest();
            Optional<LogEntry> entry = next.apply(current.history());
            if (entry.isEmpty()) {
                return current;
            }
            long number = entry.get().number();
            List<Change> inverse =
                    file.changesOf(number).stream().map(Change::inverse).toList();
            return append(current, action, number, entry.get().label(), "", inverse);
        }));
        return model();
    }

    private State newest() throws SQLException {
        State newest = state;
        for (LogEntry entry : file.entriesAfter(newest.history().newest())) {
            newest = new State(
                    newest.model().applying(file.changesOf(entry.number())),
                    newest.history().after(entry));
        }
        return newest;
    }

    private State append(State current, Action action, long reverts, String label, String reason, List<Change> changes)
            throws SQLException {
        LogEntry entry =
                new LogEntry(current.history().newest() + 1, Instant.now(), author, action, reverts, label, reason);
        file.append(entry, changes);
        return new State(current.model().applying(changes), current.history().after(entry));
    }

    private Model stamped(Model model, List<Change> changes) {
        Stamp now = new Stamp(author, LocalDate.now(model.settings().zone()));
        List<Table> tables = new ArrayList<>();
        for (Change change : changes) {
            if (change.after() instanceof Table table) {
                tables.add(table.withCreated(table.created().equals(Stamp.NONE) ? now : table.created())
                        .withModified(now));
            }
        }
        return tables.isEmpty() ? model : model.with(tables);
    }

    private <T> T storing(ProjectFile.Work<T> work) {
        try {
            return work.run();
        } catch (SQLException failure) {
            throw (isBusy(failure)
                            ? TEXT.refusal("busy", path)
                            : TEXT.refusal("unwritable", path, String.valueOf(failure.getMessage())))
                    .because(failure);
        }
    }

    private static boolean isBusy(Exception failure) {
        return failure instanceof SQLiteException sqlite
                && sqlite.getResultCode().name().startsWith("SQLITE_BUSY");
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
