package dev.asterism.warehouse.view;

import dev.asterism.exporters.ddl.TableDefinitions;
import dev.asterism.exporters.load.View;
import dev.asterism.exporters.load.Views;
import dev.asterism.exporters.sql.Dialect;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.Model;
import dev.asterism.model.Table;
import dev.asterism.model.text.Messages;
import dev.asterism.model.text.Refusal;
import dev.asterism.warehouse.deploy.Inspection;
import dev.asterism.warehouse.deploy.Plan;
import dev.asterism.warehouse.deploy.Plan.Action;
import dev.asterism.warehouse.deploy.Plan.Step;
import dev.asterism.warehouse.deploy.Planner;
import dev.asterism.warehouse.engine.Target;
import dev.asterism.warehouse.run.Ledger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps a target's views as the model has them. A view holds no rows, so one of Asterism's own is simply replaced. */
public final class ViewPlanner {
    private static final Messages TEXT = Messages.of(ViewPlanner.class);

    private final Model model;
    private final Inspection found;
    private final Dialect dialect;

    public ViewPlanner(Model model, Inspection found) {
        this.model = model;
        this.found = found;
        this.dialect = found.session().dialect();
    }

    /** The tables' plan, and after it the views'. */
    public Plan extend(Plan tables) {
        List<Step> steps = new ArrayList<>(
                tables.steps().stream().map(this::inPlaceOfItsView).toList());
        Set<String> unusable = new HashSet<>();
        steps.stream()
                .filter(step -> !step.action().isApplied() && !isUsable(step))
                .forEach(step -> unusable.add(step.object()));
        for (View view : Views.of(model)) {
            Optional<Step> step = stepFor(view, unusable);
            step.filter(each -> !each.action().isApplied()).ifPresent(each -> unusable.add(each.object()));
            // The step of the table itself says why a generated view has to wait.
            step.filter(each -> each.action() != Action.BLOCKED
                            || view.kind() == View.Kind.MAPPED
                            || !unusable.contains(model.nameOf(view.table()).toString()))
                    .ifPresent(steps::add);
        }
        return new Plan(steps);
    }

    /** Tells each snapshot's view of the newest date that is loaded now. */
    public void followLoads(Target.Lock lock) {
        Planner deployed = new Planner(model, found);
        List<View> views = Views.of(model).stream()
                .filter(view -> view.followsLoads() && markOf(view).isPresent() && deployed.isDeployed(view.table()))
                .toList();
        // A fresh look, as the run has changed the tables' state.
        Ledger ledger = Ledger.read(
                model,
                views.stream().map(View::table).toList(),
                views.isEmpty() ? found : new Inspection(found.session()));
        for (View view : views) {
            Optional<LocalDate> newest = ledger.lastLoaded(view.table());
            if (!markOf(view)
                    .orElseThrow()
                    .newest()
                    .equals(newest.map(LocalDate::toString).orElse(""))) {
                lock.requireHeld();
                found.session().execute(view.create(dialect, newest, true));
            }
        }
    }

    private boolean isUsable(Step step) {
        return step.table() != null && new Planner(model, found).isDeployed(model.table(step.table()));
    }

    /** A mapping that was stored as a view, and is a table now. */
    private Step inPlaceOfItsView(Step step) {
        if (step.action() != Action.FOREIGN || step.table() == null) {
            return step;
        }
        Table table = model.table(step.table());
        if (markOf(new View(model, table, View.Kind.MAPPED)).isEmpty()) {
            return step;
        }
        List<String> statements = Stream.of(
                        new Statement.DropView(model.nameOf(table)), TableDefinitions.create(model, table))
                .flatMap(statement -> SqlWriter.of(dialect).write(statement).stream())
                .toList();
        return new Step(Action.CREATE_TABLE, table.id(), step.object(), "", statements);
    }

    private Optional<Step> stepFor(View view, Set<String> unusable) {
        Optional<View.Mark> mark = markOf(view);
        if (mark.isEmpty() && found.find(view.name()).isPresent()) {
            return Optional.of(
                    view.kind() == View.Kind.MAPPED && new Planner(model, found).owns(view.table())
                            ? step(view, Action.DIFFERS, TEXT.get("table.still"), List.of())
                            : step(view, Action.FOREIGN, TEXT.get("foreign"), List.of()));
        }
        try {
            view.inputs().stream()
                    .filter(input -> unusable.contains(input.toString()))
                    .findFirst()
                    .ifPresent(input -> {
                        throw TEXT.refusal("waits", input);
                    });
            Statement.CreateView create = view.create(dialect, newest(view), mark.isPresent());
            return View.Mark.in(create.comment()).equals(mark)
                    ? Optional.empty()
                    : Optional.of(step(
                            view,
                            mark.isPresent() ? Action.REPLACE_VIEW : Action.CREATE_VIEW,
                            "",
                            SqlWriter.of(dialect).write(create)));
        } catch (Refusal refusal) {
            return Optional.of(step(view, Action.BLOCKED, refusal.getMessage(), List.of()));
        }
    }

    private Optional<LocalDate> newest(View view) {
        return view.followsLoads() && new Planner(model, found).owns(view.table())
                ? Ledger.read(model, List.of(view.table()), found).lastLoaded(view.table())
                : Optional.empty();
    }

    /** Empty unless the target has this very view. */
    private Optional<View.Mark> markOf(View view) {
        return found.find(view.name())
                .flatMap(existing -> View.Mark.in(existing.comment()))
                .filter(mark -> mark.owner().equals(view.owner()));
    }

    private static Step step(View view, Action action, String detail, List<String> statements) {
        return new Step(
                action,
                view.kind() == View.Kind.MAPPED ? view.table().id() : null,
                view.name().toString(),
                detail,
                statements);
    }
}
