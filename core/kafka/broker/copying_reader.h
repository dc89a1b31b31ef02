#pragma once

#include <string_view>

namespace vitrine::broker {

/// For this client id, a broker reads the records into its own memory and sends them from there, as Kafka
/// must for TLS. It is how a lesson measures what `sendfile` saves.
inline constexpr std::string_view copyingReaderId = "vitrine-copying-reader";

} // namespace vitrine::broker
