import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;

/** For each line with a reader's schema, a tab and a writer's, prints whether Avro finds them compatible,
    and after a tab, how it writes the writer's. */
public class AvroVerdicts {
    static String verdict(String reader, String writer) {
        try {
            var pair = SchemaCompatibility.checkReaderWriterCompatibility(parse(reader), parse(writer));
            return (pair.getType() == SchemaCompatibility.SchemaCompatibilityType.COMPATIBLE) + "\t" + parse(writer);
        } catch (RuntimeException refusal) {
            return "invalid";
        }
    }

    // As in Confluent's registry.
    static Schema parse(String text) {
        return new Schema.Parser(NameValidator.STRICT_VALIDATOR).parse(text);
    }

    public static void main(String[] arguments) {
        new BufferedReader(new InputStreamReader(System.in))
                .lines()
                .map(line -> line.split("\t"))
                .forEach(pair -> System.out.println(verdict(pair[0], pair[1])));
    }
}
