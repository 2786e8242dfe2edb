package dev.asterism.cli;

import dev.asterism.warehouse.Progress;
import java.io.PrintWriter;

/** Results go to {@code out}; progress and messages go to {@code err}, at once. */
record Console(PrintWriter out, PrintWriter err) implements Progress {
    @Override
    public void advance(int done, int total, String what) {
        note("[" + done + "/" + total + "] " + what);
    }

    @Override
    public void note(String message) {
        out.flush();
        err.println(TextTable.visible(message));
        err.flush();
    }
}
