#include "core/kafka/broker/fetch_session.h"

#include "core/base/planted.h"
#include "core/kafka/broker/copying_reader.h"
#include "core/kafka/broker/reply_notes.h"
#include "core/kafka/protocol/constants.h"

namespace vitrine::broker {

using namespace protocol;

namespace {

/// It has no records, and the reader must act on it at once.
bool isInterruption(const FetchResponse::PartitionData& answer) {
    return answer.errorCode != ErrorCode::None || answer.divergingEpoch.endOffset != noOffset ||
           answer.preferredReadReplica != noNode;
}

} // namespace

FetchSession::Entry::~Entry() {
    if (partition) {
        partition->unwatch(*this);
    }
}

void FetchSession::Entry::onPartitionChanged() {
    session.markDirty(*this);
    if (session.parked_ && !session.wake_.isActive()) {
        session.wake_.start(0ms, [&woken = session] { woken.tryToAnswer(false); });
    }
}

FetchSession::FetchSession(const Services& services, int32_t id, int32_t maxResponseBytes, Task done)
    : services_(services), id_(id), maxResponseBytes_(maxResponseBytes), done_(std::move(done)),
      deadline_(services.env), wake_(services.env), throttleEnds_(services.env) {}

void FetchSession::markDirty(Entry& entry) {
    if (!std::exchange(entry.isDirty, true)) {
        dirty_.push_back(&entry);
    }
}

void FetchSession::fetch(const FetchRequest& request, rpc::ReplyTo<FetchRequest> reply) {
    // If a request is still parked, its client has moved on. Dropping it closes its connection.
    parked_.reset();
    replica_ =
        request.replicaId != noNode ? FetchRequest::ReplicaState{request.replicaId} : request.replicaState;
    readCommitted_ = request.isolationLevel == readCommitted && !isFollower();
    rack_ = request.rackId;
    for (const auto& topic : request.topics) {
        for (const auto& wanted : topic.partitions) {
            const Key key{topic.topic, topic.topicId, wanted.partition};
            Entry& entry = entries_.try_emplace(key, *this, key).first->second;
            entry.wanted = wanted;
            markDirty(entry);
        }
    }
    for (const auto& topic : request.forgottenTopicsData) {
        for (const int32_t partition : topic.partitions) {
            if (const auto found = entries_.find({topic.topic, topic.topicId, partition});
                found != entries_.end()) {
                std::erase(dirty_, &found->second);
                entries_.erase(found);
            }
        }
    }
    if (const auto& injected = reply.context().injected) {
        for (auto& [key, entry] : entries_) {
            if (injected->covers(key.topic, key.topicId)) {
                markDirty(entry);
            }
        }
    }
    // Also those that the request does not name: an earlier position may have been refused, or come too early
    // for the ISR.
    for (Entry* entry : dirty_) {
        entry->isUnreported = true;
    }
    parked_ = {std::move(reply), static_cast<size_t>(std::max(request.minBytes, 0)),
               static_cast<size_t>(std::clamp(request.maxBytes, 0, maxResponseBytes_))};
    deadline_.start(Milliseconds(request.maxWaitMs), [this] { tryToAnswer(true); });
    tryToAnswer(request.maxWaitMs <= 0 || entries_.empty());
}

bool FetchSession::keeps(const FetchRequest& request, const rpc::InjectedError& injected) const {
    return std::ranges::any_of(entries_, [&](const auto& entry) {
        const Key& key = entry.first;
        return injected.covers(key.topic, key.topicId) &&
               std::ranges::none_of(request.forgottenTopicsData, [&](const auto& topic) {
                   return topic.topic == key.topic && topic.topicId == key.topicId &&
                          std::ranges::count(topic.partitions, key.partition) > 0;
               });
    });
}

// Any replica serves a consumer that could have been sent to it, whether or not it was (KIP-392).
ErrorCode FetchSession::checkRole(const Entry& entry) const {
    constexpr Version firstWithReadReplicas = 11;
    const ErrorCode error = entry.partition->checkLeader(entry.wanted.currentLeaderEpoch);
    const bool takesAnyReplica =
        !isFollower() && parked_.value().reply.context().version >= firstWithReadReplicas;
    return error == ErrorCode::NotLeaderOrFollower && takesAnyReplica ? ErrorCode::None : error;
}

ErrorCode FetchSession::resolve(Entry& entry) {
    if (const auto& injected = parked_.value().reply.context().injected;
        injected && injected->covers(entry.key.topic, entry.key.topicId)) {
        return injected->error;
    }
    if (entry.partition && !entry.partition->isRemoved()) {
        return checkRole(entry);
    }
    const metadata::Topic* topic = services_.topic(entry.key.topic, entry.key.topicId);
    if (topic == nullptr) {
        return entry.key.topicId.isZero() ? ErrorCode::UnknownTopicOrPartition : ErrorCode::UnknownTopicId;
    }
    auto replica = services_.replicas.find({topic->name, entry.key.partition});
    if (!replica) {
        return topic->partition(entry.key.partition) != nullptr ? ErrorCode::NotLeaderOrFollower
                                                                : ErrorCode::UnknownTopicOrPartition;
    }
    if (const auto removed = std::exchange(entry.partition, std::move(replica))) {
        removed->unwatch(entry);
    }
    entry.partition->watch(entry);
    return checkRole(entry);
}

std::optional<FetchSession::Answer> FetchSession::admit(Entry& entry) {
    const auto refusal = [](ErrorCode error) {
        Answer answer{.errorCode = error, .highWatermark = noOffset};
        if (error == ErrorCode::UnknownTopicOrPartition || error == ErrorCode::UnknownTopicId) {
            answer.abortedTransactions.emplace();
        }
        return answer;
    };
    if (const ErrorCode error = resolve(entry); error != ErrorCode::None) {
        return refusal(error);
    }
    const log::Log& log = entry.partition->log();
    const Offset offset = entry.wanted.fetchOffset;
    if (const auto ours = entry.partition->findDivergence(offset, entry.wanted.lastFetchedEpoch)) {
        return Answer{.highWatermark = entry.partition->highWatermark(),
                      .lastStableOffset = entry.partition->lastStableOffset(),
                      .logStartOffset = log.startOffset(),
                      .divergingEpoch = {ours->epoch, ours->endOffset}};
    }
    const rpc::Context& context = parked_.value().reply.context();
    if (const NodeId nearest =
            isFollower() ? noNode : entry.partition->nearestReplica(rack_, offset, context.listener);
        nearest != noNode) {
        entry.partition->noteRedirect(context.clientId, nearest, rack_);
        return Answer{.highWatermark = entry.partition->highWatermark(),
                      .lastStableOffset = entry.partition->lastStableOffset(),
                      .logStartOffset = log.startOffset(),
                      .preferredReadReplica = nearest};
    }
    if (offset < log.startOffset() || offset > log.endOffset()) {
        Answer answer = refusal(ErrorCode::OffsetOutOfRange);
        // This spares a follower the ListOffsets that Kafka's would send next.
        answer.logStartOffset = isFollower() ? log.startOffset() : noOffset;
        return answer;
    }
    if (isFollower() && std::exchange(entry.isUnreported, false)) {
        if (const ErrorCode error = entry.partition->onFollowerFetch(
                replica_.replicaId, replica_.replicaEpoch, offset, entry.wanted.logStartOffset);
            error != ErrorCode::None) {
            return refusal(error);
        }
    }
    return std::nullopt;
}

/// A follower copies everything. A consumer stops at the high watermark, since a new leader may lack what is
/// past it. Under `read_committed` it stops before the first transaction that may yet be aborted (KIP-98).
Offset FetchSession::visibleEnd(const replica::Partition& partition) const {
    if (isFollower()) {
        return partition.log().endOffset();
    }
    VITRINE_PLANT(ReadPastStableOffset, return partition.highWatermark());
    return readCommitted_ ? partition.lastStableOffset() : partition.highWatermark();
}

// A follower in the ISR never waits, since that would hold back every write (KIP-73).
std::optional<size_t> FetchSession::allowance(const Entry& entry, size_t wanted) {
    replica::Partition& partition = *entry.partition;
    const replica::Throttle* throttle = isFollower() ? partition.throttle() : nullptr;
    if (throttle == nullptr || metadata::contains(partition.state().isr, replica_.replicaId) ||
        entry.wanted.fetchOffset >= partition.log().endOffset()) {
        return wanted;
    }
    partition.noteHeldBack(throttle->paidUntil());
    if (const Duration wait = throttle->paidUntil() - services_.env.now(); wait > 0ms) {
        throttleEnds_.start(wait, [this] { tryToAnswer(false); });
        return std::nullopt;
    }
    return std::min(wanted, throttle->slice());
}

FetchSession::Answer FetchSession::read(Entry& entry, size_t budget, bool isFirst) {
    if (auto answer = admit(entry)) {
        return std::move(*answer);
    }
    replica::Partition& partition = *entry.partition;
    // The first batch of a response may exceed the limits, or a large one would stop its reader for good
    // (KIP-74).
    const auto maxBytes =
        allowance(entry, std::min<size_t>(budget, std::max(entry.wanted.partitionMaxBytes, 0)));
    const auto range = partition.log().reader().read(entry.wanted.fetchOffset, maxBytes.value_or(0),
                                                     visibleEnd(partition), isFirst && maxBytes);
    return {.errorCode = range ? ErrorCode::None : partition.errorForReader(range.error()),
            .highWatermark = partition.highWatermark(),
            .lastStableOffset = partition.lastStableOffset(),
            .logStartOffset = partition.log().startOffset(),
            .records = {.range = range.value_or(FileRange())}};
}

/// What counts towards `MinBytes`. As in Kafka, a reader that is behind does not wait for what one read
/// cannot hold.
size_t FetchSession::bytesAvailable(const Entry& entry, const FileRange& read) const {
    if (read.length == 0 || read.length >= parked_.value().minBytes) {
        return read.length;
    }
    const Offset end = visibleEnd(*entry.partition);
    const FileRange last = entry.partition->log().reader().read(end - 1, 0, end).value_or(FileRange());
    if (last.file != read.file) {
        return parked_.value().minBytes;
    }
    return std::min<size_t>(last.position + last.length - read.position,
                            std::max(entry.wanted.partitionMaxBytes, 0));
}

// DeleteRecords waits for followers to learn the new start. And where consumers read from followers, they
// wait for those to learn the new high watermark.
bool FetchSession::isNewsForFollower(const Entry& entry, const Answer& answer) const {
    if (!isFollower()) {
        return false;
    }
    const bool passesOnCommits = id_ != 0 && services_.replicas.selectsByRack();
    if (!entry.lastSent) {
        return passesOnCommits;
    }
    return answer.logStartOffset > entry.lastSent->front() ||
           (passesOnCommits && answer.highWatermark > entry.lastSent->back());
}

void FetchSession::tryToAnswer(bool timeIsUp) {
    if (!parked_) {
        return;
    }
    std::vector<std::pair<Entry*, Answer>> answers;
    size_t bytes = 0;
    size_t available = 0;
    bool urgent = timeIsUp;
    for (Entry* entry : std::vector(dirty_)) {
        Answer answer = read(*entry, parked_->maxBytes - std::min(bytes, parked_->maxBytes), bytes == 0);
        answer.partitionIndex = entry->key.partition;
        bytes += answer.records.size();
        available += bytesAvailable(*entry, answer.records.range);
        urgent |= isInterruption(answer) || isNewsForFollower(*entry, answer);
        answers.emplace_back(entry, std::move(answer));
    }
    wake_.stop();
    if (urgent || available >= parked_->minBytes) {
        deadline_.stop();
        auto reply = std::move(parked_->reply);
        parked_.reset();
        send(std::move(answers), std::move(reply));
    }
}

void FetchSession::noteFetched(const Entry& entry, const FileRange& sent, const rpc::Context& context) const {
    const replica::Partition& partition = *entry.partition;
    if (partition.notes().isNoted() && !isOwnClientId(context.clientId)) {
        const Offset from = entry.wanted.fetchOffset;
        notes::Range fetched = partition.notes().rangeOf(notes::RangeKind::Fetched, from,
                                                         partition.log().reader().offsetAfter(from, sent));
        fetched.readCommitted = readCommitted_;
        VITRINE_PLANT(NoteOneOffsetPerFetch, fetched.to = from + 1);
        services_.replies.expect(context, fetched);
    }
}

void FetchSession::send(std::vector<std::pair<Entry*, Answer>> answers, rpc::ReplyTo<FetchRequest> reply) {
    FetchResponse response{.sessionId = id_};
    std::vector<Entry*> served;
    dirty_.clear();
    for (auto& [entry, answer] : answers) {
        const bool troubled = isInterruption(answer);
        const bool hasRecords = answer.records.size() > 0;
        entry->isDirty = false;
        if (troubled || hasRecords) {
            served.push_back(entry);
        } else if (entry->wanted.fetchOffset < visibleEnd(*entry->partition)) {
            markDirty(*entry);
        }
        const std::array offsets{answer.logStartOffset, answer.lastStableOffset, answer.highWatermark};
        if (std::exchange(entry->lastSent, offsets) == offsets && !troubled && !hasRecords) {
            continue;
        }
        if (answer.divergingEpoch.endOffset != noOffset) {
            // A follower that has diverged ignores the high watermark, so the next response must repeat it.
            entry->lastSent.reset();
        }
        // Aborted records are sent as they lie in the file. This list lets the consumer skip them (KIP-98).
        if (readCommitted_ && !troubled) {
            answer.abortedTransactions.emplace();
            for (const auto& aborted : entry->partition->log().reader().abortedIn(entry->wanted.fetchOffset,
                                                                                  answer.records.range)) {
                answer.abortedTransactions->push_back({aborted.producerId, aborted.firstOffset});
            }
        }
        if (replica::Throttle* throttle =
                hasRecords && isFollower() ? entry->partition->throttle() : nullptr) {
            throttle->record(answer.records.size(), services_.env.now());
        }
        if (hasRecords && !isFollower()) {
            services_.clients.countFetched(reply.context(), entry->partition->name().topic,
                                           answer.records.size());
            noteFetched(*entry, answer.records.range, reply.context());
            if (reply.context().clientId == copyingReaderId) {
                const FileRange range = std::exchange(answer.records.range, {});
                answer.records.bytes = SharedBytes::allocate(range.length);
                range.file->read(range.position, answer.records.bytes.span());
            }
        }
        const Key& key = entry->key;
        if (const metadata::Topic* topic = troubled ? services_.topic(key.topic, key.topicId) : nullptr) {
            services_.hintAtLeader(reply.context(), topic->partition(key.partition), answer, response);
        }
        if (response.responses.empty() || response.responses.back().topic != key.topic ||
            response.responses.back().topicId != key.topicId) {
            response.responses.push_back({key.topic, key.topicId});
        }
        response.responses.back().partitions.push_back(std::move(answer));
    }
    // Those that were served go behind those that found no room, so that none starves.
    for (Entry* entry : served) {
        markDirty(*entry);
    }
    reply(response);
    if (done_) {
        wake_.start(0ms, std::exchange(done_, nullptr));
    }
}

} // namespace vitrine::broker
