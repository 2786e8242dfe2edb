package dev.asterism.model;

/** A business system. The connection of the same name, if there is one, reaches it. */
public record Source(Id id, String name) implements Element {}
