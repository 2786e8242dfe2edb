package dev.asterism.desktop.frame;

/** What the window can do with projects as wholes. */
public interface Projects {
    void create();

    void open();

    void openExample();

    void quit();
}
