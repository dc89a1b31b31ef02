// Why a group does not get on. Each check is made only if none before it has found the cause.

#include "core/kafka/client/consumer_protocol.h"
#include "core/observe/doctor/diagnosis.h"
#include "core/spec/shop_plan.h"

namespace vitrine::doctor {

namespace {

using cluster::GroupPartitionView;

constexpr int32_t manyRebalances = 4;
/// For so long after its last sign, a loop counts as going on.
constexpr Timestamp loopEchoMs = 30'000;
constexpr Timestamp stalledMs = 60'000;
constexpr int64_t lagStep = 10;
constexpr int64_t noticeableLagMs = 3000;

/// How often such a group commits by default, with a little to spare.
Timestamp commitPeriodOf(const GroupView& group) {
    return runsStreams(group) ? 35'000 : group.id.starts_with("connect-") ? 65'000 : 5000;
}

/// Returns whether it still goes on.
bool checkPolls(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past) {
    const MissedPolls& missed = past.missedPolls;
    if (missed.count == 0) {
        return false;
    }
    const bool isInferred = missed.proof == MissedPolls::Proof::Inferred;
    const bool isSure = !isInferred || missed.count > 1 || missed.reread;
    Finding& finding = diagnosis.add("poll_interval_exceeded", isSure ? Severity::Error : Severity::Hint,
                                     missed.first, group);
    finding.last = missed.last;
    if (const Client* latest =
            missed.clients.empty() ? nullptr : diagnosis.clients.find(missed.clients.front())) {
        finding.clients = missed.clients;
        finding.clientId = latest->clientId;
    }
    const Client* client = diagnosis.clientOf(finding);
    finding.what =
        (missed.count == 1 ? phrase("Events", "%1 was too slow, and lost its place in group %2")
                           : phrase("Events", "%1 was too slow %3 times, and lost its place in group %2"))
            .with(diagnosis.nameOf(finding), group.id, missed.count);
    const Phrase why =
        dialectOf(client) == Dialect::KafkaJs
            ? phrase("Events",
                     "It kept running, but sent no heartbeat for %1, probably because a handler took that "
                     "long. What it had not committed is fetched again.")
        : isInferred ? phrase("Events", "It left and came back, probably because it did not poll for %1, its "
                                        "max.poll.interval.ms. What it had not committed is fetched again.")
        : missed.proof == MissedPolls::Proof::Late
            ? phrase("Events", "The group waited %1, its max.poll.interval.ms, for it to poll and join a "
                               "rebalance. What it had not committed is fetched again.")
            : phrase("Events",
                     "It said that it had not polled for %1, its max.poll.interval.ms. What it had not "
                     "committed is fetched again.");
    finding.why = why.with(missed.limitMs > 0 ? durationText(missed.limitMs) : "?");
    prescribe(finding, phrase("Events", "Take fewer records at a time, or allow more time for them."),
              Cure::PollInterval, client, std::max<int64_t>(2 * missed.limitMs, 300'000));
    finding.lesson = "rebalance-storm";
    return isSure && diagnosis.view.time - missed.last < (2 * missed.limitMs) + loopEchoMs;
}

/// A group keeps the offsets, and so the lag, of topics that it no longer reads. True where that is unknown.
bool isSubscribed(const GroupView& group, const std::string& topic) {
    return group.members.empty() || std::ranges::any_of(group.members, [&](const MemberReport& member) {
               return member.subscription.empty() || std::ranges::binary_search(member.subscription, topic);
           });
}

/// Whether records come in a topic that it no longer reads.
bool hasStaleLag(const Diagnosis& diagnosis, const GroupView& group) {
    return std::ranges::any_of(group.partitions, [&](const GroupPartitionView& each) {
        const PartitionPast* past = diagnosis.history.partition(
            diagnosis.view.topic(each.partition.topic)->id, each.partition.partition);
        return each.owner.empty() && !isSubscribed(group, each.partition.topic) &&
               (past == nullptr || past->highWatermark > past->earlier);
    });
}

bool checkRebalances(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past) {
    // Kafka Streams follows each change with rebalances of its own.
    const int32_t limit = runsStreams(group) ? 2 * manyRebalances : manyRebalances;
    const Timestamp lasted = past.rebalancedAt - past.futileSince;
    if (past.futileRebalances < limit || diagnosis.isDown(group) ||
        diagnosis.view.time - past.rebalancedAt >
            std::max(loopEchoMs, 2 * lasted / (past.futileRebalances - 1))) {
        return false;
    }
    const bool recordsWait = std::ranges::any_of(group.partitions, [&](const GroupPartitionView& each) {
        // One offset may be a marker.
        if (each.backlog <= 1 || each.committed) {
            return each.backlog > 1 && isSubscribed(group, each.partition.topic);
        }
        // The group may be meant to start at the end. Or it reads all at each run, and does not commit on
        // purpose.
        const Readings readings = diagnosis.readingsOf(group, each.partition);
        return !readings.empty() && !past.wasEmpty;
    });
    Finding& finding = diagnosis.add("rebalance_loop", recordsWait ? Severity::Error : Severity::Hint,
                                     past.futileSince, group);
    finding.what = phrase("Events", "Group %1 keeps rebalancing").with(group.id);
    using enum MemberPast::End;
    const int64_t silent = countGone(past, past.futileSince, {Silent});
    const int64_t left = countGone(past, past.futileSince, {Left, Suspect});
    const Phrase why =
        silent > left ? phrase("Events", "It rebalanced %1 times in %2, and committed nothing new in "
                                         "between. Members keep falling silent until their sessions expire.")
        : left > 0    ? phrase("Events", "It rebalanced %1 times in %2, and committed nothing new in "
                                            "between. Members keep leaving and joining.")
                   : phrase("Events", "It rebalanced %1 times in %2, and committed nothing new in between.");
    finding.why = why.with(past.futileRebalances, secondsText(lasted));
    finding.cure =
        silent > left ? phrase("Events", "Find out why the members crash or pause. If they only pause, raise "
                                         "their session timeout.")
                      : phrase("Events", "Make each consumer once, subscribe once, and keep polling it.");
    finding.lesson = "rebalance-storm";
    return recordsWait;
}

bool checkCommits(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past) {
    if (hasCommitted(group) || diagnosis.isDown(group)) {
        return false;
    }
    Timestamp since = diagnosis.view.time;
    int32_t readings = 0;
    for (const GroupPartitionView& partition : group.partitions) {
        const Readings all = diagnosis.readingsOf(group, partition.partition);
        for (const auto& [client, reading] : all) {
            since = std::min(since, reading->first);
        }
        int32_t again = 0;
        for (const auto& [client, reading] : all) {
            again += reading->covers(all.back().second->start) ? std::max(reading->connections, 1) : 0;
        }
        const Reading* latest = again > readings ? all.back().second : nullptr;
        if (latest != nullptr && diagnosis.sampler.firstRecord(diagnosis.view, partition.partition,
                                                               latest->start, latest->position)) {
            readings = again;
        }
    }
    const Timestamp stableSince = diagnosis.stableSince(group);
    if (diagnosis.view.attachment) {
        // All that shows is that records came while it had members.
        const auto& lags = group.lagHistory;
        const auto start = std::ranges::lower_bound(lags, stableSince + 1, {}, &cluster::LagSample::time);
        const auto grown =
            std::find_if(start, lags.end(), [&](const auto& each) { return each.lag > start->lag; });
        since = grown != lags.end() ? grown->time : since;
    }
    const Timestamp waitedMs =
        diagnosis.view.time - std::max({since, stableSince, diagnosis.history.troubledAt()});
    // A member that closes commits first, if it commits at all. But it may have fetched without polling, so
    // the next one gets its time too.
    const int64_t left = countGone(past, since, {MemberPast::End::Left, MemberPast::End::Suspect});
    const bool rereads = readings > 1 && left > 0 && (left > 1 || waitedMs > commitPeriodOf(group) + 1000);
    if (!rereads && waitedMs < commitPeriodOf(group) + 10'000) {
        return false;
    }
    Finding& finding =
        diagnosis.add("never_commits", rereads ? Severity::Warning : Severity::Hint, since, group);
    finding.what = phrase("Events", "Group %1 has never committed an offset").with(group.id);
    finding.why =
        (rereads ? phrase("Events", "A member left without a commit, so the next one fetched the same "
                                    "records again.")
         : diagnosis.view.attachment
             ? phrase("Events", "Its partitions have been getting records for %1. Unless the program keeps "
                                "its offsets elsewhere, a restart will repeat or skip records.")
             : phrase("Events", "It has been fetching records for %1. Unless the program keeps its offsets "
                                "elsewhere, a restart will repeat or skip records."))
            .with(secondsText(diagnosis.view.time - since));
    prescribe(finding, phrase("Events", "Commit after processing, or let the library commit."),
              Cure::AutoCommit, diagnosis.clientOf(finding));
    return true;
}

/// The sample with the lowest lag in that time, which is the one after a commit.
std::optional<cluster::LagSample> lowestLag(const GroupView& group, Timestamp from, Timestamp to) {
    std::optional<cluster::LagSample> lowest;
    for (const cluster::LagSample& sample : group.lagHistory) {
        if (sample.time > from && sample.time <= to && (!lowest || sample.lag < lowest->lag)) {
            lowest = sample;
        }
    }
    return lowest;
}

void checkLag(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past) {
    const Timestamp now = diagnosis.view.time;
    // A group without members that commits assigns itself its partitions.
    const bool commitsAlone = group.members.empty() && past.members.empty() && !past.progress.empty();
    const Timestamp start = std::max({commitsAlone ? past.progress.front() : diagnosis.stableSince(group),
                                      past.first, diagnosis.history.troubledAt()});
    // Lag rises between any two commits, so only spans that each have one can be compared.
    Timestamp span = commitPeriodOf(group);
    Timestamp movedAt = past.progress.size() > 1 ? std::max(start, past.progress.front()) : start;
    for (const Timestamp time : past.progress) {
        span = std::max(span, time - movedAt);
        movedAt = std::max(movedAt, time);
    }
    const bool isStalled = !commitsAlone && now - movedAt >= std::max(stalledMs, 3 * span);
    const Timestamp from = commitsAlone && !group.lagHistory.empty() ? group.lagHistory.front().time : start;
    if ((!isStalled && now - movedAt > span) ||
        now - std::max(from, diagnosis.history.troubledAt()) < 3 * span) {
        return;
    }
    span = isStalled ? stalledMs / 3 : span;
    const auto early = lowestLag(group, now - (3 * span), now - (2 * span));
    const auto middle = lowestLag(group, now - (2 * span), now - span);
    const auto late = lowestLag(group, now - span, now);
    if (!early || !middle || !late || middle->lag < early->lag + lagStep ||
        late->lag < middle->lag + lagStep || late->lagMs < noticeableLagMs || late->lagMs <= middle->lagMs ||
        diagnosis.isDown(group) || hasStaleLag(diagnosis, group)) {
        return;
    }
    Finding& finding = diagnosis.add("lag_growing", Severity::Warning, early->time, group);
    finding.what = phrase("Events", "Group %1 falls further and further behind").with(group.id);
    finding.why =
        (isStalled
             ? phrase("Events", "Its lag grew from %1 to %2 in %3, and it has committed nothing for %4.")
             : phrase("Events", "Its lag grew from %1 to %2 in %3. Records are written faster than it "
                                "commits them."))
            .with(early->lag, group.backlog, secondsText(now - early->time), secondsText(now - movedAt));
    finding.cure =
        isStalled ? phrase("Events", "Find out where the program hangs, or why it does not commit.")
        : group.members.size() < group.partitions.size()
            ? phrase("Events", "Handle records faster, or start more members, up to one for each partition.")
            : phrase("Events", "Handle records faster, or add partitions and then members.");
    finding.lesson = "lag";
}

} // namespace

void checkProgress(Diagnosis& diagnosis) {
    for (const GroupView& group : diagnosis.view.groups) {
        const GroupPast* past = diagnosis.history.group(group.id);
        // Connect's workers and the schema registry use groups only to share out work.
        const bool consumes = group.kind == GroupKind::Streams || group.protocolType.empty() ||
                              group.protocolType == client::consumerProtocolType;
        if (past == nullptr || !consumes || group.kind == GroupKind::Share ||
            past->notReadySince != noTimestamp) {
            continue;
        }
        const bool isExplained =
            checkPolls(diagnosis, group, *past) || checkRuts(diagnosis, group, *past) ||
            checkRebalances(diagnosis, group, *past) ||
            std::ranges::any_of(diagnosis.findings,
                                [&](const Finding& each) {
                                    return each.code == "blocked_by_transaction" && each.group == group.id;
                                }) ||
            checkCommits(diagnosis, group, *past);
        // One team of the demo shop falls behind and catches up on purpose.
        const bool isShops = !group.members.empty() && workload::isShopClient(group.members.front().clientId);
        if (!isExplained && !isShops && hasCommitted(group)) {
            checkLag(diagnosis, group, *past);
        }
    }
}

} // namespace vitrine::doctor
