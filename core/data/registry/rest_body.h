#pragma once

#include "core/data/registry/changes.h"

// The JSON bodies of REST requests. Only this folder includes it.

namespace vitrine::registry {

/// These two throw `Refusal`.
NewSchema schemaIn(const std::string& body, const std::string& subject);
Level levelIn(const std::string& body);

/// For an option that Confluent's registry would act on, and this one cannot.
Refusal unsupported(std::string_view name);

} // namespace vitrine::registry
