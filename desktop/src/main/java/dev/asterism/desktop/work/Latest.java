package dev.asterism.desktop.work;

/** The one job whose outcome a view still wants, so that a slow answer never replaces a newer one. */
public final class Latest {
    private Job job = new Job();

    public void set(Job next) {
        job.abandon();
        job = next;
    }

    public void clear() {
        set(new Job());
    }
}
