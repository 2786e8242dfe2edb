package dev.asterism.model.indicator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.asterism.model.Id;
import dev.asterism.model.Indicator;
import dev.asterism.model.Model;
import dev.asterism.model.Relation;
import dev.asterism.model.Sketch;
import dev.asterism.model.Storage;
import dev.asterism.model.Table;
import dev.asterism.model.edit.ColumnEdits;
import dev.asterism.model.edit.Edit;
import dev.asterism.model.edit.IndicatorEdits;
import dev.asterism.model.edit.RelationEdits;
import dev.asterism.model.edit.TableEdits;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AffectedTest {
    private static final List<String> NAMES = List.of("城市", "成本", "销售金额", "顾客", "门店", "销量", "产地", "销售 (净)", "");
    private static final List<String> FORMULAS = List.of(
            "COUNT(DISTINCT 城市)",
            "SUM(成本)",
            "销量 WHERE 产地='沪'",
            "劣质率 WHERE 等级='金'",
            "MAX(质检.等级)",
            "销量 WHERE 门店=1",
            "销量 WHERE 门店.城市='沪'，近3天",
            "SUM(面积)",
            "`销售 (净)`*2",
            "SUM(`销售 (净)`)");

    @Property(tries = 100, seed = "5")
    void lookingOnlyAtTheAffectedMissesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Model model = Shop.model()
                .with(IntStream.range(0, FORMULAS.size())
                        .mapToObj(at -> Shop.indicator("x" + at, "试" + at, FORMULAS.get(at)))
                        .toList());
        for (int step = 0; step < 8; step++) {
            Model before = Formulas.bindAll(model);
            Model edited = anyEdit(before, random).applyTo(before);
            model = Formulas.settle(before, edited);
            assertThat(model.indicators())
                    .isEqualTo(Rebinding.of(before, edited, edited.indicators()).indicators());
        }
    }

    private static Edit anyEdit(Model model, Random random) {
        Table table = any(model.tables(), random);
        String name = any(NAMES, random);
        Id id = Id.derived("new" + random.nextLong());
        Table parent = model.table(random.nextBoolean() ? Shop.STORE : Shop.CUSTOMER);
        return switch (random.nextInt(8)) {
            case 0 -> ColumnEdits.change(any(table.columns(), random), column -> column.withBusinessName(name));
            case 1 -> TableEdits.change(table, each -> each.withBusinessName(name));
            case 2 -> TableEdits.storeAs(table, any(List.of(Storage.values()), random));
            case 3 -> TableEdits.change(table, each -> Sketch.adding(each, "c" + id, name, "int"));
            case 4 -> RelationEdits.link(id, table, parent);
            case 5 ->
                new Edit(
                        "",
                        each -> each.without(each.relations().stream()
                                .filter(relation -> relation.child().equals(table.id()))
                                .map(Relation::id)
                                .limit(1)
                                .toList()));
            case 6 ->
                Edit.of(
                        "",
                        any(model.indicators(), random).id(),
                        Indicator.class,
                        each -> each.withName(name + "名").withPhysicalName(name));
            default -> IndicatorEdits.delete(any(model.indicators(), random));
        };
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
