#pragma once

#include "core/base/bytes.h"
#include "core/data/formats/avro_schema.h"

// Avro's logical types, between what is stored and what people write. Only this folder includes it.

namespace vitrine::registry {

/// Sets `logical`, `precision` and `scale` by its properties.
void recognizeLogicalType(AvroType& type);
/// For a message: `a date such as 2026-03-01`.
std::string describeLogicalType(const AvroType& type);

/// For those that are stored as an int or a long. Nothing outside the years 0 to 9999, or outside a day.
std::optional<std::string> timeToText(const AvroType& type, int64_t stored);
/// Nothing if it is no such time, or has more digits than the type keeps.
std::optional<int64_t> timeFromText(const AvroType& type, std::string_view text);

/// For those that are stored as bytes. A decimal is a JSON number. Throws `AvroError` or `DecodeError`.
std::string logicalBytesToJson(const AvroType& type, ByteView stored);
/// Nothing if it is no such value, or has more digits than the type keeps.
std::optional<Bytes> logicalBytesFromText(const AvroType& type, std::string_view text);

} // namespace vitrine::registry
