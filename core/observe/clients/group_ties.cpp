#include "core/observe/clients/group_ties.h"

#include "core/base/random.h"

namespace vitrine::clients {

using cluster::ClientProcess;

namespace {

/// A longer one may have been shortened, and then is not the group's name.
constexpr size_t longestWholeName = 250;

uint64_t hashOfMember(const std::string& group, const std::string& member) {
    return stableHash(member, stableHash(group) + 1);
}

bool consumesForAny(const Known& known) {
    return std::ranges::any_of(known.ties, [](const auto& entry) { return entry.second.consumes; });
}

/// Behind a proxy, or where the process is unknown, a connection may be any program's.
bool isPinnedDown(const Known& known) {
    const ClientProcess& process = known.client.process;
    return process.kind == ClientProcess::Kind::BuiltIn ||
           (process.pid != 0 && process.kind != ClientProcess::Kind::Proxy);
}

/// Whether `reader`, which never named the group, may fetch what `tied` commits.
bool mayFetchFor(const Known& reader, const Known& tied, const GroupTie& tie) {
    // One client may be taken for two, if the process of some of its connections was missed.
    if (reader.client.clientId == tied.client.clientId && (!isPinnedDown(reader) || !isPinnedDown(tied))) {
        return true;
    }
    if (consumesForAny(reader) || !tie.consumes) {
        return false;
    }
    // Some frameworks, such as Spark, commit in one place and fetch in others.
    const ClientProcess& process = reader.client.process;
    return !tie.wasMember ||
           (process.kind != ClientProcess::Kind::BuiltIn && process.pid == tied.client.process.pid);
}

} // namespace

void GroupTies::tie(Known& known, const ConnectionKey& connection, const notes::GroupUse& use) {
    constexpr size_t bytesOfAnEntry = 64;
    constexpr size_t maxEntries = 256;
    GroupTie* tie = roster_.tie(known, use.group);
    if (tie == nullptr) {
        return;
    }
    for (const std::string& topic : use.topics) {
        if (const uint64_t hash = stableHash(topic); !tie->topics.contains(hash)) {
            if (tie->topics.size() < maxEntries && roster_.afford(known, bytesOfAnEntry)) {
                tie->topics.insert(hash);
            } else {
                tie->hasAllTopics = false;
            }
        }
    }
    tie->hasAllTopics &= use.topics.size() < notes::maxTopics;
    if (use.role != notes::GroupUse::Role::Asks) {
        tie->consumes = true;
        tie->wasMember |= use.role == notes::GroupUse::Role::Member;
        tie->lapsedAt = GroupTie::never;
        if (tie->consumers.size() < maxEntries) {
            tie->consumers.insert(connection);
        }
        roster_.addName(known, known.client.groups, use.group);
    }
}

std::optional<MemberChange> GroupTies::take(NodeId node, const notes::GroupUse& use) {
    const ConnectionKey connection{node, use.connection};
    Known* known = roster_.clientOn(connection);
    if (known == nullptr) {
        return std::nullopt;
    }
    tie(*known, connection, use);
    if (use.member.empty() || use.role != notes::GroupUse::Role::Member) {
        return std::nullopt;
    }
    Member& member = members_.touch(hashOfMember(use.group, use.member), use.time);
    member.client = known->client.key;
    member.connection = connection;
    member.sessionTimeoutMs = use.sessionTimeoutMs >= 0 ? use.sessionTimeoutMs : member.sessionTimeoutMs;
    member.rebalanceTimeoutMs =
        use.rebalanceTimeoutMs >= 0 ? use.rebalanceTimeoutMs : member.rebalanceTimeoutMs;
    if (!use.joined) {
        return std::nullopt;
    }
    using enum MemberChange::Kind;
    return MemberChange{.kind = std::exchange(member.hasJoined, true) ? Rejoined : Joined,
                        .time = use.time,
                        .client = member.client,
                        .clientId = known->client.clientId,
                        .group = use.group,
                        .member = use.member,
                        .reason = use.reason,
                        .sessionTimeoutMs = member.sessionTimeoutMs,
                        .rebalanceTimeoutMs = member.rebalanceTimeoutMs};
}

MemberChange GroupTies::take(const Event& event, const events::MemberRemoved& removed) {
    using enum MemberChange::Kind;
    const auto* timeout = std::get_if<causes::MemberTimeout>(&event.cause);
    MemberChange change{.kind = is<causes::Requested>(event.cause)                 ? SessionExpired
                                : timeout == nullptr                               ? Left
                                : timeout->setting.ends_with("session.timeout.ms") ? SessionExpired
                                                                                   : RebalanceTimedOut,
                        .time = event.time,
                        .clientId = removed.clientId,
                        .group = notes::shortened(removed.group),
                        .member = notes::shortened(removed.member),
                        .reason = removed.reason};
    if (Member* member = members_.find(hashOfMember(change.group, change.member))) {
        // Under KIP-848, it keeps its id if it comes back.
        member->hasJoined = false;
        change.client = member->client;
        change.sessionTimeoutMs = member->sessionTimeoutMs;
        change.rebalanceTimeoutMs = member->rebalanceTimeoutMs;
        const Connection* connection = roster_.connection(member->connection);
        change.disconnected = connection == nullptr || connection->client != member->client ||
                              (connection->closedAt != noTimestamp && connection->closedAt < event.time);
        if (Known* known = roster_.find(member->client)) {
            change.processState = processes_.stateOf(known->client.process);
            if (GroupTie* tie = findIn(known->ties, change.group)) {
                tie->consumers.erase(member->connection);
                tie->lapsedAt = event.time;
            }
        }
    }
    if (timeout != nullptr && change.kind == SessionExpired) {
        change.sessionTimeoutMs = static_cast<int32_t>(timeout->ms);
    }
    return change;
}

cluster::ClientKey GroupTies::clientOf(const std::string& group, const std::string& member) const {
    const Member* found = members_.find(hashOfMember(group, member));
    return found != nullptr ? found->client : cluster::noClient;
}

// One client may be several consumers, at once or one after the other, since many libraries give all the
// same id. Their fetches are one group's only while nothing hints at a consumer outside that group.
std::optional<std::string> GroupTies::groupOf(const Known& known, const std::string& topic) const {
    const bool isBuiltIn = known.client.process.kind == ClientProcess::Kind::BuiltIn;
    const uint64_t hash = stableHash(topic);
    const std::pair<const std::string, GroupTie>* only = nullptr;
    for (const auto& entry : known.ties) {
        const GroupTie& tie = entry.second;
        const bool isOver = !isBuiltIn && tie.consumers.empty() && known.lastOpened > tie.lapsedAt;
        if (!isOver && (tie.topics.contains(hash) || !tie.hasAllTopics) &&
            std::exchange(only, &entry) != nullptr) {
            return std::nullopt;
        }
    }
    if (only == nullptr || known.isPartial || !only->second.consumes || !only->second.topics.contains(hash) ||
        only->first.size() > longestWholeName) {
        return std::nullopt;
    }
    // Each consumer has one connection to a broker. A built-in application has no other consumers.
    const auto consumers = std::max<int64_t>(std::ssize(only->second.consumers), 1);
    for (auto fetchers = known.fetchers.lower_bound({hash, noNode});
         !isBuiltIn && fetchers != known.fetchers.end() && fetchers->first.first == hash; ++fetchers) {
        if (fetchers->second > consumers) {
            return std::nullopt;
        }
    }
    return only->first;
}

bool GroupTies::mayReadFor(const Known& known, const std::string& group) const {
    const std::set<cluster::ClientKey>* tied = roster_.tiedTo(group);
    if (known.isPartial || known.ties.contains(group)) {
        return true;
    }
    if (tied == nullptr) {
        return !consumesForAny(known) || !isPinnedDown(known);
    }
    return std::ranges::any_of(*tied, [&](cluster::ClientKey key) {
        const Known& other = *roster_.find(key);
        const GroupTie* tie = findIn(other.ties, group);
        return tie != nullptr && mayFetchFor(known, other, *tie);
    });
}

} // namespace vitrine::clients
