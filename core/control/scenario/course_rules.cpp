#include "core/control/scenario/course_rules.h"

#include "core/control/scenario/markup.h"
#include "core/control/scenario/scenario_reader.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::scenario {

namespace {

constexpr std::array<std::string_view, 2> courseLanguages{"en", "pt_BR"};

/// A cause and its cure share most of their steps, and so their mistakes.
void noteOnce(std::vector<std::string>& mistakes, const std::string& mistake) {
    if (std::ranges::count(mistakes, mistake) == 0) {
        mistakes.push_back(mistake);
    }
}

bool isTranslated(const Text& text) {
    return std::ranges::all_of(courseLanguages, [&](std::string_view language) {
        return text.has(language) && !text.in(language).empty();
    });
}

std::multiset<std::string_view> figuresNamedIn(std::string_view text) {
    std::multiset<std::string_view> found;
    for (size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("{{")) {
            ++at;
        } else if (rest.starts_with('{')) {
            found.insert(rest.substr(0, rest.find('}')));
        } else if (rest.starts_with("$value")) {
            found.insert("$value");
        }
    }
    return found;
}

bool hasStrayMark(const Tree& version) {
    return std::ranges::any_of(runsOf(version.text), [](const TextRun& run) {
        return !run.isCode && (run.text.contains("**") || run.text.contains('`'));
    });
}

/// It reads the file, since a `Scenario` has neither its texts' lines nor their formulas.
void checkWording(const Tree& tree, std::vector<std::string>& mistakes) {
    static const Words texts{"title",   "summary", "say",   "ask",   "prompt", "label",
                             "choices", "why",     "hints", "recap", "is",     "remedy"};
    const bool isMap = tree.kind == Tree::Kind::Map;
    const auto note = [&](const std::string& why) { mistakes.emplace_back(Mistake(tree.line, why).what()); };
    if (std::ranges::count(texts, tree.key) == 0 || tree.kind == Tree::Kind::List ||
        (isMap && tree.find("say") != nullptr)) {
        for (const Tree& item : tree.items) {
            checkWording(item, mistakes);
        }
    } else if (!isMap || !isTranslated(Text(tree))) {
        note(fmt::format("'{}' needs both 'en' and 'pt_BR'.", tree.key));
    } else if (figuresNamedIn(tree.at("en").text) != figuresNamedIn(tree.at("pt_BR").text)) {
        note(fmt::format("The two languages of '{}' hold different figures.", tree.key));
    } else if (std::ranges::any_of(tree.items, hasStrayMark)) {
        note(fmt::format("A '**' or a backtick in '{}' has no partner.", tree.key));
    }
}

void checkCompleteness(const Scenario& run, std::vector<std::string>& mistakes) {
    if (run.minutes == 0) {
        noteOnce(mistakes, "It needs 'minutes': about how long it takes a learner.");
    }
    if (run.recap.empty()) {
        noteOnce(mistakes, "It needs a 'recap': what to remember.");
    }
    for (const Step& step : run.steps) {
        for (size_t index = 0; index < step.choices.size(); ++index) {
            if (index != step.answer && step.choices[index].why.empty()) {
                noteOnce(
                    mistakes,
                    Mistake(step.line, fmt::format("The wrong choice {} needs a 'why'.", index + 1)).what());
            }
        }
    }
}

std::vector<Text> textsOfStep(const Step& step) {
    std::vector<Text> texts = step.hints;
    texts.insert(texts.end(), {step.prompt, step.text});
    std::ranges::transform(step.nearMisses, std::back_inserter(texts), &NearMiss::text);
    for (const Choice& choice : step.choices) {
        texts.insert(texts.end(), {choice.text, choice.why});
    }
    return texts;
}

/// Follows a learner through the course.
class TermOrder {
public:
    /// An instructor's class may know the built-in terms, so `Basic` asks only for those that the folder adds
    /// or that its own lessons define.
    TermOrder(const Course& course, Rules rules) : glossary_(course.glossary) {
        for (const Term& term : glossary_.terms) {
            if (rules == Rules::Strict || Course::builtIn().glossary.find(term.id) == nullptr) {
                unknown_.insert(term.id);
            }
        }
        for (const Lesson* lesson : course.lessons()) {
            for (const Scenario& run :
                 lesson->isBuiltIn ? std::vector<Scenario>() : causeAndCureOf(lesson->scenario)) {
                for (const Step& step : run.steps) {
                    unknown_.insert(step.defines.begin(), step.defines.end());
                }
            }
        }
    }

    std::vector<std::string> follow(const std::vector<Scenario>& runs) {
        mistakes_.clear();
        for (const Scenario& run : runs) {
            for (const Step& step : run.steps) {
                const std::string where = fmt::format("Line {}", step.line);
                learn(where, step.defines);
                read(where, textsOfStep(step));
            }
        }
        read("The recap", runs.front().recap);
        return mistakes_;
    }

private:
    void learn(const std::string& where, const std::vector<std::string>& terms) {
        for (const std::string& id : terms) {
            unknown_.erase(id);
            if (glossary_.find(id) == nullptr) {
                noteOnce(mistakes_, fmt::format("{}: The glossary has no term '{}'. Add it to glossary.yaml.",
                                                where, id));
            }
        }
    }

    void read(const std::string& where, const std::vector<Text>& texts) {
        for (const Text& text : texts) {
            for (const std::string_view language : courseLanguages) {
                if (text.has(language)) {
                    read(where, text.in(language), language);
                }
            }
        }
    }

    void read(const std::string& where, const std::string& text, std::string_view language) {
        for (const TextRun& run : runsOf(text, glossary_, language)) {
            if (!run.term.empty() && unknown_.contains(run.term)) {
                noteOnce(mistakes_, fmt::format("{}: '{}' ({}) is used before a step defines the term '{}'.",
                                                where, run.text, language, run.term));
            }
        }
    }

    const Glossary& glossary_;
    Names unknown_;
    std::vector<std::string> mistakes_;
};

void checkOutline(const Course& course, std::map<std::string, std::vector<std::string>>& mistakes) {
    for (const Chapter& chapter : course.chapters) {
        if (!isTranslated(chapter.title)) {
            mistakes["course"].push_back(
                fmt::format("The chapter that begins with '{}' needs a title in both 'en' and 'pt_BR'.",
                            chapter.lessons.at(0).name));
        }
    }
    for (const Term& term : course.glossary.terms) {
        if (!isTranslated(term.name) || !isTranslated(term.means) ||
            term.forms.size() < courseLanguages.size()) {
            mistakes["glossary"].push_back(fmt::format(
                "The term '{}' needs 'name', 'forms' and 'means' in both 'en' and 'pt_BR'.", term.id));
        }
    }
}

std::vector<std::string> failuresOfRun(const Scenario& run, const Rehearse& rehearse) try {
    const Report written = rehearse(run, {});
    Turns own;
    for (const Cue& cue : written.cues) {
        if (cue.action) {
            own.try_emplace(cue.step);
        }
    }
    if (!written.passed() || own.empty()) {
        return written.failures;
    }
    Report taken = rehearse(run, own);
    for (std::string& failure : taken.failures) {
        failure += " This happens only when the learner does what the prompts ask.";
    }
    if (!taken.tries.empty() && !taken.tries.back().hasReachedGoal) {
        taken.failures.emplace_back(
            Mistake(run.steps.at(taken.tries.back().step).line,
                    "The step's own Action does not reach its 'goal' within a second.")
                .what());
    }
    return taken.failures;
} catch (const std::runtime_error& error) {
    return {error.what()};
}

} // namespace

std::vector<std::string> mistakesInWording(const Tree& file) {
    std::vector<std::string> mistakes;
    checkWording(file, mistakes);
    return mistakes;
}

std::map<std::string, std::vector<std::string>> mistakesInTexts(const Course& course, Rules rules) {
    std::map<std::string, std::vector<std::string>> all;
    TermOrder order(course, rules);
    for (const Lesson* lesson : course.lessons()) {
        const std::vector<Scenario> runs = causeAndCureOf(lesson->scenario);
        std::vector<std::string> mistakes = order.follow(runs);
        if (rules == Rules::Strict) {
            checkWording(Tree::parse(lesson->scenario.source), mistakes);
            std::ranges::for_each(runs, [&](const Scenario& run) { checkCompleteness(run, mistakes); });
        }
        // An instructor cannot mend the texts of a built-in lesson.
        if (!mistakes.empty() && (rules == Rules::Strict || !lesson->isBuiltIn)) {
            all[lesson->name] = std::move(mistakes);
        }
    }
    if (rules == Rules::Strict) {
        checkOutline(course, all);
    }
    return all;
}

std::vector<std::string> mistakesInPlay(const Scenario& lesson, const Rehearse& rehearse) {
    std::vector<std::string> mistakes;
    for (const Scenario& run : lesson.isLive ? std::vector<Scenario>() : causeAndCureOf(lesson)) {
        for (const std::string& failure : failuresOfRun(run, rehearse)) {
            mistakes.push_back(run.comparison ? fmt::format("With {}: {}", run.value, failure) : failure);
        }
    }
    return mistakes;
}

std::vector<Scenario> causeAndCureOf(const Scenario& lesson) {
    std::vector runs{lesson};
    if (lesson.comparison) {
        runs.push_back(Scenario::parse(lesson.source, lesson.comparison->cure));
    }
    return runs;
}

} // namespace vitrine::scenario
