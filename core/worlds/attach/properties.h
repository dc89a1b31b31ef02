#pragma once

#include "core/events/reports.h"

namespace vitrine::attach {

/// Java's `.properties` format, in UTF-8. librdkafka has no escapes, so its names, passwords and paths stay
/// as they are written. Throws `std::runtime_error` with the line, but never its text.
Settings parseProperties(std::string_view text);

/// An option of a `sasl.jaas.config`, such as `username`, as Kafka reads it: comments are skipped, only the
/// first module counts, and of two such options the last.
std::optional<std::string> jaasOption(std::string_view config, std::string_view name);

} // namespace vitrine::attach
