package dev.asterism.model;

/** What the project file stores as one row, and the edit log records before and after. */
public sealed interface Element
        permits Connection, Diagram, Indicator, Relation, Settings, Source, SourceTable, Standard, Table {
    Id id();
}
