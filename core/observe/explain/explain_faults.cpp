#include "core/observe/explain/explain_faults.h"

namespace vitrine::cluster {

Explanation FaultExplainer::operator()(const events::NodeLostPower&) const {
    return {Tone::Bad, say(VITRINE_PHRASE("Events", "Node %1 lost power"), node_),
            say(VITRINE_PHRASE(
                "Events",
                "What it had written but not synced may be gone. Only other replicas still have that."))};
}

Explanation FaultExplainer::operator()(const events::NodeWiped&) const {
    return {
        Tone::Bad, say(VITRINE_PHRASE("Events", "The disk of node %1 was wiped"), node_),
        say(VITRINE_PHRASE("Events", "When it starts, it has to copy everything again from the others."))};
}

Explanation FaultExplainer::operator()(const events::DiskFilled&) const {
    return {Tone::Bad, say(VITRINE_PHRASE("Events", "The disk of node %1 is full"), node_),
            say(VITRINE_PHRASE("Events", "Its next write fails, and a node that cannot write stops."))};
}

Explanation FaultExplainer::operator()(const events::NodeIsolated&) const {
    return {Tone::Bad, say(VITRINE_PHRASE("Events", "Node %1 is cut off from the other nodes"), node_),
            say(VITRINE_PHRASE("Events",
                               "Clients still reach it, and only a timeout can tell it or the others."))};
}

Explanation FaultExplainer::operator()(const events::LinkCut& body) const {
    return {Tone::Bad,
            body.oneWay
                ? say(VITRINE_PHRASE("Events", "Nothing gets from node %1 to node %2"), node_, body.peer)
                : say(VITRINE_PHRASE("Events", "The link between nodes %1 and %2 is cut"), node_, body.peer),
            say(VITRINE_PHRASE(
                "Events",
                "No connection closes. Their bytes wait until the link heals, or until they give up."))};
}

Explanation FaultExplainer::operator()(const events::LinkDelayed& body) const {
    const Tone tone = body.ms == 0 ? Tone::Good : Tone::Warning;
    if (body.peer == noNode) {
        return {
            tone,
            say(VITRINE_PHRASE("Events", "Broker %1 answers clients %2 late"), node_, durationText(body.ms)),
            say(VITRINE_PHRASE(
                "Events", "A client that waits longer than request.timeout.ms sends its request again."))};
    }
    return {tone,
            say(VITRINE_PHRASE("Events", "The link between nodes %1 and %2 takes %3 longer"), node_,
                body.peer, durationText(body.ms)),
            say(VITRINE_PHRASE("Events",
                               "That holds each way, so a request and its answer take twice as much."))};
}

Explanation FaultExplainer::operator()(const events::ReplicaSlowed& body) const {
    return {body.ms == 0 ? Tone::Good : Tone::Warning,
            say(VITRINE_PHRASE("Events", "Each fetch of broker %1 takes %2 longer"), node_,
                durationText(body.ms)),
            say(VITRINE_PHRASE("Events", "While it is in the ISR, writes with acks=all wait for it."))};
}

Explanation FaultExplainer::operator()(const events::ReplyLost& body) const {
    return {Tone::Warning,
            say(VITRINE_PHRASE("Events", "A reply from broker %1 to %2 was lost"), node_, body.clientId),
            say(VITRINE_PHRASE(
                "Events", "The broker did what was asked, but the client sees only a closed connection."))};
}

Explanation FaultExplainer::operator()(const events::FaultsHealed&) const {
    return {Tone::Good, say(VITRINE_PHRASE("Events", "All links and disks work again")),
            say(VITRINE_PHRASE("Events", "What the cuts held back now arrives, however old it is."))};
}

Explanation FaultExplainer::operator()(const events::CheckpointSaved& body) const {
    return {Tone::Good, say(VITRINE_PHRASE("Events", "Checkpoint %1 was saved"), body.name),
            say(VITRINE_PHRASE("Events", "All nodes stopped for a moment, so that their files agree."))};
}

Explanation FaultExplainer::operator()(const events::CheckpointRestored& body) const {
    return {Tone::Warning, say(VITRINE_PHRASE("Events", "The cluster returned to checkpoint %1"), body.name),
            say(VITRINE_PHRASE("Events", "Clients remember a future that is gone now, so restart yours."))};
}

Explanation FaultExplainer::operator()(const events::AppStarted& body) const {
    return {Tone::Good, say(VITRINE_PHRASE("Events", "Application %1 started"), body.app),
            say(VITRINE_PHRASE("Events", "The ledger follows each record that it writes or reads."))};
}

Explanation FaultExplainer::operator()(const events::AppStopped& body) const {
    return {Tone::Neutral, say(VITRINE_PHRASE("Events", "Application %1 stopped"), body.app),
            say(VITRINE_PHRASE("Events", "It finished what it had begun, and closed its connections."))};
}

Explanation FaultExplainer::operator()(const events::AppCrashed& body) const {
    return {Tone::Bad, say(VITRINE_PHRASE("Events", "Application %1 crashed"), body.app),
            reasonFor(cause_,
                      say(VITRINE_PHRASE("Events", "It told nobody, so what it held waits for a timeout.")))};
}

Explanation FaultExplainer::operator()(const events::AppHung& body) const {
    return {
        Tone::Warning, say(VITRINE_PHRASE("Events", "Application %1 hangs"), body.app),
        say(VITRINE_PHRASE(
            "Events", "Its client still runs, but a transaction stays open and a consumer polls no more."))};
}

Explanation FaultExplainer::operator()(const events::AppSlowed& body) const {
    return {Tone::Warning,
            say(VITRINE_PHRASE("Events", "Application %1 takes %2 longer for each record"), body.app,
                durationText(body.ms)),
            say(VITRINE_PHRASE("Events", "A consumer falls behind, and a producer sends less."))};
}

Explanation FaultExplainer::operator()(const events::AppResumed& body) const {
    return {Tone::Good, say(VITRINE_PHRASE("Events", "Application %1 goes on at its usual pace"), body.app),
            say(VITRINE_PHRASE("Events",
                               "It does not know what has happened meanwhile, until a broker tells it."))};
}

Explanation FaultExplainer::operator()(const events::RecordsLost& body) const {
    return {Tone::Bad,
            say(VITRINE_PHRASE("Events", "%1 lost records of %2 (records: %3)"), body.partition, body.by,
                body.count),
            say(VITRINE_PHRASE(
                "Events", "The producer was told that they were written, but the log does not have them."))};
}

Explanation FaultExplainer::operator()(const events::RecordsDuplicated& body) const {
    return {Tone::Bad,
            say(VITRINE_PHRASE("Events", "%1 holds records of %2 twice (records: %3)"), body.partition,
                body.by, body.count),
            say(VITRINE_PHRASE(
                "Events",
                "The producer sent them again, and the broker could not tell that it already had them."))};
}

Explanation FaultExplainer::operator()(const events::RecordsReordered& body) const {
    return {Tone::Bad,
            say(VITRINE_PHRASE("Events", "%1 holds records of %2 out of order (records: %3)"), body.partition,
                body.by, body.count),
            say(VITRINE_PHRASE("Events",
                               "A later batch was written while an earlier one waited for its retry."))};
}

Explanation FaultExplainer::operator()(const events::RecordsSkipped& body) const {
    return {Tone::Bad,
            say(VITRINE_PHRASE("Events", "%1: group %2 skipped records (records: %3)"), body.partition,
                body.by, body.count),
            say(VITRINE_PHRASE("Events",
                               "The group has moved past them, and none of its members processed them."))};
}

Explanation FaultExplainer::operator()(const events::RecordsReprocessed& body) const {
    return {Tone::Warning,
            say(VITRINE_PHRASE("Events", "%1: group %2 processed records again (records: %3)"),
                body.partition, body.by, body.count),
            say(VITRINE_PHRASE(
                "Events",
                "A member started from the committed offset, which was behind the work already done."))};
}

} // namespace vitrine::cluster
