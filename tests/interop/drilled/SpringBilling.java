import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.annotation.EnableKafka;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.FixedBackOff;

/**
 * A listener that writes a payment for each order, and tries a failed one again until it succeeds.
 *
 * <p>With the argument "careless", it keeps Spring's default: to skip an order that has failed ten times.
 */
@Configuration(proxyBeanMethods = false)
@EnableKafka
public class SpringBilling {
    private static final String SERVERS = System.getenv("SPRING_KAFKA_BOOTSTRAP_SERVERS");
    private static boolean isCareless;

    private final KafkaTemplate<String, String> template = new KafkaTemplate<>(new DefaultKafkaProducerFactory<>(
            Map.<String, Object>of("bootstrap.servers", SERVERS), new StringSerializer(), new StringSerializer()));

    @Bean
    static ConcurrentKafkaListenerContainerFactory<String, String> kafkaListenerContainerFactory() {
        Map<String, Object> settings = Map.of("bootstrap.servers", SERVERS, "auto.offset.reset", "earliest");
        var containers = new ConcurrentKafkaListenerContainerFactory<String, String>();
        containers.setConsumerFactory(
                new DefaultKafkaConsumerFactory<>(settings, new StringDeserializer(), new StringDeserializer()));
        if (!isCareless) {
            containers.setCommonErrorHandler(
                    new DefaultErrorHandler(new FixedBackOff(200, FixedBackOff.UNLIMITED_ATTEMPTS)));
        }
        return containers;
    }

    @KafkaListener(topics = "orders", groupId = "billing")
    void bill(ConsumerRecord<String, String> order) {
        template.send("payments", order.key(), order.value()).join();
    }

    public static void main(String[] arguments) {
        isCareless = arguments.length > 0;
        new AnnotationConfigApplicationContext(SpringBilling.class).registerShutdownHook();
    }
}
