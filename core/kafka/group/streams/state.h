#pragma once

#include "core/kafka/group/roster.h"
#include "core/kafka/group/streams/reconciliation.h"
#include "core/kafka/group/streams/topology.h"

#include <memory>

namespace vitrine::group::streams {

/// What a member last said of its copies of the tasks' state. The log does not hold it.
struct Progress {
    TaskOffsets offsets;
    TaskOffsets endOffsets;

    bool operator==(const Progress&) const = default;
};

/// One thread of an application.
struct Member {
    protocol::StreamsGroupMemberMetadataValue metadata{.topologyEpoch = -1};
    Tasks target;
    CurrentTasks current;
    Progress progress;
};

/// What only this coordinator knows of a group, as in Kafka.
struct Memory {
    /// Null until it has been configured.
    std::shared_ptr<const ConfiguredTopology> configured;
    /// The member that has asked the whole application to stop. It is forgotten with the last member.
    std::optional<std::string> shutdownRequester;
    /// Rises whenever the endpoints for interactive queries, or their tasks, change.
    int32_t endpointEpoch = 0;
    /// The first assignment waits for more members.
    bool isDelayed = false;
    /// Why an internal topic could not be created.
    std::optional<std::string> creationFailure;

    /// Why no tasks can be assigned.
    std::optional<protocol::StreamsStatus> problem() const;
};

struct State : Roster<StreamsRecord, Member> {
    /// That of the first member. It cannot change.
    std::optional<protocol::StreamsTopology> topology;
    /// The topology's epoch while its topics are all there and fit, or else -1.
    int32_t validatedTopologyEpoch = -1;
    /// The settings that the assignor had in this epoch.
    std::vector<protocol::StreamsKeyValue> assignmentConfigs;
    Memory memory;

    bool isReady() const { return topology && topology->epoch == validatedTopologyEpoch; }
    /// The group's record for a next epoch in which only the members differ.
    protocol::StreamsGroupMetadataValue nextEpoch() const;
    void replay(const StreamsRecord& record);
};

/// Members by id, of which a heartbeat may have replaced one with its own copy.
using MemberRefs = std::map<std::string_view, const Member*>;
MemberRefs refsOf(const State& group);

/// Computes the members' targets for `epoch`, and adds the records of those that change.
std::map<std::string_view, Tasks> assignTargets(const std::string& group, const MemberRefs& members,
                                                const ConfiguredTopology& configured, int32_t epoch,
                                                const Services& services, GroupRecords& records);

} // namespace vitrine::group::streams
