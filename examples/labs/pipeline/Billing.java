import java.time.Duration;
import java.util.*;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.serialization.*;

/** Writes a payment for each order. lab.yaml has your task. */
public class Billing {
    static Properties settings(Map<String, String> own) {
        var all = new Properties();
        all.put("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));
        all.putAll(own);
        return all;
    }

    static void pay(ConsumerRecords<String, String> orders, Producer<String, String> producer) throws Exception {
        var writes = new ArrayList<Future<RecordMetadata>>();
        for (var order : orders) {
            String payment = order.value().replaceFirst("}$", ", \"paid\": true}");
            writes.add(producer.send(new ProducerRecord<>("payments", order.key(), payment)));
        }
        for (var write : writes) {
            write.get(); // An exception ends the program, and the drill starts it again.
        }
    }

    public static void main(String[] arguments) throws Exception {
        var reading = Map.of("group.id", "billing", "auto.offset.reset", "earliest", "enable.auto.commit", "false");
        var writing = Map.of("enable.idempotence", "true");
        var consumer = new KafkaConsumer<>(settings(reading), new StringDeserializer(), new StringDeserializer());
        var producer = new KafkaProducer<>(settings(writing), new StringSerializer(), new StringSerializer());

        consumer.subscribe(List.of("orders"));
        while (true) {
            var orders = consumer.poll(Duration.ofSeconds(1));
            if (!orders.isEmpty()) {
                pay(orders, producer);
                consumer.commitSync();
            }
        }
    }
}
