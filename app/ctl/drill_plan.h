#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"
#include "core/control/drill/lab.h"

namespace vitrine::ctl {

/// A drill whose flags and files have been checked.
struct DrillPlan {
    commands::Drill command;
    /// Complete: with the patterns, the seed, and all that a lab says.
    drill::Terms terms;
    std::optional<drill::Lab> lab;
    /// Empty unless marks are given. A lab that is tried with `--strike` gives none.
    std::string resultFile;
    std::string clusterFile;

    bool givesMarks() const { return !resultFile.empty(); }
    /// The words of a command that repeats that strike, or the calm round.
    std::vector<std::string> again(const std::string& strike) const;
};

/// Starts nothing, and changes no file. Throws a `Failure` for wrong usage. Only a lab may lack a program,
/// and then the plan has nothing but that lab.
DrillPlan planDrill(const Context& context, const commands::Drill& command);

} // namespace vitrine::ctl
