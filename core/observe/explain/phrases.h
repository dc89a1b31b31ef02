#pragma once

#include "core/observe/explain/explain.h"

#include <fmt/ranges.h>

// The parts of an explanation. Only this folder includes it.

namespace vitrine::cluster {

inline std::string argumentOf(std::string text) {
    return text;
}
inline std::string argumentOf(int64_t number) {
    return std::to_string(number);
}
template <typename Id>
    requires std::is_enum_v<Id>
std::string argumentOf(Id id) {
    return std::to_string(raw(id));
}
inline std::string argumentOf(const TopicPartition& partition) {
    return partition.toString();
}
inline std::string argumentOf(const std::vector<NodeId>& nodes) {
    std::vector<int32_t> ids;
    ids.reserve(nodes.size());
    for (const NodeId node : nodes) {
        ids.push_back(raw(node));
    }
    return fmt::format("{{{}}}", fmt::join(ids, ","));
}

Phrase say(const char* text, const auto&... arguments) {
    return {text, {argumentOf(arguments)...}};
}

/// `250 ms`, `9 s`, `5 min`, in symbols that need no translation.
std::string durationText(int64_t milliseconds);
/// `512 B`, `1.5 MiB`.
std::string sizeText(int64_t bytes);
/// The value of the cause's setting, in that setting's unit.
std::string limitText(const causes::Limit& cause);

/// The cause's own sentence, which fits any event, or `otherwise` if it has none.
Phrase reasonFor(const Cause& cause, Phrase otherwise);

} // namespace vitrine::cluster
