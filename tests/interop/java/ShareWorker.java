import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Usage: ShareWorker BOOTSTRAP TOPIC. See checks/share_groups.py. */
public final class ShareWorker {
    public static void main(String[] arguments) {
        Map<String, Object> settings = Map.of("bootstrap.servers", arguments[0], "group.id", arguments[1],
                "share.acknowledgement.mode", "explicit", "max.poll.records", 20);
        try (var consumer = new KafkaShareConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of(arguments[1]));
            while (true) {
                var records = consumer.poll(Duration.ofMillis(200));
                for (var record : records) {
                    System.out.println("got " + record.value() + " " + record.deliveryCount().orElseThrow());
                    consumer.acknowledge(record, record.value().startsWith("poison") ? AcknowledgeType.RELEASE
                            : record.value().startsWith("bad") ? AcknowledgeType.REJECT : AcknowledgeType.ACCEPT);
                }
                var outcomes = consumer.commitSync().values();
                if (!outcomes.isEmpty() && outcomes.stream().allMatch(Optional::isEmpty)) {
                    records.forEach(record -> System.out.println("stored " + record.value() + " 0"));
                }
            }
        }
    }
}
