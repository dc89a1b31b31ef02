#pragma once

#include "core/kafka/group/streams/topology.h"

namespace vitrine::group::streams {

inline constexpr std::string_view assignorName = "sticky";

/// A member, as the assignor sees it.
struct Candidate {
    /// The members of one process share its disk, and die together.
    std::string processId;
    Tasks current;
    /// How much of each task's state its process has said that it has.
    TaskOffsets offsets;
};

/// Spreads the tasks evenly, and leaves each where its state is if the balance allows. No process gets two
/// copies of a task, so with too few processes there are fewer standbys. The targets are in the order of
/// `members`, which also decides ties.
std::vector<Tasks> assignTasks(const Subtopologies& subtopologies, const std::vector<Candidate>& members,
                               int32_t standbys);

} // namespace vitrine::group::streams
