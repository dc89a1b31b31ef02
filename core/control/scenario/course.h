#pragma once

#include "core/base/error.h"
#include "core/control/scenario/glossary.h"
#include "core/control/scenario/scenario.h"

namespace vitrine::scenario {

struct Lesson {
    /// Its file's name, less `.yaml`. `vitrinectl scenario run` takes that of a built-in one.
    std::string name;
    Scenario scenario;
    bool isBuiltIn = false;
};

struct Chapter {
    /// Empty for the one chapter of a folder that has no course.yaml.
    Text title;
    std::vector<Lesson> lessons;
};

/// A folder of lessons, as its caller has found it.
struct CourseFolder {
    /// The names of the files in it, in any order.
    std::vector<std::string> files;
    /// It is asked only for one of `files`.
    std::function<Result<std::string>(const std::string& file)> read;
};

struct Course {
    std::vector<Chapter> chapters;
    /// The built-in terms, and those of the folder.
    Glossary glossary;
    /// Why something was left out, as in "lag.yaml: Line 3: ...".
    std::vector<std::string> mistakes;

    /// In the order of resources/lessons/course.yaml.
    static const Course& builtIn();
    /// Takes what it can, and never throws a `Mistake`. docs/teaching.md describes the folder.
    static Course read(const CourseFolder& folder);

    /// Null if there is none.
    const Lesson* find(std::string_view name) const;
    /// Those of all chapters, in order.
    std::vector<const Lesson*> lessons() const;
};

/// The chapters of the built-in course.
const std::vector<Chapter>& course();
/// Null if no built-in lesson has that name.
const Lesson* findLesson(std::string_view name);

/// The order in which to show the `count` choices of the question at `step`: each is a place in the file's
/// order. A seed gives the same order on every machine.
std::vector<size_t> choiceOrder(size_t count, uint64_t seed, size_t step);

} // namespace vitrine::scenario
