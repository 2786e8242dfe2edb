package dev.asterism.model.standard;

import static dev.asterism.model.TableRole.AGGREGATE;
import static dev.asterism.model.TableRole.APPLICATION;
import static dev.asterism.model.TableRole.BRIDGE;
import static dev.asterism.model.TableRole.DIMENSION;
import static dev.asterism.model.TableRole.ENTITY;
import static dev.asterism.model.TableRole.FACT;
import static dev.asterism.model.TableRole.MANUAL;
import static dev.asterism.model.TableRole.SOURCE_COPY;
import static dev.asterism.model.TableRole.TEMPORARY;

import dev.asterism.model.DateFormat;
import dev.asterism.model.Diagram;
import dev.asterism.model.Id;
import dev.asterism.model.Model;
import dev.asterism.model.Settings;
import dev.asterism.model.Standard;
import dev.asterism.model.Standard.Layer;
import dev.asterism.model.Standard.Subject;
import dev.asterism.model.TableRole;
import dev.asterism.model.text.Messages;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The standards that ship. Their ids are fixed, so that two new projects agree on them. */
public final class Presets {
    public static final String DEFAULT = "layered";
    public static final List<String> NAMES = List.of(DEFAULT, "suffixed", "simple");

    private static final Messages TEXT = Messages.of(Presets.class);

    private Presets() {}

    /** A model with nothing but the preset and one empty diagram. */
    public static Model emptyModel(String preset) {
        return Model.of(List.of(
                new Settings(Id.random(), ZoneId.systemDefault(), Settings.USUAL_STATE_DATABASE),
                named(preset),
                new Diagram(Id.derived("first diagram"), TEXT.get("diagram.first"), List.of())));
    }

    public static Standard named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "layered" ->
                standard(
                        "layered",
                        "mid",
                        layer("ODS", "贴源层", "ods_{what}_{grain}", "", SOURCE_COPY),
                        layer("HIS", "历史层", "his_{what}_{grain}", "ODS", ENTITY),
                        layer("DIM", "维度层", "dim_{what}", "ODS HIS DIM", DIMENSION, BRIDGE),
                        layer("DWD", "明细层", "dwd_{subject}_{what}_{grain}", "ODS HIS DIM DWD", FACT, MANUAL),
                        layer("DWS", "汇总层", "dws_{subject}_{what}_{grain}", "DIM DWD DWS", AGGREGATE),
                        layer("ADS", "应用层", "ads_{subject}_{what}_{grain}", "DIM DWD DWS ADS", APPLICATION));
            case "suffixed" ->
                standard(
                        "suffixed",
                        "tmp",
                        layer("ODS", "贴源层", "ods_{what}_{period}t", "", SOURCE_COPY),
                        layer("HIS", "历史层", "his_{what}_{period}t", "ODS", ENTITY),
                        layer("DIM", "维度层", "dim_{what}", "ODS HIS DIM", DIMENSION),
                        layer("DWD", "明细层", "fact_{what}_{period}t", "ODS HIS DIM DWD", FACT, BRIDGE, MANUAL),
                        layer("DWB", "基础层", "dwb_{subject}_{what}_{period}t", "DIM DWD DWB"),
                        layer("DWS", "汇总层", "dws_{subject}_{what}_{period}t", "DIM DWD DWB DWS", AGGREGATE),
                        layer("APP", "应用层", "app_{subject}_{what}_{period}t", "DIM DWD DWB DWS APP", APPLICATION),
                        layer("TMP", "临时层", "tmp_{what}", "ODS HIS DIM DWD DWB DWS APP", TEMPORARY));
            case "simple" ->
                standard(
                        "simple",
                        "tmp",
                        layer("ODS", "贴源层", "ods_{what}", "", SOURCE_COPY),
                        layer(
                                "DM",
                                "集市层",
                                "dm_{what}",
                                "ODS DM",
                                ENTITY,
                                DIMENSION,
                                FACT,
                                BRIDGE,
                                AGGREGATE,
                                APPLICATION,
                                MANUAL));
            default -> throw TEXT.refusal("preset.unknown", name, String.join(", ", NAMES));
        };
    }

    private static Standard standard(String name, String stagingPrefix, Layer... layers) {
        List<Subject> subjects = List.of(
                subject("dev", "设备"),
                subject("user", "用户"),
                subject("log", "日志"),
                subject("book", "记账"),
                subject("bill", "账单"),
                subject("loan", "贷款"),
                subject("fin", "理财"),
                subject("card", "卡片"),
                subject("mkt", "营销"),
                subject("trade", "交易"));
        return new Standard(
                Id.derived("standard"),
                name,
                List.of(layers),
                subjects,
                StarterRoots.all(name.equals("suffixed")),
                "ymd",
                DateFormat.DASHED,
                "etl_insert_time",
                stagingPrefix,
                name.equals("suffixed"),
                name.equals("suffixed"));
    }

    private static Layer layer(String code, String name, String namePattern, String reads, TableRole... roles) {
        List<Id> read = Pattern.compile(" ")
                .splitAsStream(reads)
                .filter(each -> !each.isEmpty())
                .map(Presets::layerId)
                .toList();
        return new Layer(layerId(code), code, name, code.toLowerCase(Locale.ROOT), List.of(roles), read, namePattern);
    }

    private static Id layerId(String code) {
        return Id.derived("layer/" + code);
    }

    public static Subject subject(String code, String name) {
        return new Subject(Id.derived("subject/" + code), code, name);
    }
}
