#include "core/kafka/group/share_group.h"

#include <algorithm>

namespace vitrine::group {

using namespace protocol;

GroupReport ShareGroup::report() const {
    GroupReport report = bareReport();
    for (const auto& [id, member] : roster_.members) {
        report.members.push_back({.memberId = id,
                                  .clientId = member.metadata.clientId,
                                  .host = plainHost(member.metadata.clientHost),
                                  .assignment = byName(member.assigned, services_.image),
                                  .subscription = member.metadata.subscribedTopicNames});
    }
    return report;
}

ShareGroupDescribeResponse::DescribedGroup ShareGroup::describe() const {
    ShareGroupDescribeResponse::DescribedGroup group{.groupId = id_,
                                                     .groupState = stateName(),
                                                     .groupEpoch = roster_.epoch,
                                                     .assignmentEpoch = roster_.assignmentEpoch,
                                                     .assignorName = assignor()};
    for (const auto& [id, member] : roster_.members) {
        const auto& metadata = member.metadata;
        group.members.push_back({id, metadata.rackId, member.epoch, metadata.clientId, metadata.clientHost,
                                 metadata.subscribedTopicNames,
                                 withTopicNames(member.assigned, services_.image)});
    }
    return group;
}

void ShareGroup::replay(const GroupRecord& replayed) {
    const auto& record = std::get<Record>(replayed);
    roster_.replay(record);
    afterReplay(record.member, record.holds<Record::Current>());
}

GroupRecords ShareGroup::tombstones() const {
    GroupRecords records{Record{id_, {}, tombstone<ShareGroupStatePartitionMetadataValue>}};
    extend(records, roster_.tombstones());
    return records;
}

Result<SharePlan> ShareGroup::plan(const ShareGroupHeartbeatRequest& request, const Caller& caller) const {
    if (request.memberEpoch != leaveEpoch) {
        return planHeartbeat(roster_, request, caller, services_);
    }
    if (const auto found = roster_.identify(request.memberId); !found) {
        return std::unexpected(found.error());
    }
    return SharePlan{removal({request.memberId}, causes::MemberLeft{request.memberId}),
                     {.memberId = request.memberId, .memberEpoch = leaveEpoch}};
}

std::optional<ModernGroup::MemberFacts> ShareGroup::factsOf(const std::string& memberId) const {
    const auto found = roster_.members.find(memberId);
    return found == roster_.members.end() ? std::nullopt
                                          : std::optional(MemberFacts{found->second.metadata.clientId});
}

GroupRecords ShareGroup::without(const std::set<std::string>& ids) const {
    return roster_.without(ids,
                           {roster_.epoch + 1, shareTopicsHash(roster_.topicNames(ids), services_.image)});
}

// A partition that is being initialized will raise the epoch once more, as part of the same rebalance.
bool ShareGroup::isSettled() const {
    return std::ranges::all_of(
               roster_.members,
               [&](const ShareRoster::Entry& entry) { return entry.second.epoch == roster_.epoch; }) &&
           roster_.missingStarts(services_.image).empty();
}

} // namespace vitrine::group
