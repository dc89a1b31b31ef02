#include "core/base/json_tree.h"
#include "core/data/formats/avro_data.h"
#include "core/data/registry/rest_api.h"
#include "tests/fuzz/target.h"

// An input is a schema, another schema and a datum, on a line each. The datum is read as Avro and as JSON.

namespace vitrine::fuzz {
namespace {

using namespace registry;

std::string takeLine(ByteView& input) {
    const ByteView line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return std::string(line);
}

void unlessRefused(auto attempt) try { attempt(); } catch (const AvroError&) {
}

void readAvro(ByteView input) {
    const std::string first = takeLine(input);
    const std::string second = takeLine(input);
    Catalog catalog;
    for (const std::string& body : {first, second}) {
        for (const Request& request : {Request{"POST", {"subjects", "s", "versions"}, {}, body},
                                       Request{"PUT", {"config"}, {}, body}}) {
            Reply reply;
            const auto entries =
                decide([&](const Catalog& known) { return answer(known, request, reply); }, catalog);
            for (const Entry& entry : entries.value_or(Entries())) {
                catalog.apply(entry);
            }
        }
    }
    catalog.apply({first, second});
    unlessRefused([&] {
        const auto schema = AvroSchema::parse(first);
        unlessRefused([&] { conflictsBetween(*schema, *AvroSchema::parse(second)); });
        unlessRefused([&] { avroToJson(*schema, input); });
        avroToJson(*schema, jsonToAvro(*schema, 1, input));
    });
}

std::vector<Bytes> soundAvro() {
    const std::string schema =
        R"({"type":"record","name":"a.R","aliases":["Q"],"fields":[)"
        R"({"name":"n","type":["null","R"],"default":null},)"
        R"({"name":"l","type":{"type":"array","items":["long","double","bytes"]}},)"
        R"({"name":"m","type":{"type":"map","values":{"type":"fixed","name":"F","size":2}}},)"
        R"({"name":"e","type":{"type":"enum","name":"E","symbols":["A","B"],"default":"A"}},)"
        R"({"name":"s","type":"string","default":""},{"name":"f","type":"float"}]})";
    const std::string json = R"({"l":[1,2.5,"x"],"m":{"k":"ab"},"e":"B","f":1})";
    const std::string both = schema + "\n" + schema + "\n";
    const Entry stored = Entry::of({"s", 1, 1, R"("int")"});
    return {both + json, both + jsonToAvro(*AvroSchema::parse(schema), 1, json),
            R"({"schema":"\"int\""})"
            "\n"
            R"({"references":[{"name":"n","subject":"s","version":1}],"schema":)" +
                jsonString(schema) + '}',
            R"({"compatibility":"FULL"})", stored.key + "\n" + stored.value.value_or("")};
}

} // namespace

const Target avro{readAvro, soundAvro};

} // namespace vitrine::fuzz
