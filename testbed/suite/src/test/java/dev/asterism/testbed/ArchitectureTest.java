package dev.asterism.testbed;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.asterism.exporters.sql.SqlWriter;
import dev.asterism.exporters.sql.Statement;
import dev.asterism.model.query.Query;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.asterism");

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("model")
                .definedBy("dev.asterism.model..")
                .layer("importers")
                .definedBy("dev.asterism.importers..")
                .layer("exporters")
                .definedBy("dev.asterism.exporters..")
                .layer("warehouse")
                .definedBy("dev.asterism.warehouse..")
                .layer("cli")
                .definedBy("dev.asterism.cli..")
                .layer("desktop")
                .definedBy("dev.asterism.desktop..")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("importers")
                .mayOnlyAccessLayers("model")
                .whereLayer("exporters")
                .mayOnlyAccessLayers("model")
                .whereLayer("warehouse")
                .mayOnlyAccessLayers("model", "importers", "exporters")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("desktop")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void onlyTheDesktopUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.asterism.desktop..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(PRODUCT);
    }

    @Test
    void theFrontEndsBuildNoSqlAndOpenNoConnection() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.asterism.cli..", "dev.asterism.desktop..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "dev.asterism.warehouse.engine..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SqlWriter.class, Query.class, Statement.class)
                .check(PRODUCT);
    }

    @Test
    void packagesAreNamedForFeatures() {
        noClasses()
                .should()
                .resideInAnyPackage("..util..", "..utils..", "..service..", "..impl..", "..common..")
                .check(PRODUCT);
    }
}
