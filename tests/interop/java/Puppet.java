import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Usage: Puppet BOOTSTRAP. Obeys the commands of harness/puppet.py. */
public final class Puppet {
    private final Map<String, Object> common;
    private final List<String> unread = new ArrayList<>();
    private KafkaProducer<String, String> producer;
    private KafkaConsumer<String, String> consumer;

    private Puppet(String bootstrap) {
        common = Map.of("bootstrap.servers", bootstrap);
    }

    private String obey(String[] words) throws Exception {
        var settings = new HashMap<>(common);
        switch (words[0]) {
            case "create" -> {
                try (var admin = Admin.create(common)) {
                    admin.createTopics(List.of(new NewTopic(words[1], 1, (short) 3))).all().get();
                }
            }
            case "delete" -> {
                try (var admin = Admin.create(common)) {
                    admin.deleteTopics(List.of(words[1])).all().get();
                }
            }
            case "open" -> producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
            case "init" -> {
                settings.put("transactional.id", words[1]);
                settings.put("transaction.timeout.ms", words[2]);
                producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
                producer.initTransactions();
            }
            case "begin" -> producer.beginTransaction();
            case "send" -> producer.send(new ProducerRecord<>(words[1], words[2])).get();
            case "offset" -> producer.sendOffsetsToTransaction(
                    Map.of(new TopicPartition(words[1], 0), new OffsetAndMetadata(Long.parseLong(words[2]))),
                    consumer.groupMetadata());
            case "commit" -> producer.commitTransaction();
            case "abort" -> producer.abortTransaction();
            case "join" -> {
                settings.put("group.id", words[1]);
                settings.put("auto.offset.reset", "earliest");
                settings.put("enable.auto.commit", false);
                settings.put("isolation.level", "read_committed");
                consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
                consumer.subscribe(List.of(words[1]));
            }
            case "read" -> {
                while (unread.isEmpty()) {
                    consumer.poll(Duration.ofMillis(100)).forEach(record -> unread.add(record.value()));
                }
                return unread.remove(0);
            }
            case "leave" -> {
                // commitSync leaves out a position that still awaits validation by a new leader.
                consumer.assignment().forEach(consumer::position);
                consumer.commitSync();
                consumer.close();
            }
            default -> throw new IllegalArgumentException(words[0]);
        }
        return "";
    }

    public static void main(String[] arguments) {
        var puppet = new Puppet(arguments[0]);
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            try {
                System.out.println("ok " + puppet.obey(line.split(" ")));
            } catch (Exception error) {
                System.out.println("error " + error + " " + error.getCause());
            }
        });
    }
}
