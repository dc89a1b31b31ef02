#include "app/ctl/narration.h"

#include "core/control/scenario/course.h"
#include "core/control/scenario/markup.h"

#include <fmt/format.h>

namespace vitrine::ctl {

std::string withoutEmphasis(std::string_view text) {
    std::string plain;
    for (const scenario::TextRun& run : scenario::runsOf(text)) {
        plain += run.isCode ? '`' + run.text + '`' : run.text;
    }
    return plain;
}

void Narration::tell(const scenario::Cue& cue) {
    // What a prompt asks for is often the very thing that settles the question.
    if (!cue.action) {
        reveal();
    }
    std::string line = wordsOf(cue.text);
    for (int number = 0; const size_t place : scenario::choiceOrder(cue.choices.size(), seed_, cue.step)) {
        const std::string choice = fmt::format("({}) {}", ++number, wordsOf(cue.choices[place].text));
        line += ' ' + choice;
        if (place == cue.answer) {
            answer_ = choice;
        }
    }
    say_(line);
}

void Narration::finish(const scenario::Report& report) {
    reveal();
    if (!report.recap.empty()) {
        say_(language_ == "pt_BR" ? "Para lembrar:" : "To remember:");
    }
    for (const scenario::Text& sentence : report.recap) {
        say_("- " + wordsOf(sentence));
    }
}

void Narration::reveal() {
    if (!answer_.empty()) {
        say_((language_ == "pt_BR" ? "Resposta: " : "Answer: ") + std::exchange(answer_, {}));
    }
}

} // namespace vitrine::ctl
