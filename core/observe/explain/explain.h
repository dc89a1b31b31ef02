#pragma once

#include "core/events/events.h"

/// Marks a template for translation. Give lupdate `-tr-function-alias QT_TRANSLATE_NOOP+=VITRINE_PHRASE`.
#define VITRINE_PHRASE(context, text) text

namespace vitrine::cluster {

/// The translation context of every phrase.
inline constexpr const char* phraseContext = "Events";

/// Whole English sentences with `%1` to `%9` in them. The arguments may be users' text, and are never markup.
struct Phrase {
    /// Static, and empty when there is nothing to say.
    const char* text = "";
    std::vector<std::string> arguments;
};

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
