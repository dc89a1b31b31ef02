import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Usage: Worker BOOTSTRAP. A share consumer that obeys the commands of checks/doctor_shares.py. */
public final class Worker {
    public static void main(String[] arguments) throws Exception {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", arguments[0],
                "group.id", "billing",
                "client.id", "worker",
                "share.acknowledgement.mode", "explicit");
        var consumer = new KafkaShareConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of("orders"));
        var input = new BufferedReader(new InputStreamReader(System.in));
        ConsumerRecords<String, String> held = ConsumerRecords.empty();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals("take")) {
                held = consumer.poll(Duration.ofMillis(300));
            } else {
                for (var record : held) {
                    consumer.acknowledge(record, AcknowledgeType.valueOf(line.toUpperCase(Locale.ROOT)));
                }
                consumer.commitSync();
            }
            System.out.println(held.count());
        }
    }
}
