#include "core/kafka/share/manager.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/replica/leader_hint.h"

namespace vitrine::share {

using namespace protocol;

namespace {

constexpr size_t maxSessionPartitions = 100'000;

bool namesMember(const auto& request) {
    return request.groupId && request.memberId && !request.memberId->empty() &&
           request.memberId->size() <= 36;
}

bool hasAcknowledgements(const ShareFetchRequest& request) {
    return std::ranges::any_of(request.topics, [](const auto& topic) {
        return std::ranges::any_of(topic.partitions, [](const auto& partition) {
            return !partition.acknowledgementBatches.empty();
        });
    });
}

bool isWellFormed(std::span<const AcknowledgementBatch> batches, bool mayRenew) {
    const AcknowledgeType highest = mayRenew ? AcknowledgeType::Renew : AcknowledgeType::Reject;
    const auto isKnown = [&](AcknowledgeType type) {
        return AcknowledgeType::Gap <= type && type <= highest;
    };
    Offset previous = noOffset;
    for (const auto& [first, last, types] : batches) {
        if (first > last || first < previous || types.empty() ||
            (types.size() > 1 && last - (std::ssize(types) - 1) != first) ||
            !std::ranges::all_of(types, isKnown)) {
            return false;
        }
        previous = last;
    }
    return true;
}

} // namespace

/// A ShareFetch acknowledges and fetches side by side, and is answered when both are done.
struct Manager::Exchange {
    rpc::Reply<ShareFetchResponse> reply;
    int32_t lockMs = 0;
    int missing = 0;
    std::optional<FetchAnswers> fetched = FetchAnswers();
    Outcomes acknowledged;
};

Manager::Manager(const Services& services, Persister& persister)
    : services_(services), peers_(services.env, services.image, shareClientId),
      leader_{services, persister, peers_},
      maxSessions_(static_cast<size_t>(services.config["group.share.max.share.sessions"].number())) {
    onSettingsChanged();
}

void Manager::serve(rpc::Router& router) {
    const auto handler = [this](const auto& request, auto reply) { handle(request, std::move(reply)); };
    router.on<ShareFetchRequest>(handler);
    router.on<ShareAcknowledgeRequest>(handler);
}

void Manager::onConnectionClosed(uint64_t connection) {
    for (auto& [id, group] : groups_) {
        group.onConnectionClosed(connection);
    }
}

void Manager::onLeadershipChanged(TopicIdPartition key) {
    for (const auto& [id, group] : groups_) {
        if (SharePartition* partition = group.find(key)) {
            partition->onLeadershipChanged();
        }
    }
}

void Manager::onSettingsChanged() {
    maxFetchBytes_ = static_cast<int32_t>(services_.config["fetch.max.bytes"].number());
    for (auto& [id, group] : groups_) {
        group.onSettingsChanged();
    }
}

void Manager::report(std::vector<SharePartitionReport>& reports) {
    for (auto& [id, group] : groups_) {
        group.report(reports);
    }
}

// Sessions.

Manager::FoundSession Manager::openSession(const std::string& group, Holder holder) {
    size_t others = 0;
    for (const auto& [id, known] : groups_) {
        others += known.sessionCount() - (id == group && known.session(holder.member) ? 1 : 0);
    }
    if (others >= maxSessions_) {
        return std::unexpected(ErrorCode::ShareSessionLimitReached);
    }
    const auto onVacant = [this] {
        sweep_.start(0ms, [this] {
            std::erase_if(groups_, [](const auto& entry) { return entry.second.isVacant(); });
        });
    };
    return groups_.try_emplace(group, leader_, group, onVacant).first->second.openSession(std::move(holder));
}

// The epoch shows that no request of the session was lost, and that none comes twice.
Manager::FoundSession Manager::continueSession(const std::string& group, const std::string& member,
                                               int32_t epoch) {
    const auto found = groups_.find(group);
    std::shared_ptr<Session> session = found != groups_.end() ? found->second.session(member) : nullptr;
    if (!session) {
        return std::unexpected(ErrorCode::ShareSessionNotFound);
    }
    if (epoch != closeShareSession) {
        if (epoch != session->epoch) {
            return std::unexpected(ErrorCode::InvalidShareSessionEpoch);
        }
        session->epoch = epoch == INT32_MAX ? 1 : epoch + 1;
    }
    return session;
}

Manager::FoundSession Manager::sessionFor(const ShareFetchRequest& request, const rpc::Context& context) {
    const bool opens = request.shareSessionEpoch == openShareSession;
    const bool hasLimits =
        request.maxBytes != 0 || request.minBytes != 0 || request.maxRecords != 0 || request.maxWaitMs != 0;
    if (!namesMember(request) || (request.isRenewAck && hasLimits) ||
        (opens && hasAcknowledgements(request))) {
        return std::unexpected(ErrorCode::InvalidRequest);
    }
    FoundSession session =
        opens ? openSession(*request.groupId, {*request.memberId, context.clientId, context.connectionId})
              : continueSession(*request.groupId, *request.memberId, request.shareSessionEpoch);
    if (!session || request.shareSessionEpoch == closeShareSession) {
        return session;
    }
    auto& partitions = (*session)->partitions;
    for (const auto& topic : request.topics) {
        const bool isKnown = services_.image.topic(topic.topicId) != nullptr;
        for (const auto& partition : topic.partitions) {
            if (partitions.size() >= maxSessionPartitions) {
                groups_.at(*request.groupId).closeSession(**session);
                return std::unexpected(ErrorCode::InvalidRequest);
            }
            partitions.try_emplace({topic.topicId, partition.partitionIndex}, Session::Entry{isKnown});
        }
    }
    for (const auto& [topicId, indexes] : request.forgottenTopicsData) {
        for (const int32_t index : opens ? std::span<const int32_t>() : indexes) {
            partitions.erase({topicId, index});
        }
    }
    return session;
}

// Requests.

void Manager::handle(const ShareFetchRequest& request, rpc::Reply<ShareFetchResponse> reply) {
    const FoundSession session = sessionFor(request, reply.context());
    if (!session) {
        // A member that finds no room would otherwise ask again without a pause.
        const int32_t pauseMs =
            session.error() == ErrorCode::ShareSessionLimitReached ? request.maxWaitMs : 0;
        services_.env.schedule(
            Milliseconds(std::clamp(pauseMs, 0, 30'000)),
            [reply = std::move(reply), error = session.error()]() mutable { reply({.errorCode = error}); });
        return;
    }
    Group& group = groups_.at(*request.groupId);
    const bool acknowledges = hasAcknowledgements(request);
    const bool closes = request.shareSessionEpoch == closeShareSession;
    const bool fetches = !closes && request.maxRecords > 0 && request.maxBytes > 0;
    const auto exchange = std::make_shared<Exchange>(
        Exchange{std::move(reply), group.settings().lockMs(), 1 + int{acknowledges} + int{fetches}});
    if (acknowledges) {
        acknowledge(group, *(*session)->holder, request.topics, request.isRenewAck,
                    lifetime_.guard([this, exchange](Outcomes outcomes) {
                        exchange->acknowledged = std::move(outcomes);
                        finish(*exchange);
                    }));
    }
    if (fetches) {
        const int32_t maxBytes = std::min(request.maxBytes, maxFetchBytes_);
        group.fetch(*session,
                    {{(*session)->holder, request.maxRecords, std::max(request.batchSize, 1),
                      request.shareAcquireMode == ShareAcquireMode::RecordLimit},
                     static_cast<size_t>(std::clamp(request.minBytes, 0, maxBytes)),
                     static_cast<size_t>(maxBytes),
                     Milliseconds(request.maxWaitMs)},
                    lifetime_.guard([this, exchange](std::optional<FetchAnswers> answers) {
                        exchange->fetched = std::move(answers);
                        finish(*exchange);
                    }));
    }
    if (closes) {
        group.closeSession(**session);
    }
    finish(*exchange);
}

void Manager::finish(Exchange& exchange) const {
    if (--exchange.missing > 0) {
        return;
    }
    ShareFetchResponse response{.errorCode =
                                    exchange.fetched ? ErrorCode::None : ErrorCode::InvalidShareSessionEpoch,
                                .acquisitionLockTimeoutMs = exchange.lockMs};
    FetchAnswers answers = std::move(exchange.fetched).value_or(FetchAnswers());
    for (const auto& [key, outcome] : exchange.acknowledged) {
        auto& answer = answers[key];
        if (!outcome) {
            answer.acknowledgeErrorCode = outcome.error().code;
            answer.acknowledgeErrorMessage = outcome.error().text();
        }
    }
    for (auto& [key, answer] : answers) {
        const metadata::Topic* topic = services_.image.topic(key.first);
        if (topic != nullptr && answer.records.size() > 0) {
            services_.countFetched(exchange.reply.context(), topic->name, answer.records.size());
        }
        addTo(response, key, std::move(answer), exchange.reply.context());
    }
    exchange.reply(response);
}

void Manager::handle(const ShareAcknowledgeRequest& request, rpc::Reply<ShareAcknowledgeResponse> reply) {
    if (reply.context().clientId == shareClientId) {
        onRewound(request);
        reply({});
        return;
    }
    if (!namesMember(request) || request.shareSessionEpoch == openShareSession) {
        reply({.errorCode =
                   namesMember(request) ? ErrorCode::InvalidShareSessionEpoch : ErrorCode::InvalidRequest});
        return;
    }
    const FoundSession session =
        continueSession(*request.groupId, *request.memberId, request.shareSessionEpoch);
    if (!session) {
        reply({.errorCode = session.error()});
        return;
    }
    Group& group = groups_.at(*request.groupId);
    acknowledge(group, *(*session)->holder, request.topics, request.isRenewAck,
                lifetime_.guard([this, reply = std::move(reply),
                                 lockMs = group.settings().lockMs()](const Outcomes& outcomes) mutable {
                    ShareAcknowledgeResponse response{.acquisitionLockTimeoutMs = lockMs};
                    for (const auto& [key, outcome] : outcomes) {
                        ShareAcknowledgeResponse::PartitionData answer;
                        if (!outcome) {
                            answer.errorCode = outcome.error().code;
                            answer.errorMessage = outcome.error().text();
                        }
                        addTo(response, key, std::move(answer), reply.context());
                    }
                    reply(response);
                }));
    if (request.shareSessionEpoch == closeShareSession) {
        group.closeSession(**session);
    }
}

void Manager::onRewound(const ShareAcknowledgeRequest& notice) {
    const auto group = groups_.find(notice.groupId.value_or(""));
    if (group == groups_.end()) {
        return;
    }
    for (const auto& [topicId, partitions] : notice.topics) {
        for (const auto& named : partitions) {
            if (SharePartition* partition = group->second.find({topicId, named.partitionIndex})) {
                partition->onStateEpoch(notice.shareSessionEpoch);
            }
        }
    }
}

void Manager::acknowledge(Group& group, const Holder& holder, const Acknowledgements& topics, bool mayRenew,
                          Callback<Outcomes> done) {
    struct Gathering {
        Callback<Outcomes> done;
        Outcomes outcomes;
        size_t missing = 0;
    };
    const auto gathering = std::make_shared<Gathering>();
    gathering->done = std::move(done);
    bool isAnyValid = false;
    for (const auto& [topicId, partitions] : topics) {
        const metadata::Topic* topic = services_.image.topic(topicId);
        for (const auto& [index, batches] : partitions) {
            const TopicIdPartition key{topicId, index};
            Result<>& outcome = gathering->outcomes[key];
            if (topic == nullptr) {
                outcome = fail(ErrorCode::UnknownTopicId);
            } else if (!isWellFormed(batches, mayRenew)) {
                outcome =
                    fail(ErrorCode::InvalidRequest,
                         "Acknowledgements need rising offsets, and one known type for all or for each.");
            } else if (topic->partition(index) == nullptr) {
                outcome = fail(ErrorCode::UnknownTopicOrPartition);
            } else if (SharePartition* partition = group.find(key); !batches.empty()) {
                isAnyValid = true;
                if (partition == nullptr) {
                    outcome = fail(ErrorCode::UnknownTopicOrPartition,
                                   "This broker holds no locks of the group in this partition.");
                    continue;
                }
                ++gathering->missing;
                partition->acknowledge(holder, batches, [gathering, &outcome](Result<> result) {
                    outcome = std::move(result);
                    if (--gathering->missing == 0) {
                        gathering->done(std::move(gathering->outcomes));
                    }
                });
            }
        }
    }
    // Kafka then leaves out the partitions without acknowledgements.
    if (!isAnyValid) {
        std::erase_if(gathering->outcomes, [](const auto& entry) { return entry.second.has_value(); });
    }
    if (gathering->missing == 0) {
        services_.env.post([gathering] { gathering->done(std::move(gathering->outcomes)); });
    }
}

template <typename Partition, typename Response>
void Manager::addTo(Response& response, TopicIdPartition key, Partition partition,
                    const rpc::Context& context) const {
    partition.partitionIndex = key.second;
    if (partition.errorCode != ErrorCode::None) {
        const metadata::Topic* topic = services_.image.topic(key.first);
        replica::hintAtLeader(services_.image, context.listener,
                              topic != nullptr ? topic->partition(key.second) : nullptr, partition, response);
    }
    if (response.responses.empty() || response.responses.back().topicId != key.first) {
        response.responses.push_back({key.first});
    }
    response.responses.back().partitions.push_back(std::move(partition));
}

} // namespace vitrine::share
