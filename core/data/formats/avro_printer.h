#pragma once

#include "core/base/json_tree.h"
#include "core/data/formats/avro_schema.h"

// Schemas, and the JSON in them, written as Avro's Java library writes them. Only this folder includes it.

namespace vitrine::registry {

/// The types in `known` are only named. `sorted` puts in order whatever has an order that means nothing.
std::string printSchema(const AvroType& root, std::set<std::string> known, bool sorted);
std::string printJson(const JsonNode& json, bool sorted = false);
/// Nothing unless it is a finite double.
std::optional<std::string> printReal(std::string_view number);

/// The start of it, for a message.
std::string excerptOf(const JsonNode& json);
/// A name that comes twice keeps its first place and its last value.
std::vector<const JsonNode*> distinctMembersOf(const JsonNode& object);
std::string namespaceOf(const std::string& fullName);

} // namespace vitrine::registry
