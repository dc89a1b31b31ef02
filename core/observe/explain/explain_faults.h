#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of faults, of the built-in applications and of the ledger. Only this folder includes it.
class FaultExplainer {
public:
    explicit FaultExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::NodeLostPower&) const {
        return {Tone::Bad, phrase("Events", "Node %1 lost power").with(node_),
                phrase("Events", "Records that it had not yet synced to disk may be gone. They survive only "
                                 "if another replica has them.")};
    }

    Explanation operator()(const events::NodeWiped&) const {
        return {Tone::Bad, phrase("Events", "The disk of node %1 was wiped").with(node_),
                phrase("Events", "When it starts, it has to copy everything again from the others.")};
    }

    Explanation operator()(const events::DiskFilled&) const {
        return {Tone::Bad, phrase("Events", "The disk of node %1 is full").with(node_),
                phrase("Events", "Its next write fails, and a node that cannot write stops.")};
    }

    Explanation operator()(const events::NodeIsolated&) const {
        return {Tone::Bad, phrase("Events", "Node %1 is cut off from the other nodes").with(node_),
                phrase("Events", "Clients can still reach node %1. Neither it nor the other nodes will "
                                 "notice the cut until a timeout runs out.")
                    .with(node_)};
    }

    Explanation operator()(const events::LinkCut& body) const {
        return {Tone::Bad,
                body.oneWay
                    ? phrase("Events", "Nothing gets from node %1 to node %2").with(node_, body.peer)
                    : phrase("Events", "The link between nodes %1 and %2 is cut").with(node_, body.peer),
                phrase("Events", "The connections stay open, so neither node is told. Messages are stuck "
                                 "until the link heals, or until a timeout closes their connection.")};
    }

    Explanation operator()(const events::LinkDelayed& body) const {
        const Tone tone = body.ms == 0 ? Tone::Good : Tone::Warning;
        if (body.peer == noNode) {
            return {tone,
                    phrase("Events", "Broker %1 answers clients %2 late").with(node_, durationText(body.ms)),
                    phrase("Events",
                           "A client that waits longer than request.timeout.ms sends its request again.")};
        }
        return {tone,
                phrase("Events", "The link between nodes %1 and %2 takes %3 longer")
                    .with(node_, body.peer, durationText(body.ms)),
                phrase("Events", "The delay applies in both directions, so a request and its response are "
                                 "delayed by twice that.")};
    }

    Explanation operator()(const events::ReplicaSlowed& body) const {
        return {
            body.ms == 0 ? Tone::Good : Tone::Warning,
            phrase("Events", "Each fetch of broker %1 takes %2 longer").with(node_, durationText(body.ms)),
            phrase("Events", "While it is in the ISR, writes with acks=all wait for it.")};
    }

    Explanation operator()(const events::ReplyLost& body) const {
        return {
            Tone::Warning,
            phrase("Events", "A reply from broker %1 to %2 was lost").with(node_, body.clientId),
            phrase("Events", "The broker did what was asked, but the client sees only a closed connection.")};
    }

    Explanation operator()(const events::FaultsHealed&) const {
        return {
            Tone::Good, phrase("Events", "All links and disks work again"),
            phrase("Events",
                   "Messages that were stuck on the cut links are delivered now, even those sent long ago.")};
    }

    Explanation operator()(const events::CheckpointSaved& body) const {
        return {Tone::Good, phrase("Events", "Checkpoint %1 was saved").with(body.name),
                phrase("Events", "All nodes stopped while their files were copied, so the checkpoint shows "
                                 "them all at the same moment.")};
    }

    Explanation operator()(const events::CheckpointRestored& body) const {
        return {Tone::Warning, phrase("Events", "The cluster returned to checkpoint %1").with(body.name),
                phrase("Events", "Restart your clients. They remember offsets and epochs from after the "
                                 "checkpoint, which no longer exist.")};
    }

    Explanation operator()(const events::AppStarted& body) const {
        return {Tone::Good, phrase("Events", "Application %1 started").with(body.app),
                phrase("Events", "The ledger follows each record that it writes or reads, and counts those "
                                 "that are lost or duplicated.")};
    }

    Explanation operator()(const events::AppStopped& body) const {
        return {Tone::Neutral, phrase("Events", "Application %1 stopped").with(body.app),
                phrase("Events", "It finished what it had begun, and closed its connections.")};
    }

    Explanation operator()(const events::AppCrashed& body) const {
        return {
            Tone::Bad, phrase("Events", "Application %1 crashed").with(body.app),
            reasonFor(cause_,
                      phrase("Events", "The brokers were not told. A consumer's partitions stay assigned to "
                                       "it, and an open transaction stays open, until a timeout runs out."))};
    }

    Explanation operator()(const events::AppHung& body) const {
        return {Tone::Warning, phrase("Events", "Application %1 hangs").with(body.app),
                phrase("Events", "Its code is stuck, but its Kafka client still runs. A consumer sends "
                                 "heartbeats but no longer polls, and an open transaction stays open.")};
    }

    Explanation operator()(const events::AppSlowed& body) const {
        return {Tone::Warning,
                phrase("Events", "Application %1 takes %2 longer for each record")
                    .with(body.app, durationText(body.ms)),
                phrase("Events", "A consumer falls behind, and a producer sends less.")};
    }

    Explanation operator()(const events::AppResumed& body) const {
        return {Tone::Good, phrase("Events", "Application %1 goes on at its usual pace").with(body.app),
                phrase("Events", "If it lost its partitions or its transaction in the meantime, it finds out "
                                 "only when a broker refuses a request.")};
    }

    Explanation operator()(const events::RecordsLost& body) const {
        return {
            Tone::Bad,
            phrase("Events", "%1 lost records of %2 (records: %3)").with(body.partition, body.by, body.count),
            phrase("Events",
                   "The producer was told that they were written, but the log does not have them.")};
    }

    Explanation operator()(const events::RecordsDuplicated& body) const {
        return {
            Tone::Bad,
            phrase("Events", "%1 holds records of %2 twice (records: %3)")
                .with(body.partition, body.by, body.count),
            phrase("Events",
                   "The producer sent them again, and the broker could not tell that it already had them.")};
    }

    Explanation operator()(const events::RecordsReordered& body) const {
        return {Tone::Bad,
                phrase("Events", "%1 holds records of %2 out of order (records: %3)")
                    .with(body.partition, body.by, body.count),
                phrase("Events", "A later batch was written while an earlier one waited for its retry.")};
    }

    Explanation operator()(const events::RecordsSkipped& body) const {
        return {Tone::Bad,
                phrase("Events", "%1: group %2 skipped records (records: %3)")
                    .with(body.partition, body.by, body.count),
                phrase("Events", "The group has moved past them, and none of its members processed them.")};
    }

    Explanation operator()(const events::RecordsReprocessed& body) const {
        return {Tone::Warning,
                phrase("Events", "%1: group %2 processed records again (records: %3)")
                    .with(body.partition, body.by, body.count),
                phrase("Events", "The group got them again, as it does after a rewind, and with records that "
                                 "were processed but not committed or acknowledged in time.")};
    }

private:
    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
