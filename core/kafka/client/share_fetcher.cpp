#include "core/kafka/client/share_fetcher.h"

#include "core/kafka/client/fetcher.h"
#include "core/kafka/protocol/record_batch.h"

#include <algorithm>
#include <fmt/format.h>
#include <ranges>

namespace vitrine::client {

using namespace protocol;

namespace {

/// Java's `fetch.max.bytes`.
constexpr int32_t maxShareFetchBytes = 50 * 1024 * 1024;

template <typename Entry>
std::vector<Entry>& partitionsOfTopic(std::vector<PartitionsByTopicId<Entry>>& topics, Uuid topicId) {
    if (topics.empty() || topics.back().topicId != topicId) {
        topics.push_back({topicId, {}});
    }
    return topics.back().partitions;
}

bool endsShareSession(ErrorCode code) {
    using enum ErrorCode;
    return code == ShareSessionNotFound || code == InvalidShareSessionEpoch ||
           code == ShareSessionLimitReached;
}

bool isFatalToShareFetch(ErrorCode code) {
    using enum ErrorCode;
    return code == TopicAuthorizationFailed || code == GroupAuthorizationFailed || code == InvalidRequest;
}

/// The locks are gone with the leadership, so another attempt would find nothing to acknowledge.
bool isWorthAcknowledgingAgain(ErrorCode code) {
    return isRetriable(code) && code != ErrorCode::NotLeaderOrFollower &&
           code != ErrorCode::FencedLeaderEpoch;
}

} // namespace

ShareFetcher::ShareFetcher(Env& env, const ShareConfig& config, std::string memberId, MetadataCache& metadata,
                           ShareListener listener)
    : env_(env), config_(config), memberId_(std::move(memberId)), metadata_(metadata),
      listener_(std::move(listener)), connections_(env, config.client), wake_(env) {}

void ShareFetcher::assign(std::set<SharedPartition> partitions) {
    assigned_ = std::move(partitions);
    wake();
}

std::optional<TopicPartition> ShareFetcher::nameOf(const SharedPartition& partition) const {
    for (const auto& [name, routes] : metadata_.topology().topics) {
        if (routes.id == partition.topicId) {
            return TopicPartition{name, partition.index};
        }
    }
    return std::nullopt;
}

Partitions ShareFetcher::assignment() const {
    Partitions named;
    for (const SharedPartition& partition : assigned_) {
        if (const auto name = nameOf(partition)) {
            named.insert(*name);
        }
    }
    return named;
}

std::vector<ShareRecord> ShareFetcher::take() {
    std::vector<ShareRecord> records;
    for (; !acquired_.empty() && std::ssize(records) < config_.maxPollRecords; acquired_.pop_front()) {
        std::vector<ShareRecord>& next = acquired_.front();
        if (config_.acquireMode == AcquireMode::RecordLimit && !records.empty() &&
            std::ssize(records) + std::ssize(next) > config_.maxPollRecords) {
            break;
        }
        std::ranges::move(next, std::back_inserter(records));
    }
    wantsRecords_ = records.empty();
    // What is done must not wait for the next fetch while these are worked on.
    wantsRecords_ ? wake() : commit([](const Result<>& /*result*/) {});
    return records;
}

void ShareFetcher::acknowledge(const ShareRecord& record, Acknowledgement type) {
    sessions_[record.leader]
        .unsent[{record.topicId, record.record.partition.partition}][record.record.offset] =
        static_cast<AcknowledgeType>(type);
}

void ShareFetcher::commit(Done<> done) {
    for (auto& [leader, session] : sessions_) {
        if (!session.unsent.empty()) {
            session.commitBy = env_.now() + config_.client.callTimeout;
        }
    }
    commits_.push_back(std::move(done));
    wake();
}

void ShareFetcher::close(Task done) {
    closing_ = true;
    wantsRecords_ = false;
    acquired_.clear();
    commit([done = std::move(done)](const Result<>& /*result*/) mutable { done(); });
}

void ShareFetcher::wakeAfter(Duration delay) {
    if (const Instant time = env_.now() + delay; !wake_.isActive() || time < wakeTime_) {
        wakeTime_ = time;
        wake_.start(delay, [this] { runOnce(); });
    }
}

ShareFetcher::Routes ShareFetcher::route() {
    Routes routes;
    for (const SharedPartition& partition : assigned_) {
        const auto name = nameOf(partition);
        if (const auto leader = name ? metadata_.topology().leaderOf(*name).endpoint : std::nullopt) {
            routes[*leader].insert(partition);
            sessions_.try_emplace(*leader);
        } else {
            metadata_.refresh();
        }
    }
    return routes;
}

bool ShareFetcher::isReady(Session& session) {
    if (session.activity != Activity::Idle) {
        return false;
    }
    // The leader released these records when the session ended.
    if (session.epoch == openShareSession && !session.unsent.empty()) {
        session.unsent.clear();
        tell(fail(ErrorCode::ShareSessionNotFound, "The session that had acquired the records has ended."),
             std::exchange(session.commitBy, std::nullopt).has_value());
    }
    if (env_.now() < session.notBefore) {
        wakeAfter(session.notBefore - env_.now());
        return false;
    }
    return true;
}

// Each fetch may bring `maxPollRecords`, so under a strict limit only one can be under way.
std::set<Endpoint> ShareFetcher::chooseLeaders(const Routes& routes) {
    std::set<Endpoint> ready;
    for (const auto& [leader, partitions] : routes) {
        if (isReady(sessions_.at(leader))) {
            ready.insert(leader);
        }
    }
    if (config_.acquireMode == AcquireMode::BatchOptimized || ready.empty()) {
        return ready;
    }
    if (std::ranges::count(std::views::values(sessions_), Activity::Fetching, &Session::activity) > 0) {
        return {};
    }
    const auto next = ready.upper_bound(lastFetchedFrom_);
    return {next != ready.end() ? *next : *ready.begin()};
}

void ShareFetcher::runOnce() {
    const Routes routes = wantsRecords_ ? route() : Routes();
    const std::set<Endpoint> chosen = chooseLeaders(routes);
    for (auto& [leader, session] : sessions_) {
        if (!isReady(session)) {
            continue;
        }
        // To name a partition in a fetch is to fetch from it.
        const auto isWanted = [&](const auto& entry) { return routes.at(leader).contains(entry.first); };
        if (chosen.contains(leader) && !session.commitBy && std::ranges::all_of(session.unsent, isWanted)) {
            fetch(leader, routes.at(leader));
        } else if (closing_ ? session.epoch != openShareSession
                            : !session.unsent.empty() && (session.commitBy || wantsRecords_)) {
            sendAcknowledgements(leader);
        }
    }
    finishCommits();
}

void ShareFetcher::finishCommits() {
    const bool isWaiting = std::ranges::any_of(std::views::values(sessions_), [this](const Session& session) {
        return session.commitBy || session.activity == Activity::Acknowledging ||
               (closing_ && (session.activity != Activity::Idle || session.epoch != openShareSession));
    });
    if (!isWaiting) {
        const Result<> result = std::exchange(commitResult_, {});
        for (Done<>& done : std::exchange(commits_, {})) {
            env_.post(lifetime_.guard([done = std::move(done), result]() mutable { done(result); }));
        }
    }
}

std::vector<PartitionsByTopicId<AcknowledgedPartition>>
ShareFetcher::listed(const Acknowledgements& acknowledgements) {
    std::vector<PartitionsByTopicId<AcknowledgedPartition>> topics;
    for (const auto& [partition, types] : acknowledgements) {
        std::vector<AcknowledgementBatch> batches;
        for (const auto& [offset, type] : types) {
            if (!batches.empty() && batches.back().lastOffset + 1 == offset &&
                batches.back().acknowledgeTypes.front() == type) {
                batches.back().lastOffset = offset;
            } else {
                batches.push_back({offset, offset, {type}});
            }
        }
        partitionsOfTopic(topics, partition.topicId).push_back({partition.index, std::move(batches)});
    }
    return topics;
}

void ShareFetcher::fetch(const Endpoint& leader, const std::set<SharedPartition>& wanted) {
    Session& session = sessions_.at(leader);
    ShareFetchRequest request{.groupId = config_.groupId,
                              .memberId = memberId_,
                              .shareSessionEpoch = session.epoch,
                              .maxWaitMs = static_cast<int32_t>(toMilliseconds(config_.fetchMaxWait)),
                              .minBytes = 1,
                              .maxBytes = maxShareFetchBytes,
                              .maxRecords = config_.maxPollRecords,
                              .batchSize = config_.maxPollRecords,
                              .shareAcquireMode = static_cast<ShareAcquireMode>(config_.acquireMode)};
    Acknowledgements named = session.unsent;
    for (const SharedPartition& partition : wanted) {
        if (!session.partitions.contains(partition)) {
            named.try_emplace(partition);
        }
    }
    request.topics = listed(named);
    for (const SharedPartition& partition : std::exchange(session.partitions, wanted)) {
        if (!wanted.contains(partition)) {
            partitionsOfTopic(request.forgottenTopicsData, partition.topicId).push_back(partition.index);
        }
    }
    session.activity = Activity::Fetching;
    lastFetchedFrom_ = leader;
    connections_.send(
        leader, request,
        [this, leader, sent = std::exchange(session.unsent, {})](const Result<ShareFetchResponse>& response) {
            onFetched(leader, sent, response);
        },
        config_.fetchMaxWait);
}

/// Returns the response's own error. Without an answer, nobody knows which epoch the broker expects next.
template <typename Response>
Result<> ShareFetcher::advance(Session& session, const Result<Response>& response) {
    session.activity = Activity::Idle;
    if (!response || endsShareSession(response->errorCode) || session.epoch == closeShareSession) {
        session.epoch = openShareSession;
        session.partitions.clear();
    } else {
        session.epoch = session.epoch == INT32_MAX ? 1 : session.epoch + 1;
    }
    wake();
    Result<> result = response ? check(response->errorCode, response->errorMessage)
                               : Result<>(std::unexpected(response.error()));
    if (!result) {
        backOff(session, result.error());
    }
    return result;
}

void ShareFetcher::backOff(Session& session, const Error& error) {
    session.notBefore = env_.now() + config_.client.retryBackoff;
    metadata_.refresh();
    if (isFatalToShareFetch(error.code)) {
        env_.post(lifetime_.guard([this, error] { listener_.onError(error); }));
    }
}

void ShareFetcher::tell(const Result<>& result, bool isOfCommit) {
    if (isOfCommit && commitResult_) {
        commitResult_ = result;
    }
    env_.post(lifetime_.guard([this, result] { listener_.onAcknowledged(result); }));
}

void ShareFetcher::onFetched(const Endpoint& leader, const Acknowledgements& sent,
                             const Result<ShareFetchResponse>& response) {
    Session& session = sessions_.at(leader);
    if (const Result<> result = advance(session, response); !result) {
        if (!sent.empty()) {
            tell(result, false);
        }
        return;
    }
    const size_t before = acquired_.size();
    for (const auto& topic : response->responses) {
        for (const ShareFetchResponse::PartitionData& data : topic.partitions) {
            const SharedPartition partition{topic.topicId, data.partitionIndex};
            if (sent.contains(partition)) {
                tell(check(data.acknowledgeErrorCode, data.acknowledgeErrorMessage), false);
            }
            if (const Result<> fetched = check(data.errorCode, data.errorMessage); !fetched) {
                backOff(session, fetched.error());
            } else if (!closing_) {
                takeData(leader, partition, data);
            }
        }
    }
    if (acquired_.size() > before) {
        wantsRecords_ = false;
        listener_.onRecords();
    }
}

// A response has whole batches, of which only the acquired offsets are ours. One without a record, such as a
// marker's, must still be acknowledged, or the group's window could not pass it.
void ShareFetcher::takeData(const Endpoint& leader, const SharedPartition& partition,
                            const ShareFetchResponse::PartitionData& data) {
    const auto name = nameOf(partition);
    if (!name || data.acquiredRecords.empty()) {
        return;
    }
    std::map<Offset, int16_t> deliveryCounts;
    for (const auto& acquired : data.acquiredRecords) {
        for (Offset offset = acquired.firstOffset; offset <= acquired.lastOffset; offset = offset + 1) {
            deliveryCounts[offset] = acquired.deliveryCount;
        }
    }
    std::vector<ShareRecord> records;
    AcknowledgeType forTheRest = AcknowledgeType::Gap;
    try {
        for (const BatchView batch : splitBatches(data.records.bytes.view())) {
            if (!batch.hasValidCrc()) {
                throw DecodeError("its CRC does not match");
            }
            for (RecordReader reader(batch); const Record* record = reader.next();) {
                if (!batch.isControl() && deliveryCounts.contains(record->offset)) {
                    records.push_back({copyOf(*name, batch, *record),
                                       deliveryCounts.extract(record->offset).mapped(), leader,
                                       partition.topicId});
                }
            }
        }
    } catch (const DecodeError& corruption) {
        forTheRest = AcknowledgeType::Release;
        const Error error{ErrorCode::CorruptMessage,
                          fmt::format("A batch of {} is corrupt: {}.", name->toString(), corruption.what())};
        env_.post(lifetime_.guard([this, error] { listener_.onError(error); }));
    }
    for (const auto& [offset, count] : deliveryCounts) {
        sessions_.at(leader).unsent[partition][offset] = forTheRest;
    }
    if (!records.empty()) {
        acquired_.push_back(std::move(records));
    }
}

void ShareFetcher::sendAcknowledgements(const Endpoint& leader) {
    Session& session = sessions_.at(leader);
    session.epoch = closing_ ? closeShareSession : session.epoch;
    session.activity = Activity::Acknowledging;
    const bool renews = std::ranges::any_of(std::views::values(session.unsent), [](const auto& types) {
        return std::ranges::count(std::views::values(types), AcknowledgeType::Renew) > 0;
    });
    const ShareAcknowledgeRequest request{config_.groupId, memberId_, session.epoch, renews,
                                          listed(session.unsent)};
    connections_.send(leader, request,
                      [this, &session, sent = std::exchange(session.unsent, {}),
                       commitBy = std::exchange(session.commitBy, std::nullopt)](
                          const Result<ShareAcknowledgeResponse>& response) mutable {
                          onAcknowledged(session, std::move(sent), commitBy, response);
                      });
}

void ShareFetcher::onAcknowledged(Session& session, Acknowledgements sent, std::optional<Instant> commitBy,
                                  const Result<ShareAcknowledgeResponse>& response) {
    if (const Result<> result = advance(session, response); !result) {
        tell(result, commitBy.has_value());
        return;
    }
    for (const auto& topic : response->responses) {
        for (const ShareAcknowledgeResponse::PartitionData& data : topic.partitions) {
            const SharedPartition partition{topic.topicId, data.partitionIndex};
            const Result<> result = check(data.errorCode, data.errorMessage);
            if (!result && isRetriable(data.errorCode)) {
                backOff(session, result.error());
            }
            if (isWorthAcknowledgingAgain(data.errorCode) && env_.now() < commitBy && !closing_) {
                session.unsent[partition].merge(sent[partition]);
                session.commitBy = commitBy;
            } else {
                tell(result, commitBy.has_value());
            }
        }
    }
}

} // namespace vitrine::client
