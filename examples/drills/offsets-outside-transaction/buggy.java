import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes a payment for each order, in transactions. After any error it exits, and its successor aborts. */
class Billing {
    public static void main(String[] arguments) {
        String servers = System.getenv("KAFKA_BOOTSTRAP_SERVERS");
        var producer = new KafkaProducer<String, String>(Map.of(
                "bootstrap.servers", servers,
                "transactional.id", "billing-" + System.getenv().getOrDefault("VITRINE_INSTANCE", "1")),
                new StringSerializer(), new StringSerializer());
        var consumer = new KafkaConsumer<String, String>(Map.of(
                "bootstrap.servers", servers,
                "group.id", "billing",
                "auto.offset.reset", "earliest",
                "enable.auto.commit", false,
                "isolation.level", "read_committed"),
                new StringDeserializer(), new StringDeserializer());
        producer.initTransactions();
        consumer.subscribe(List.of("orders"));

        while (true) {
            var orders = consumer.poll(Duration.ofSeconds(1));
            if (orders.isEmpty()) {
                continue;
            }
            producer.beginTransaction();
            for (var order : orders) {
                producer.send(new ProducerRecord<>("payments", order.key(), order.value()));
            }
            producer.commitTransaction();
            consumer.commitSync();
        }
    }
}
