#include "core/base/callback.h"
#include "core/observe/explain/explain_clients.h"
#include "core/observe/explain/explain_faults.h"
#include "core/observe/explain/explain_groups.h"
#include "core/observe/explain/explain_logs.h"
#include "core/observe/explain/explain_observed.h"
#include "core/observe/explain/phrases.h"
#include "core/spec/cluster_spec.h"

namespace vitrine::cluster {
namespace {

/// One call operator for each kind of event.
class Explainer {
public:
    explicit Explainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::NodeStarted&) const {
        return tell(
            Tone::Good,
            byRole(phrase("Events", "Broker %1 started"), phrase("Events", "Controller %1 started")),
            isBroker()
                ? phrase("Events", "It checks its logs, then registers with the active controller.")
                : phrase("Events", "It replays its metadata log, then looks for the quorum's leader."));
    }

    Explanation operator()(const events::NodeKilled&) const {
        return tell(
            Tone::Bad,
            is<causes::Requested>(cause_) ? byRole(phrase("Events", "You killed broker %1"),
                                                   phrase("Events", "You killed controller %1"))
                                          : byRole(phrase("Events", "Broker %1 was killed"),
                                                   phrase("Events", "Controller %1 was killed")),
            isBroker()
                ? phrase("Events", "SIGKILL: it had no chance to hand over the partitions that it led.")
                : phrase("Events",
                         "SIGKILL: the quorum goes on as long as a majority of the controllers is left."));
    }

    Explanation operator()(const events::NodeStopped&) const {
        return tell(Tone::Warning,
                    byRole(phrase("Events", "Broker %1 stopped"), phrase("Events", "Controller %1 stopped")),
                    phrase("Events", "It synced its logs to disk before it stopped, so it need not repair "
                                     "them when it starts again."));
    }

    Explanation operator()(const events::NodeFrozen&) const {
        return tell(Tone::Warning,
                    is<causes::Requested>(cause_) ? byRole(phrase("Events", "You froze broker %1"),
                                                           phrase("Events", "You froze controller %1"))
                                                  : byRole(phrase("Events", "Broker %1 was frozen"),
                                                           phrase("Events", "Controller %1 was frozen")),
                    phrase("Events", "SIGSTOP: the process is paused, but its connections stay open. The "
                                     "other nodes will not notice until a timeout runs out."));
    }

    Explanation operator()(const events::NodeThawed&) const {
        return tell(Tone::Good,
                    is<causes::Requested>(cause_) ? byRole(phrase("Events", "You thawed broker %1"),
                                                           phrase("Events", "You thawed controller %1"))
                                                  : byRole(phrase("Events", "Broker %1 was thawed"),
                                                           phrase("Events", "Controller %1 was thawed")),
                    phrase("Events", "SIGCONT: the process goes on from where it was paused. Until it learns "
                                     "what has changed, it may still think that it is a leader."));
    }

    Explanation operator()(const events::NodeCrashed&) const {
        return tell(Tone::Bad,
                    byRole(phrase("Events", "Broker %1 died"), phrase("Events", "Controller %1 died")),
                    phrase("Events", "Its process ended without being asked to."));
    }

    Explanation operator()(const events::TimingChanged& body) const {
        if (body.timing == Timing::Fast) {
            return tell(Tone::Neutral, phrase("Events", "The cluster now uses fast timing"),
                        phrase("Events", "A node that dies is noticed at once. One that is frozen or cut off "
                                         "is noticed within seconds."));
        }
        return tell(
            Tone::Neutral, phrase("Events", "The cluster now uses Kafka's timing"),
            phrase("Events", "Failures are noticed by Kafka's timeouts alone, as they are in production."));
    }

    Explanation operator()(const events::ElectionStarted& body) const {
        return tell(is<causes::Startup>(cause_) ? Tone::Neutral : Tone::Warning,
                    phrase("Events", "Controller %1 stands for election in epoch %2").with(node_, body.epoch),
                    phrase("Events", "It knows of no active controller, so it asks the other controllers for "
                                     "their votes. Metadata cannot change until one is elected."));
    }

    Explanation operator()(const events::ControllerElected& body) const {
        return {Tone::Good,
                phrase("Events", "Controller %1 leads the quorum in epoch %2").with(node_, body.epoch),
                phrase("Events", "Controllers %1 voted for it, and they are a majority. None votes for a log "
                                 "that is behind its own, so the winner has everything that was committed.")
                    .with(body.votes)};
    }

    Explanation operator()(const events::ControllerResigned& body) const {
        const Phrase what =
            phrase("Events", "Controller %1 stepped down from epoch %2").with(node_, body.epoch);
        if (is<causes::ControlledShutdown, causes::Requested>(cause_)) {
            return {Tone::Warning, what,
                    phrase("Events",
                           "It is stopping cleanly, and asks the others to elect a successor at once.")};
        }
        return tell(Tone::Warning, what,
                    phrase("Events", "Metadata cannot change until another controller is elected."));
    }

    Explanation operator()(const events::SnapshotWritten& body) const {
        return {
            Tone::Neutral,
            phrase("Events", "Node %1 wrote a metadata snapshot at offset %2").with(node_, body.endOffset),
            phrase("Events", "The snapshot (%1) holds all metadata as of that offset, so the log before it "
                             "can now be deleted.")
                .with(sizeText(body.bytes))};
    }

    Explanation operator()(const events::SnapshotFetched& body) const {
        return tell(Tone::Neutral,
                    phrase("Events", "Node %1 fetched the metadata snapshot at offset %2")
                        .with(node_, body.endOffset),
                    phrase("Events", "The active controller has already deleted the metadata records that "
                                     "this node needs, so the node copied a snapshot (%1) instead.")
                        .with(sizeText(body.bytes)));
    }

    Explanation operator()(const events::BrokerRegistered& body) const {
        return tell(
            Tone::Neutral,
            phrase("Events", "Broker %1 registered, with broker epoch %2").with(body.broker, body.epoch),
            phrase("Events", "It stays fenced, which means out of service, until it has caught up with the "
                             "metadata log."));
    }

    Explanation operator()(const events::BrokerFenced& body) const {
        const Phrase what = phrase("Events", "Controller %1 fenced broker %2").with(node_, body.broker);
        if (is<causes::ConnectionRefused>(cause_)) {
            return {
                Tone::Warning, what,
                phrase("Events",
                       "The broker's connection closed and a new one was refused, so its process is gone.")};
        }
        if (const auto* timeout = std::get_if<causes::Timeout>(&cause_)) {
            return {Tone::Warning, what,
                    phrase("Events", "It missed its heartbeats for %1 (%2).")
                        .with(timeout->setting, durationText(timeout->ms))};
        }
        if (is<causes::ControlledShutdown>(cause_)) {
            return {Tone::Neutral, what,
                    phrase("Events", "The broker is stopping cleanly. Other replicas now lead its partitions "
                                     "wherever they can, so it may stop.")};
        }
        return tell(Tone::Warning, what,
                    phrase("Events", "A fenced broker leads nothing, and clients are not sent to it."));
    }

    Explanation operator()(const events::BrokerUnfenced& body) const {
        return {
            Tone::Good, phrase("Events", "Controller %1 unfenced broker %2").with(node_, body.broker),
            phrase("Events",
                   "It sends heartbeats and has caught up with the metadata log, so clients may use it.")};
    }

    Explanation operator()(const events::BrokerShuttingDown& body) const {
        return {
            Tone::Neutral, phrase("Events", "Broker %1 asked to shut down").with(body.broker),
            phrase(
                "Events",
                "The controller first gives its partitions other leaders, so that clients barely notice.")};
    }

    Explanation operator()(const events::BrokerUnregistered& body) const {
        return {Tone::Neutral, phrase("Events", "Broker %1 left the cluster for good").with(body.broker),
                phrase("Events", "It had no replicas left, and no new ones will be placed on it.")};
    }

    Explanation operator()(const events::TopicCreated& body) const {
        const Phrase what = phrase("Events", "Topic %1 was created (partitions: %2, replicas: %3)")
                                .with(body.topic, body.partitions, body.replicationFactor);
        if (isInternalTopic(body.topic)) {
            return {Tone::Neutral, what,
                    phrase("Events", "Kafka keeps its own state in topics, and creates them on first use.")};
        }
        return tell(
            Tone::Neutral, what,
            phrase("Events",
                   "A client asked for it, and the controller spread its replicas over the brokers."));
    }

    Explanation operator()(const events::TopicDeleted& body) const {
        return tell(
            Tone::Neutral, phrase("Events", "Topic %1 was deleted").with(body.topic),
            phrase("Events",
                   "Its records are deleted too, and so are the offsets that groups committed for it."));
    }

    Explanation operator()(const events::LeaderChanged& body) const {
        if (body.to == noNode) {
            return {Tone::Bad, phrase("Events", "%1 has no leader").with(body.partition),
                    phrase("Events",
                           "None of the replicas that are running is sure to have every acknowledged "
                           "record. The partition stays offline until one that has them comes back.")};
        }
        const Phrase what = phrase("Events", "%1: broker %2 leads, epoch %3 → %4")
                                .with(body.partition, body.to, raw(body.epoch) - 1, body.epoch);
        const Phrase nextInSync = phrase(
            "Events", "It was the next in-sync replica, so no record acknowledged with acks=all is missing.");
        if (is<causes::BrokerFenced, causes::UncleanShutdown, causes::NewIncarnation>(cause_)) {
            return {Tone::Good, what, nextInSync};
        }
        return tell(is<causes::UncleanElection>(cause_) ? Tone::Bad : Tone::Good, what, nextInSync);
    }

    Explanation operator()(const events::IsrChanged& body) const {
        const Phrase what = phrase("Events", "%1: ISR %2 → %3").with(body.partition, body.from, body.to);
        const int64_t spare = std::ssize(body.to) - body.minInsyncReplicas;
        if (is<causes::UncleanElection>(cause_)) {
            return tell(Tone::Bad, what, {});
        }
        if (body.to.size() >= body.from.size()) {
            return tell(spare < 0 ? Tone::Warning : Tone::Good, what,
                        phrase("Events", "A replica has caught up, and counts as in sync again."));
        }
        return {spare < 0 ? Tone::Bad : Tone::Warning, what, whyIsrShrank(spare, body.minInsyncReplicas)};
    }

    Explanation operator()(const events::ReplicasChanged& body) const {
        const Phrase what = phrase("Events", "%1: replicas %2 → %3").with(body.partition, body.from, body.to);
        if (body.to.size() > body.from.size()) {
            return {Tone::Neutral, what,
                    phrase("Events",
                           "A reassignment began. The old replicas stay until the new ones are in sync.")};
        }
        return {Tone::Good, what, reasonFor(causes::Reassigned{}, {})};
    }

    Explanation operator()(const events::TransactionAborted& body) const {
        const Phrase what =
            phrase("Events", "Broker %1 aborted the transaction of %2").with(node_, body.transactionalId);
        if (const auto* timeout = std::get_if<causes::Timeout>(&cause_)) {
            return {Tone::Warning, what,
                    phrase("Events",
                           "It stayed open for longer than %1 (%2), holding back read_committed consumers.")
                        .with(timeout->setting, durationText(timeout->ms))};
        }
        if (is<causes::Requested>(cause_)) {
            return {Tone::Warning, what,
                    phrase("Events", "It was ended early, on request, as if it had timed out. Its producer "
                                     "cannot commit it any more.")};
        }
        return {Tone::Warning, what,
                phrase("Events", "A new producer started with the same transactional id. The old one is "
                                 "fenced, and can write no more.")};
    }

    Explanation operator()(const events::ConnectionDropped& body) const {
        return tell(
            Tone::Warning,
            node_ == noNode
                ? phrase("Events", "The schema registry closed the connection from %1")
                      .with(body.peer.toString())
                : phrase("Events", "Node %1 closed the connection from %2").with(node_, body.peer.toString()),
            phrase("Events", "It could not serve a request. Other connections are not affected."));
    }

    Explanation operator()(const events::UserRefused& body) const {
        return {Tone::Warning,
                phrase("Events", "The user %1 was refused at %2").with(body.user, body.listener.toString()),
                phrase("Events",
                       "Of this machine's users, only the cluster's owner and root may connect. To let "
                       "this one in, start the cluster with --allow-users %1, or --allow-users all.")
                    .with(body.user)};
    }

private:
    bool isBroker() const { return raw(node_) < ClusterSpec::firstControllerId; }
    Phrase byRole(const Phrase& broker, const Phrase& controller) const {
        return (isBroker() ? broker : controller).with(node_);
    }

    /// The reason is the cause's own sentence, or `usualWhy` if it has none.
    Explanation tell(Tone tone, Phrase what, Phrase usualWhy) const {
        return {tone, std::move(what), reasonFor(cause_, std::move(usualWhy))};
    }

    Phrase whyIsrShrank(int64_t spare, int32_t minimum) const {
        if (spare < 0) {
            return phrase(
                       "Events",
                       "min.insync.replicas is %1: acks=all writes are refused until a replica catches up.")
                .with(minimum);
        }
        if (const auto* timeout = std::get_if<causes::Timeout>(&cause_);
            timeout != nullptr && timeout->node != noNode) {
            return phrase("Events",
                          "Broker %1 did not catch up within %2 (%3), so writes no longer wait for it.")
                .with(timeout->node, timeout->setting, durationText(timeout->ms));
        }
        if (spare == 0 && !is<causes::UncleanShutdown>(cause_)) {
            return phrase("Events", "min.insync.replicas is %1: if one more replica leaves the ISR, acks=all "
                                    "writes are refused.")
                .with(minimum);
        }
        return reasonFor(cause_, phrase("Events", "Writes no longer wait for the replica that left."));
    }

    NodeId node_;
    const Cause& cause_;
};

bool isAboutInternalTopic(const Event& event) {
    return std::visit(
        [](const auto& body) {
            std::string_view topic;
            if constexpr (requires { body.partition.topic; }) {
                topic = body.partition.topic;
            } else if constexpr (requires { body.topic; }) {
                topic = body.topic;
            }
            return isInternalTopic(topic) || topic == metadataTopic;
        },
        event.body);
}

} // namespace

bool isRoutine(const Event& event) {
    return is<events::SegmentRolled, events::SegmentsDeleted, events::LogCompacted, events::SnapshotWritten>(
        event.body);
}

Explanation explain(const Event& event) {
    Explanation explanation =
        std::visit(Overloaded{Explainer(event), FaultExplainer(event), LogExplainer(event),
                              ClientExplainer(event), GroupExplainer(event)},
                   event.body);
    if (is<causes::Observed>(event.cause)) {
        explanation = asObserved(event, std::move(explanation));
    }
    explanation.routine = isRoutine(event);
    // Damage is shown even in an internal topic, since a person may have to act.
    explanation.internal =
        isAboutInternalTopic(event) && !is<events::LogDamaged, events::LogSetAside>(event.body);
    return explanation;
}

} // namespace vitrine::cluster
