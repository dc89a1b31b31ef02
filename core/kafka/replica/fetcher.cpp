#include "core/kafka/replica/fetcher.h"

#include "core/kafka/protocol/constants.h"

namespace vitrine::replica {

using namespace protocol;

constexpr size_t partitionsPerMillisecond = 10;

Fetcher::Fetcher(Env& env, const FetcherOptions& options, Endpoint leader)
    : env_(env), options_(options), client_(env, std::move(leader), std::string(fetcherClientId)),
      next_(env) {}

void Fetcher::add(Partition& partition) {
    const Key key = partition.id();
    // If the leader's session has it already, the answer under way may be for its earlier leader epoch.
    const bool isInSession =
        !partitions_.insert_or_assign(key, &partition).second || forgotten_.contains(key);
    moved_.insert(key);
    failures_ = 0;
    // Breaking off the parked fetch costs a full one, so the more partitions there are, the rarer that is.
    const Duration delay = 1ms * (partitions_.size() / partitionsPerMillisecond);
    if (isInSession || delay == 0ms || next_.isActive()) {
        restart(0ms);
    } else if (!breakOff_.isActive()) {
        breakOff_.start(delay, [this] { restart(0ms); });
    }
}

void Fetcher::remove(const Partition& partition) {
    const Key key = partition.id();
    if (partitions_.erase(key) > 0) {
        moved_.erase(key);
        delayed_.erase(key);
        forgotten_.insert(key);
    }
}

void Fetcher::restart(Duration delay) {
    client_.reset();
    waiting_.renew();
    sessionEpoch_ = 0;
    next_.start(delay, [this] { fetch(); });
}

/// Grows to a second, for when the setting is near zero and the trouble lasts.
Duration Fetcher::nextBackoff() {
    return std::max(options_.backoff, std::min<Duration>(++failures_ * options_.backoff, 1s));
}

int32_t Fetcher::maxBytesFor(const Partition& partition) const {
    const Throttle* throttle = partition.throttle();
    if (throttle == nullptr || metadata::contains(partition.state().isr, options_.self)) {
        return options_.partitionMaxBytes;
    }
    return static_cast<int32_t>(std::min<size_t>(throttle->slice(), options_.partitionMaxBytes));
}

// What an in-sync follower copies counts too, but it never waits: that would hold back every write (KIP-73).
std::optional<Instant> Fetcher::holdBack(Partition& partition, const FetchResponse::PartitionData& fetched) {
    Throttle* throttle = partition.throttle();
    if (throttle == nullptr) {
        return std::nullopt;
    }
    throttle->record(fetched.records.size(), env_.now());
    if (partition.log().endOffset() >= fetched.highWatermark) {
        return std::nullopt;
    }
    partition.noteHeldBack(throttle->paidUntil());
    return throttle->paidUntil() > env_.now() ? std::optional(throttle->paidUntil()) : std::nullopt;
}

void Fetcher::fetch() {
    breakOff_.stop();
    if (sessionEpoch_ == 0) {
        delayed_.clear();
        forgotten_.clear();
        for (const auto& [key, partition] : partitions_) {
            moved_.insert(key);
        }
    } else if (env_.now() >= delayEnds_) {
        moved_.merge(std::exchange(delayed_, {}));
    }
    // A fetch acknowledges all before it, so it waits for the syncs that flush.messages has asked for.
    for (const Key& key : moved_) {
        Partition& partition = *partitions_.at(key);
        if (const Offset end = partition.log().endOffset();
            partition.log().flusher().acknowledgeableEnd() < end) {
            partition.awaitSync(end, waiting_.guard([this](ErrorCode) { fetch(); }));
            return;
        }
    }

    const Duration wait =
        delayed_.empty() ? options_.maxWait : std::min(options_.maxWait, delayEnds_ - env_.now() + 1ms);
    FetchRequest request{.replicaState = {options_.self, options_.epoch},
                         .maxWaitMs = static_cast<int32_t>(toMilliseconds(wait)),
                         .minBytes = 1,
                         .maxBytes = options_.responseMaxBytes,
                         .sessionId = sessionId_,
                         .sessionEpoch = sessionEpoch_};
    for (const Key& key : std::exchange(moved_, {})) {
        const Partition& partition = *partitions_.at(key);
        if (request.topics.empty() || request.topics.back().topicId != key.first) {
            request.topics.push_back({.topicId = key.first});
        }
        const Offset end = partition.log().endOffset();
        request.topics.back().partitions.push_back({key.second, partition.state().leaderEpoch, end,
                                                    partition.epochBefore(end), partition.log().startOffset(),
                                                    maxBytesFor(partition)});
        forgotten_.erase(key);
    }
    for (const Key& key : std::exchange(forgotten_, {})) {
        request.forgottenTopicsData.push_back({.topicId = key.first, .partitions = {key.second}});
    }
    client_.send(request, options_.timeout + wait, [this](const auto& response) { onResponse(response); });
}

void Fetcher::onResponse(const rpc::Outcome<FetchResponse>& response) {
    if (!response || response->errorCode != ErrorCode::None) {
        restart(response ? 0ms : nextBackoff());
        return;
    }
    sessionId_ = response->sessionId;
    sessionEpoch_ = sessionId_ == 0 ? 0 : (sessionEpoch_ % INT32_MAX) + 1;
    const bool hadDelayed = !delayed_.empty();
    bool hasFailed = false;
    std::optional<Instant> throttledUntil;
    for (const auto& topic : response->responses) {
        for (const auto& fetched : topic.partitions) {
            const Key key{topic.topicId, fetched.partitionIndex};
            const auto found = partitions_.find(key);
            if (found == partitions_.end()) {
                continue;
            }
            const auto position = [&log = found->second->log()] {
                return std::pair(log.startOffset(), log.endOffset());
            };
            const auto before = position();
            const bool followed = found->second->follow(fetched);
            const auto heldUntil = followed ? holdBack(*found->second, fetched) : std::nullopt;
            hasFailed = hasFailed || !followed;
            throttledUntil = std::max(throttledUntil, heldUntil);
            if (!followed || heldUntil) {
                delayed_.insert(key);
                forgotten_.insert(key);
            } else if (position() != before) {
                moved_.insert(key);
            }
        }
    }
    if (!hadDelayed && !hasFailed) {
        failures_ = 0;
    }
    if (!hadDelayed && !delayed_.empty()) {
        delayEnds_ = hasFailed ? env_.now() + nextBackoff() : throttledUntil.value();
    }
    // With nothing left in the session, the leader would answer at once.
    if (!delayed_.empty() && (delayed_.size() == partitions_.size() || sessionId_ == 0)) {
        next_.start(delayEnds_ - env_.now(), [this] { fetch(); });
    } else {
        fetch();
    }
}

} // namespace vitrine::replica
