import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.protocol.MessageUtil;
import org.apache.kafka.common.protocol.types.Schema;
import org.apache.kafka.common.record.BaseRecords;
import org.apache.kafka.common.record.MemoryRecords;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.RequestUtils;
import org.apache.kafka.common.requests.ResponseHeader;

/**
 * Usage: Wire PORT
 *
 * <p>Sends each line of input, [API, VERSION, FIELDS], as a request that the Java client's own classes encode, and
 * prints the response that they decode. Fields that the version lacks are left out. The line "apis" prints each
 * key's name and oldest version.
 */
public final class Wire {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static Socket socket;

    private static Object build(Type type, JsonNode json, short version) throws Exception {
        if (json.isNull()) {
            return null;
        } else if (type instanceof ParameterizedType list) {
            return fill(new ArrayList<>(), list.getActualTypeArguments()[0], json, version);
        } else if (type == Uuid.class) {
            return Uuid.fromString(json.asText());
        } else if (type == BaseRecords.class) {
            return MemoryRecords.readableRecords(ByteBuffer.wrap(json.binaryValue()));
        }
        var plain = (Class<?>) type;
        if (!json.isContainerNode()) {
            return JSON.treeToValue(json, plain);
        }
        Object made = plain.getConstructor().newInstance();
        if (made instanceof Collection<?> keyed) {
            return fill(keyed, ((ParameterizedType) plain.getGenericSuperclass()).getActualTypeArguments()[0], json, version);
        }
        Schema schema = ((Schema[]) plain.getField("SCHEMAS").get(null))[version];
        for (var field : json.properties()) {
            Method setter = Arrays.stream(plain.getMethods())
                    .filter(each -> each.getName().equalsIgnoreCase("set" + field.getKey().replace("_", "")))
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException(plain + " has no " + field.getKey()));
            if (schema.get(field.getKey()) != null) {
                setter.invoke(made, build(setter.getGenericParameterTypes()[0], field.getValue(), version));
            }
        }
        return made;
    }

    @SuppressWarnings("unchecked")
    private static Object fill(Collection<?> items, Type type, JsonNode json, short version) throws Exception {
        for (JsonNode item : json) {
            ((Collection<Object>) items).add(build(type, item, version));
        }
        return items;
    }

    private static ByteBuffer exchange(int port, ByteBuffer request) throws IOException {
        if (socket == null) {
            socket = new Socket("127.0.0.1", port);
        }
        int size = request.remaining();
        socket.getOutputStream().write(ByteBuffer.allocate(4 + size).putInt(size).put(request).array());
        var input = new DataInputStream(socket.getInputStream());
        return ByteBuffer.wrap(input.readNBytes(input.readInt()));
    }

    private static Object call(int port, JsonNode line) throws Exception {
        ApiKeys api = Arrays.stream(ApiKeys.values())
                .filter(each -> each.name.equals(line.get(0).asText()))
                .findAny()
                .orElseThrow();
        short version = line.get(1).shortValue();
        var header = new RequestHeader(api, version, "wire", 7);
        var request = (ApiMessage) build(api.messageType.newRequest().getClass(), line.get(2), version);
        ByteBuffer bytes = exchange(port, RequestUtils.serialize(header.data(), header.headerVersion(), request, version));
        ResponseHeader.parse(bytes, api.responseHeaderVersion(version));
        ByteBuffer body = bytes.slice();
        ApiMessage response = api.messageType.newResponse();
        response.read(new ByteBufferAccessor(bytes), version);
        if (!MessageUtil.toByteBufferAccessor(response, version).buffer().equals(body)) {
            throw new IllegalStateException("Java would encode this differently: " + response);
        }
        return Class.forName(response.getClass().getName() + "JsonConverter")
                .getMethod("write", response.getClass(), short.class)
                .invoke(null, response, version);
    }

    private static Object apis() {
        var apis = JSON.createObjectNode();
        for (ApiKeys api : ApiKeys.values()) {
            apis.putArray(String.valueOf(api.id)).add(api.name).add(api.oldestVersion());
        }
        return apis;
    }

    public static void main(String[] arguments) throws Exception {
        int port = Integer.parseInt(arguments[0]);
        var input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            try {
                System.out.println(line.equals("apis") ? apis() : call(port, JSON.readTree(line)));
            } catch (IOException closed) {
                socket = null;
                System.out.println("{\"closed\": true}");
            }
        }
    }
}
