import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Usage: Produce TOPIC KEY=VALUE...
 *
 * <p>Sends each line of input as a key, a tab and a value. Prints each acknowledged record as Consume does.
 */
public final class Produce {
    public static void main(String[] arguments) throws IOException {
        AtomicBoolean failed = new AtomicBoolean();
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (var producer =
                new KafkaProducer<>(Settings.parse(arguments, 1), new StringSerializer(), new StringSerializer())) {
            input.lines().forEach(line -> {
                String[] pair = line.split("\t", 2);
                producer.send(new ProducerRecord<>(arguments[0], pair[0], pair[1]), (written, error) -> {
                    if (error == null) {
                        System.out.println(written.partition() + "\t" + written.offset() + "\t" + line);
                    } else if (!failed.getAndSet(true)) {
                        error.printStackTrace();
                    }
                });
            });
        }
        System.exit(failed.get() ? 1 : 0);
    }
}
