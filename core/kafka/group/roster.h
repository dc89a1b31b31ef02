#pragma once

#include "core/kafka/group/records.h"
#include "core/kafka/group/services.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

// What the log holds of every consumer, share and Streams group.
//
// A change of members, subscriptions or topics raises the group's epoch. A later heartbeat computes a target
// assignment for that epoch. Each member then moves to its target alone, and takes the epoch once it has
// given up what it must (KIP-848).

namespace vitrine::group {

inline constexpr int32_t joinEpoch = 0;
inline constexpr int32_t leaveEpoch = -1;
/// A static member that means to come back.
inline constexpr int32_t staticLeaveEpoch = -2;

/// `Record` is a `PartRecord`. `findStatic` and `identify` need a `Member` with `metadata.instanceId`.
template <typename Record, typename Member>
struct Roster {
    using Members = std::map<std::string, Member>;
    using Entry = Members::value_type;

    std::string id;
    /// Epoch 1 has the empty assignment. So a member that waits for its first one need not stay at
    /// `joinEpoch`.
    int32_t epoch = 1;
    /// Of the subscribed topics at that epoch.
    int64_t topicsHash = 0;
    int32_t assignmentEpoch = 1;
    /// 0 if the next assignment need not wait.
    Timestamp assignedAt = 0;
    Members members;

    /// Null if there is none.
    const Entry* findStatic(const std::string& instanceId) const {
        const auto found = std::ranges::find_if(
            members, [&](const Entry& entry) { return entry.second.metadata.instanceId == instanceId; });
        return found == members.end() ? nullptr : &*found;
    }

    Result<const Entry*> identify(const std::string& memberId) const {
        if (const auto found = members.find(memberId); found != members.end()) {
            return &*found;
        }
        return fail(ErrorCode::UnknownMemberId,
                    fmt::format("Member {} is not a member of group {}.", memberId, id));
    }

    /// By its instance id if it gives one. Fails with `UnknownMemberId` or `FencedInstanceId`.
    Result<const Entry*> identify(const std::string& memberId,
                                  const std::optional<std::string>& instanceId) const {
        auto found = identify(memberId);
        if (!instanceId || (found && (*found)->second.metadata.instanceId == instanceId)) {
            return found;
        }
        if (const Entry* holder = findStatic(*instanceId)) {
            return fail(ErrorCode::FencedInstanceId,
                        fmt::format("Member {} has taken over instance id {} from member {}.", holder->first,
                                    *instanceId, memberId));
        }
        return fail(ErrorCode::UnknownMemberId, fmt::format("Instance id {} is unknown.", *instanceId));
    }

    std::set<std::string> memberIds() const {
        std::set<std::string> ids;
        for (const Entry& entry : members) {
            ids.insert(ids.end(), entry.first);
        }
        return ids;
    }

    /// Assignments keep an interval, so that members who come together share one (KIP-1263). A clock that
    /// was set back must not hold the group up.
    bool mayAssign(const Services& services) const {
        const Timestamp now = services.env.wallClock();
        return assignedAt == 0 || now < assignedAt ||
               now - assignedAt >= services.settingOf(id, Record::kind, "assignment.interval.ms");
    }

    void addTombstones(const std::string& memberId, GroupRecords& records) const {
        records.emplace_back(Record{id, memberId, tombstone<typename Record::Current>});
        records.emplace_back(Record{id, memberId, tombstone<typename Record::Target>});
        records.emplace_back(Record{id, memberId, tombstone<typename Record::Member>});
    }

    /// The records of a next epoch without these members. `next` is the group's record for that epoch.
    GroupRecords without(const std::set<std::string>& ids, Record::Metadata next) const {
        GroupRecords records;
        for (const std::string& memberId : ids) {
            addTombstones(memberId, records);
        }
        records.emplace_back(Record{id, {}, std::move(next)});
        if (ids.size() == members.size()) {
            records.emplace_back(Record{id, {}, typename Record::TargetMetadata{epoch + 1}});
        }
        return records;
    }

    /// Deletes its members and then the group, but for any parts beyond the common five.
    GroupRecords tombstones() const {
        GroupRecords records;
        for (const Entry& entry : members) {
            addTombstones(entry.first, records);
        }
        records.emplace_back(Record{id, {}, tombstone<typename Record::TargetMetadata>});
        records.emplace_back(Record{id, {}, tombstone<typename Record::Metadata>});
        return records;
    }
};

} // namespace vitrine::group
