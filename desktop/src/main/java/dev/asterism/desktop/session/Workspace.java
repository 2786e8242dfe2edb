package dev.asterism.desktop.session;

import dev.asterism.model.Id;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;

/** One of the window's top tabs. */
public interface Workspace {
    String id();

    String title();

    Node view();

    /** What it adds to the Edit menu, and so to the finder. */
    List<MenuItem> commands();

    /** Whether {@link #reveal} can go to the thing. */
    boolean shows(Id id);

    /** Called once the workspace is in the scene. */
    void reveal(Id id);
}
