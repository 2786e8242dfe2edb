package dev.asterism.warehouse.connection;

import dev.asterism.model.text.Messages;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Driver;
import org.jspecify.annotations.Nullable;

/** Hive's driver, in a class loader of its own: on the class path it would break StAX and SLF4J for everyone. */
final class HiveDriver extends URLClassLoader {
    private static final Messages TEXT = Messages.of(HiveDriver.class);
    private static @Nullable Driver driver;

    private HiveDriver(Path jar) throws MalformedURLException {
        super("hive", new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    static synchronized Driver get() {
        if (driver == null) {
            Path jar = Path.of(System.getProperty("asterism.drivers", "drivers"), "hive-jdbc.jar");
            try {
                driver = new HiveDriver(jar)
                        .loadClass("org.apache.hive.jdbc.HiveDriver")
                        .asSubclass(Driver.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException | MalformedURLException missing) {
                throw TEXT.refusal("driver.missing", jar.toAbsolutePath()).because(missing);
            }
        }
        return driver;
    }

    /** The jar's own SLF4J has no logger behind it, and says so on standard error. It gets the application's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("org.slf4j.") ? Class.forName(name) : super.loadClass(name, resolve);
    }
}
