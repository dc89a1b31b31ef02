import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;

/** For each line with a reader's schema, a tab and a writer's, prints whether Avro finds them compatible. */
public class AvroVerdicts {
    static String verdict(String reader, String writer) {
        try {
            var pair = SchemaCompatibility.checkReaderWriterCompatibility(parse(reader), parse(writer));
            return String.valueOf(pair.getType() == SchemaCompatibility.SchemaCompatibilityType.COMPATIBLE);
        } catch (RuntimeException refusal) {
            return "invalid";
        }
    }

    // As in Confluent's registry.
    static Schema parse(String text) {
        return new Schema.Parser().setValidateDefaults(false).parse(text);
    }

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in))
                .lines()
                .map(line -> line.split("\t"))
                .forEach(pair -> System.out.println(verdict(pair[0], pair[1])));
    }
}
