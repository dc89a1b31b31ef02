#pragma once

#include "core/base/ids.h"

#include <vector>

#include <fmt/ranges.h>

namespace vitrine::cluster {

/// The translation context of every phrase.
inline constexpr const char* phraseContext = "Events";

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
    return fmt::format("{{{}}}", fmt::join(nodes, ","));
}

/// Whole English sentences with `%1` to `%9` in them. The arguments may be users' text, and are never markup.
struct Phrase {
    /// Empty when there is nothing to say.
    std::string text;
    std::vector<std::string> arguments;
    VITRINE_FIELDS(Phrase, text, arguments)

    Phrase with(const auto&... values) const { return {text, {argumentOf(values)...}}; }
};

/// Marks `text` for translation. lupdate finds it only if both are literals, and the first is
/// `phraseContext`.
inline Phrase phrase(const char* /*context*/, const char* text) {
    return {text};
}

enum class Tone : uint8_t { Neutral, Good, Warning, Bad };

/// `250 ms`, `9 s`, `5 min`, in symbols that need no translation.
std::string durationText(int64_t milliseconds);
/// `512 B`, `1.5 MiB`.
std::string sizeText(int64_t bytes);

/// Puts the arguments into a phrase's text or its translation, in one pass, so that a `%2` inside an argument
/// stays as it is. Control characters in arguments become `\x1b` and the like.
std::string fillIn(std::string_view text, const std::vector<std::string>& arguments);

/// In English, and safe to print on a terminal.
std::string toText(const Phrase& phrase);

} // namespace vitrine::cluster
