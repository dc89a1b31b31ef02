import java.util.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes an order every 20 ms, until it is stopped. lab.yaml has your task. */
public class Checkout {
    static void tellCustomer(Exception error, String order) {
        System.out.println(error == null ? "Confirmed: " + order : "Refused: " + order + " " + error);
    }

    public static void main(String[] arguments) throws Exception {
        var settings = new Properties();
        settings.put("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));
        settings.put("client.id", "checkout");
        settings.put("acks", "1");
        settings.put("linger.ms", "5");
        var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());

        var random = new Random();
        while (true) {
            String customer = "customer-" + random.nextInt(20);
            String order = "{\"id\": \"" + UUID.randomUUID() + "\", \"cents\": " + random.nextInt(100, 5000) + "}";
            producer.send(new ProducerRecord<>("orders", customer, order), (place, error) -> tellCustomer(error, order));
            Thread.sleep(20);
        }
    }
}
