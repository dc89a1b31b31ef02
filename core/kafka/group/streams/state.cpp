#include "core/kafka/group/streams/state.h"

#include "core/kafka/group/streams/sticky_assignor.h"

namespace vitrine::group::streams {

using namespace protocol;

std::optional<StreamsStatus> Memory::problem() const {
    if (configured && !configured->missingTopics.empty() && creationFailure) {
        return StreamsStatus{StreamsStatusCode::MissingInternalTopics, *creationFailure};
    }
    return configured ? configured->problem : std::nullopt;
}

StreamsGroupMetadataValue State::nextEpoch() const {
    return {epoch + 1, topicsHash, validatedTopologyEpoch, assignmentConfigs};
}

// After compaction, a member's records come in any order. Its other tombstones come with that of its
// metadata.
void State::replay(const StreamsRecord& record) {
    const Overloaded take{
        [&](const StreamsGroupMetadataValue& value) {
            epoch = value.epoch;
            topicsHash = value.metadataHash;
            validatedTopologyEpoch = value.validatedTopologyEpoch;
            assignmentConfigs = value.lastAssignmentConfigs.value_or(std::vector<StreamsKeyValue>());
        },
        [&](const StreamsGroupTargetAssignmentMetadataValue& value) {
            assignmentEpoch = value.assignmentEpoch;
            assignedAt = value.assignmentTimestamp;
        },
        [&](const StreamsGroupTopologyValue& value) {
            topology = StreamsTopology{value.epoch, value.subtopologies};
        },
        [&](const StreamsGroupMemberMetadataValue& value) { members[record.member].metadata = value; },
        [&](const StreamsGroupTargetAssignmentMemberValue& value) {
            members[record.member].target = {toTaskSet(value.activeTasks), toTaskSet(value.standbyTasks)};
        },
        [&](const StreamsGroupCurrentMemberAssignmentValue& value) {
            members[record.member].current = CurrentTasks::from(value);
        }};
    if (!record.isTombstone()) {
        std::visit([&](const auto& value) { take(*value); }, record.value);
    } else if (record.holds<StreamsGroupTopologyValue>()) {
        topology.reset();
        memory = {};
    } else if (record.holds<StreamsGroupMemberMetadataValue>()) {
        members.erase(record.member);
        if (members.empty()) {
            memory.shutdownRequester.reset();
        }
    }
}

MemberRefs refsOf(const State& group) {
    MemberRefs members;
    for (const auto& [id, member] : group.members) {
        members.emplace_hint(members.end(), id, &member);
    }
    return members;
}

std::map<std::string_view, Tasks> assignTargets(const std::string& group, const MemberRefs& members,
                                                const ConfiguredTopology& configured, int32_t epoch,
                                                const Services& services, GroupRecords& records) {
    std::vector<Candidate> candidates;
    for (const auto& [id, member] : members) {
        candidates.push_back(
            {member->metadata.processId, member->current.assigned, member->progress.offsets});
    }
    const auto standbys =
        static_cast<int32_t>(services.configOf(group, "streams.num.standby.replicas").number());
    std::vector<Tasks> assigned = assignTasks(configured.subtopologies, candidates, standbys);
    std::map<std::string_view, Tasks> targets;
    for (const auto& [id, member] : members) {
        Tasks& target = assigned.at(targets.size());
        if (target != member->target) {
            records.emplace_back(StreamsRecord{
                group, std::string(id), StreamsGroupTargetAssignmentMemberValue{toAssignment(target)}});
        }
        targets.emplace(id, std::move(target));
    }
    records.emplace_back(
        StreamsRecord{group, {}, StreamsGroupTargetAssignmentMetadataValue{epoch, services.env.wallClock()}});
    return targets;
}

} // namespace vitrine::group::streams
