package dev.asterism.warehouse.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.asterism.model.Connection;
import dev.asterism.model.Model;
import dev.asterism.model.standard.Presets;
import dev.asterism.model.text.Refusal;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionsTest {
    private static final Model EMPTY = Presets.emptyModel(Presets.DEFAULT);

    private static Connection saved(String url) {
        return Connections.named(Connections.save("shop", url, "", "").applyTo(EMPTY), "shop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:mysql://h/db?password=s3cret                       | jdbc:mysql://h/db
            jdbc:mysql://h/db?PASSWORD=s3cret&user=u                | jdbc:mysql://h/db?user=u
            jdbc:mysql://h:3306/db?user=u&pwd=s3&cr@et&useSSL=false | jdbc:mysql://h:3306/db?user=u&useSSL=false
            jdbc:mysql://h/db?password1=a&password2=b               | jdbc:mysql://h/db
            jdbc:mysql://u:s3cret@h:3306/db                         | jdbc:mysql://h:3306/db
            jdbc:mysql://u:s3@c/r?e#t@h/db?a=b@c                    | jdbc:mysql://h/db?a=b@c
            jdbc:mysql://u:123/4@h/db                               | jdbc:mysql://h/db
            jdbc:mysql://u:s3c=ret@h/db                             | jdbc:mysql://h/db
            jdbc:mysql://address=(host=h)(password=s3cret)/db       | jdbc:mysql://address=(host=h)/db
            jdbc:mysql://(host=h,password=s3cret)/db                | jdbc:mysql://(host=h)/db
            jdbc:postgresql://h/db?ssl=true&sslpassword=s3cret      | jdbc:postgresql://h/db?ssl=true
            jdbc:hive2://h:10000/;user=u;password=s3cret;ssl=true   | jdbc:hive2://h:10000/;user=u;ssl=true
            jdbc:hive2://h:10000/db;password=s3cret?tez.queue=a     | jdbc:hive2://h:10000/db?tez.queue=a
            """)
    void takesPasswordsOutOfUrls(String url, String stored) {
        assertThat(Connections.holdsPassword(url)).isTrue();
        assertThat(saved(url).url()).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:hive2://h:10000/db;principal=hive/_HOST@REALM",
                "jdbc:hive2://h/db;principal=hive/_HOST@REALM",
                "jdbc:hive2://a:2181,b:2181/;serviceDiscoveryMode=zooKeeper;principal=hive/_HOST@REALM",
                "jdbc:postgresql://[::1]:5432/db?user=me@example",
                "jdbc:mysql://h:3306/password?passwordCharacterEncoding=utf8",
                "jdbc:sqlite:{data}/shop.db"
            })
    void keepsOtherUrlsWhole(String url) {
        assertThat(Connections.holdsPassword(url)).isFalse();
        assertThat(saved(url).url()).isEqualTo(url);
    }

    @Test
    void keepsTheUserOfAUrl() {
        assertThat(saved("jdbc:mysql://etl:s3cret@h/db").user()).isEqualTo("etl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:sqlite:a b.db", "jdbc:sqlite:./a b.db", "jdbc:sqlite:file:a%20b.db"})
    void anchorsARelativeFile(String url) {
        assertThat(saved(url).url())
                .isEqualTo("jdbc:sqlite:" + Path.of("a b.db").toAbsolutePath());
    }

    @Test
    void replacesByNameInAnyCase() {
        Model first = Connections.save("shop", "jdbc:mysql://a/db", "", "").applyTo(EMPTY);
        Model second =
                Connections.save("Shop", "jdbc:mysql://b/db", "etl", "PW").applyTo(first);
        assertThat(second.connections())
                .containsExactly(
                        new Connection(first.connections().get(0).id(), "Shop", "jdbc:mysql://b/db", "etl", "PW"));
    }

    @ParameterizedTest
    @CsvSource({
        "Sandbox, jdbc:mysql://h/db, PW, built-in",
        "jdbc:mysql://u:s3cret@h/db, shop, PW, name",
        "shop, jdbc:oracle:thin:u/s3cret@h, PW, not supported",
        "shop, jdbc:sqlite::memory:, PW, must name a file",
        "shop, jdbc:mysql://h/db, s3cret!, environment variable"
    })
    void refusesWithoutRepeatingASecret(String name, String url, String variable, String cause) {
        assertThatThrownBy(() -> Connections.save(name, url, "", variable))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("s3cret");
    }
}
