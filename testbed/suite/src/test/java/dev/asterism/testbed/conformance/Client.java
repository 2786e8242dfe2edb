package dev.asterism.testbed.conformance;

import dev.asterism.model.store.Project;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.Warehouse;
import dev.asterism.warehouse.engine.Session;
import dev.asterism.warehouse.engine.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs a generated file as a user would: with psql on PostgreSQL, and elsewhere statement by statement. */
record Client(Engine engine, Project project, String target) {
    /** What the file's header says to do, so that each of its parameters is the date. */
    static List<String> assignments(String script, LocalDate date) {
        return Pattern.compile("@param +(.*) \\(")
                .matcher(script)
                .results()
                .map(parameter -> parameter.group(1).replace("yyyy-MM-dd", date.toString()))
                .toList();
    }

    void run(List<String> assignments, String script) {
        if (engine == Engine.POSTGRES) {
            psql(assignments, script);
            return;
        }
        try (Session session = Warehouse.targetNamed(project, target).connect(Target.Access.WRITE)) {
            assignments.forEach(session::run);
            Pattern.compile(";\n").splitAsStream(script).forEach(session::run);
        }
    }

    private void psql(List<String> assignments, String script) {
        List<String> command = new ArrayList<>(List.of(
                "psql", "--no-psqlrc", "--quiet", "--dbname", engine.url().replace("jdbc:", "")));
        assignments.forEach(each -> command.addAll(Bench.words(each.replace("psql ", ""))));
        try {
            Path file = Files.writeString(project.path().resolveSibling("script.sql"), script);
            Process psql = new ProcessBuilder(command)
                    .redirectInput(file.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(psql.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (psql.onExit().join().exitValue() != 0) {
                throw new Refusal(output);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
