import static java.nio.file.StandardOpenOption.*;

import java.io.IOException;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Records a charge for each order: a line in charges.txt, with the order's id. lab.yaml has your task. */
public class Ledger {
    static final Path CHARGES = Path.of("charges.txt");
    static final Pattern ID = Pattern.compile("\"id\": *\"([^\"]*)\"");

    static void charge(String id) throws IOException {
        Files.writeString(CHARGES, id + "\n", CREATE, APPEND);
    }

    public static void main(String[] arguments) throws Exception {
        var settings = new Properties();
        settings.put("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));
        settings.put("group.id", "ledger");
        settings.put("auto.offset.reset", "earliest");
        settings.put("enable.auto.commit", "false");
        var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of("orders"));

        while (true) {
            var orders = consumer.poll(Duration.ofSeconds(1));
            for (var order : orders) {
                charge(ID.matcher(order.value()).results().findFirst().orElseThrow().group(1));
            }
            if (!orders.isEmpty()) {
                consumer.commitSync();
            }
        }
    }
}
