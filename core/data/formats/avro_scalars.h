#pragma once

#include "core/base/bytes.h"
#include "core/base/json_tree.h"
#include "core/data/formats/avro_schema.h"

// From JSON to the Avro types that hold no others. Only this folder includes it.

namespace vitrine::registry {

enum class Source : uint8_t {
    Json,
    /// A string that may spell a value of any type.
    Cell,
    /// A field's default, which has logical types as they are stored, and numbers that Avro rounds.
    Default
};

struct Encoded {
    Bytes bytes;
    /// 0 where the value is written just as its type is printed. A union takes the branch with the least.
    int64_t strain = 0;
};

/// Nothing if the type cannot hold the value to the digit.
std::optional<Encoded> encodeScalar(const AvroType& type, const JsonNode& value, Source source);

} // namespace vitrine::registry
