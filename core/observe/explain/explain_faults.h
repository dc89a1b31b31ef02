#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of faults, of the built-in applications and of the ledger. Only this folder includes it.
class FaultExplainer {
public:
    explicit FaultExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::NodeLostPower&) const;
    Explanation operator()(const events::NodeWiped&) const;
    Explanation operator()(const events::DiskFilled&) const;
    Explanation operator()(const events::NodeIsolated&) const;
    Explanation operator()(const events::LinkCut& body) const;
    Explanation operator()(const events::LinkDelayed& body) const;
    Explanation operator()(const events::ReplicaSlowed& body) const;
    Explanation operator()(const events::ReplyLost& body) const;
    Explanation operator()(const events::FaultsHealed&) const;
    Explanation operator()(const events::CheckpointSaved& body) const;
    Explanation operator()(const events::CheckpointRestored& body) const;

    Explanation operator()(const events::AppStarted& body) const;
    Explanation operator()(const events::AppStopped& body) const;
    Explanation operator()(const events::AppCrashed& body) const;
    Explanation operator()(const events::AppHung& body) const;
    Explanation operator()(const events::AppSlowed& body) const;
    Explanation operator()(const events::AppResumed& body) const;

    Explanation operator()(const events::RecordsLost& body) const;
    Explanation operator()(const events::RecordsDuplicated& body) const;
    Explanation operator()(const events::RecordsReordered& body) const;
    Explanation operator()(const events::RecordsSkipped& body) const;
    Explanation operator()(const events::RecordsReprocessed& body) const;

private:
    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
