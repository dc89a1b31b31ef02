#pragma once

#include "core/base/random.h"
#include "core/observe/doctor/traffic.h"

namespace vitrine::doctor {

/// Stands for a name, which may be huge.
using Digest = uint64_t;
inline Digest digestOf(std::string_view name) {
    return stableHash(name);
}

struct MemberPast {
    /// `Suspect` may have missed its poll interval, which shows only if its client comes back. `Excused` went
    /// while the cluster was disturbed.
    enum class End : uint8_t { Unknown, Left, Silent, Suspect, MissedPoll, Excused };

    Digest id = 0;
    Digest clientId = 0;
    Timestamp joinedAt = 0;
    /// Its last commit, and the last one that was clearly before that.
    Timestamp committedAt = 0;
    Timestamp committedBefore = 0;
    Timestamp goneAt = noTimestamp;
    /// Known once it is gone.
    cluster::ClientKey client = cluster::noClient;
    int32_t limitMs = -1;
    End end = End::Unknown;
};

/// The times that a group's members were too slow to poll.
struct MissedPolls {
    /// `Said`: the client gave that reason. `Late`: it did not rejoin in time. `Inferred`: by the pattern.
    enum class Proof : uint8_t { Inferred, Late, Said };

    int64_t count = 0;
    Proof proof = Proof::Inferred;
    /// Whether a member then fetched the same offsets again.
    bool reread = false;
    /// Of the latest. -1 where unknown.
    int64_t limitMs = -1;
    /// The latest first.
    std::vector<cluster::ClientKey> clients;
    Timestamp first = 0;
    Timestamp last = 0;
};

struct GroupPast {
    /// The present ones, and the latest few that are gone. None in a very large group.
    std::vector<MemberPast> members;
    MissedPolls missedPolls;

    /// Of all its committed offsets.
    std::optional<uint64_t> offsetSum;
    /// Since when that is known.
    Timestamp first = 0;
    /// When it last changed, the latest last, and at least a second apart.
    std::vector<Timestamp> progress;

    /// The rebalances since it last progressed or grew, but for those that only made it smaller.
    int32_t futileRebalances = 0;
    int32_t mostMembers = 0;
    int32_t latestMembers = 0;
    /// Whether it was without members during those.
    bool wasEmpty = false;
    Timestamp futileSince = 0;
    Timestamp rebalancedAt = 0;
    /// Of a Streams group that has members, and no tasks to give them.
    Timestamp notReadySince = noTimestamp;

    Timestamp last = 0;
};

struct CommitPast {
    bool wentBack = false;
    Timestamp last = 0;
};

struct TopicPast {
    Uuid id;
    /// Each is 0 if it was not seen to happen.
    Timestamp createdAt = 0;
    Timestamp grownAt = 0;
    /// When its settings, its replicas or an ISR last changed.
    Timestamp changedAt = 0;
    bool autoCreated = false;
    Timestamp last = 0;
};

struct PartitionPast {
    /// The high watermark one to two minutes ago, at the turn of the last minute, and now.
    Offset earlier = noOffset;
    Offset recent = noOffset;
    Offset highWatermark = noOffset;
    /// Where an open transaction has held the last stable offset since then. `noOffset` if none does.
    Offset heldAt = noOffset;
    Timestamp heldSince = 0;
    Timestamp last = 0;
};

/// What a view no longer shows of groups and topics. It comes from events and updates, never from being
/// asked.
class History {
public:
    History(const clients::Clients& clients, const Traffic& traffic) : clients_(clients), traffic_(traffic) {}

    void take(const notes::Commit& commit);
    void onEvent(const Event& event);
    void onUpdate(const cluster::Update& update);

    /// Null for what is not remembered.
    const GroupPast* group(std::string_view id) const { return groups_.find(digestOf(id)); }
    const TopicPast* topic(std::string_view name) const { return topics_.find(digestOf(name)); }
    const PartitionPast* partition(const Uuid& topic, int32_t index) const {
        return partitions_.find({topic, index});
    }
    /// The last change of the group's offset there. Its time is 0 if none is remembered.
    CommitPast commit(std::string_view group, const TopicPartition& partition) const;
    /// When a transaction of that id last timed out, or 0.
    Timestamp timedOutAt(std::string_view transactionalId) const;
    /// When one was last aborted on request, or 0.
    Timestamp expiredEarlyAt(std::string_view transactionalId) const;

    /// When a node, a link or a leadership last failed. No client is to blame for what follows at once.
    Timestamp disturbedAt() const { return disturbedAt_; }
    /// When a fault last failed, dropped or held a request, let it go, or ended a session or a transaction.
    Timestamp requestFaultedAt() const { return requestFaultedAt_; }
    Timestamp troubledAt() const { return std::max(disturbedAt_, requestFaultedAt_); }
    /// Whether connections have just broken for a reason that is not their clients'.
    bool breaksConnections() const;

private:
    struct Moment {
        Timestamp last = 0;
    };

    void take(const GroupReport& report);
    void takeMembers(GroupPast& group, const GroupReport& report) const;
    void take(const ReplicaReport& leader);
    void take(const events::MemberRemoved& removed, const Event& event);
    MemberPast::End endOf(const MemberPast& member, const clients::MemberChange& change,
                          const Cause& cause) const;
    void take(const events::RebalanceCompleted& rebalance, Timestamp time);
    void tick(Timestamp now);
    void judgeSuspects(Digest id, GroupPast& group) const;
    bool readsFor(const Place& place, Digest group) const;

    const clients::Clients& clients_;
    const Traffic& traffic_;
    Recent<Digest, GroupPast, 256> groups_;
    Recent<Digest, TopicPast, 1024> topics_;
    Recent<std::pair<Uuid, int32_t>, PartitionPast, 4096> partitions_;
    Recent<std::tuple<Digest, Digest, int32_t>, CommitPast, 2048> commits_;
    Recent<Digest, Moment, 128> timeouts_;
    Recent<Digest, Moment, 128> earlyExpiries_;
    Timestamp now_ = 0;
    Timestamp disturbedAt_ = 0;
    Timestamp requestFaultedAt_ = 0;
    Timestamp suspectsUntil_ = 0;
};

} // namespace vitrine::doctor
