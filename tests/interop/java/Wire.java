import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.message.FetchResponseData;
import org.apache.kafka.common.message.ShareFetchResponseData;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.protocol.MessageUtil;
import org.apache.kafka.common.protocol.types.Schema;
import org.apache.kafka.common.record.internal.BaseRecords;
import org.apache.kafka.common.record.internal.MemoryRecords;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.RequestUtils;
import org.apache.kafka.common.requests.ResponseHeader;
import org.apache.kafka.common.utils.Utils;

/**
 * Sends requests that the Java client's own classes encode, and prints the responses that they decode.
 *
 * <p>A line of input holds "connection", as [PORT, NAME]; "api", "version" and "fields" if there is a request to
 * send; and "read", whether to wait for the connection's next response. Fields that the version lacks are left out.
 * The line "apis" prints each key's name and oldest version.
 */
public final class Wire {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<String, Socket> SOCKETS = new HashMap<>();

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

    /** Sends a request whose correlation id says how to read the response. */
    private static void post(Socket socket, JsonNode line) throws Exception {
        ApiKeys api = Arrays.stream(ApiKeys.values())
                .filter(each -> each.name.equals(line.get("api").asText()))
                .findAny()
                .orElseThrow();
        short version = line.get("version").shortValue();
        var header = new RequestHeader(api, version, "wire", api.id << 16 | version);
        var request = (ApiMessage) build(api.messageType.newRequest().getClass(), line.get("fields"), version);
        ByteBuffer bytes = RequestUtils.serialize(header.data(), header.headerVersion(), request, version);
        int size = bytes.remaining();
        socket.getOutputStream().write(ByteBuffer.allocate(4 + size).putInt(size).put(bytes).array());
    }

    private static Object read(Socket socket) throws Exception {
        var input = new DataInputStream(socket.getInputStream());
        ByteBuffer bytes = ByteBuffer.wrap(input.readNBytes(input.readInt()));
        ApiKeys api = ApiKeys.forId(bytes.getShort(0));
        short version = bytes.getShort(2);
        ResponseHeader.parse(bytes, api.responseHeaderVersion(version));
        ByteBuffer body = bytes.slice();
        ApiMessage response = api.messageType.newResponse();
        response.read(new ByteBufferAccessor(bytes), version);
        if (!MessageUtil.toByteBufferAccessor(response, version).buffer().equals(body)) {
            throw new IllegalStateException("Java would encode this differently: " + response);
        }
        var json = (JsonNode) Class.forName(response.getClass().getName() + "JsonConverter")
                .getMethod("write", response.getClass(), short.class)
                .invoke(null, response, version);
        // The converter leaves the records out.
        var places = json.findParents("records").iterator();
        for (BaseRecords records : recordsIn(response).toList()) {
            ((ObjectNode) places.next()).put("records", records == null ? null : Utils.toArray(((MemoryRecords) records).buffer()));
        }
        return json;
    }

    private static Stream<BaseRecords> recordsIn(ApiMessage response) {
        if (response instanceof FetchResponseData fetched) {
            return fetched.responses().stream().flatMap(topic -> topic.partitions().stream()).map(each -> each.records());
        } else if (response instanceof ShareFetchResponseData shared) {
            return shared.responses().stream().flatMap(topic -> topic.partitions().stream()).map(each -> each.records());
        }
        return Stream.empty();
    }

    private static Object apis() {
        var apis = JSON.createObjectNode();
        for (ApiKeys api : ApiKeys.values()) {
            apis.putArray(String.valueOf(api.id)).add(api.name).add(api.oldestVersion());
        }
        return apis;
    }

    private static Object obey(JsonNode line) throws Exception {
        String name = line.get("connection").toString();
        try {
            if (!SOCKETS.containsKey(name)) {
                SOCKETS.put(name, new Socket("127.0.0.1", line.get("connection").get(0).asInt()));
            }
            if (line.has("api")) {
                post(SOCKETS.get(name), line);
            }
            return line.get("read").asBoolean() ? read(SOCKETS.get(name)) : "{}";
        } catch (IOException closed) {
            SOCKETS.remove(name);
            return "{\"closed\": true}";
        }
    }

    public static void main(String[] arguments) throws Exception {
        var input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            System.out.println(line.equals("apis") ? apis() : obey(JSON.readTree(line)));
        }
    }
}
