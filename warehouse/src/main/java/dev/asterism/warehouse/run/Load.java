package dev.asterism.warehouse.run;

import dev.asterism.exporters.load.Job;
import dev.asterism.model.Table;
import java.time.LocalDate;

/**
 * One execution of a job.
 *
 * @param isHistory whether it is the table's history job that runs
 * @param firstDate for a job over many dates, the oldest that it may replace
 */
record Load(Job daily, boolean isHistory, LocalDate date, LocalDate firstDate) {
    static Load of(Job job, LocalDate date) {
        return new Load(job, false, date, date);
    }

    static Load history(Job job, LocalDate date, LocalDate firstDate) {
        return new Load(job, job.history().isPresent(), date, firstDate);
    }

    Job job() {
        return isHistory ? daily.history().orElseThrow() : daily;
    }

    Table table() {
        return daily.table();
    }
}
