#include "core/data/formats/avro_writer.h"

#include "core/base/json_text.h"
#include "core/base/letter_case.h"
#include "core/base/text.h"
#include "core/data/formats/avro_binary.h"
#include "core/data/formats/avro_logical.h"
#include "core/data/formats/avro_printer.h"
#include <algorithm>
#include <fmt/format.h>

namespace vitrine::registry {

namespace {

/// Above any scalar's, so that a record that names all its fields wins over one that needs a default.
constexpr int64_t strainOfDefault = 100;

AvroError mismatch(const AvroType& type, const JsonNode& value, Source source, const std::string& path) {
    const bool isReal = type.kind == AvroType::Kind::Float || type.kind == AvroType::Kind::Double;
    const bool isWhole = type.kind == AvroType::Kind::Int || type.kind == AvroType::Kind::Long;
    const bool isNumeric = type.logical == AvroType::Logical::None
                               ? isReal || isWhole
                               : type.logical == AvroType::Logical::Decimal;
    const char* advice =
        isReal && encodeScalar(type, {.kind = JsonNode::Kind::Number, .text = value.text}, Source::Default) &&
                (value.isNumber() || source == Source::Cell)
            ? " It would lose digits. Round the number, or use a wider type."
        : isNumeric && source == Source::Cell && value.text.find_first_of(".,") != std::string::npos
            ? " Write numbers in full, with a decimal point and no mark between thousands."
            : "";
    return AvroError(
        fmt::format("{} takes {}, not {}.{}", path, describeLogicalType(type), excerptOf(value), advice));
}

void append(Encoded& whole, const Encoded& part) {
    whole.bytes += part.bytes;
    whole.strain += part.strain;
}

bool holdsOthers(const AvroType& type) {
    using enum AvroType::Kind;
    return type.kind == Record || type.kind == Array || type.kind == Map;
}

/// Which member fills each field, or null. A column finds its field whatever its case.
std::vector<const JsonNode*> membersByField(const AvroType& type, const JsonNode& record, Source source,
                                            const std::string& path) {
    std::vector<const JsonNode*> members(type.fields.size());
    for (const JsonNode& member : record.items) {
        auto field = std::ranges::find(type.fields, member.key, &AvroType::Field::name);
        const auto isAlike = [&](const AvroType::Field& each) {
            return lowerCase(each.name) == lowerCase(member.key);
        };
        if (field == type.fields.end() && source == Source::Cell &&
            std::ranges::count_if(type.fields, isAlike) == 1) {
            field = std::ranges::find_if(type.fields, isAlike);
        }
        if (field == type.fields.end()) {
            throw AvroError(fmt::format("{} has no field '{}'.", path, member.key));
        }
        if (std::exchange(members[static_cast<size_t>(field - type.fields.begin())], &member) != nullptr) {
            throw AvroError(fmt::format("{}.{} is given twice.", path, field->name));
        }
    }
    return members;
}

} // namespace

void Budget::spend(int depth) {
    if (--left_ < 0 || depth > maxJsonNesting) {
        throw std::length_error("It has more than a million values, or is nested too deeply.");
    }
}

Encoded DatumWriter::write(const AvroType& type, const JsonNode& value, Source source,
                           const std::string& path, int depth) {
    using enum AvroType::Kind;
    budget_.spend(depth);
    if (type.kind == Union) {
        return writeUnion(type, value, source, path, depth);
    }
    if (source == Source::Cell && holdsOthers(type)) {
        try {
            return write(type, JsonNode::parse(value.text), Source::Json, path, depth);
        } catch (const BadJson&) {
            throw AvroError(
                fmt::format("{} takes {} as JSON, not {}.", path, type.describe(), excerptOf(value)));
        }
    }
    if (type.kind == Record && value.isObject()) {
        return writeRecord(type, value, source, path, depth);
    }
    if ((type.kind == Array && value.isArray()) || (type.kind == Map && value.isObject())) {
        return writeBlock(type, value, source, path, depth);
    }
    auto scalar = encodeScalar(type, value, source);
    return scalar ? std::move(*scalar) : throw mismatch(type, value, source, path);
}

Encoded DatumWriter::writeRow(const AvroType& type, const JsonNode& row, const std::string& path) {
    const auto isRecord = [](const AvroType* each) { return each->kind == AvroType::Kind::Record; };
    if (type.kind == AvroType::Kind::Union && std::ranges::count_if(type.parts, isRecord) == 1) {
        const auto branch = std::ranges::find_if(type.parts, isRecord);
        return {avroNumber(branch - type.parts.begin()) + writeRow(**branch, row, path).bytes};
    }
    return isRecord(&type)                    ? writeRecord(type, row, Source::Cell, path, 0)
           : type.kind == AvroType::Kind::Map ? writeBlock(type, row, Source::Cell, path, 0)
                                              : write(type, row, Source::Json, path);
}

Encoded DatumWriter::writeBlock(const AvroType& type, const JsonNode& all, Source source,
                                const std::string& path, int depth) {
    Encoded block{avroNumber(std::ssize(all.items))};
    for (size_t index = 0; const JsonNode& item : all.items) {
        block.bytes += all.isObject() ? avroSized(item.key) : "";
        append(block, write(*type.parts.front(), item, source,
                            path + '.' + (all.isObject() ? item.key : std::to_string(index++)), depth + 1));
    }
    block.bytes.append(all.items.empty() ? 0 : 1, '\0');
    return block;
}

Encoded DatumWriter::writeRecord(const AvroType& type, const JsonNode& record, Source source,
                                 const std::string& path, int depth) {
    using enum AvroType::Kind;
    const std::vector<const JsonNode*> members = membersByField(type, record, source, path);
    Encoded whole;
    for (size_t index = 0; const AvroType::Field& field : type.fields) {
        const JsonNode* member = members[index++];
        const std::string place = path + '.' + field.name;
        const AvroType::Kind kind = field.type->kind;
        const bool isBlank = member != nullptr && source == Source::Cell && trim(member->text).empty() &&
                             kind != Union && kind != String &&
                             (kind != Bytes || field.type->logical != AvroType::Logical::None);
        if (member != nullptr && !isBlank) {
            append(whole, write(*field.type, *member, source, place, depth + 1));
        } else if (field.fallback) {
            append(whole,
                   {write(*field.type, JsonNode::parse(*field.fallback), Source::Default, place, depth + 1)
                        .bytes,
                    strainOfDefault});
        } else if (!isBlank || kind != Null) {
            throw AvroError(
                fmt::format("{} is {}, and has no default.", place, isBlank ? "empty" : "missing"));
        }
    }
    return whole;
}

Encoded DatumWriter::writeBranch(const AvroType& type, size_t index, const JsonNode& value, Source source,
                                 const std::string& path, int depth) {
    Encoded branch{avroNumber(static_cast<int64_t>(index))};
    append(branch, write(*type.parts[index], value, source, path, depth + 1));
    return branch;
}

Encoded DatumWriter::writeUnion(const AvroType& type, const JsonNode& value, Source source,
                                const std::string& path, int depth) {
    using enum AvroType::Kind;
    const auto has = [&](AvroType::Kind kind) {
        return std::ranges::find(type.parts, kind, &AvroType::kind);
    };
    const bool hasText = has(String) != type.parts.end();
    const bool isNull =
        value.isNull() || (source == Source::Cell && (hasText ? value.text : trim(value.text)).empty());
    if (isNull && has(Null) != type.parts.end()) {
        return {avroNumber(has(Null) - type.parts.begin())};
    }
    // Only text keeps a cell such as 007 as it is.
    if (source == Source::Cell && hasText) {
        return writeBranch(type, static_cast<size_t>(has(String) - type.parts.begin()), value, source, path,
                           depth);
    }
    std::optional<AvroError> why;
    for (size_t index = 0; index < type.parts.size() && source == Source::Json; ++index) {
        try {
            if (value.isObject() && value.items.size() == 1 &&
                value.items[0].key == type.parts[index]->label()) {
                return writeBranch(type, index, value.items[0], source, path, depth);
            }
        } catch (const AvroError& error) {
            why = error;
        }
    }
    const bool hasOneChoice = type.parts.size() == (has(Null) != type.parts.end() ? 2U : 1U);
    std::optional<Encoded> best;
    const AvroType* chosen = nullptr;
    const AvroType* rival = nullptr;
    for (size_t index = 0; index < type.parts.size() && !(best && source == Source::Default); ++index) {
        const AvroType& branch = *type.parts[index];
        try {
            if (branch.kind == Null) {
                continue;
            }
            Encoded tried = writeBranch(type, index, value, source, path, depth);
            if (!best || tried.strain < best->strain) {
                best = std::move(tried);
                chosen = &branch;
                rival = nullptr;
            } else if (tried.strain == best->strain && branch.kind == chosen->kind) {
                rival = &branch;
            }
        } catch (const AvroError& error) {
            if (!why && (hasOneChoice || (branch.kind == Record && value.isObject()))) {
                why = error;
            }
        }
    }
    if (rival != nullptr) {
        throw AvroError(
            fmt::format("{0} could be {1} or {2}. Name the one that is meant, as in {{\"{2}\": …}}.", path,
                        chosen->name, rival->name));
    }
    return best ? std::move(*best) : throw AvroError(why ? *why : mismatch(type, value, source, path));
}

} // namespace vitrine::registry
