#pragma once

#include "core/observe/view/applications.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

/// Empty for a view that has none yet.
const cluster::Applications& applicationsOf(const cluster::ClusterView& view);

Tone toneOf(cluster::Severity severity);
Tone toneOf(cluster::Tone tone);

/// Whether both have one cause. Their figures and their evidence may differ.
bool isSameFinding(const cluster::Finding& one, const cluster::Finding& other);

/// How the window speaks of the clients and of what holds them up, so that every page says the same.
class Diagnosis {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)

public:
    /// How long an error keeps the health light red, from its latest evidence.
    static constexpr Timestamp recentMs = 300'000;
    /// A healthy transactional producer nearly always has a transaction open, but only briefly.
    static constexpr Timestamp longTransactionMs = 3000;

    /// The worst first.
    static std::vector<const cluster::Finding*> recentErrors(const cluster::ClusterView& view);
    /// A few words that name whom it concerns, such as `checkout lost 12 records`.
    static QString headline(const cluster::ClusterView& view, const cluster::Finding& finding);
    /// Its client, its group and its topic.
    static QString subject(const cluster::Finding& finding);

    /// Names the transaction that has long held the partition's last stable offset back. Empty if none has.
    static QString blockage(const cluster::ClusterView& view, const TopicPartition& partition);
    /// The offsets of a group's backlog that lie behind such a transaction.
    static int64_t heldBack(const cluster::ClusterView& view, const cluster::GroupPartitionView& progress);
    static int64_t heldBack(const cluster::ClusterView& view, const cluster::GroupView& group);

private:
    static bool isBlocked(const cluster::ClusterView& view, const TopicPartition& partition);
};

} // namespace vitrine::ui
