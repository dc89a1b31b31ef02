#include "core/control/scenario/markup.h"

#include "core/base/letter_case.h"
#include "core/control/scenario/glossary.h"

#include <algorithm>

namespace vitrine::scenario {

namespace {

constexpr std::string_view emphasisMark = "**";

/// With both backticks. 0 if `text` does not begin with code.
size_t lengthOfCode(std::string_view text) {
    const size_t close = text.starts_with('`') ? text.find('`', 1) : std::string_view::npos;
    return close != std::string_view::npos && close > 1 ? close + 1 : 0;
}

/// The places of the marks that have a partner. A mark clings to its words, so `2 ** 3` has none.
std::set<size_t> emphasisMarksIn(std::string_view text) {
    const auto isBlank = [&](size_t at) { return at >= text.size() || text[at] == ' ' || text[at] == '\n'; };
    std::set<size_t> marks;
    std::optional<size_t> open;
    for (size_t at = 0; at < text.size();) {
        if (!text.substr(at).starts_with(emphasisMark)) {
            at += std::max<size_t>(1, lengthOfCode(text.substr(at)));
            continue;
        }
        if (open && at > *open + emphasisMark.size() && !isBlank(at - 1)) {
            marks.insert({*open, at});
            open.reset();
        } else if (!isBlank(at + emphasisMark.size())) {
            open = at;
        }
        at += emphasisMark.size();
    }
    return marks;
}

/// Of the character that holds the byte at `at`. Beyond ASCII, all but signs and punctuation are letters.
bool isInWord(std::string_view text, size_t at) {
    while (at > 0 && (text[at] & 0xc0) == 0x80) {
        --at;
    }
    const char first = text[at];
    if ((first & 0x80) == 0) {
        return (first >= 'a' && first <= 'z') || (first >= '0' && first <= '9') || first == '_';
    }
    const auto is = [&](std::string_view character) { return text.substr(at).starts_with(character); };
    // Latin-1's signs, general punctuation with arrows and mathematics, and emoji.
    const bool isSign = first == '\xc2' || first == '\xe2' || first == '\xf0' || is("×") || is("÷");
    return !isSign || is("ª") || is("º");
}

struct TermForm {
    /// In lower case.
    std::string words;
    const Term* term = nullptr;
};

/// The longest first. Among equals, a folder's term comes before a built-in one.
std::vector<TermForm> formsOf(const Glossary& glossary, std::string_view language) {
    std::vector<TermForm> forms;
    for (const Term& term : glossary.terms) {
        for (const std::string& form : term.formsIn(language)) {
            forms.push_back({lowerCase(form), &term});
        }
    }
    std::ranges::sort(forms, std::greater(),
                      [](const TermForm& form) { return std::pair(form.words.size(), form.term); });
    return forms;
}

void splitAtTerms(const TextRun& run, const std::vector<TermForm>& forms, std::vector<TextRun>& runs) {
    std::string lower = lowerCase(run.text);
    std::ranges::replace(lower, '\n', ' ');
    size_t taken = 0;
    const auto takeUpTo = [&](size_t end, const std::string& term) {
        if (end > taken) {
            runs.push_back({run.text.substr(taken, end - taken), run.isEmphasis, false, term});
        }
        taken = end;
    };
    for (size_t at = 0; at < lower.size(); at = std::max(at + 1, taken)) {
        if (at > 0 && isInWord(lower, at - 1)) {
            continue;
        }
        const auto found = std::ranges::find_if(forms, [&](const TermForm& form) {
            const size_t end = at + form.words.size();
            return std::string_view(lower).substr(at).starts_with(form.words) &&
                   (end == lower.size() || !isInWord(lower, end));
        });
        if (found != forms.end()) {
            takeUpTo(at, "");
            takeUpTo(at + found->words.size(), found->term->id);
        }
    }
    takeUpTo(lower.size(), "");
}

} // namespace

std::vector<TextRun> runsOf(std::string_view text) {
    const std::set<size_t> marks = emphasisMarksIn(text);
    std::vector<TextRun> runs;
    bool isEmphasis = false;
    for (size_t at = 0; at < text.size();) {
        if (marks.contains(at)) {
            isEmphasis = !isEmphasis;
            at += emphasisMark.size();
        } else if (const size_t length = lengthOfCode(text.substr(at))) {
            runs.push_back({std::string(text.substr(at + 1, length - 2)), isEmphasis, true});
            at += length;
        } else {
            if (runs.empty() || runs.back().isCode || runs.back().isEmphasis != isEmphasis) {
                runs.push_back({"", isEmphasis});
            }
            runs.back().text += text[at++];
        }
    }
    return runs;
}

std::vector<TextRun> runsOf(std::string_view text, const Glossary& glossary, std::string_view language) {
    const std::vector<TermForm> forms = formsOf(glossary, language);
    std::vector<TextRun> runs;
    for (const TextRun& run : runsOf(text)) {
        if (run.isCode) {
            runs.push_back(run);
        } else {
            splitAtTerms(run, forms, runs);
        }
    }
    return runs;
}

std::string withoutMarks(std::string_view text) {
    std::string plain;
    for (const TextRun& run : runsOf(text)) {
        plain += run.text;
    }
    return plain;
}

} // namespace vitrine::scenario
