package dev.asterism.exporters.load;

/** How much a job loads at once. */
enum Span {
    /** What belongs to the business date. */
    DATE,
    /** Everything up to the business date, from inputs that hold it day by day. */
    HISTORY,
    /** What the inputs hold now, whatever the date: the rows of a view. */
    PRESENT
}
