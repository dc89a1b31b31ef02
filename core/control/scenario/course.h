#pragma once

#include "core/control/scenario/scenario.h"

namespace vitrine::scenario {

struct Lesson {
    /// As `vitrinectl scenario run` takes it.
    std::string name;
    Scenario scenario;
};

struct Chapter {
    Text title;
    std::vector<Lesson> lessons;
};

/// The built-in lessons, in the order of resources/lessons/course.yaml.
const std::vector<Chapter>& course();
/// Null if there is none.
const Lesson* findLesson(std::string_view name);

} // namespace vitrine::scenario
