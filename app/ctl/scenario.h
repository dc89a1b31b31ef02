#pragma once

#include "app/ctl/invocation.h"
#include "core/control/scenario/play.h"

namespace vitrine::ctl {

/// What `scenario run` found.
struct Performance {
    struct Run {
        /// What `$value` stood for.
        std::string value;
        scenario::Report report;
        /// Empty for a live one.
        std::string traceHash;
    };

    scenario::Scenario scenario;
    uint64_t seed = 0;
    Run run;
    /// Only in the simulator, and only if no value was chosen.
    std::optional<Run> cure;

    bool passed() const { return run.report.passed() && (!cure || cure->report.passed()); }
    /// Whether the run differs from the one that the file was saved from. Nothing if they cannot be compared.
    std::optional<bool> differs() const;
};

/// A live one is played on the cluster in `directory`, or if that is empty, on one of its own.
/// `narrate` gets each cue as it comes. Throws `std::runtime_error`.
Performance perform(const commands::RunScenario& command, const std::string& directory,
                    const std::function<void(const std::string&)>& narrate);

} // namespace vitrine::ctl
