import java.time.Duration;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.SubscriptionPattern;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * Usage: ConsumeMatching REGEX KEY=VALUE...
 *
 * <p>Leaves it to the broker to find the topics that match. Prints records as Consume does, until it is killed.
 */
public final class ConsumeMatching {
    public static void main(String[] arguments) {
        var text = new StringDeserializer();
        try (var consumer = new KafkaConsumer<>(Settings.parse(arguments, 1), text, text)) {
            consumer.subscribe(new SubscriptionPattern(arguments[0]));
            while (true) {
                for (var record : consumer.poll(Duration.ofMillis(100))) {
                    System.out.printf("%d\t%d\t%s\t%s%n", record.partition(), record.offset(), record.key(), record.value());
                }
            }
        }
    }
}
