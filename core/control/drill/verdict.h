#pragma once

#include "core/observe/view/applications.h"

namespace vitrine::drill {

using cluster::Phrase;

/// The round without a fault, where a finding names its strike.
inline constexpr std::string_view calmRound = "calm";

struct StrikeResult {
    enum class State : uint8_t { Waiting, Running, Done };

    /// As `--strike` takes it.
    std::string name;
    /// What it does, without a full stop.
    Phrase title;
    State state = State::Waiting;
    bool fired = false;
    /// Of one that is done, and has not fired.
    Phrase whyNot;
    /// What has happened in it so far, in sentences.
    std::vector<Phrase> steps;
    int64_t elapsedMs = 0;
    VITRINE_FIELDS(StrikeResult, name, title, state, fired, whyNot, steps, elapsedMs)
};

struct Finding {
    enum class Kind : uint8_t { Lost, Duplicated, Reordered, Stuck };

    Kind kind = Kind::Lost;
    /// The ids of the inputs. A producer's records are named by their place instead, such as `orders-1@40`.
    std::vector<std::string> ids;
    std::string strike;
    /// These three are sentences.
    Phrase what;
    Phrase why;
    Phrase cure;
    /// The story, in order.
    std::vector<Phrase> steps;
    /// The name of a built-in lesson.
    std::string lesson;
    /// The first few records whose journeys show it.
    std::vector<cluster::RecordRange> records;
    VITRINE_FIELDS(Finding, kind, ids, strike, what, why, cure, steps, lesson, records)
};

/// How a drill stands, and at last how it ended. Of the program's command line it holds only `program`.
struct Verdict {
    /// `Starting` lasts until the program's first output.
    enum class Phase : uint8_t { Starting, Calm, Striking, Judging, Done };

    Phase phase = Phase::Starting;
    /// Only once it is done: a strike has fired, and there is no finding and no problem.
    bool passed = false;
    uint64_t seed = 0;
    /// The program's group, or else its name and its script.
    std::string program;
    /// Once it is done: the outcome, in a sentence.
    Phrase summary;
    std::vector<StrikeResult> strikes;
    /// Only once it is done. The most telling comes first.
    std::vector<Finding> findings;
    /// What is no finding, such as the program's own exits.
    std::vector<Phrase> notes;
    /// Why the program could not be judged, if so.
    Phrase problem;
    /// With a problem or a stuck program: the last lines that it printed. They are users' text.
    std::string output;
    /// The records that were fed, or for a producer acknowledged, and those of them that have an output.
    int64_t records = 0;
    int64_t arrived = 0;
    int64_t elapsedMs = 0;
    VITRINE_FIELDS(Verdict, phase, passed, seed, program, summary, strikes, findings, notes, problem, output,
                   records, arrived, elapsedMs)
};

/// As in JSON: `lost`, `duplicated`, `reordered` or `stuck`.
std::string_view kindName(Finding::Kind kind);

} // namespace vitrine::drill
