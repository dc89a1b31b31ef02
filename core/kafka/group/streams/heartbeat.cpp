#include "core/kafka/group/streams/heartbeat.h"

#include "core/kafka/group/streams/settings.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::group::streams {

using namespace protocol;

namespace {

TaskOffsets toTaskOffsets(const std::vector<StreamsTaskOffset>& listed) {
    TaskOffsets offsets;
    for (const auto& [subtopology, partition, offset] : listed) {
        offsets[{subtopology, partition}] = offset;
    }
    return offsets;
}

Result<> validateTasks(const std::vector<StreamsTaskIds>& listed, const Subtopologies& subtopologies) {
    for (const auto& [id, partitions] : listed) {
        const auto found = subtopologies.find(id);
        if (found == subtopologies.end()) {
            return fail(ErrorCode::InvalidRequest,
                        fmt::format("The topology has no subtopology {:.300}.", id));
        }
        for (const int32_t partition : partitions) {
            if (partition < 0 || partition >= found->second.tasks) {
                return fail(ErrorCode::InvalidRequest,
                            fmt::format("Subtopology {:.300} has no task {}.", id, partition));
            }
        }
    }
    return {};
}

/// It works on copies of the member and of the coordinator's memory.
class StreamsPlanner {
public:
    StreamsPlanner(const State& group, const Heartbeat& request, const Services& services)
        : group_(group), request_(request), services_(services), memory_(group.memory),
          assignmentEpoch_(group.assignmentEpoch),
          change_{.group = group.id, .sender = request.memberId, .checkedTopics = true} {
        if (request.activeTasks) {
            owned_ = Tasks{toTaskSet(*request.activeTasks), toTaskSet(request.standbyTasks.value())};
        }
    }

    Result<Plan> plan(const Caller& caller, bool topicsMayDiffer) {
        if (const Result<> admitted = joins() ? admit() : recognise(); !admitted) {
            return std::unexpected(admitted.error());
        }
        const Member before = member_;
        updateMember(caller);
        if (const Result<> configured = updateTopology(topicsMayDiffer); !configured) {
            return std::unexpected(configured.error());
        }
        updateTarget(updateEpoch());
        if (!member_.current.isReconciledTo(assignmentEpoch_)) {
            member_.current =
                reconcile(member_.current, member_.target, assignmentEpoch_, owned_, heldTasks());
        }
        if (member_.current != before.current) {
            write(request_.memberId, member_.current.value());
        }
        if (request_.shutdownApplication && !memory_.shutdownRequester) {
            memory_.shutdownRequester = request_.memberId;
        }
        answer(before, caller.version);
        return Plan{{std::move(change_), std::move(response_)},
                    {std::move(memory_), std::move(member_.progress)}};
    }

private:
    bool joins() const { return request_.memberEpoch == joinEpoch; }
    int64_t setting(const char* name) const {
        return services_.settingOf(group_.id, GroupKind::Streams, name);
    }
    const StreamsTopology& topology() const { return group_.topology ? *group_.topology : offered_; }

    void write(const std::string& memberId, StreamsRecord::Value value) {
        change_.records.emplace_back(StreamsRecord{group_.id, memberId, std::move(value)});
    }
    void tell(StreamsStatusCode code, std::string detail) {
        response_.status->push_back({code, std::move(detail)});
    }

    void continueFrom(const State::Entry& entry) {
        former_ = &entry;
        member_ = entry.second;
    }

    /// One that joins again under its id has lost a reply, or has been fenced and owns nothing now.
    Result<> admit() {
        if (const auto* holder = request_.instanceId ? group_.findStatic(*request_.instanceId) : nullptr) {
            return takeOver(*holder);
        }
        const int64_t maxSize = services_.config["group.streams.max.size"].number();
        if (const auto known = group_.identify(request_.memberId)) {
            continueFrom(**known);
        } else if (std::ssize(group_.members) >= maxSize) {
            return fail(
                ErrorCode::GroupMaxSizeReached,
                fmt::format("The group already has the {} members that group.streams.max.size allows.",
                            maxSize));
        }
        return {};
    }

    /// An instance id passes on only once its holder has left. Otherwise two running copies of an application
    /// would keep taking the tasks from each other.
    Result<> takeOver(const State::Entry& holder) {
        if (holder.second.current.epoch != staticLeaveEpoch ||
            (holder.first != request_.memberId && group_.members.contains(request_.memberId))) {
            return fail(
                ErrorCode::UnreleasedInstanceId,
                fmt::format("Member {} still has instance id {}. Stop it, or wait until its session ends.",
                            holder.first, *request_.instanceId));
        }
        continueFrom(holder);
        member_.current.epoch = member_.current.previousEpoch = joinEpoch;
        member_.progress = {};
        group_.addTombstones(holder.first, change_.records);
        write(request_.memberId, member_.metadata);
        write(request_.memberId, StreamsGroupTargetAssignmentMemberValue{toAssignment(member_.target)});
        write(request_.memberId, member_.current.value());
        return {};
    }

    /// A member with another epoch may hold tasks that have since gone to others, so it is fenced. The
    /// exception is one that only missed the last answer, and owns nothing but its own.
    Result<> recognise() {
        const auto found = group_.identify(request_.memberId, request_.instanceId);
        if (!found) {
            return std::unexpected(found.error());
        }
        continueFrom(**found);
        const CurrentTasks& current = member_.current;
        const bool missedReply = request_.memberEpoch < current.epoch &&
                                 request_.memberEpoch == current.previousEpoch && owned_ &&
                                 std::ranges::includes(current.assigned.active, owned_->active) &&
                                 std::ranges::includes(current.assigned.standby, owned_->standby) &&
                                 request_.warmupTasks.value().empty();
        if (request_.memberEpoch == current.epoch || missedReply) {
            return {};
        }
        return fail(ErrorCode::FencedMemberEpoch,
                    fmt::format("The member's epoch is {}, not {}. It must give up its tasks and join again.",
                                current.epoch, request_.memberEpoch));
    }

    void updateMember(const Caller& caller) {
        StreamsGroupMemberMetadataValue& metadata = member_.metadata;
        const StreamsGroupMemberMetadataValue old = metadata;
        const auto update = [](auto& field, const auto& given) {
            if (given) {
                field = *given;
            }
        };
        update(metadata.instanceId, request_.instanceId);
        update(metadata.rackId, request_.rackId);
        update(metadata.processId, request_.processId);
        update(metadata.clientTags, request_.clientTags);
        std::ranges::sort(metadata.clientTags, {}, &StreamsKeyValue::key);
        if (joins() || request_.userEndpoint) {
            metadata.userEndpoint = request_.userEndpoint;
        }
        if (request_.rebalanceTimeoutMs != -1) {
            metadata.rebalanceTimeoutMs = request_.rebalanceTimeoutMs;
        }
        if (request_.topology) {
            metadata.topologyEpoch = request_.topology->epoch;
        }
        metadata.clientId = caller.clientId;
        metadata.clientHost = caller.host;
        if (metadata != old) {
            write(request_.memberId, metadata);
            // A static member may restart without a rebalance, unless the assignor would see a difference.
            mustAssign_ = !request_.instanceId || metadata.topologyEpoch != old.topologyEpoch ||
                          metadata.rackId != old.rackId || metadata.clientTags != old.clientTags ||
                          metadata.processId != old.processId;
        }
        if (request_.taskOffsets) {
            member_.progress.offsets = toTaskOffsets(*request_.taskOffsets);
        }
        if (request_.taskEndOffsets) {
            member_.progress.endOffsets = toTaskOffsets(*request_.taskEndOffsets);
        }
    }

    /// Members with different topologies would mean different things by a task's id.
    Result<> adoptTopology() {
        if (request_.topology) {
            offered_ = sorted(*request_.topology);
        }
        if (!group_.topology) {
            if (!request_.topology) {
                return fail(ErrorCode::UnknownMemberId, "The group has no topology. Join it again.");
            }
            write({}, StreamsGroupTopologyValue{offered_});
        } else if (member_.metadata.topologyEpoch < topology().epoch) {
            tell(StreamsStatusCode::StaleTopology,
                 fmt::format("The member's topology has epoch {}, and the group's {}.",
                             member_.metadata.topologyEpoch, topology().epoch));
        } else if (request_.topology && (offered_.epoch != topology().epoch ||
                                         offered_.subtopologies != topology().subtopologies)) {
            return fail(
                ErrorCode::InvalidRequest,
                "A Streams group cannot change its topology. Delete the group, or use a new application.id.");
        }
        return {};
    }

    Result<> updateTopology(bool topicsMayDiffer) {
        if (auto adopted = adoptTopology(); !adopted) {
            return adopted;
        }
        if (!memory_.configured || (topicsMayDiffer && hashOfTopics(topology(), services_.image) !=
                                                           memory_.configured->topicsHash)) {
            auto configured = configure(topology(), services_.image);
            if (!configured) {
                return std::unexpected(configured.error());
            }
            memory_.configured = std::make_shared<const ConfiguredTopology>(std::move(*configured));
        }
        if (owned_ && !memory_.configured->problem) {
            for (const auto* listed :
                 {&request_.activeTasks, &request_.standbyTasks, &request_.warmupTasks}) {
                if (auto valid = validateTasks(listed->value(), memory_.configured->subtopologies); !valid) {
                    return valid;
                }
            }
        }
        return {};
    }

    /// Returns the group's epoch after this heartbeat.
    int32_t updateEpoch() {
        const StreamsGroupMetadataValue next{group_.epoch + 1, memory_.configured->topicsHash,
                                             memory_.configured->problem ? -1 : topology().epoch,
                                             assignmentConfigsOf(group_.id, services_)};
        if (!mustAssign_ && next == group_.nextEpoch()) {
            return group_.epoch;
        }
        write({}, next);
        if (former_ == nullptr) {
            change_.cause = causes::MemberJoined{request_.memberId};
        } else {
            change_.cause = causes::MemberRejoined{request_.memberId};
        }
        return next.epoch;
    }

    /// As they are after this heartbeat.
    MemberRefs members() const {
        MemberRefs all = refsOf(group_);
        if (former_ != nullptr) {
            all.erase(former_->first);
        }
        all[request_.memberId] = &member_;
        return all;
    }

    void updateTarget(int32_t epoch) {
        memory_.isDelayed =
            memory_.isDelayed || (group_.members.empty() && setting("initial.rebalance.delay.ms") > 0);
        if (memory_.isDelayed) {
            tell(StreamsStatusCode::AssignmentDelayed,
                 "The group waits for streams.initial.rebalance.delay.ms.");
        } else if (epoch > assignmentEpoch_ && !group_.mayAssign(services_)) {
            tell(StreamsStatusCode::AssignmentDelayed, "The group waits for streams.assignment.interval.ms.");
        } else if (epoch > assignmentEpoch_) {
            member_.target =
                assignTargets(group_.id, members(), *memory_.configured, epoch, services_, change_.records)
                    .at(request_.memberId);
            assignmentEpoch_ = epoch;
        }
    }

    HeldTasks heldTasks() const {
        HeldTasks held;
        for (const auto& [id, member] : members()) {
            Tasks tasks = member->current.held();
            held.activeAnywhere.insert(tasks.active.begin(), tasks.active.end());
            if (member->metadata.processId == member_.metadata.processId) {
                held.inItsProcess.active.merge(tasks.active);
                held.inItsProcess.standby.merge(tasks.standby);
            }
        }
        return held;
    }

    /// For interactive queries: which instance has the state of which input partitions.
    void answerEndpoints(bool changed) {
        memory_.endpointEpoch += changed ? 1 : 0;
        if (memory_.endpointEpoch != request_.endpointInformationEpoch) {
            auto& endpoints = response_.partitionsByUserEndpoint.emplace();
            for (const auto& [id, member] : members()) {
                if (const auto& endpoint = member->metadata.userEndpoint) {
                    const Tasks& tasks = member->current.assigned;
                    endpoints.push_back({*endpoint, inputsOf(tasks.active, topology(), services_.image),
                                         inputsOf(tasks.standby, topology(), services_.image)});
                }
            }
        }
        // Kafka does not count the heartbeat that creates the group.
        memory_.endpointEpoch = group_.topology ? memory_.endpointEpoch : 0;
        response_.endpointInformationEpoch = memory_.endpointEpoch;
    }

    void answerStatuses(Version version) {
        if (const auto problem = memory_.problem()) {
            response_.status->push_back(*problem);
        }
        if (memory_.shutdownRequester) {
            tell(StreamsStatusCode::ShutdownApplication,
                 fmt::format("Member {:.300} has asked the whole application to stop.",
                             *memory_.shutdownRequester));
        }
        std::vector<std::string> missing = requiredTagsOf(group_.id, services_);
        for (const StreamsKeyValue& tag : member_.metadata.clientTags) {
            std::erase(missing, tag.key);
        }
        if (version >= 1 && !missing.empty()) {
            tell(StreamsStatusCode::MissingClientTags,
                 fmt::format("Give the application a client.tag setting for each of these: {:.1000}.",
                             fmt::format("{}", fmt::join(missing, ", "))));
        }
    }

    void answer(const Member& before, Version version) {
        response_.memberId = request_.memberId;
        response_.memberEpoch = member_.current.epoch;
        response_.heartbeatIntervalMs = heartbeatIntervalMsOf(group_.id, *memory_.configured, services_);
        response_.taskOffsetIntervalMs = static_cast<int32_t>(setting("task.offset.interval.ms"));
        response_.acceptableRecoveryLag = setting("acceptable.recovery.lag");
        const Tasks& assigned = member_.current.assigned;
        const bool reassigned = assigned != before.current.assigned;
        // A client lists its tasks after any error. If it missed an answer, nobody would ever run the others.
        if (joins() || reassigned || (owned_ && *owned_ != assigned)) {
            response_.activeTasks = bySubtopology(assigned.active);
            response_.standbyTasks = bySubtopology(assigned.standby);
            response_.warmupTasks.emplace();
        }
        const auto& endpoint = member_.metadata.userEndpoint;
        answerEndpoints(endpoint != before.metadata.userEndpoint || (reassigned && endpoint));
        answerStatuses(version);
    }

    const State& group_;
    const Heartbeat& request_;
    const Services& services_;
    Memory memory_;
    std::optional<Tasks> owned_;
    StreamsTopology offered_;
    /// The member as the group has it, or the static one that it takes over from. Null for a newcomer.
    const State::Entry* former_ = nullptr;
    Member member_;
    bool mustAssign_ = false;
    int32_t assignmentEpoch_;
    Change change_;
    HeartbeatResponse response_;
};

} // namespace

Result<Plan> planHeartbeat(const State& group, const Heartbeat& request, const Caller& caller,
                           const Services& services, bool topicsMayDiffer) {
    return StreamsPlanner(group, request, services).plan(caller, topicsMayDiffer);
}

} // namespace vitrine::group::streams
