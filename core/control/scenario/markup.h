#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::scenario {

struct Glossary;

/// A stretch of a text that is drawn in one way. Code and terms may stand inside emphasis.
struct TextRun {
    /// Without its marks. It is text, never HTML.
    std::string text;
    bool isEmphasis = false;
    bool isCode = false;
    /// The id of the glossary's term that it is a form of, if any.
    std::string term;

    bool operator==(const TextRun&) const = default;
};

/// Reads `**emphasis**` and code in backticks. A mark without its partner stays as text.
std::vector<TextRun> runsOf(std::string_view text);
/// Also finds the terms: whole words, in any case, the longest first, and not in code.
std::vector<TextRun> runsOf(std::string_view text, const Glossary& glossary, std::string_view language);

std::string withoutMarks(std::string_view text);

} // namespace vitrine::scenario
