#pragma once

#include "core/events/cause.h"
#include "core/events/reports.h"
#include "core/kafka/group/records.h"
#include "core/kafka/group/services.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/kafka/protocol/messages/list_groups.h"

#include <set>

namespace vitrine::group {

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

/// The members of one group, under either protocol: what its offsets and its administrators need of them.
class Membership {
public:
    class Owner {
    public:
        virtual ~Owner() = default;
        /// Writes a classic group's record. `done` may be called from within the call.
        virtual void store(const std::string& group, protocol::GroupMetadataValue value,
                           Callback<ErrorCode> done) = 0;
        /// Appends the records and replays them. After an error, nothing has changed.
        virtual ErrorCode apply(const GroupRecords& records) = 0;
        virtual void markChanged(const std::string& group) = 0;
    };

    virtual ~Membership() = default;

    virtual GroupState state() const = 0;
    virtual size_t size() const = 0;
    /// Empty, and with nobody about to join.
    virtual bool isVacant() const = 0;
    virtual protocol::ListGroupsResponse::ListedGroup listing() const = 0;
    /// All but the offsets and the coordinator's epoch.
    virtual GroupReport report() const = 0;
    /// Nothing when that cannot be known.
    virtual std::optional<std::set<std::string>> subscribedTopics() const = 0;
    /// The time before which offsets did not age, or `noTimestamp`. Nothing while none may expire.
    virtual std::optional<Timestamp> retentionStart() const = 0;

    /// Whether `who` may commit offsets now, with an OffsetCommit of that version.
    virtual ErrorCode admitCommit(const Identity& who, protocol::Version version) = 0;
    virtual ErrorCode admitTransactionalCommit(const Identity& who) = 0;
    virtual std::vector<protocol::LeaveGroupResponse::Member>
    leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) = 0;

    /// The records of a next generation without members.
    virtual GroupRecords emptyingRecords() const = 0;
    /// The records that delete a group without members, but not its offsets.
    virtual GroupRecords tombstones() const = 0;
    /// Notes that a rewind made the current generation.
    virtual void markRewound() = 0;
    /// After loading: each member has a whole session in which to find its new coordinator.
    virtual void startSessions() = 0;
};

/// Kafka spells a host as Java prints an address, after a slash.
inline std::string plainHost(const std::string& clientHost) {
    return clientHost.substr(clientHost.starts_with('/') ? 1 : 0);
}

/// A member held up a rebalance for longer than it had said it might.
inline causes::MemberTimeout missedDeadline(const std::string& memberId, Milliseconds timeout) {
    // Consumers send this setting as their rebalance timeout.
    return causes::MemberTimeout{"max.poll.interval.ms", timeout.count(), memberId};
}

} // namespace vitrine::group
