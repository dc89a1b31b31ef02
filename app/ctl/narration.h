#pragma once

#include "core/control/scenario/play.h"

namespace vitrine::ctl {

/// Code keeps its backticks, as in the program's own messages.
std::string withoutEmphasis(std::string_view text);

/// Tells a run as a handout does.
class Narration {
public:
    using Say = std::function<void(const std::string&)>;

    /// `seed` shuffles the choices.
    Narration(std::string language, uint64_t seed, Say say)
        : language_(std::move(language)), seed_(seed), say_(std::move(say)) {}

    void tell(const scenario::Cue& cue);
    void finish(const scenario::Report& report);

private:
    std::string wordsOf(const scenario::Text& text) const { return withoutEmphasis(text.in(language_)); }
    void reveal();

    std::string language_;
    uint64_t seed_;
    Say say_;
    /// The right choice of a question that is still open.
    std::string answer_;
};

} // namespace vitrine::ctl
