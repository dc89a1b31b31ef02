#pragma once

#include "core/events/events.h"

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
    /// Static, and empty when there is nothing to say.
    const char* text = "";
    std::vector<std::string> arguments;

    Phrase with(const auto&... values) const { return {text, {argumentOf(values)...}}; }
};

/// Marks `text` for translation. lupdate finds it only if both are literals, and the first is
/// `phraseContext`.
inline Phrase phrase(const char* /*context*/, const char* text) {
    return {text};
}

enum class Tone : uint8_t { Neutral, Good, Warning, Bad };

struct Explanation {
    Tone tone = Tone::Neutral;
    /// A headline, without a full stop.
    Phrase what;
    Phrase why;
    /// Housekeeping that a healthy cluster does all the time, such as rolling a segment.
    bool routine = false;
    /// About one of Kafka's own topics.
    bool internal = false;
};

Explanation explain(const Event& event);

/// The same as `explain(event).routine`, but cheap.
bool isRoutine(const Event& event);

/// Puts the arguments into a phrase's text or its translation, in one pass, so that a `%2` inside an argument
/// stays as it is. Control characters in arguments become `\x1b` and the like.
std::string fillIn(std::string_view text, const std::vector<std::string>& arguments);

/// In English, and safe to print on a terminal.
std::string toText(const Phrase& phrase);

} // namespace vitrine::cluster
