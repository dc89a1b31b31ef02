#include "core/kafka/group/share_states.h"

#include "core/events/sink.h"
#include "core/kafka/group/requests.h"
#include "core/kafka/group/share_group.h"
#include "core/kafka/share/persister.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

const ShareRoster* shareRosterOf(Shard& shard, const std::string& id) {
    const Group* group = shard.find(id);
    const ShareGroup* shared = group != nullptr ? group->members->asShare() : nullptr;
    return shared != nullptr ? &shared->roster() : nullptr;
}

/// What a job's first step leaves for the second.
template <typename Request>
struct Intention {
    Request request;
    std::string refusal;
    bool hadState = false;
};

template <typename Request>
Decision<Intention<Request>> refusedIntention(const Error& error) {
    return {error.code, {.refusal = error.message}};
}

Error hasShareMembers(const std::string& id) {
    return {ErrorCode::NonEmptyGroup, fmt::format("Share group {:.1000} has members. Stop them first.", id)};
}

/// The entry of a request whose partitions are added topic by topic.
template <typename Request>
void addShareData(Request& request, Uuid topic, typename Request::PartitionData data) {
    if (request.topics.empty() || request.topics.back().topicId != topic) {
        request.topics.push_back({topic});
    }
    request.topics.back().partitions.push_back(data);
}

std::unexpected<Error> rewindFailure(const Error& error) {
    return fail(error.code, "the new offsets could not be committed: " + errorName(error.code));
}

} // namespace

template <typename Outcome, typename Job>
void ShareStates::inTurn(const std::string& group, Callback<Outcome> done, Job job) {
    Task start = [this, group, done = std::move(done), job = std::move(job)]() mutable {
        job(Callback<Outcome>([this, group, done = std::move(done)](Outcome outcome) mutable {
            done(std::move(outcome));
            endTurn(group);
        }));
    };
    if (const auto [waiting, isIdle] = turns_.try_emplace(group); isIdle) {
        start();
    } else {
        waiting->second.push_back(std::move(start));
    }
}

void ShareStates::endTurn(const std::string& group) {
    std::deque<Task>& waiting = turns_.at(group);
    if (waiting.empty()) {
        turns_.erase(group);
        return;
    }
    Task next = std::move(waiting.front());
    waiting.pop_front();
    next();
}

void ShareStates::initializeMissing(const std::string& group) {
    const auto shard = coordinator_.shardOf(group);
    const ShareRoster* roster = shard && !turns_.contains(group) ? shareRosterOf(**shard, group) : nullptr;
    const Starts starts = roster != nullptr ? roster->missingStarts(coordinator_.services().image) : Starts();
    if (!starts.empty()) {
        inTurn<Result<Failures>>(
            group, [](const Result<Failures>&) {},
            [&](Callback<Result<Failures>> end) {
                setStarts(group, starts, Purpose::Subscription, std::move(end));
            });
    }
}

void ShareStates::alter(const std::string& group, Starts starts, Callback<Result<Failures>> done) {
    inTurn<Result<Failures>>(group, std::move(done),
                             [this, group, starts = std::move(starts)](Callback<Result<Failures>> end) {
                                 setStarts(group, starts, Purpose::Alter, std::move(end));
                             });
}

// The group's epoch is the state epoch. It only rises, so a request of a deposed coordinator that comes late
// is fenced, and so is a leader that still works on the state from before a rewind.
void ShareStates::setStarts(const std::string& group, const Starts& starts, Purpose purpose,
                            Callback<Result<Failures>> done) {
    using Request = InitializeShareGroupStateRequest;
    const auto intend = [&](Shard& shard) -> Decision<Intention<Request>> {
        const ShareRoster fresh{{group}};
        const ShareRoster* found = shareRosterOf(shard, group);
        if (found == nullptr && (purpose != Purpose::Alter || shard.find(group) != nullptr)) {
            return refusedIntention<Request>(notOfKind(group, shard.find(group), GroupKind::Share));
        }
        const ShareRoster& roster = found != nullptr ? *found : fresh;
        if (purpose == Purpose::Alter && !roster.members.empty()) {
            return refusedIntention<Request>(hasShareMembers(group));
        }
        GroupRecords records;
        if (purpose == Purpose::Rewind) {
            records = roster.without({}, {roster.epoch + 1, roster.topicsHash});
        }
        SharePartitions partitions = roster.partitions.value_or(SharePartitions());
        Request request{group};
        bool isNews = false;
        for (const auto& [partition, start] : starts) {
            addShareData(request, partition.topic,
                         {partition.index, roster.epoch + (purpose == Purpose::Rewind ? 1 : 0), start});
            isNews |= partitions.initializing.insert(partition).second;
            isNews |= partitions.deleting.erase(partition.topic) > 0;
        }
        if (isNews) {
            records.emplace_back(partitions.record(group, coordinator_.services().image));
        }
        return {.response = {std::move(request)}, .batch = GroupBatch{std::move(records)}};
    };
    auto ask = [this, group, purpose, done = std::move(done)](ErrorCode error,
                                                              Intention<Request> intention) mutable {
        if (error != ErrorCode::None || intention.request.topics.empty()) {
            done(error == ErrorCode::None ? Result<Failures>() : fail(error, intention.refusal));
            return;
        }
        const auto send =
            purpose == Purpose::Rewind ? &share::Persister::rewind : &share::Persister::initialize;
        std::invoke(
            send, coordinator_.services().persister, std::move(intention.request),
            lifetime_.guard([this, group, done = std::move(done)](const Request::Response& response) mutable {
                markInitialized(group, response, std::move(done));
            }));
    };
    coordinator_.submit(coordinator_.shardOfNamed(group), intend, lifetime_.guard(std::move(ask)));
}

void ShareStates::markInitialized(const std::string& group, const InitializeShareGroupStateResponse& response,
                                  Callback<Result<Failures>> done) {
    const auto mark = [&](Shard& shard) -> Decision<Failures> {
        const ShareRoster* roster = shareRosterOf(shard, group);
        if (roster == nullptr || !roster->partitions) {
            return {ErrorCode::GroupIdNotFound};
        }
        SharePartitions partitions = *roster->partitions;
        Failures failures;
        for (const auto& [topic, results] : response.results) {
            for (const ShareStateResult& result : results) {
                const PartitionId partition{topic, result.partition};
                if (result.errorCode != ErrorCode::None) {
                    failures[partition] = {result.errorCode, result.errorMessage.value_or("")};
                } else if (partitions.initializing.erase(partition) > 0) {
                    partitions.initialized.insert(partition);
                }
            }
        }
        GroupRecords records;
        if (partitions.initializing != roster->partitions->initializing) {
            records.emplace_back(partitions.record(group, coordinator_.services().image));
        }
        return {.response = std::move(failures), .batch = GroupBatch{std::move(records)}};
    };
    coordinator_.submit(coordinator_.shardOf(group), mark,
                        lifetime_.guard([done = std::move(done)](ErrorCode error, Failures failures) mutable {
                            done(error == ErrorCode::None ? Result<Failures>(std::move(failures))
                                                          : fail(error));
                        }));
}

void ShareStates::rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                         Callback<Result<>> done) {
    const Services& services = coordinator_.services();
    if (const Result<> valid = validateRewind(offsets, services.image); !valid) {
        services.env.post([valid, done = std::move(done)]() mutable { done(valid); });
        return;
    }
    Starts starts;
    for (const auto& [partition, offset] : offsets) {
        starts[{services.image.topic(partition.topic)->id, partition.partition}] = offset;
    }
    inTurn<Result<>>(group, std::move(done), [this, group, starts](Callback<Result<>> end) {
        moveStarts(group, starts, std::move(end));
    });
}

// The old starts are read first, only so that the event can say how far the group went back.
void ShareStates::moveStarts(const std::string& group, const Starts& starts, Callback<Result<>> done) {
    ReadShareGroupStateSummaryRequest request{group};
    for (const auto& [partition, start] : starts) {
        addShareData(request, partition.topic, {partition.index, noEpoch});
    }
    auto move = [this, group, starts,
                 done = std::move(done)](const ReadShareGroupStateSummaryResponse& before) mutable {
        events::GroupRewound event{group, static_cast<int32_t>(starts.size())};
        for (const auto& [topic, results] : before.results) {
            for (const ReadStateSummaryResult& old : results) {
                if (old.errorCode == ErrorCode::None && old.startOffset >= Offset{0}) {
                    event.recordsBack += old.startOffset - starts.at({topic, old.partition});
                }
            }
        }
        setStarts(group, starts, Purpose::Rewind,
                  [this, event, done = std::move(done)](const Result<Failures>& failures) mutable {
                      if (!failures || !failures->empty()) {
                          done(rewindFailure(failures ? failures->begin()->second : failures.error()));
                          return;
                      }
                      coordinator_.services().env.events().record(event, causes::Requested{});
                      done(Result<>());
                  });
    };
    coordinator_.services().persister->readSummary(std::move(request), lifetime_.guard(std::move(move)));
}

void ShareStates::deleteTopics(const std::string& group, std::set<Uuid> topics,
                               Callback<Result<std::optional<Deleted>>> done) {
    using Outcome = Result<std::optional<Deleted>>;
    inTurn<Outcome>(group, std::move(done), [this, group, topics = std::move(topics)](Callback<Outcome> end) {
        remove(group, topics, std::move(end));
    });
}

void ShareStates::deleteGroup(const std::string& group, Callback<ErrorCode> done) {
    inTurn<ErrorCode>(group, std::move(done), [this, group](Callback<ErrorCode> end) {
        remove(group, std::nullopt,
               [this, group, end = std::move(end)](const Result<std::optional<Deleted>>& deleted) mutable {
                   ErrorCode error = deleted ? ErrorCode::None : deleted.error().code;
                   for (const auto& [topic, failure] : deleted.value_or(std::nullopt).value_or(Deleted())) {
                       // The share coordinators drop the state of a deleted topic themselves.
                       if (failure != ErrorCode::None && failure != ErrorCode::UnknownTopicOrPartition) {
                           error = failure.value();
                       }
                   }
                   if (error != ErrorCode::None) {
                       end(error);
                       return;
                   }
                   coordinator_.submit(
                       coordinator_.shardOf(group), [&](Shard& shard) { return shard.deleteGroup(group); },
                       lifetime_.guard([end = std::move(end)](ErrorCode refusal, std::monostate) mutable {
                           end(refusal);
                       }));
               });
    });
}

void ShareStates::remove(const std::string& group, const std::optional<std::set<Uuid>>& topics,
                         Callback<Result<std::optional<Deleted>>> done) {
    using Request = DeleteShareGroupStateRequest;
    const metadata::Image& image = coordinator_.services().image;
    const auto intend = [&](Shard& shard) -> Decision<Intention<Request>> {
        const ShareRoster* roster = shareRosterOf(shard, group);
        if (roster == nullptr || !roster->members.empty()) {
            return refusedIntention<Request>(roster == nullptr
                                                 ? notOfKind(group, shard.find(group), GroupKind::Share)
                                                 : hasShareMembers(group));
        }
        if (!roster->partitions) {
            return {.batch = GroupBatch{}};
        }
        SharePartitions partitions = *roster->partitions;
        const auto isMeant = [&](Uuid topic) { return !topics || topics->contains(topic); };
        for (PartitionIds* some : {&partitions.initializing, &partitions.initialized}) {
            std::erase_if(*some, [&](const PartitionId& partition) {
                if (isMeant(partition.topic)) {
                    partitions.deleting.insert(partition.topic);
                }
                return isMeant(partition.topic);
            });
        }
        Request request{group};
        for (const Uuid id : partitions.deleting) {
            const metadata::Topic* topic = isMeant(id) ? image.topic(id) : nullptr;
            for (int32_t index = 0; topic != nullptr && index < std::ssize(topic->partitions); ++index) {
                addShareData(request, id, {index});
            }
        }
        return {.response = {.request = std::move(request), .hadState = true},
                .batch = GroupBatch{{partitions.record(group, image)}}};
    };
    Deleted deleted;
    for (const Uuid topic : topics.value_or(std::set<Uuid>())) {
        deleted[topic] = std::nullopt;
    }
    auto ask = [this, group, deleted, done = std::move(done)](ErrorCode error,
                                                              Intention<Request> intention) mutable {
        if (error != ErrorCode::None) {
            done(fail(error, intention.refusal));
        } else if (intention.request.topics.empty()) {
            done(intention.hadState ? std::optional(deleted) : std::nullopt);
        } else {
            coordinator_.services().persister->remove(
                std::move(intention.request), lifetime_.guard([this, group, deleted, done = std::move(done)](
                                                                  const Request::Response& response) mutable {
                    for (const auto& [topic, results] : response.results) {
                        const auto failed = std::ranges::find_if(results, [](const ShareStateResult& result) {
                            return result.errorCode != ErrorCode::None;
                        });
                        deleted[topic] = failed == results.end() ? ErrorCode::None : failed->errorCode;
                    }
                    markDeleted(group, std::move(deleted), std::move(done));
                }));
        }
    };
    coordinator_.submit(coordinator_.shardOfNamed(group), intend, lifetime_.guard(std::move(ask)));
}

void ShareStates::markDeleted(const std::string& group, Deleted deleted,
                              Callback<Result<std::optional<Deleted>>> done) {
    const auto mark = [&](Shard& shard) -> Decision<Deleted> {
        const ShareRoster* roster = shareRosterOf(shard, group);
        if (roster == nullptr || !roster->partitions) {
            return {ErrorCode::GroupIdNotFound};
        }
        SharePartitions partitions = *roster->partitions;
        for (const auto& [topic, error] : deleted) {
            if (error == ErrorCode::None) {
                partitions.deleting.erase(topic);
            }
        }
        return {.response = std::move(deleted),
                .batch = GroupBatch{{partitions.record(group, coordinator_.services().image)}}};
    };
    coordinator_.submit(coordinator_.shardOf(group), mark,
                        lifetime_.guard([done = std::move(done)](ErrorCode error, Deleted marked) mutable {
                            done(error == ErrorCode::None ? Result<std::optional<Deleted>>(std::move(marked))
                                                          : fail(error));
                        }));
}

} // namespace vitrine::group
