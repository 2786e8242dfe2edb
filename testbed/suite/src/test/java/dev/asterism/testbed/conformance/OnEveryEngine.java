package dev.asterism.testbed.conformance;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.jupiter.params.support.ParameterDeclarations;

/** Runs a test on DuckDB and Hive 4; under {@code -Pengines} on every engine; with {@code -Dengines=a,b} on those. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0}")
@ArgumentsSource(OnEveryEngine.Engines.class)
@interface OnEveryEngine {
    /** Too slow for a server in the plain build, which then runs it on DuckDB alone. */
    boolean thorough() default false;

    final class Engines implements ArgumentsProvider {
        @Override
        public Stream<Arguments> provideArguments(ParameterDeclarations parameters, ExtensionContext context) {
            boolean thorough = context.getRequiredTestMethod()
                    .getAnnotation(OnEveryEngine.class)
                    .thorough();
            String chosen = System.getProperty("engines", thorough ? "duckdb" : "duckdb,hive4");
            Stream<Engine> engines = chosen.equals("all")
                    ? Stream.of(Engine.values())
                    : Pattern.compile(",")
                            .splitAsStream(chosen)
                            .map(name -> Engine.valueOf(name.toUpperCase(Locale.ROOT)));
            return engines.map(Arguments::of);
        }
    }
}
