import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.annotation.BackOff;
import org.springframework.kafka.annotation.DltHandler;
import org.springframework.kafka.annotation.EnableKafka;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.annotation.RetryableTopic;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/**
 * Usage: Spring BOOTSTRAP_SERVERS
 *
 * <p>Sends each line of input to the topic "spring" in a transaction, which it aborts for "aborted". Its listener prints
 * each delivery's topic and value, and fails on "poison" always and on "flaky" the first time.
 */
@Configuration
@EnableKafka
public class Spring {
    private static String servers;

    @Bean
    KafkaAdmin admin() {
        return new KafkaAdmin(Map.of("bootstrap.servers", servers));
    }

    @Bean
    NewTopic topic() {
        return TopicBuilder.name("spring").partitions(1).replicas(3).build();
    }

    @Bean
    ThreadPoolTaskScheduler scheduler() {
        return new ThreadPoolTaskScheduler();
    }

    @Bean
    KafkaTemplate<String, String> kafkaTemplate() {
        var producers = new DefaultKafkaProducerFactory<>(
                Map.<String, Object>of("bootstrap.servers", servers), new StringSerializer(), new StringSerializer());
        producers.setTransactionIdPrefix("spring-");
        var template = new KafkaTemplate<>(producers);
        // Retry topics are written outside any transaction.
        template.setAllowNonTransactional(true);
        return template;
    }

    @Bean
    ConcurrentKafkaListenerContainerFactory<String, String> kafkaListenerContainerFactory() {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", servers, "auto.offset.reset", "earliest", "isolation.level", "read_committed");
        var containers = new ConcurrentKafkaListenerContainerFactory<String, String>();
        containers.setConsumerFactory(
                new DefaultKafkaConsumerFactory<>(settings, new StringDeserializer(), new StringDeserializer()));
        return containers;
    }

    @Bean
    Listener listener() {
        return new Listener();
    }

    public static class Listener {
        @RetryableTopic(attempts = "3", backOff = @BackOff(delay = 100, multiplier = 2))
        @KafkaListener(topics = "spring", groupId = "spring")
        void listen(ConsumerRecord<String, String> record) {
            print(record);
            if (record.value().equals("poison") || (record.value().equals("flaky") && record.topic().equals("spring"))) {
                throw new IllegalStateException(record.value());
            }
        }

        @DltHandler
        void print(ConsumerRecord<String, String> record) {
            System.out.println(record.topic() + " " + record.value());
        }
    }

    public static void main(String[] arguments) {
        servers = arguments[0];
        var context = new AnnotationConfigApplicationContext(Spring.class);
        var template = context.getBean(Spring.class).kafkaTemplate();
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            try {
                template.executeInTransaction(transaction -> {
                    transaction.send("spring", line).join();
                    if (line.equals("aborted")) {
                        throw new ArithmeticException();
                    }
                    return null;
                });
            } catch (ArithmeticException aborted) {
                // Throwing is how Spring is told to abort.
            }
        });
    }
}
