import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes a payment for each order, as a share consumer. Each poll accepts the orders of the one before. */
class Billing {
    public static void main(String[] arguments) throws Exception {
        String servers = System.getenv("KAFKA_BOOTSTRAP_SERVERS");
        var producer = new KafkaProducer<String, String>(Map.of("bootstrap.servers", servers),
                new StringSerializer(), new StringSerializer());
        var consumer = new KafkaShareConsumer<String, String>(
                Map.of("bootstrap.servers", servers, "group.id", "billing"),
                new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of("orders"));

        while (true) {
            var writes = new ArrayList<Future<?>>();
            for (var order : consumer.poll(Duration.ofSeconds(1))) {
                writes.add(producer.send(new ProducerRecord<>("payments", order.key(), order.value())));
            }
            for (var write : writes) {
                write.get();
            }
        }
    }
}
