import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;

class OrdersTest {
    final Map<String, Object> servers = Map.of("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));

    @Test
    void noOrderIsLostWhenTheLeaderDies() throws Exception {
        try (var producer = new KafkaProducer<>(servers, new StringSerializer(), new StringSerializer())) {
            assertEquals(0, producer.send(new ProducerRecord<>("orders", "first")).get().offset());

            String leader = producer.partitionsFor("orders").get(0).leader().idString();
            assertEquals(0, new ProcessBuilder("vitrinectl", "kill", leader).start().waitFor());

            assertEquals(1, producer.send(new ProducerRecord<>("orders", "second")).get().offset());
        }
    }
}
