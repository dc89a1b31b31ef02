#include "core/kafka/group/streams/streams_group.h"

#include "core/kafka/group/streams/sticky_assignor.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

GroupState StreamsGroup::state() const {
    if (isVacant()) {
        return GroupState::Empty;
    }
    if (!state_.isReady() || state_.epoch > state_.assignmentEpoch) {
        return GroupState::PreparingRebalance;
    }
    const bool reconciled = std::ranges::all_of(state_.members, [&](const streams::State::Entry& entry) {
        return entry.second.current.isReconciledTo(state_.assignmentEpoch);
    });
    return reconciled ? GroupState::Stable : GroupState::CompletingRebalance;
}

std::string StreamsGroup::stateName() const {
    return isVacant() || state_.isReady() ? ModernGroup::stateName() : "NotReady";
}

std::string StreamsGroup::assignor() const {
    return std::string(streams::assignorName);
}

std::optional<ModernGroup::MemberFacts> StreamsGroup::factsOf(const std::string& memberId) const {
    const auto found = state_.members.find(memberId);
    if (found == state_.members.end()) {
        return std::nullopt;
    }
    const streams::Member& member = found->second;
    MemberFacts facts{member.metadata.clientId, member.metadata.instanceId};
    if (member.current.revoking != streams::Tasks()) {
        facts.revokesWithin = Milliseconds(member.metadata.rebalanceTimeoutMs);
    }
    return facts;
}

GroupRecords StreamsGroup::without(const std::set<std::string>& ids) const {
    return state_.without(ids, state_.nextEpoch());
}

GroupRecords StreamsGroup::tombstones() const {
    GroupRecords records = state_.tombstones();
    records.insert(records.begin(), StreamsRecord{id_, {}, tombstone<StreamsGroupTopologyValue>});
    return records;
}

void StreamsGroup::replay(const GroupRecord& replayed) {
    const auto& record = std::get<Record>(replayed);
    state_.replay(record);
    afterReplay(record.member, record.holds<Record::Current>());
}

void StreamsGroup::onLoaded() {
    ModernGroup::onLoaded();
    // So that it can be described before any member has found its new coordinator.
    if (state_.topology && streams::validateTopology(*state_.topology)) {
        if (auto configured = streams::configure(*state_.topology, services_.image)) {
            state_.memory.configured =
                std::make_shared<const streams::ConfiguredTopology>(std::move(*configured));
        }
    }
}

Result<streams::Plan> StreamsGroup::plan(const streams::Heartbeat& request, const Caller& caller) const {
    return streams::planHeartbeat(state_, request, caller, services_, topicsMayDiffer());
}

void StreamsGroup::afterHeartbeat(const std::string& memberId, streams::Aftermath aftermath) {
    streams::Progress& progress = state_.members.at(memberId).progress;
    if (aftermath.progress != progress || aftermath.memory.configured != state_.memory.configured) {
        owner_.markChanged(id_);
    }
    progress = std::move(aftermath.progress);
    if (aftermath.memory.isDelayed && !state_.memory.isDelayed) {
        initialDelay_.start(services_.configOf(id_, "streams.initial.rebalance.delay.ms").duration(),
                            [this] { assignAfterDelay(); });
    }
    state_.memory = std::move(aftermath.memory);
    createTopics();
}

// If the log refuses, the next heartbeat assigns.
void StreamsGroup::assignAfterDelay() {
    state_.memory.isDelayed = false;
    if (!isVacant() && state_.epoch > state_.assignmentEpoch && state_.memory.configured) {
        Change change{.group = id_};
        streams::assignTargets(id_, streams::refsOf(state_), *state_.memory.configured, state_.epoch,
                               services_, change.records);
        owner_.apply(change);
    }
}

void StreamsGroup::createTopics() {
    const std::vector<coordinator::WantedTopic>& missing = state_.memory.configured->missingTopics;
    if (missing.empty()) {
        state_.memory.creationFailure.reset();
    } else if (!creationPause_.isActive()) {
        for (const coordinator::WantedTopic& topic : missing) {
            services_.createTopic(topic, lifetime_.guard([this, name = topic.name](const Result<>& result) {
                onCreation(name, result);
            }));
        }
    }
}

void StreamsGroup::onCreation(const std::string& topic, const Result<>& result) {
    if (!result) {
        state_.memory.creationFailure =
            fmt::format("Internal topic {} could not be created. {:.1000}", topic, result.error().text());
        creationPause_.start(2 * services_.configOf(id_, "streams.heartbeat.interval.ms").duration(), [] {});
        owner_.markChanged(id_);
    }
}

Result<HeartbeatPlan<streams::HeartbeatResponse>>
StreamsGroup::planLeaving(const streams::Heartbeat& request) {
    // Also from a member that has been removed: its failure may be the very reason.
    if (request.shutdownApplication && !isVacant() && !state_.memory.shutdownRequester) {
        state_.memory.shutdownRequester = request.memberId;
    }
    const auto found = state_.identify(request.memberId, request.instanceId);
    if (!found) {
        return std::unexpected(found.error());
    }
    HeartbeatPlan<streams::HeartbeatResponse> leaving{
        .response = {.memberId = request.memberId, .memberEpoch = request.memberEpoch}};
    if (request.memberEpoch == leaveEpoch) {
        leaving.change = removal({request.memberId}, causes::MemberLeft{request.memberId});
        return leaving;
    }
    // Its successor starts again from epoch 0.
    streams::CurrentTasks away = (*found)->second.current;
    away.epoch = staticLeaveEpoch;
    away.revoking = {};
    for (auto& [task, since] : away.activeSince) {
        since = joinEpoch;
    }
    leaving.change.group = id_;
    leaving.change.records.emplace_back(StreamsRecord{id_, request.memberId, away.value()});
    return leaving;
}

std::optional<std::set<std::string>> StreamsGroup::subscribedTopics() const {
    std::set<std::string> topics;
    if (state_.topology && !isVacant()) {
        for (const StreamsSubtopology& subtopology : state_.topology->subtopologies) {
            const std::vector<std::string> inputs = streams::inputsOf(subtopology);
            topics.insert(inputs.begin(), inputs.end());
        }
    }
    return topics;
}

bool StreamsGroup::hasHeldSince(const streams::Member& member, const TopicPartition& input,
                                int32_t memberEpoch) const {
    return state_.topology &&
           std::ranges::any_of(state_.topology->subtopologies, [&](const StreamsSubtopology& subtopology) {
               const auto since =
                   member.current.activeSince.find({subtopology.subtopologyId, input.partition});
               return since != member.current.activeSince.end() && since->second <= memberEpoch &&
                      std::ranges::count(streams::inputsOf(subtopology), input.topic) > 0;
           });
}

// A commit may cross the heartbeat that raises the member's epoch. It is still safe for a task that the
// member has held ever since the epoch that it names, because nobody else can have committed for that
// (KIP-1251).
ErrorCode StreamsGroup::validateCommit(const CommitAttempt& commit) {
    constexpr Version memberEpochSince = 9;
    const auto found = state_.members.find(commit.who.memberId);
    if (found == state_.members.end()) {
        return ErrorCode::UnknownMemberId;
    }
    if (!commit.transactional && commit.version < memberEpochSince) {
        return ErrorCode::UnsupportedVersion;
    }
    const streams::Member& member = found->second;
    const int32_t named = commit.who.generation;
    const bool isSafe =
        named == member.current.epoch ||
        (named < member.current.epoch &&
         std::ranges::all_of(
             commit.partitions,
             [&](const TopicPartition& partition) { return hasHeldSince(member, partition, named); }));
    return isSafe ? ErrorCode::None : ErrorCode::StaleMemberEpoch;
}

ErrorCode StreamsGroup::validateFetch(const std::optional<std::string>& memberId, int32_t memberEpoch) const {
    if (fetchesAsOutsider(memberId, memberEpoch)) {
        return ErrorCode::None;
    }
    const auto found = state_.members.find(memberId.value_or(""));
    if (found == state_.members.end()) {
        return ErrorCode::UnknownMemberId;
    }
    return found->second.current.epoch == memberEpoch ? ErrorCode::None : ErrorCode::StaleMemberEpoch;
}

} // namespace vitrine::group
