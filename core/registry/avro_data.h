#pragma once

#include "core/base/bytes.h"
#include "core/registry/avro_schema.h"

// Avro data in Confluent's wire format: a zero byte, the schema's id, and the binary encoding. In JSON a
// union is just its value, and bytes are a string of U+0000 to U+00FF. Logical types stay as they are stored.

namespace vitrine::registry {

/// Nothing if it is not in that format.
std::optional<int32_t> schemaIdOf(ByteView bytes);

/// These throw `AvroError`.
std::string avroToJson(const AvroSchema& schema, ByteView bytes);
/// A missing field takes its default. A union may also be written as Avro does, as in `{"long": 7}`.
Bytes jsonToAvro(const AvroSchema& schema, int32_t id, std::string_view json);

} // namespace vitrine::registry
