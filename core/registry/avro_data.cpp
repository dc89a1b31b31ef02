#include "core/registry/avro_data.h"

#include "core/base/byte_io.h"
#include "core/base/json_text.h"
#include <algorithm>
#include <bit>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace vitrine::registry {

namespace {

using Datum = nlohmann::ordered_json;

constexpr size_t wireHeaderBytes = 5;

/// Values that take no bytes, and unions that are tried in turn, could otherwise make work without end.
class Budget {
public:
    void spend(int depth) {
        if (--left_ < 0 || depth > maxJsonNesting) {
            throw std::length_error("It has more than a million values, or is nested too deeply.");
        }
    }

private:
    int64_t left_ = 1'000'000;
};

class DatumReader {
public:
    explicit DatumReader(ByteView bytes) : rest_(bytes) {}

    bool isAtEnd() const { return rest_.empty(); }

    Datum read(const AvroType& type, int depth) {
        using enum AvroType::Kind;
        budget_.spend(depth);
        switch (type.kind) {
        case Null:
            return nullptr;
        case Boolean:
            return take(1).front() != 0;
        case Int:
        case Long:
            return number();
        case Float:
            // By way of its shortest text, since 0.1f is not 0.1.
            return std::stod(
                fmt::to_string(std::bit_cast<float>(std::byteswap(loadBigEndian<uint32_t>(take(4).data())))));
        case Double:
            return std::bit_cast<double>(std::byteswap(loadBigEndian<uint64_t>(take(8).data())));
        case String:
            return take(static_cast<size_t>(number()));
        case Bytes:
        case Fixed:
            return asLatin1(take(type.kind == Fixed ? type.size : static_cast<size_t>(number())));
        case Enum:
            return type.symbols[indexBelow(type.symbols.size())];
        case Union:
            return read(*type.parts[indexBelow(type.parts.size())], depth + 1);
        case Array:
        case Map:
            return readBlocks(type, depth);
        case Record:
            break;
        }
        Datum record = Datum::object();
        for (const AvroType::Field& field : type.fields) {
            record[field.name] = read(*field.type, depth + 1);
        }
        return record;
    }

private:
    static std::string asLatin1(ByteView bytes) {
        std::string text;
        for (const unsigned char byte : bytes) {
            text += byte < 0x80 ? std::string(1, static_cast<char>(byte))
                                : std::string{static_cast<char>(0xc0 | (byte >> 6)),
                                              static_cast<char>(0x80 | (byte & 0x3f))};
        }
        return text;
    }

    ByteView take(size_t count) {
        if (count > rest_.size()) {
            throw AvroError("It ends too soon for its schema.");
        }
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }

    int64_t number() {
        uint64_t zigzag = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<uint8_t>(take(1).front());
            zigzag |= uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return static_cast<int64_t>((zigzag >> 1) ^ -(zigzag & 1));
            }
        }
        throw AvroError("It has a number of more than 64 bits.");
    }

    size_t indexBelow(size_t count) {
        const auto index = static_cast<size_t>(number());
        return index < count ? index : throw AvroError("It has a symbol or a branch that its schema lacks.");
    }

    Datum readBlocks(const AvroType& type, int depth) {
        const bool isMap = type.kind == AvroType::Kind::Map;
        Datum all = isMap ? Datum::object() : Datum::array();
        while (int64_t count = number()) {
            // A negative count is followed by the block's size.
            for (const int64_t step = count < 0 ? (number(), 1) : -1; count != 0; count += step) {
                std::string key(isMap ? take(static_cast<size_t>(number())) : "");
                Datum item = read(*type.parts.front(), depth + 1);
                // Inserting would search all the keys before it.
                isMap      ? all.get_ref<Datum::object_t&>().emplace_back(std::move(key), std::move(item)),
                    void() : all.push_back(std::move(item));
            }
        }
        return all;
    }

    ByteView rest_;
    Budget budget_;
};

class DatumWriter {
public:
    Bytes bytes;

    void write(const AvroType& type, const Datum& value, const std::string& path, int depth) {
        using Kind = AvroType::Kind;
        budget_.spend(depth);
        const auto symbol =
            std::ranges::find(type.symbols, value.is_string() ? value.get<std::string>() : "");
        const auto raw =
            type.kind == Kind::Bytes || type.kind == Kind::Fixed ? fromLatin1(value) : std::nullopt;
        if (type.kind == Kind::Union) {
            writeUnion(type, value, path, depth);
        } else if (type.kind == Kind::Record && value.is_object()) {
            writeRecord(type, value, path, depth);
        } else if ((type.kind == Kind::Array && value.is_array()) ||
                   (type.kind == Kind::Map && value.is_object())) {
            writeBlock(type, value, path, depth);
        } else if (type.kind == Kind::Boolean && value.is_boolean()) {
            bytes += value.get<bool>() ? '\1' : '\0';
        } else if ((type.kind == Kind::Int && fits<int32_t>(value)) ||
                   (type.kind == Kind::Long && fits<int64_t>(value))) {
            number(value);
        } else if (type.kind == Kind::Float && value.is_number()) {
            appendInteger(bytes, std::byteswap(std::bit_cast<uint32_t>(value.get<float>())));
        } else if (type.kind == Kind::Double && value.is_number()) {
            appendInteger(bytes, std::byteswap(std::bit_cast<uint64_t>(value.get<double>())));
        } else if ((type.kind == Kind::String && value.is_string()) || (type.kind == Kind::Bytes && raw)) {
            sized(raw ? *raw : value.get<std::string>());
        } else if (type.kind == Kind::Fixed && raw && raw->size() == type.size) {
            bytes += *raw;
        } else if (symbol != type.symbols.end()) {
            number(symbol - type.symbols.begin());
        } else if (type.kind != Kind::Null || !value.is_null()) {
            throw mismatch(type, value, path);
        }
    }

private:
    static AvroError mismatch(const AvroType& type, const Datum& value, const std::string& path) {
        return AvroError(fmt::format("{} takes {}, not {}.", path, type.describe(),
                                     value.dump(-1, ' ', true).substr(0, 60)));
    }

    template <typename Integer>
    static bool fits(const Datum& value) {
        return value.is_number_unsigned()
                   ? std::in_range<Integer>(value.get<uint64_t>())
                   : value.is_number_integer() && std::in_range<Integer>(value.get<int64_t>());
    }

    static std::optional<Bytes> fromLatin1(const Datum& value) {
        if (!value.is_string()) {
            return std::nullopt;
        }
        Bytes raw;
        const auto& text = value.get_ref<const std::string&>();
        for (size_t at = 0; at < text.size(); ++at) {
            const auto byte = static_cast<uint8_t>(text[at]);
            if (byte > 0xc3) {
                return std::nullopt;
            }
            raw += static_cast<char>(byte < 0x80 ? byte : (byte << 6) | (text[++at] & 0x3f));
        }
        return raw;
    }

    void number(int64_t value) {
        uint64_t zigzag = (static_cast<uint64_t>(value) << 1) ^ static_cast<uint64_t>(value >> 63);
        for (; zigzag >= 0x80; zigzag >>= 7) {
            bytes += static_cast<char>(zigzag | 0x80);
        }
        bytes += static_cast<char>(zigzag);
    }

    void sized(ByteView text) {
        number(std::ssize(text));
        bytes += text;
    }

    void writeBlock(const AvroType& type, const Datum& all, const std::string& path, int depth) {
        number(std::ssize(all));
        for (const auto& [key, item] : all.items()) {
            if (all.is_object()) {
                sized(key);
            }
            write(*type.parts.front(), item, path + '.' + key, depth + 1);
        }
        bytes.append(all.empty() ? 0 : 1, '\0');
    }

    void writeRecord(const AvroType& type, const Datum& record, const std::string& path, int depth) {
        for (const auto& [name, item] : record.items()) {
            if (std::ranges::count(type.fields, name, &AvroType::Field::name) == 0) {
                throw AvroError(fmt::format("{} has no field '{}'.", path, name));
            }
        }
        for (const AvroType::Field& field : type.fields) {
            if (!record.contains(field.name) && !field.fallback) {
                throw AvroError(fmt::format("{}.{} is missing, and has no default.", path, field.name));
            }
            write(*field.type,
                  record.contains(field.name) ? record[field.name] : Datum::parse(*field.fallback),
                  path + '.' + field.name, depth + 1);
        }
    }

    void writeUnion(const AvroType& type, const Datum& value, const std::string& path, int depth) {
        const size_t start = bytes.size();
        AvroError why = mismatch(type, value, path);
        for (const bool wrapped : {true, false}) {
            for (size_t index = 0; index < type.parts.size(); ++index) {
                const AvroType& branch = *type.parts[index];
                try {
                    if (!wrapped || (value.size() == 1 && value.contains(branch.label()))) {
                        number(static_cast<int64_t>(index));
                        write(branch, wrapped ? value.front() : value, path, depth + 1);
                        return;
                    }
                } catch (const AvroError& error) {
                    why = branch.kind == AvroType::Kind::Record && value.is_object() ? error : why;
                    bytes.resize(start);
                }
            }
        }
        throw AvroError(why);
    }

    Budget budget_;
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
    DatumReader reader(bytes.substr(wireHeaderBytes));
    const Datum value = reader.read(schema.root(), 0);
    return reader.isAtEnd() ? value.dump(-1, ' ', false, Datum::error_handler_t::replace)
                            : throw AvroError("It has bytes beyond what its schema describes.");
} catch (const std::length_error& error) {
    throw AvroError(error.what());
}

Bytes jsonToAvro(const AvroSchema& schema, int32_t id, std::string_view json) try {
    const Datum value =
        isNestedTooDeeply(json) ? Datum(Datum::value_t::discarded) : Datum::parse(json, nullptr, false);
    if (value.is_discarded()) {
        throw AvroError("It is not JSON, or is nested too deeply.");
    }
    DatumWriter writer;
    writer.bytes += '\0';
    appendInteger(writer.bytes, id);
    writer.write(schema.root(), value,
                 schema.root().kind == AvroType::Kind::Record ? schema.root().label() : "value", 0);
    return std::move(writer.bytes);
} catch (const std::length_error& error) {
    throw AvroError(error.what());
}

} // namespace vitrine::registry
