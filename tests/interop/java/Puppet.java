import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Arrays;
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
    private final Map<String, Object> chosen = new HashMap<>();
    private KafkaProducer<String, String> producer;
    private KafkaConsumer<String, String> consumer;

    private Puppet(String bootstrap) {
        common = Map.of("bootstrap.servers", bootstrap);
    }

    private String poll() throws InterruptedException {
        for (var record : consumer.poll(Duration.ofMillis(100))) {
            Thread.sleep(Long.parseLong((String) chosen.getOrDefault("processing.ms", "0")));
            return record.value();
        }
        return "";
    }

    private static ProducerRecord<String, String> record(String topic, String word) {
        String[] pair = word.split("=", 2);
        return new ProducerRecord<>(topic, pair.length == 2 ? pair[0] : null, pair[pair.length - 1]);
    }

    private String obey(String[] words) throws Exception {
        var settings = new HashMap<>(common);
        settings.putAll(chosen);
        switch (words[0]) {
            case "set" -> chosen.put(words[1], words[2]);
            case "forget" -> chosen.clear();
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
            case "burst" -> {
                var sent = Arrays.stream(words).skip(2).map(word -> producer.send(record(words[1], word))).toList();
                for (var each : sent) {
                    each.get();
                }
            }
            case "offset" -> producer.sendOffsetsToTransaction(
                    Map.of(new TopicPartition(words[1], 0), new OffsetAndMetadata(Long.parseLong(words[2]))),
                    consumer.groupMetadata());
            case "commit" -> producer.commitTransaction();
            case "abort" -> producer.abortTransaction();
            case "join" -> {
                settings.putIfAbsent("group.id", words[1]);
                settings.putIfAbsent("auto.offset.reset", "earliest");
                settings.putIfAbsent("enable.auto.commit", false);
                settings.putIfAbsent("isolation.level", "read_committed");
                settings.put("max.poll.records", 1);
                consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
                consumer.subscribe(List.of(words[1]));
            }
            case "read" -> {
                String value = "";
                while (value.isEmpty()) {
                    value = poll();
                }
                return value;
            }
            case "poll" -> {
                return poll();
            }
            case "save" -> consumer.commitSync();
            case "seek" -> consumer.seek(new TopicPartition(words[1], 0), Long.parseLong(words[2]));
            case "close" -> {
                if (producer != null) {
                    producer.close(Duration.ZERO);
                }
                if (consumer != null) {
                    consumer.close();
                }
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
