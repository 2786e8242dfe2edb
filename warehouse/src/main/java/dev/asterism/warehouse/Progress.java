package dev.asterism.warehouse;

/** Hears how long work is going, from any thread. Interrupting the thread that started the work cancels it. */
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void advance(int done, int total, String what) {}

        @Override
        public void note(String message) {}
    };

    /** Another of the steps has finished. */
    void advance(int done, int total, String what);

    /** Something that the user should know, though it stops nothing. */
    void note(String message);
}
