#pragma once

#include "core/base/bytes.h"
#include "core/data/formats/avro_schema.h"

// Avro data in Confluent's wire format: a zero byte, the schema's id, and the binary encoding.
// docs/registry.md says how each type is written in JSON.

namespace vitrine::registry {

/// Nothing if it is not in that format.
std::optional<int32_t> schemaIdOf(ByteView bytes);

/// These throw `AvroError` rather than change a value.
std::string avroToJson(const AvroSchema& schema, ByteView bytes);
/// A row is an object of strings from a CSV file, which the schema converts.
Bytes jsonToAvro(const AvroSchema& schema, int32_t id, std::string_view json, bool isRow = false);

} // namespace vitrine::registry
