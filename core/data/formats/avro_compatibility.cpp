#include "core/data/formats/avro_compatibility.h"

#include <algorithm>
#include <array>
#include <fmt/ranges.h>
#include <map>
#include <utility>

namespace vitrine::registry {

namespace {

using Conflicts = std::vector<Conflict>;

bool promotes(AvroType::Kind from, AvroType::Kind to) {
    using enum AvroType::Kind;
    return (from >= Int && to <= Double && from < to) || (from == String && to == Bytes) ||
           (from == Bytes && to == String);
}

std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

class Resolver {
public:
    Conflicts check(const AvroType& reader, const AvroType& writer, const std::string& path) {
        constexpr size_t mostConflicts = 20;
        constexpr size_t mostPairs = 1'000'000;
        constexpr int deepest = 500;
        // A pair that is still being checked counts as fine, which ends a recursive type.
        const auto [known, isNew] = verdicts_.try_emplace({&reader, &writer});
        if (verdicts_.size() > mostPairs || depth_ > deepest) {
            throw AvroError("The schemas are too large to compare.");
        }
        if (isNew) {
            ++depth_;
            Conflicts found = compare(reader, writer, path);
            --depth_;
            found.resize(std::min(found.size(), mostConflicts));
            known->second = std::move(found);
        }
        return known->second;
    }

private:
    Conflicts compare(const AvroType& reader, const AvroType& writer, const std::string& path) {
        using enum AvroType::Kind;
        const Conflict mismatch{Conflict::Kind::TypeMismatch, path, reader.describe(), writer.describe()};
        Conflicts found;
        if (writer.kind == Union) {
            for (const AvroType* branch : writer.parts) {
                std::ranges::move(check(reader, *branch, path), std::back_inserter(found));
            }
        } else if (reader.kind == Union) {
            found = {mismatch};
            for (const AvroType* branch : reader.parts) {
                // The branch of the same name tells best what is wrong.
                if (Conflicts each = check(*branch, writer, path);
                    each.empty() || (!found.empty() && branch->label() == writer.label())) {
                    found = std::move(each);
                }
            }
        } else if (reader.kind != writer.kind) {
            found = promotes(writer.kind, reader.kind) ? Conflicts() : Conflicts{mismatch};
        } else if (!reader.parts.empty()) {
            found = check(*reader.parts.front(), *writer.parts.front(), path);
        } else if (!reader.name.empty()) {
            found = compareNamed(reader, writer, path);
        }
        return found;
    }

    Conflicts compareNamed(const AvroType& reader, const AvroType& writer, const std::string& path) {
        using enum Conflict::Kind;
        Conflicts found;
        if (withoutNamespace(reader.name) != withoutNamespace(writer.name) &&
            std::ranges::count(reader.aliases, writer.name) == 0) {
            found.push_back({NameMismatch, path, reader.name, writer.name});
        }
        if (reader.size != writer.size) {
            found.push_back(
                {FixedSizeMismatch, path, std::to_string(reader.size), std::to_string(writer.size)});
        }
        std::vector<std::string> unknown = writer.symbols;
        std::erase_if(unknown, [&](const std::string& symbol) {
            return std::ranges::count(reader.symbols, symbol) > 0;
        });
        if (!unknown.empty() && !reader.fallbackSymbol) {
            found.push_back(
                {MissingEnumSymbols, path, reader.name, fmt::to_string(fmt::join(unknown, ", "))});
        }
        for (const AvroType::Field& field : reader.fields) {
            const auto isSource = [&](const AvroType::Field& each) {
                return each.name == field.name || std::ranges::count(field.aliases, each.name) > 0;
            };
            const std::string inner = path + '.' + field.name;
            if (const auto source = std::ranges::find_if(writer.fields, isSource);
                source != writer.fields.end()) {
                std::ranges::move(check(*field.type, *source->type, inner), std::back_inserter(found));
            } else if (!field.fallback) {
                found.push_back({ReaderFieldMissingDefaultValue, inner, field.type->describe()});
            }
        }
        return found;
    }

    std::map<std::pair<const AvroType*, const AvroType*>, Conflicts> verdicts_;
    int depth_ = 0;
};

} // namespace

std::string Conflict::describe() const {
    constexpr auto sentences = std::to_array<std::string_view>(
        {"NAME_MISMATCH at {0}: the reader's {1} has neither the name of the writer's {2}, nor an alias for "
         "it.",
         "FIXED_SIZE_MISMATCH at {0}: the reader takes {1} bytes, and the writer writes {2}.",
         "MISSING_ENUM_SYMBOLS at {0}: the reader's {1} lacks {2}, and has no default.",
         "READER_FIELD_MISSING_DEFAULT_VALUE at {0}: the writer lacks this field, and the reader has no "
         "default for it.",
         "TYPE_MISMATCH at {0}: the writer's {2} cannot be read as {1}."});
    return fmt::format(fmt::runtime(sentences.at(std::to_underlying(kind))), path, reader, writer);
}

std::vector<Conflict> conflictsBetween(const AvroSchema& reader, const AvroSchema& writer) {
    return Resolver().check(reader.root(), writer.root(),
                            std::string(withoutNamespace(reader.root().label())));
}

} // namespace vitrine::registry
