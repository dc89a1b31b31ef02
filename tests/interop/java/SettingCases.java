import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import kafka.server.KafkaConfig;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.coordinator.group.GroupConfig;
import org.apache.kafka.server.config.AbstractKafkaConfig;
import org.apache.kafka.server.config.DynamicConfig;
import org.apache.kafka.storage.internals.log.LogConfig;

/**
 * Usage: SettingCases KAFKA VITRINE
 *
 * <p>Makes values to try from Kafka's own definitions of its settings. Prints scope, name, value and verdicts, with
 * tabs between. For the scope "static", Kafka's verdict is that of the classes that check a broker's file. The other
 * scopes are put to both clusters, which only validate them.
 */
public final class SettingCases {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]\\w*");

    public static void main(String[] arguments) throws Exception {
        var brokers = new TreeMap<>(AbstractKafkaConfig.CONFIG_DEF.configKeys());
        for (var key : brokers.values()) {
            for (String value : valuesFor(key)) {
                System.out.println(String.join("\t", "static", key.name, value, starts(key.name, value)));
            }
        }
        try (var kafka = Admin.create(Map.of("bootstrap.servers", arguments[0]));
                var vitrine = Admin.create(Map.of("bootstrap.servers", arguments[1]))) {
            var both = List.of(kafka, vitrine);
            for (Admin admin : both) {
                admin.createTopics(List.of(new NewTopic("tried", 1, (short) 1))).all().get();
            }
            for (var key : new TreeMap<>(LogConfig.configKeys()).values()) {
                ask(both, "topic", new ConfigResource(ConfigResource.Type.TOPIC, "tried"), key.name, valuesFor(key));
            }
            for (var key : new TreeMap<>(GroupConfig.CONFIG_DEF.configKeys()).values()) {
                ask(both, "group", new ConfigResource(ConfigResource.Type.GROUP, "tried"), key.name, valuesFor(key));
            }
            brokers.putAll(DynamicConfig.Broker.configKeys());
            for (var key : brokers.values()) {
                Set<String> plain = Set.of(key.hasDefault() && key.defaultValue != null ? defaultOf(key) : "1");
                Set<String> values = DynamicConfig.Broker.names().contains(key.name) ? valuesFor(key) : plain;
                ask(both, "broker", new ConfigResource(ConfigResource.Type.BROKER, "1"), key.name, values);
                ask(both, "brokers", new ConfigResource(ConfigResource.Type.BROKER, ""), key.name, plain);
            }
        }
    }

    private static String defaultOf(ConfigDef.ConfigKey key) {
        return key.hasDefault() && key.defaultValue != null ? ConfigDef.convertToString(key.defaultValue, key.type) : "";
    }

    /** Around each bound that it names, around the default, and around the limits of its type. */
    private static Set<String> valuesFor(ConfigDef.ConfigKey key) {
        String rule = key.validator == null ? "" : key.validator.toString();
        String plain = defaultOf(key);
        var values = new LinkedHashSet<>(List.of(plain, "", "x"));
        switch (key.type) {
            case BOOLEAN -> values.addAll(List.of("true", " FALSE", "1"));
            case SHORT, INT, LONG, DOUBLE -> {
                values.addAll(List.of("-1", "0", "+1", "0.5", "32768", "2147483648", "9223372036854775808"));
                for (var bound = NUMBER.matcher(rule + " " + plain); bound.find(); ) {
                    for (int step = -1; step <= 1; step++) {
                        values.add(new BigDecimal(bound.group()).add(BigDecimal.valueOf(step)).toPlainString());
                    }
                }
                if (key.type == ConfigDef.Type.DOUBLE) {
                    values.addAll(List.of("NaN", "nan", "Infinity", "inf", ".5f", "5e-1"));
                }
            }
            case LIST -> values.addAll(List.of(plain + ",", plain + " , " + plain, ",", "*", "0:1, 2:3", "0:1,*"));
            default -> values.add("__x");
        }
        if (key.type == ConfigDef.Type.STRING || key.type == ConfigDef.Type.LIST) {
            for (var word = WORD.matcher(rule); word.find(); ) {
                values.addAll(List.of(word.group(), word.group().toUpperCase(), word.group().toLowerCase()));
            }
        }
        if (rule.contains("by_duration")) {
            for (String time : "P1D,pt1h30m,PT0.5S,PT1.1234567891S,PT1H-1M,-PT1S,-PT-1S,P,PT,P1DT,P1H,P1W,1".split(",")) {
                values.add("by_duration:" + time);
            }
        }
        return values;
    }

    private static String starts(String name, String value) {
        var file = new HashMap<>(Map.of(
                "node.id", "1",
                "process.roles", "broker",
                "controller.listener.names", "CONTROLLER",
                "controller.quorum.voters", "2@127.0.0.1:1"));
        file.put(name, value);
        try {
            var config = new KafkaConfig(file, false);
            LogConfig.validateBrokerLogConfigValues(config.extractLogConfigMap(), false);
            return "accepted";
        } catch (RuntimeException refusal) {
            return "refused";
        }
    }

    private static void ask(List<Admin> both, String scope, ConfigResource resource, String name, Set<String> values)
            throws InterruptedException {
        for (String value : values) {
            var line = new ArrayList<>(List.of(scope, name, value));
            var change = List.of(new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET));
            for (Admin admin : both) {
                try {
                    admin.incrementalAlterConfigs(Map.of(resource, change), new AlterConfigsOptions().validateOnly(true))
                            .all()
                            .get();
                    line.add("accepted");
                } catch (ExecutionException refusal) {
                    line.add(refusal.getCause().getClass().getSimpleName());
                }
            }
            System.out.println(String.join("\t", line));
        }
    }
}
