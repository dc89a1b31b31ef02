import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Grouped;
import org.apache.kafka.streams.kstream.Produced;

/**
 * Usage: Count FROM TO KEY=VALUE...
 *
 * <p>A Kafka Streams application that counts each value, through a repartition topic and a store with a changelog.
 */
public final class Count {
    public static void main(String[] arguments) {
        var text = Serdes.String();
        var builder = new StreamsBuilder();
        builder.stream(arguments[0], Consumed.with(text, text))
                .groupBy((key, value) -> value, Grouped.with(text, text))
                .count()
                .toStream()
                .mapValues(count -> count.toString())
                .to(arguments[1], Produced.with(text, text));
        var streams = new KafkaStreams(builder.build(), Settings.parse(arguments, 2));
        streams.setUncaughtExceptionHandler(error -> {
            error.printStackTrace();
            Runtime.getRuntime().halt(1);
            return null;
        });
        streams.start();
    }
}
