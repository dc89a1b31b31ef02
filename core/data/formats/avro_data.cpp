#include "core/data/formats/avro_data.h"

#include "core/data/formats/avro_binary.h"
#include "core/data/formats/avro_logical.h"
#include "core/data/formats/avro_writer.h"
#include <algorithm>
#include <bit>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace vitrine::registry {

namespace {

constexpr size_t wireHeaderBytes = 5;

/// Confluent's serializers write no length under such a schema.
bool isBareBytes(const AvroSchema& schema) {
    return schema.root().kind == AvroType::Kind::Bytes;
}

std::string bytesToJson(const AvroType& type, ByteView bytes) {
    if (type.logical != AvroType::Logical::None) {
        return logicalBytesToJson(type, bytes);
    }
    std::string text;
    for (const unsigned char byte : bytes) {
        text += byte < 0x80 ? std::string(1, static_cast<char>(byte))
                            : std::string{static_cast<char>(0xc0 | (byte >> 6)),
                                          static_cast<char>(0x80 | (byte & 0x3f))};
    }
    return jsonString(text);
}

template <typename Real>
std::string realToJson(Real value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "\"NaN\"" : value < 0 ? "\"-Infinity\"" : "\"Infinity\"";
    }
    const std::string shortest = fmt::to_string(value);
    return shortest.find_first_of(".e") == std::string::npos ? shortest + ".0" : shortest;
}

class DatumReader {
public:
    explicit DatumReader(ByteView bytes) : in_(bytes) {}

    bool isAtEnd() const { return in_.rest().empty(); }

    std::string read(const AvroType& type, int depth) {
        using enum AvroType::Kind;
        budget_.spend(depth);
        switch (type.kind) {
        case Null:
            return "null";
        case Boolean:
            return readBoolean();
        case Int:
        case Long:
            return readInteger(type);
        case Float:
            return realToJson(
                std::bit_cast<float>(std::byteswap(loadBigEndian<uint32_t>(in_.take(4).data()))));
        case Double:
            return realToJson(
                std::bit_cast<double>(std::byteswap(loadBigEndian<uint64_t>(in_.take(8).data()))));
        case String:
            return jsonString(readAvroSized(in_));
        case Bytes:
        case Fixed:
            return bytesToJson(type, type.kind == Fixed ? in_.take(type.size) : readAvroSized(in_));
        case Enum:
            return jsonString(type.symbols[indexBelow(type.symbols.size())]);
        case Union:
            return readUnion(type, depth);
        case Array:
        case Map:
            return readBlocks(type, depth);
        case Record:
            break;
        }
        std::string record = "{";
        for (const AvroType::Field& field : type.fields) {
            record += (record.size() > 1 ? "," : "") + jsonString(field.name) + ':';
            record += read(*field.type, depth + 1);
        }
        return record += '}';
    }

private:
    size_t indexBelow(size_t count) {
        const auto index = static_cast<size_t>(readAvroNumber(in_));
        return index < count ? index : throw AvroError("It has a symbol or a branch that its schema lacks.");
    }

    std::string readBoolean() {
        const auto byte = static_cast<uint8_t>(in_.take(1).front());
        return byte > 1 ? throw AvroError("It has a boolean that is neither 0 nor 1.")
                        : fmt::to_string(byte == 1);
    }

    std::string readInteger(const AvroType& type) {
        const int64_t number = readAvroNumber(in_);
        if (type.kind == AvroType::Kind::Int && !std::in_range<int32_t>(number)) {
            throw AvroError("It has an int of more than 32 bits.");
        }
        const auto time = type.logical != AvroType::Logical::None ? timeToText(type, number) : std::nullopt;
        return time ? '"' + *time + '"' : std::to_string(number);
    }

    std::string readBlocks(const AvroType& type, int depth) {
        const bool isMap = type.kind == AvroType::Kind::Map;
        std::string all = isMap ? "{" : "[";
        while (int64_t count = readAvroNumber(in_)) {
            // A negative count is followed by the block's size.
            for (const int64_t step = count < 0 ? (readAvroNumber(in_), 1) : -1; count != 0; count += step) {
                all += (all.size() > 1 ? "," : "") + (isMap ? jsonString(readAvroSized(in_)) + ':' : "");
                all += read(*type.parts.front(), depth + 1);
            }
        }
        return all += isMap ? '}' : ']';
    }

    std::string readUnion(const AvroType& type, int depth) {
        const size_t index = indexBelow(type.parts.size());
        std::string json = read(*type.parts[index], depth + 1);
        return tellsItsBranch(type, index, json)
                   ? json
                   : fmt::format("{{{}:{}}}", jsonString(type.parts[index]->label()), json);
    }

    /// Whether the value alone would be written to the same branch again.
    bool tellsItsBranch(const AvroType& type, size_t index, const std::string& json) try {
        const auto isRival = [&](const AvroType* branch) {
            return (branch != type.parts[index] && branch->kind != AvroType::Kind::Null) ||
                   (json.starts_with('{') && json.starts_with("{\"" + branch->label() + '"'));
        };
        if (json == "null" || std::ranges::none_of(type.parts, isRival)) {
            return true;
        }
        const JsonNode value = JsonNode::parse(json);
        const auto isNamed = [&](const AvroType* branch) { return value.find(branch->label()) != nullptr; };
        return (value.items.size() != 1 || std::ranges::none_of(type.parts, isNamed)) &&
               trial_.write(type, value, Source::Json, "")
                   .bytes.starts_with(avroNumber(static_cast<int64_t>(index)));
    } catch (const std::exception&) {
        // It is ambiguous, or too much work to tell. A name is never wrong.
        return false;
    }

    ByteReader in_;
    Budget budget_;
    DatumWriter trial_;
};

} // namespace

std::optional<int32_t> schemaIdOf(ByteView bytes) {
    return bytes.size() >= wireHeaderBytes && bytes.front() == 0
               ? std::optional(loadBigEndian<int32_t>(&bytes[1]))
               : std::nullopt;
}

std::string avroToJson(const AvroSchema& schema, ByteView bytes) try {
    if (!schemaIdOf(bytes)) {
        throw AvroError("It does not begin with a schema's id.");
    }
    if (isBareBytes(schema)) {
        return bytesToJson(schema.root(), bytes.substr(wireHeaderBytes));
    }
    DatumReader reader(bytes.substr(wireHeaderBytes));
    std::string json = reader.read(schema.root(), 0);
    return reader.isAtEnd() ? std::move(json)
                            : throw AvroError("It has bytes beyond what its schema describes.");
} catch (const std::length_error& error) {
    throw AvroError(error.what());
} catch (const DecodeError& error) {
    throw AvroError(fmt::format("It does not fit its schema: {}.", error.what()));
} catch (const BadJson&) {
    throw AvroError("It has a string that is not UTF-8.");
}

Bytes jsonToAvro(const AvroSchema& schema, int32_t id, std::string_view json, bool isRow) try {
    const AvroType& root = schema.root();
    const std::string path = root.kind == AvroType::Kind::Record ? root.label() : "value";
    const JsonNode value = JsonNode::parse(json);
    DatumWriter writer;
    const Bytes body =
        (isRow ? writer.writeRow(root, value, path) : writer.write(root, value, Source::Json, path)).bytes;
    Bytes bytes(1, '\0');
    appendInteger(bytes, id);
    ByteReader in(body);
    return bytes += isBareBytes(schema) ? readAvroSized(in) : in.rest();
} catch (const std::length_error& error) {
    throw AvroError(error.what());
} catch (const BadJson& error) {
    throw AvroError(fmt::format("It is not JSON: {}.", error.what()));
}

} // namespace vitrine::registry
