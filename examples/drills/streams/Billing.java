import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;

/** Writes a payment for each order, numbered within its region. An argument replaces exactly_once_v2. */
class Billing {
    static class Numbering extends ContextualFixedKeyProcessor<String, String, String> {
        @Override
        public void process(FixedKeyRecord<String, String> order) {
            KeyValueStore<String, Long> numbers = context().getStateStore("numbers");
            Long last = numbers.get(order.key());
            long number = last == null ? 1 : last + 1;
            numbers.put(order.key(), number);
            context().forward(order.withValue("{\"number\": " + number + ", \"order\": " + order.value() + "}"));
        }
    }

    public static void main(String[] arguments) {
        var builder = new StreamsBuilder();
        builder.addStateStore(
                Stores.keyValueStoreBuilder(Stores.persistentKeyValueStore("numbers"), Serdes.String(), Serdes.Long()));
        builder.<String, String>stream("orders")
                .selectKey((customer, order) -> "region-" + Math.floorMod(customer.hashCode(), 4))
                .repartition()
                .processValues(Numbering::new, "numbers")
                .to("payments");

        var settings = new Properties();
        settings.put("bootstrap.servers", System.getenv("KAFKA_BOOTSTRAP_SERVERS"));
        settings.put("application.id", "billing");
        settings.put("processing.guarantee", arguments.length > 0 ? arguments[0] : "exactly_once_v2");
        settings.put("default.key.serde", Serdes.StringSerde.class);
        settings.put("default.value.serde", Serdes.StringSerde.class);
        // Two instances cannot share a state directory.
        settings.put("state.dir", "state-" + System.getenv().getOrDefault("VITRINE_INSTANCE", "1"));

        var streams = new KafkaStreams(builder.build(), settings);
        streams.setUncaughtExceptionHandler(error -> {
            error.printStackTrace();
            Runtime.getRuntime().halt(1);
            return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
        Runtime.getRuntime().addShutdownHook(new Thread(streams::close));
        streams.start();
    }
}
