#pragma once

#include "core/data/formats/avro_schema.h"

namespace vitrine::registry {

/// A reason why a reader cannot read all that a writer may write.
struct Conflict {
    enum class Kind : uint8_t {
        NameMismatch,
        FixedSizeMismatch,
        MissingEnumSymbols,
        ReaderFieldMissingDefaultValue,
        TypeMismatch
    };

    Kind kind = Kind::TypeMismatch;
    /// Such as `Order.items.price`.
    std::string path;
    /// What each has there: a type, a size, or for the writer, the symbols that the reader lacks.
    std::string reader;
    std::string writer;

    /// With Avro's name for its kind, and an English sentence.
    std::string describe() const;
};

/// By Avro's rules of schema resolution. None if it can. At most twenty. Throws `AvroError` if that is too
/// much work to tell.
std::vector<Conflict> conflictsBetween(const AvroSchema& reader, const AvroSchema& writer);

} // namespace vitrine::registry
