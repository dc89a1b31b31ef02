import java.util.Properties;

/** Client settings from the command line. What is not given stays at the client's default. */
final class Settings {
    private Settings() {}

    /** Reads the KEY=VALUE arguments from {@code first} on. */
    static Properties parse(String[] arguments, int first) {
        Properties settings = new Properties();
        for (int i = first; i < arguments.length; i++) {
            String[] pair = arguments[i].split("=", 2);
            settings.put(pair[0], pair[1]);
        }
        return settings;
    }
}
