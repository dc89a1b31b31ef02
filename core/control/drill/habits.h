#pragma once

#include "core/control/drill/stage.h"

#include <set>

namespace vitrine::drill {

/// What the program's requests have revealed. The cluster is the drill's own, so every client is the
/// program's.
struct Habits {
    /// Adds to what is known.
    void learn(const cluster::Applications& applications);

    bool sends(protocol::ApiKey api) const { return apis.contains(protocol::apiWord(api)); }
    bool writes() const { return sends(protocol::ApiKey::Produce); }
    bool isTransactional() const { return sends(protocol::ApiKey::EndTxn); }
    /// It is a share consumer. Its acknowledgements then stand for commits.
    bool shares() const { return sends(protocol::ApiKey::ShareFetch); }
    bool commits() const {
        return shares() || sends(protocol::ApiKey::OffsetCommit) || sends(protocol::ApiKey::TxnOffsetCommit);
    }
    bool joinsGroup() const {
        return shares() || sends(protocol::ApiKey::JoinGroup) ||
               sends(protocol::ApiKey::ConsumerGroupHeartbeat);
    }
    /// It reads a topic that it writes, so an input that it has committed may be safe there without an
    /// output.
    bool hasStages() const;
    /// Of its writer, by the name that Kafka's Java client has for it. Empty if unknown.
    std::string setting(const std::string& name) const;

    bool hasConnected = false;
    std::set<std::string> apis;
    std::set<std::string> reads;
    std::set<std::string> writesTo;
    /// Its client that writes with the weakest `acks`.
    std::optional<cluster::Client> writer;
    int64_t sessionTimeoutMs = 45'000;
    /// Of a share consumer. Without it, its acknowledgements go with its fetches until it closes.
    bool acknowledgesApart = false;
};

/// How long the program takes without a fault. All the drill's waits follow from it, so a slow program is not
/// taken for a stuck one.
struct Pace {
    /// From its start to its first output.
    Duration startup{};
    /// The longest that it gave no output, while records waited.
    Duration silence{};
    Duration commitGap{};
    size_t recordsPerCommit = 0;
    /// How long a share group keeps records from a successor, while their holder is frozen.
    Duration lock{};

    /// After so long without a write or a commit, it has done what it was going to.
    Duration quiet() const { return 1s + 2 * silence; }
    /// After so long without progress, it gets restarted.
    Duration patience() const {
        return lock + std::max<Duration>(15s, 3 * startup + 4 * silence + 2 * commitGap);
    }
    /// From SIGTERM to SIGKILL.
    Duration grace() const { return 5s + startup + 4 * silence; }
    /// A commit that comes so seldom comes from a timer, as with auto-commit.
    bool commitsByTimer() const { return commitGap > 900ms + 2 * silence; }
};

/// Its lowest commit there, of the groups that have members, or if none has, of all.
std::optional<Offset> committedOffset(const cluster::ClusterView& view, const TopicPartition& partition);
/// A share group can also be done with a record inside its window.
bool isCommittedPast(const cluster::ClusterView& view, const Place& place);
/// Those of all share groups, as far as brokers have reported them.
std::vector<const SharePartitionReport*> windowsIn(const cluster::ClusterView& view);
/// The sum of that topic's high watermarks.
int64_t recordsIn(const cluster::TopicView& topic);
/// The ids of all groups' members, or only of those that own a partition.
std::set<std::string> membersIn(const cluster::ClusterView& view, bool ownersOnly = false);

} // namespace vitrine::drill
