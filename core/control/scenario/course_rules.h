#pragma once

#include "core/control/scenario/course.h"
#include "core/control/scenario/play.h"

// What `vitrinectl course check` holds a course to. docs/lessons.md lists the rules.

namespace vitrine::scenario {

/// The built-in course is held to `Strict`.
enum class Rules : uint8_t { Basic, Strict };

/// What is wrong in the texts, by the file's name less `.yaml`. A file without mistakes is left out.
std::map<std::string, std::vector<std::string>> mistakesInTexts(const Course& course, Rules rules);

using Rehearse = std::function<Report(const Scenario&, const Turns&)>;

/// Plays it with its cause and its cure, each as it is written and as a learner's own turns.
std::vector<std::string> mistakesInPlay(const Scenario& lesson, const Rehearse& rehearse);

/// The lesson, and then its run with the cure if it has one.
std::vector<Scenario> causeAndCureOf(const Scenario& lesson);

} // namespace vitrine::scenario
