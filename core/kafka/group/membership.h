#pragma once

#include "core/kafka/group/change.h"
#include "core/kafka/group/services.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/sync_group.h"
#include "core/kafka/rpc/router.h"

#include <set>

namespace vitrine::group {

class ClassicGroup;
class ConsumerGroup;
class ShareGroup;
class StreamsGroup;

/// Who a request says that it is from.
struct Identity {
    std::string memberId;
    std::optional<std::string> instanceId;
    /// Or the member's epoch.
    int32_t generation = -1;

    bool isAnonymous() const { return generation < 0 && memberId.empty() && !instanceId; }
};

struct Caller {
    protocol::Version version = 0;
    std::string clientId;
    std::string host;
};

/// An OffsetCommit or a TxnOffsetCommit, as far as the members are concerned.
struct CommitAttempt {
    Identity who;
    protocol::Version version = 0;
    bool transactional = false;
    /// Those that exist, and would be written.
    std::vector<TopicPartition> partitions;
};

using JoinReply = rpc::Reply<protocol::JoinGroupResponse>;
using SyncReply = rpc::Reply<protocol::SyncGroupResponse>;

/// The members of one group, whatever its kind. A request of the classic protocol may reach any kind, and by
/// default gets the answer that Kafka gives to a client that comes with the wrong protocol.
class Membership {
public:
    /// The shard, as its groups see it.
    class Owner : public coordinator::Shard<GroupRecord> {
    public:
        using Shard::Shard;
        /// The group's report is out of date.
        virtual void markChanged(const std::string& group) = 0;
        /// Writes the change and tells of it. A migration destroys the `Membership` that calls this.
        virtual ErrorCode apply(const Change& change) = 0;
    };

    Membership(std::string id, Services& services, Owner& owner)
        : id_(std::move(id)), services_(services), owner_(owner) {}
    virtual ~Membership() = default;

    virtual GroupKind kind() const = 0;
    // For the requests that only one kind knows. Each is null for the other kinds.
    virtual ClassicGroup* asClassic() { return nullptr; }
    virtual ConsumerGroup* asConsumer() { return nullptr; }
    virtual ShareGroup* asShare() { return nullptr; }
    virtual StreamsGroup* asStreams() { return nullptr; }

    virtual GroupState state() const = 0;
    virtual size_t size() const = 0;
    /// Empty, and with nobody about to join.
    virtual bool isVacant() const = 0;
    virtual protocol::ListGroupsResponse::ListedGroup listing() const = 0;
    /// All but the offsets and the coordinator's epoch.
    virtual GroupReport report() const = 0;
    /// Ends the sessions of the members that `isNamed` finds, before their time.
    virtual ErrorCode expireEarly(const std::optional<std::string>& name) = 0;

    // Its records, and the shard's life.

    /// The record is of this kind of group, and does not delete the group.
    virtual void replay(const GroupRecord& record) = 0;
    /// The records of a next generation without members.
    virtual GroupRecords emptyingRecords() const = 0;
    /// The records that delete a group without members, but not its offsets.
    virtual GroupRecords tombstones() const = 0;
    /// Notes that a rewind made the current generation.
    virtual void markRewound() = 0;
    /// Gives each member a whole session in which to find its new coordinator.
    virtual void onLoaded() = 0;
    /// It is about to be destroyed, so it answers the requests that it holds with `error`.
    virtual void onUnloaded(ErrorCode /*error*/) {}
    /// Once the change's records are replayed, or the log has refused them.
    virtual void onChange(const Change& change, bool written) = 0;

    // Offsets.

    /// Nothing when that cannot be known.
    virtual std::optional<std::set<std::string>> subscribedTopics() const = 0;
    /// Offsets age from this time or from their commit, whichever is later. Nothing while none may expire.
    virtual std::optional<Timestamp> retentionStart() const = 0;
    /// Whether the sender is no member, but may commit: a tool, or a consumer that picks its own partitions.
    /// That is only safe while no member owns any.
    bool acceptsAsOutsider(const Identity& who) const {
        // After a rewind, a member that has lost only its generation must not pass for an outsider.
        return who.generation < 0 && state() == GroupState::Empty && (who.memberId.empty() || !rewoundAt_);
    }
    /// Only a member of the current generation may commit. An older one may have lost its partitions, and
    /// would overwrite the offsets of their new owner.
    virtual ErrorCode validateCommit(const CommitAttempt& commit) = 0;
    virtual ErrorCode validateFetch(const std::optional<std::string>& /*memberId*/, int32_t /*epoch*/) const {
        return ErrorCode::None;
    }

    // The classic protocol.

    virtual void join(protocol::JoinGroupRequest&& /*request*/, const Caller& /*caller*/, JoinReply reply) {
        reply({.errorCode = ErrorCode::InconsistentGroupProtocol});
    }
    virtual void sync(const protocol::SyncGroupRequest& /*request*/, SyncReply reply) {
        reply({.errorCode = ErrorCode::UnknownMemberId});
    }
    virtual ErrorCode heartbeat(const Identity& /*who*/) { return ErrorCode::UnknownMemberId; }
    virtual std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers);

protected:
    const std::string id_;
    Services& services_;
    Owner& owner_;
    /// The generation that the last rewind made.
    std::optional<int32_t> rewoundAt_;
    /// Set if the rebalance had to go on without a member that timed out.
    Cause memberTimeout_;
};

/// Call it before the rebalance that the removal starts.
void tellRemoved(Env& env, const std::string& group, const Change::Departure& member, Cause cause);

/// Kafka spells a host as Java prints an address, after a slash.
inline std::string plainHost(const std::string& clientHost) {
    return clientHost.substr(clientHost.starts_with('/') ? 1 : 0);
}

/// Whether a member has `name` as one of its ids. Without a name, every member is meant.
inline bool isNamed(const std::optional<std::string>& name, const std::string& memberId,
                    const std::optional<std::string>& instanceId, const std::string& clientId) {
    return !name || name == memberId || name == instanceId || name == clientId;
}

/// A member held up a rebalance for longer than its rebalance timeout, which for a consumer is
/// max.poll.interval.ms (KIP-62).
inline causes::MemberTimeout missedDeadline(const std::string& memberId, Milliseconds timeout) {
    return causes::MemberTimeout{"max.poll.interval.ms", timeout.count(), memberId};
}

} // namespace vitrine::group
