import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes a payment for each order, and goes on polling while the writes are under way. */
class Billing implements ConsumerRebalanceListener {
    private final String servers = System.getenv("KAFKA_BOOTSTRAP_SERVERS");
    private final KafkaProducer<String, String> producer = new KafkaProducer<>(
            Map.of("bootstrap.servers", servers), new StringSerializer(), new StringSerializer());
    private final KafkaConsumer<String, String> consumer = new KafkaConsumer<>(Map.of(
            "bootstrap.servers", servers,
            "group.id", "billing",
            "group.protocol", "consumer",
            "auto.offset.reset", "earliest",
            "enable.auto.commit", false),
            new StringDeserializer(), new StringDeserializer());
    private final List<Future<?>> writes = new ArrayList<>();

    public static void main(String[] arguments) {
        new Billing().run();
    }

    private void run() {
        consumer.subscribe(List.of("orders"), this);
        while (true) {
            for (var order : consumer.poll(Duration.ofMillis(100))) {
                writes.add(producer.send(new ProducerRecord<>("payments", order.key(), order.value())));
            }
            if (!writes.isEmpty() && writes.stream().allMatch(Future::isDone)) {
                finishWrites();
                consumer.commitSync();
            }
        }
    }

    private void finishWrites() {
        try {
            for (var write : writes) {
                write.get();
            }
            writes.clear();
        } catch (ExecutionException | InterruptedException failure) {
            throw new IllegalStateException("A payment was not written", failure);
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        finishWrites();
        consumer.commitSync();
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {}

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {}
}
