#include "ui/model/forecasts.h"

#include "ui/model/format.h"

namespace vitrine::ui {

namespace {

bool isInSync(const cluster::PartitionView& partition, NodeId broker) {
    return std::ranges::count(partition.isr, broker) > 0;
}

} // namespace

void Forecasts::say(bool holds, Tone tone, const QString& sentence) {
    if (holds) {
        lines_ << sentence;
        tone_ = std::max(tone_, tone);
    }
}

int Forecasts::countPartitions(const std::function<bool(const cluster::PartitionView&)>& holds) const {
    int64_t count = 0;
    for (const cluster::TopicView& topic : view_.topics) {
        count += scope_ == cluster::TopicScope::AllTopics || !topic.internal
                     ? std::ranges::count_if(topic.partitions, holds)
                     : 0;
    }
    return howMany(count);
}

int Forecasts::countShared(NodeId one, NodeId other) const {
    return countPartitions([&](const auto& each) {
        return (each.leader == one && isInSync(each, other)) || (each.leader == other && isInSync(each, one));
    });
}

Status Forecasts::of(NodeFault fault, NodeId node) {
    const QStringList openings{
        tr("If you kill it now:"),       tr("If you stop it now:"),
        tr("If you freeze it now:"),     tr("If you cut its power now:"),
        tr("If you wipe its disk now:"), tr("If its disk fills up, it crashes at its next write. Then:"),
        tr("If you isolate it now:")};
    lines_ << openings.at(std::to_underlying(fault));
    const int led = countPartitions([&](const auto& each) { return each.leader == node; });
    if (isRunning(view_, node)) {
        const bool silent = fault == NodeFault::Freeze || fault == NodeFault::Isolation;
        say(fault == NodeFault::Stop, Tone::Accent,
            tr("It hands its leadership over to other nodes before it exits."));
        say(fault != NodeFault::Stop && (silent || view_.timing == Timing::Kafka), Tone::Accent,
            tr("The other nodes notice only when a timeout runs out."));
        sayLoss(node);
        say(fault == NodeFault::Isolation && led > 0, Tone::Warning,
            tr("It still takes acks=1 writes for %Ln partition(s), and those may be lost.", nullptr, led));
    }
    if (fault == NodeFault::PowerCut || fault == NodeFault::Wipe) {
        sayDataLoss(node, fault == NodeFault::Wipe);
    }
    return lines_.size() > 1 ? said() : Status();
}

void Forecasts::sayLoss(NodeId node) {
    const cluster::Forecast forecast = cluster::forecastLoss(view_, node, scope_);
    say(forecast.losesQuorum, Tone::Bad,
        tr("The controllers lose their majority, so no leader can be replaced."));
    say(!forecast.offline.empty(), Tone::Bad,
        tr("%Ln partition(s) (is|are) left without a running leader.", nullptr, howMany(forecast.offline)));
    say(!forecast.belowMinIsr.empty(), Tone::Warning,
        tr("%Ln partition(s) (falls|fall) below min.insync.replicas and (refuses|refuse) acks=all writes.",
           nullptr, howMany(forecast.belowMinIsr)));
    say(forecast.controllerMoves, Tone::Accent, tr("The other controllers elect a new active controller."));
    say(!forecast.leadersMoved.empty(), Tone::Accent,
        tr("%Ln partition(s) (gets|get) a new leader.", nullptr, howMany(forecast.leadersMoved)));
    if (tone_ == Tone::Accent) {
        const cluster::Forecast all = cluster::forecastLoss(view_, node, cluster::TopicScope::AllTopics);
        say(!all.offline.empty() || !all.belowMinIsr.empty(), Tone::Warning,
            tr("Some groups can no longer commit offsets."));
    }
    say(tone_ == Tone::Accent, Tone::Accent, tr("No partition stops taking writes."));
}

void Forecasts::sayDataLoss(NodeId node, bool wiped) {
    if (!view_.node(node)->broker) {
        say(wiped, Tone::Bad,
            tr("It forgets its votes and its log. It could then vote twice in one epoch, or help elect a "
               "controller that lacks committed metadata."));
        say(!wiped, Tone::Accent,
            tr("No committed metadata is lost, because a controller syncs to disk before it votes or "
               "acknowledges."));
        return;
    }
    const int alone = countPartitions([&](const auto& each) { return each.isr == std::vector{node}; });
    say(true, Tone::Accent,
        wiped ? tr("It loses all its logs, and copies them again from their leaders.")
              : tr("It loses the records that it has not synced to disk, and copies them again from the "
                   "leaders."));
    say(alone > 0, Tone::Bad,
        tr("It is the last in-sync replica of %Ln partition(s), which may lose records for good.", nullptr,
           alone));
}

Status Forecasts::ofCut(NodeId from, NodeId to) {
    const int shared = countShared(from, to);
    say(shared > 0, Tone::Warning,
        tr("%Ln partition(s) (loses|lose) an in-sync replica after replica.lag.time.max.ms. Until then, "
           "acks=all writes wait.",
           nullptr, shared));
    for (const auto& [node, other] : {std::pair(from, to), std::pair(to, from)}) {
        const bool fromActive = view_.activeController == other;
        say(fromActive && view_.node(node)->broker, Tone::Warning,
            tr("Broker %1 loses touch with the active controller, and is fenced once its heartbeats are "
               "missed.")
                .arg(raw(node)));
        say(fromActive && view_.node(node)->controller, Tone::Warning,
            tr("Controller %1 asks for votes. It gets none, because the other controllers still hear from "
               "the active one.")
                .arg(raw(node)));
    }
    say(lines_.isEmpty(), Tone::Accent,
        tr("Nothing changes for now. These two nodes would use this link only after another failure."));
    return said();
}

Status Forecasts::ofDelay(NodeId node, std::optional<NodeId> peer, int64_t ms) {
    const int shared = peer ? countShared(node, *peer) : 0;
    say(!peer, Tone::Accent,
        tr("Each reply to a client comes %L1 ms later, also to your own clients. A client that times out "
           "meanwhile sends its request again.")
            .arg(ms));
    say(peer.has_value(), Tone::Accent, tr("Each round trip between them takes %L1 ms longer.").arg(2 * ms));
    say(shared > 0, Tone::Warning,
        tr("acks=all writes to %Ln partition(s) are delayed by that much too.", nullptr, shared));
    return said();
}

Status Forecasts::ofSlowReplica(NodeId broker, int64_t ms) {
    const int followed =
        countPartitions([&](const auto& each) { return each.leader != broker && isInSync(each, broker); });
    say(true, Tone::Accent, tr("Each of its fetches takes %L1 ms longer.").arg(ms));
    say(followed > 0, Tone::Warning,
        tr("acks=all writes to %Ln partition(s) wait for it, unless it falls out of their ISR.", nullptr,
           followed));
    return said();
}

Status Forecasts::ofLostReply(NodeId broker) {
    say(true, Tone::Accent,
        tr("It stores the next write, but closes the connection instead of replying. The producer sends the "
           "records again, so they are stored twice unless the producer is idempotent."));
    say(countPartitions([&](const auto& each) { return each.leader == broker; }) == 0, Tone::Accent,
        tr("It leads no partition now, so the next write may take a while to come."));
    return said();
}

} // namespace vitrine::ui
