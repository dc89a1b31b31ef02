#pragma once

#include "core/control/scenario/course.h"
#include "core/control/scenario/play.h"

#include <set>

namespace vitrine::scenario {

/// What a student has done in one run of a lesson. Steps are named by their place, as in `Cue::step`.
struct Progress {
    struct Answer {
        /// In the file's order, from 0.
        size_t choice = 0;
        bool isRight = false;

        bool operator==(const Answer&) const = default;
    };

    /// `digestOf` the lesson that it was made in.
    std::string digest;
    bool isFinished = false;
    /// The step to resume at.
    size_t step = 0;
    /// The first answer to each question: add to it with `emplace`.
    std::map<size_t, Answer> answers;
    Turns turns;
    /// How many hints were read at each prompt.
    std::map<size_t, size_t> hints;
    /// The prompts at which "Show me" was used.
    std::set<size_t> shown;
};

/// What an incident cost.
struct Toll {
    /// From the page until it was mended, in simulated time. Nothing if it never was.
    std::optional<int64_t> mendedAfterMs;
    int64_t lost = 0;
    int64_t duplicated = 0;
    int64_t skipped = 0;

    bool operator==(const Toll&) const = default;
};

/// One attempt at an incident, played to its verdict.
struct Shift {
    uint64_t seed = 0;
    /// The ids of the real cause, and of the one that the student named first. Empty if they named none.
    std::string cause;
    std::string named;
    int64_t hints = 0;
    Toll toll;

    bool isSolved() const { return named == cause && toll.mendedAfterMs; }
    bool operator==(const Shift&) const = default;
};

/// Changes when the lesson's file does, but not with its line endings.
std::string digestOf(const Scenario& scenario);

/// One student's file. docs/teaching.md has its format.
struct Results {
    /// What the name of such a file ends with.
    static constexpr std::string_view extension = ".vitrine-results";

    std::string student;
    /// Decides the order of this student's choices: see `choiceOrder`.
    uint64_t seed = 0;
    /// By the lesson's name.
    std::map<std::string, Progress> lessons;
    /// The same for the runs with the cure, whose steps have other places. One with a third value is under
    /// `LESSON/VALUE`.
    std::map<std::string, Progress> cures;
    /// By the incident's name, oldest first.
    std::map<std::string, std::vector<Shift>> incidents;

    /// Throws `Mistake`, also for a file of another kind or of a later version.
    static Results parse(std::string_view text);
    std::string toText() const;

    /// The progress in the run `scenario` of a lesson. Null if there is none, or if the lesson has changed.
    const Progress* find(const std::string& lesson, const Scenario& scenario) const;
    /// The same, but it starts anew where that is null.
    Progress& open(const std::string& lesson, const Scenario& scenario);
};

/// The sums of many students' results.
struct ResultsTable {
    struct Score {
        int64_t finished = 0;
        int64_t answered = 0;
        /// At the first try.
        int64_t right = 0;
        int64_t hints = 0;
        int64_t shown = 0;

        bool operator==(const Score&) const = default;
    };

    struct Row {
        std::string student;
        std::string file;
        Score total;
        /// Those that were begun. A lesson's run with the cure adds to all but `finished`.
        std::map<std::string, Score> lessons;
        std::map<std::string, std::vector<Shift>> incidents;
    };

    /// Those that anybody has begun: the built-in ones in their order, and then the others by name.
    std::vector<std::string> lessons;
    /// One for each file, by the student's name.
    std::vector<Row> rows;

    /// `files` are by their names.
    static ResultsTable of(const std::map<std::string, Results>& files);
};

} // namespace vitrine::scenario
