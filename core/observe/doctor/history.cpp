#include "core/observe/doctor/history.h"

#include "core/observe/doctor/cures.h"

#include <utility>

namespace vitrine::doctor {

namespace {

using End = MemberPast::End;

constexpr size_t maxPresentMembers = 32;
constexpr size_t maxGoneMembers = 16;
constexpr size_t maxProgressMarks = 8;
constexpr size_t maxSlowClients = 8;
/// How long clients need to find their way again after a fault.
constexpr Timestamp aftermathMs = 10'000;
/// Rebalances that are further apart are no loop. Kafka Streams probes every ten minutes.
constexpr Timestamp loopGapMs = 120'000;
/// A suspect that stays away for longer has just left.
constexpr Timestamp suspicionMs = 600'000;
/// Reports and notes are dated by the last tick.
constexpr Timestamp tickSlackMs = 500;
/// Clients commit in the background for this long after their last poll.
constexpr Timestamp autoCommitMs = 6000;

bool disturbs(const events::Body& body) {
    using namespace events;
    return std::visit(
        Overloaded{
            [](const LeaderChanged& each) { return each.from != noNode || each.epoch > LeaderEpoch{}; },
            [](const IsrChanged& each) { return std::ssize(each.from) < each.minInsyncReplicas; },
            [](const OneOf<NodeKilled, NodeStopped, NodeFrozen, NodeThawed, NodeCrashed, NodeLostPower,
                           BrokerFenced, NodeIsolated, LinkCut, FaultsHealed, GroupLoaded> auto&) {
                return true;
            },
            [](const auto&) { return false; }},
        body);
}

void noteMissedPoll(GroupPast& group, const MemberPast& member, MissedPolls::Proof proof) {
    MissedPolls& missed = group.missedPolls;
    missed.first = missed.count++ == 0 ? member.goneAt : missed.first;
    missed.last = std::max(missed.last, member.goneAt);
    missed.limitMs = member.limitMs;
    missed.proof = std::max(missed.proof, proof);
    if (member.client != cluster::noClient) {
        std::erase(missed.clients, member.client);
        missed.clients.insert(missed.clients.begin(), member.client);
        missed.clients.resize(std::min(missed.clients.size(), maxSlowClients));
    }
}

/// Under KIP-848, a member that comes back has the same id as one that is gone.
MemberPast* presentMember(GroupPast& group, Digest id) {
    const auto found = std::ranges::find_if(
        group.members, [&](const MemberPast& each) { return each.id == id && each.goneAt == noTimestamp; });
    return found != group.members.end() ? &*found : nullptr;
}

void forgetGoneMembers(GroupPast& group) {
    const auto isGone = [](const MemberPast& member) { return member.goneAt != noTimestamp; };
    while (std::cmp_greater(std::ranges::count_if(group.members, isGone), maxGoneMembers)) {
        group.members.erase(std::ranges::find_if(group.members, isGone));
    }
}

} // namespace

CommitPast History::commit(std::string_view group, const TopicPartition& partition) const {
    const CommitPast* past = commits_.find({digestOf(group), digestOf(partition.topic), partition.partition});
    return past != nullptr ? *past : CommitPast();
}

Timestamp History::timedOutAt(std::string_view transactionalId) const {
    const Moment* moment = timeouts_.find(digestOf(transactionalId));
    return moment != nullptr ? moment->last : 0;
}

Timestamp History::expiredEarlyAt(std::string_view transactionalId) const {
    const Moment* moment = earlyExpiries_.find(digestOf(transactionalId));
    return moment != nullptr ? moment->last : 0;
}

bool History::breaksConnections() const {
    return troubledAt() > 0 && now_ - troubledAt() < aftermathMs;
}

void History::take(const notes::Commit& commit) {
    const Digest id = digestOf(commit.group);
    commits_.touch({id, digestOf(commit.partition.topic), commit.partition.partition}, commit.time).wentBack =
        commit.to < commit.from;
    GroupPast* group = groups_.find(id);
    if (group == nullptr) {
        return;
    }
    MemberPast* member = presentMember(*group, digestOf(commit.member));
    if (member != nullptr && commit.time - member->committedAt > tickSlackMs) {
        member->committedBefore = std::exchange(member->committedAt, commit.time);
    }
}

void History::onEvent(const Event& event) {
    using namespace events;
    if (disturbs(event.body)) {
        disturbedAt_ = std::max(disturbedAt_, event.time);
    }
    if (is<MemberRemoved, TransactionAborted>(event.body) && is<causes::Requested>(event.cause)) {
        requestFaultedAt_ = event.time;
    }
    std::visit(
        Overloaded{[&](const MemberRemoved& each) { take(each, event); },
                   [&](const RebalanceCompleted& each) { take(each, event.time); },
                   [&](const TopicCreated& each) {
                       TopicPast& topic = topics_.touch(digestOf(each.topic), event.time);
                       topic.createdAt = event.time;
                       topic.grownAt = 0;
                       topic.autoCreated = is<causes::AutoCreated>(event.cause);
                   },
                   [&](const PartitionsAdded& each) {
                       TopicPast& topic = topics_.touch(digestOf(each.topic), event.time);
                       topic.grownAt = event.time;
                       // Or the old partitions would look hot.
                       for (auto& [key, past] : partitions_) {
                           if (key.first == topic.id) {
                               past.earlier = past.recent = past.highWatermark;
                           }
                       }
                   },
                   [&](const OneOf<ReplicasChanged, IsrChanged> auto& each) {
                       topics_.touch(digestOf(each.partition.topic), event.time).changedAt = event.time;
                   },
                   [&](const SettingsChanged& each) {
                       if (each.resource == "topic") {
                           topics_.touch(digestOf(each.name), event.time).changedAt = event.time;
                       }
                   },
                   [&](const TransactionAborted& each) {
                       if (is<causes::Timeout>(event.cause)) {
                           timeouts_.touch(digestOf(each.transactionalId), event.time);
                       } else if (is<causes::Requested>(event.cause)) {
                           earlyExpiries_.touch(digestOf(each.transactionalId), event.time);
                       }
                   },
                   [&](const RequestFaulted& each) {
                       requestFaultedAt_ = each.fate == RequestFate::Slow ? requestFaultedAt_ : event.time;
                   },
                   [&](const OneOf<ReplyLost, RequestsReleased> auto&) { requestFaultedAt_ = event.time; },
                   [](const auto&) {}},
        event.body);
}

void History::onUpdate(const cluster::Update& update) {
    if (const auto* ticked = std::get_if<cluster::updates::Tick>(&update)) {
        tick(ticked->time);
    }
    const auto* reported = std::get_if<cluster::updates::NodeReported>(&update);
    if (reported == nullptr) {
        return;
    }
    if (const auto& metadata = reported->report.metadata) {
        for (const TopicReport& topic : metadata->topics) {
            topics_.touch(digestOf(topic.name), now_).id = topic.id;
        }
    }
    for (const ReplicaReport& replica : reported->report.replicas) {
        if (replica.leader == reported->node && !isInternalTopic(replica.partition.topic)) {
            take(replica);
        }
    }
    for (const GroupReport& group : reported->report.groups) {
        take(group);
    }
}

void History::tick(Timestamp now) {
    const Timestamp before = std::exchange(now_, now);
    if (now / 60'000 != before / 60'000) {
        for (auto& [key, past] : partitions_) {
            past.earlier = std::exchange(past.recent, past.highWatermark);
        }
    }
    if (now < suspectsUntil_ && now / tickSlackMs != before / tickSlackMs) {
        for (auto& [id, group] : groups_) {
            judgeSuspects(id, group);
        }
    }
}

void History::take(const ReplicaReport& leader) {
    PartitionPast& past = partitions_.touch({leader.topicId, leader.partition.partition}, 0);
    if (past.earlier == noOffset) {
        past.earlier = past.recent = leader.highWatermark;
    }

    const bool isHeld = !leader.openTransactions.empty() && leader.lastStableOffset < leader.highWatermark;
    past.highWatermark = leader.highWatermark;
    past.last = isHeld || past.highWatermark != past.recent ? now_ : past.last;
    const Offset heldAt = isHeld ? leader.lastStableOffset : noOffset;
    if (std::exchange(past.heldAt, heldAt) != heldAt) {
        past.heldSince = now_;
    }
}

void History::take(const GroupReport& report) {
    if (report.state == GroupState::Dead) {
        groups_.erase(digestOf(report.id));
        return;
    }
    // An attached cluster reports all its groups each time. Those at rest are the first to be forgotten.
    GroupPast& group = groups_.touch(digestOf(report.id), report.members.empty() ? 0 : now_);
    if (!group.offsetSum) {
        group.first = now_;
    }
    uint64_t sum = report.offsets.size();
    for (const auto& [partition, offset] : report.offsets) {
        sum += static_cast<uint64_t>(raw(offset));
    }
    if (std::exchange(group.offsetSum, sum).value_or(sum) != sum) {
        group.last = now_;
        group.futileRebalances = 0;
        auto& marks = group.progress;
        if (marks.size() > 1 && now_ - marks[marks.size() - 2] < 1000) {
            marks.pop_back();
        } else if (marks.size() == maxProgressMarks) {
            marks.erase(marks.begin());
        }
        marks.push_back(now_);
    }
    if (!report.topology || report.topology->notReady.empty() || report.members.empty()) {
        group.notReadySince = noTimestamp;
    } else if (group.notReadySince == noTimestamp) {
        group.notReadySince = now_;
    }
    takeMembers(group, report);
}

void History::takeMembers(GroupPast& group, const GroupReport& report) const {
    if (report.members.size() > maxPresentMembers) {
        group.members = {};
        return;
    }
    std::vector<Digest> present;
    for (const MemberReport& member : report.members) {
        present.push_back(digestOf(member.memberId));
        if (presentMember(group, present.back()) == nullptr) {
            group.members.push_back({present.back(), digestOf(member.clientId), now_});
        }
    }
    for (MemberPast& member : group.members) {
        if (member.goneAt == noTimestamp && std::ranges::count(present, member.id) == 0) {
            member.goneAt = now_;
        }
    }
    forgetGoneMembers(group);
}

void History::take(const events::MemberRemoved& removed, const Event& event) {
    GroupPast& group = groups_.touch(digestOf(removed.group), event.time);
    const Digest id = digestOf(removed.member);
    const auto known = std::ranges::find_if(
        group.members, [&](const MemberPast& each) { return each.id == id && each.end == End::Unknown; });
    MemberPast& member =
        known != group.members.end()
            ? *known
            : group.members.emplace_back(MemberPast{id, digestOf(removed.clientId), event.time});
    member.goneAt = event.time;
    const auto& changes = clients_.evidence().members;
    const auto latest = std::ranges::find(changes.rbegin(), changes.rend(), notes::shortened(removed.member),
                                          &clients::MemberChange::member);
    clients::MemberChange change = latest != changes.rend() ? *latest : clients::MemberChange();
    change.reason = removed.reason;
    const auto* timeout = std::get_if<causes::MemberTimeout>(&event.cause);
    member.client = change.client;
    member.limitMs = timeout != nullptr ? static_cast<int32_t>(timeout->ms) : change.rebalanceTimeoutMs;
    member.end = endOf(member, change, event.cause);
    if (member.end == End::MissedPoll) {
        const bool said = !is<causes::MemberTimeout>(event.cause);
        noteMissedPoll(group, member, said ? MissedPolls::Proof::Said : MissedPolls::Proof::Late);
    } else if (member.end == End::Suspect) {
        suspectsUntil_ = event.time + suspicionMs;
    }
    forgetGoneMembers(group);
}

MemberPast::End History::endOf(const MemberPast& member, const clients::MemberChange& change,
                               const Cause& cause) const {
    // Java's words are "consumer poll timeout has expired.".
    if (change.reason.contains("poll timeout")) {
        return End::MissedPoll;
    }
    if (const auto* timeout = std::get_if<causes::MemberTimeout>(&cause)) {
        if (troubledAt() > 0 && member.goneAt - troubledAt() < timeout->ms + aftermathMs) {
            return End::Excused;
        }
        const bool runs = change.client != cluster::noClient && !change.disconnected &&
                          change.processState == cluster::ClientProcess::State::Running;
        if (runs && timeout->setting == "max.poll.interval.ms") {
            return End::MissedPoll;
        }
        // KafkaJS has no poll interval. It sends heartbeats only between records, so its session runs out.
        return runs && dialectOf(clients_.find(change.client)) == Dialect::KafkaJs ? End::Suspect
                                                                                   : End::Silent;
    }
    if (!is<causes::MemberLeft>(cause)) {
        return End::Excused;
    }
    // A commit as it leaves says nothing of how it did before.
    const Timestamp workedAt =
        member.goneAt - member.committedAt > 2 * tickSlackMs ? member.committedAt : member.committedBefore;
    const bool fits = member.limitMs > 0 && member.goneAt - member.joinedAt + tickSlackMs >= member.limitMs &&
                      member.goneAt - workedAt + autoCommitMs >= member.limitMs;
    return fits && change.reason.empty() ? End::Suspect : End::Left;
}

// One client may be several consumers, since many libraries give all the same id.
bool History::readsFor(const Place& place, Digest group) const {
    const cluster::Client* client = clients_.find(place.client);
    return client != nullptr && std::ranges::any_of(client->readsFrom, [&](const std::string& name) {
               const TopicPast* past = topic(name);
               return past != nullptr && past->id == place.topic &&
                      digestOf(clients_.groupOf(place.client, name).value_or("")) == group;
           });
}

// A consumer that was closed does not come back, and one that was made anew has new connections.
void History::judgeSuspects(Digest id, GroupPast& group) const {
    for (MemberPast& member : group.members) {
        if (member.end != End::Suspect) {
            continue;
        }
        const auto successor = std::ranges::find_if(group.members, [&](const MemberPast& each) {
            return each.clientId == member.clientId && &each != &member &&
                   each.joinedAt + tickSlackMs >= member.goneAt;
        });
        if (successor == group.members.end()) {
            continue;
        }
        // Its first fetch may be noted before its membership is reported.
        const Timestamp back = std::max(successor->joinedAt - tickSlackMs, member.goneAt + 1);
        for (const auto& [place, reading] : traffic_.readings()) {
            if (place.client == member.client && reading.connectedAt < member.goneAt &&
                reading.last >= back && readsFor(place, id)) {
                member.end = End::MissedPoll;
                group.missedPolls.reread |= reading.restartedAt >= back;
            }
        }
        if (member.end == End::MissedPoll) {
            noteMissedPoll(group, member, MissedPolls::Proof::Inferred);
        }
    }
}

void History::take(const events::RebalanceCompleted& rebalance, Timestamp time) {
    GroupPast& group = groups_.touch(digestOf(rebalance.group), time);
    const bool shrank = rebalance.members < std::exchange(group.latestMembers, rebalance.members);
    if (rebalance.members == 0) {
        group.wasEmpty = true;
        return;
    }
    const bool isFresh = time - std::exchange(group.rebalancedAt, time) > loopGapMs;
    if (isFresh || rebalance.members > group.mostMembers ||
        (troubledAt() > 0 && time - troubledAt() < aftermathMs)) {
        group.mostMembers = rebalance.members;
        group.futileRebalances = 0;
    } else if (!shrank && group.futileRebalances++ == 0) {
        group.futileSince = time;
        group.wasEmpty = false;
    }
}

} // namespace vitrine::doctor
