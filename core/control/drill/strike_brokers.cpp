// The strikes in which a broker misbehaves, and the program is left alone.

#include "core/control/drill/strikes.h"

#include <algorithm>

namespace vitrine::drill::strikes {

namespace actions = cluster::actions;
using cluster::phrase;
using events::RequestFate;
using protocol::ApiKey;

namespace {

/// Under `kafka` timing, a killed broker leads until its session has run out.
constexpr Duration electionPatience = 20s;

Phrase loseReply(Run& run, rpc::RequestFault fault, Phrase step) {
    if (Phrase why = lacks(run, fault.api); !why.text.empty()) {
        return why;
    }
    fault.fate = RequestFate::Drop;
    fault.after = true;
    if (!provoke(run, fault)) {
        return neverCame();
    }
    run.heal();
    run.tell(std::move(step));
    return {};
}

/// Some programs try again a few times before they skip a record: Spring does ten times, with a fetch for
/// each.
void outlastRetries(Run& run, int64_t exits) {
    int64_t fired = 0;
    Duration firedAt{};
    const auto hasGivenUp = [&] {
        firedAt = std::exchange(fired, run.fired()) != run.fired() ? run.stage.elapsed() : firedAt;
        return run.program.exits() > exits || (!run.habits.hasStages() && !run.abandoned().empty()) ||
               run.stage.elapsed() - firedAt > 500ms + run.pace.quiet();
    };
    run.await(hasGivenUp, 8s + 10 * run.pace.silence);
}

Phrase failWith(Run& run, ErrorCode error, const Phrase& step) {
    if (Phrase why = lacks(run, ApiKey::Produce); !why.text.empty()) {
        return why;
    }
    rpc::RequestFault fault = onWrite(run, RequestFate::Fail);
    fault.error = error;
    fault.count.reset();
    const int64_t exits = run.program.exits();
    if (!provoke(run, fault)) {
        return neverCame();
    }
    run.await([&] { return run.program.exits() > exits; }, run.random.between(500ms, 900ms),
              Run::Flow::Steady);
    if (error == ErrorCode::TopicAuthorizationFailed) {
        outlastRetries(run, exits);
    }
    run.heal();
    run.tell(step.with(errorName(error)));
    if (!run.habits.hasStages()) {
        tellAbandoned(run);
    }
    if (run.program.exits() > exits) {
        run.tell(
            phrase("Events", "It exited with status %1, and was restarted.").with(run.program.lastStatus()));
    }
    return {};
}

bool anyPartition(const cluster::ClusterView& view, const auto& test) {
    return std::ranges::any_of(view.topics, [&](const cluster::TopicView& topic) {
        return std::ranges::any_of(topic.partitions, test);
    });
}

/// Null until it has reported.
const ReplicaReport* reportOfLeader(const cluster::PartitionView& partition) {
    const auto replica =
        std::ranges::find(partition.replicas, partition.leader, &cluster::ReplicaView::broker);
    return replica != partition.replicas.end() ? replica->report.get() : nullptr;
}

/// One that the program writes to. A coordinator would take the next commit with it, and the program might
/// then write the lost records again.
std::optional<NodeId> leaderToKill(Run& run, const cluster::TopicView& topic) {
    std::vector<NodeId> leaders;
    for (const cluster::PartitionView& partition : topic.partitions) {
        if (partition.leader != noNode && partition.highWatermark > Offset{1} &&
            std::ranges::count(run.view().groups, partition.leader, &cluster::GroupView::coordinator) == 0) {
            leaders.push_back(partition.leader);
        }
    }
    return leaders.empty() || run.terms.isProducer()
               ? std::nullopt
               : std::optional(leaders[run.random.index(leaders.size())]);
}

/// Until the others know that they lead, they would still take what the dead leader had sent.
void killAndAwaitSuccessors(Run& run, NodeId broker) {
    run.perform(actions::ControlNode{actions::NodeVerb::Kill, broker});
    const auto isUnsettled = [&](const cluster::PartitionView& partition) {
        const ReplicaReport* report = reportOfLeader(partition);
        return partition.leader == broker ||
               (report != nullptr && report->leaderEpoch != partition.leaderEpoch);
    };
    run.await([&] { return !anyPartition(run.view(), isUnsettled); }, electionPatience);
}

/// A second broker may only be killed once the first is in sync again: Kafka promises nothing otherwise.
void recover(Run& run) {
    run.heal();
    run.perform(actions::Recover{});
    const auto lags = [](const cluster::PartitionView& partition) {
        return partition.isr.size() < partition.replicas.size();
    };
    if (!run.await([&] { return !anyPartition(run.view(), lags); }, cluster::actionPatience)) {
        throw Problem(phrase("Events", "The drill's cluster did not get back in sync."));
    }
}

} // namespace

Phrase loseWriteReply(Run& run) {
    return loseReply(
        run, onWrite(run, RequestFate::Drop),
        phrase("Events", "One of its writes was stored, but the connection broke before the reply."));
}

Phrase loseCommitReply(Run& run) {
    return loseReply(
        run, {.api = commitApi(run)},
        run.habits.shares()
            ? phrase("Events", "The connection broke before a reply. That ended its share session, and "
                               "released the records that it held.")
            : phrase("Events", "Its commit was stored, but the connection broke before the reply."));
}

Phrase loseTransactionReply(Run& run) {
    return loseReply(
        run, {.api = ApiKey::EndTxn},
        phrase("Events",
               "The end of its transaction was stored, but the connection broke before the reply."));
}

Phrase failWrites(Run& run) {
    return failWith(run, ErrorCode::NotEnoughReplicas,
                    phrase("Events", "For a moment its writes failed with %1, which clients retry."));
}

Phrase refuseWrites(Run& run) {
    return failWith(run, ErrorCode::TopicAuthorizationFailed,
                    phrase("Events", "For a moment its writes failed with %1, which clients do not retry."));
}

Phrase killLeader(Run& run) {
    if (Phrase why = lacks(run, ApiKey::Produce); !why.text.empty()) {
        return why;
    }
    rpc::RequestFault fault = onWrite(run, RequestFate::Hold);
    const cluster::TopicView* topic = run.view().topic(fault.topic.value_or(""));
    if (run.view().spec.brokers < 2 || (topic != nullptr && topic->partitions.front().replicas.size() < 2)) {
        return phrase("Events", "Its output has only one replica.");
    }
    fault.broker = topic != nullptr ? leaderToKill(run, *topic) : std::nullopt;
    if (!provoke(run, fault)) {
        return neverCame();
    }
    const NodeId leader = run.held()->request.node;
    for (const cluster::NodeView& node : run.view().nodes) {
        if (node.broker && node.id != leader) {
            run.perform(actions::SlowReplica{node.id, toMilliseconds(2 * electionPatience)});
        }
    }
    run.release();
    const auto isAhead = [&](const cluster::PartitionView& partition) {
        const ReplicaReport* report = reportOfLeader(partition);
        return partition.leader == leader && report != nullptr && report->logEnd > report->highWatermark;
    };
    run.await([&] { return anyPartition(run.view(), isAhead); }, 1s);
    // Time for an acknowledgement to reach it, if it did not ask to wait for the followers.
    run.pause(200ms);
    run.tell(phrase("Events", "It wrote to broker %1, whose followers had fallen behind.").with(leader));
    killAndAwaitSuccessors(run, leader);
    run.tell(
        phrase("Events", "Broker %1 was killed, and a follower took over without that write.").with(leader));
    recover(run);
    return {};
}

Phrase killCoordinator(Run& run) {
    NodeId coordinator = noNode;
    for (const cluster::GroupView& group : run.view().groups) {
        coordinator = group.coordinator;
    }
    if (run.habits.isTransactional() && (coordinator == noNode || run.random.chance(0.5))) {
        if (!provoke(run, {.fate = RequestFate::Hold, .api = ApiKey::EndTxn, .after = true})) {
            return neverCame();
        }
        coordinator = run.held()->request.node;
        run.tell(
            phrase("Events", "Broker %1, the coordinator of its transaction, was killed.").with(coordinator));
    } else if (coordinator != noNode) {
        run.feedWave();
        run.tell(phrase("Events", "Broker %1, the coordinator of its group, was killed.").with(coordinator));
    } else {
        return phrase("Events", "It has no group and no transactions.");
    }
    killAndAwaitSuccessors(run, coordinator);
    recover(run);
    return {};
}

} // namespace vitrine::drill::strikes
