#pragma once

#include "core/control/incident/incident.h"
#include "core/control/scenario/course.h"

namespace vitrine::incident {

/// The incidents of a course.
struct Catalog {
    /// Where a course folder keeps them.
    static constexpr std::string_view folderName = "incidents";

    /// By level, and then by name.
    std::vector<Incident> incidents;
    /// Why a file was left out, as in "incidents/lag.yaml: Line 3: ...".
    std::vector<std::string> mistakes;

    static const Catalog& builtIn();
    /// Takes what it can, and never throws a `Mistake`.
    static Catalog read(const scenario::CourseFolder& folder);

    /// Null if there is none.
    const Incident* find(std::string_view name) const;
};

} // namespace vitrine::incident
