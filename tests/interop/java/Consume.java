import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * Usage: Consume TOPIC COUNT auto|async KEY=VALUE...
 *
 * <p>An ordinary consumer in a group, with no rebalance listener and no error handling. Prints partition, offset,
 * key and value of COUNT records. With async, it also commits after every poll without waiting for the answer.
 */
public final class Consume {
    public static void main(String[] arguments) {
        long left = Long.parseLong(arguments[1]);
        boolean async = arguments[2].equals("async");
        try (var consumer =
                new KafkaConsumer<>(Settings.parse(arguments, 3), new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of(arguments[0]));
            while (left > 0) {
                for (var record : consumer.poll(Duration.ofMillis(async ? 5 : 100))) {
                    System.out.println(
                            record.partition() + "\t" + record.offset() + "\t" + record.key() + "\t" + record.value());
                    left--;
                }
                if (async) {
                    consumer.commitAsync();
                }
            }
        }
    }
}
