#include "core/kafka/client/fetcher.h"

#include "core/kafka/protocol/marker.h"
#include "core/kafka/protocol/record_batch.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::client {

using namespace protocol;

namespace {

/// Java's `fetch.max.bytes`.
constexpr int32_t maxFetchBytes = 50 * 1024 * 1024;

/// Picks the batches of aborted transactions out of one partition's part of a response. The broker sends the
/// log as it is, with the producer and first offset of each aborted transaction, and leaves this to us
/// (KIP-98).
class AbortFilter {
public:
    explicit AbortFilter(const FetchResponse::PartitionData& data) {
        if (data.abortedTransactions) {
            for (const auto& aborted : *data.abortedTransactions) {
                ahead_.emplace(aborted.firstOffset, aborted.producerId);
            }
        }
    }

    /// Must see every batch, in order.
    bool isAborted(BatchView batch) {
        for (; !ahead_.empty() && ahead_.begin()->first <= batch.lastOffset(); ahead_.erase(ahead_.begin())) {
            aborting_.insert(ahead_.begin()->second);
        }
        if (const auto marker = Marker::in(batch); marker && !marker->commit) {
            aborting_.erase(batch.producerId());
        }
        return batch.isTransactional() && aborting_.contains(batch.producerId());
    }

private:
    std::multimap<Offset, ProducerId> ahead_;
    std::set<ProducerId> aborting_;
};

} // namespace

ConsumerRecord copyOf(const TopicPartition& partition, BatchView batch, const Record& record) {
    ConsumerRecord copy{partition,
                        record.offset,
                        record.timestamp,
                        std::optional<Bytes>(record.key),
                        std::optional<Bytes>(record.value),
                        {}};
    for (const RecordHeader& header : record.headers) {
        copy.headers.push_back({std::string(header.key), std::optional<Bytes>(header.value)});
    }
    if (batch.isTransactional()) {
        copy.transactor = batch.producerId();
    }
    if (const auto marker = Marker::in(batch)) {
        copy.marker = marker->commit ? ConsumerRecord::Marker::Commit : ConsumerRecord::Marker::Abort;
    }
    return copy;
}

Fetcher::Fetcher(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
                 ConsumerListener listener, FetchCommitted fetchCommitted)
    : env_(env), config_(config), metadata_(metadata), admin_(admin), listener_(std::move(listener)),
      fetchCommitted_(std::move(fetchCommitted)), connections_(env, config.client), wake_(env) {}

void Fetcher::assign(const Partitions& partitions) {
    if (partitions == assignment()) {
        return;
    }
    std::erase_if(cursors_, [&](const auto& entry) { return !partitions.contains(entry.first); });
    for (const TopicPartition& partition : partitions) {
        metadata_.track(partition.topic);
        if (!cursors_.contains(partition)) {
            restart(cursors_[partition], config_.groupId.empty() ? Stage::NeedsReset : Stage::NeedsCommitted);
        }
    }
    env_.post(lifetime_.guard(std::ref(listener_.onAssignment)));
}

Partitions Fetcher::assignment() const {
    Partitions partitions;
    for (const auto& [partition, cursor] : cursors_) {
        partitions.insert(partition);
    }
    return partitions;
}

void Fetcher::seek(const TopicPartition& partition, Offset offset) {
    if (cursors_.contains(partition)) {
        restart(cursors_.at(partition), Stage::Fetching, offset);
    }
}

// Each partition that has records gets an equal share, and the odd ones go to another each time.
std::vector<ConsumerRecord> Fetcher::poll(size_t maxRecords) {
    std::vector<Cursor*> sources;
    for (auto& [partition, cursor] : cursors_) {
        if (!cursor.records.empty()) {
            sources.push_back(&cursor);
        }
    }
    std::vector<ConsumerRecord> records;
    for (size_t turn = polls_++; !sources.empty() && records.size() < maxRecords; ++turn) {
        Cursor* source = sources[turn % sources.size()];
        if (marked_) {
            marked_->try_emplace(source->records.front().partition,
                                 Position{source->position(), source->seenEpoch});
        }
        records.push_back(std::move(source->records.front()));
        source->records.pop_front();
        if (source->records.empty()) {
            std::erase(sources, source);
            wake();
        }
    }
    return records;
}

Offsets Fetcher::positions() const {
    Offsets offsets;
    for (const auto& [partition, cursor] : cursors_) {
        if (cursor.stage == Stage::Fetching) {
            offsets[partition] = cursor.position();
        }
    }
    return offsets;
}

Positions Fetcher::progress() const {
    Positions progress;
    for (const auto& [partition, offset] : positions()) {
        progress[partition] = {offset, cursors_.at(partition).seenEpoch};
    }
    return progress;
}

void Fetcher::release() {
    marked_.reset();
    wake();
}

// A partition that was lost and regained is not yet fetching, and starts from the group's offset.
void Fetcher::rewind() {
    for (const auto& [partition, position] : marked_.value_or(Positions())) {
        if (const auto cursor = cursors_.find(partition);
            cursor != cursors_.end() && cursor->second.stage == Stage::Fetching) {
            resume(cursor->second, position);
        }
    }
    release();
}

int64_t Fetcher::lag() const {
    int64_t lag = 0;
    for (const auto& [partition, cursor] : cursors_) {
        lag += std::max<int64_t>(0, cursor.end - cursor.position());
    }
    return lag;
}

std::optional<Error> Fetcher::problemOf(const TopicPartition& partition) const {
    return cursors_.contains(partition) ? cursors_.at(partition).problem : std::nullopt;
}

void Fetcher::wake() {
    wake_.start(0s, [this] { runOnce(); });
}

void Fetcher::reportError(const Error& error) {
    env_.post(lifetime_.guard([this, error] { listener_.onError(error); }));
}

Fetcher::Cursor* Fetcher::cursorOf(const TopicPartition& partition, const Tickets& tickets) {
    const auto cursor = cursors_.find(partition);
    const auto ticket = tickets.find(partition);
    return cursor != cursors_.end() && ticket != tickets.end() && cursor->second.ticket == ticket->second
               ? &cursor->second
               : nullptr;
}

void Fetcher::restart(Cursor& cursor, Stage stage, Offset offset) {
    cursor = {.ticket = ++lastTicket_, .stage = stage, .fetchOffset = offset, .notBefore = env_.now()};
    wake();
}

void Fetcher::backOff(Cursor& cursor, const Error& error) {
    cursor.notBefore = env_.now() + config_.client.retryBackoff;
    cursor.problem = error;
    cursor.follower.reset();
    metadata_.refresh();
    if (error.code == ErrorCode::CorruptMessage ||
        (!isRetriable(error.code) && error.code != ErrorCode::UnknownTopicOrPartition)) {
        reportError(error);
    }
}

void Fetcher::runOnce() {
    Tickets uncommitted;
    std::map<Endpoint, Tickets> fetches;
    for (auto& [partition, cursor] : cursors_) {
        if (cursor.inFlight || !cursor.records.empty() || cursor.stage == Stage::LookingUp) {
            continue;
        }
        const auto [leader, epoch] = metadata_.topology().leaderOf(partition);
        if (cursor.notBefore > env_.now()) {
            wake_.start(config_.client.retryBackoff, [this] { runOnce(); });
        } else if (cursor.stage == Stage::NeedsCommitted) {
            // If the open transaction has read this partition, its commit may yet move the group's offset.
            if (!marked_ || !marked_->contains(partition)) {
                uncommitted[partition] = cursor.ticket;
            }
        } else if (!leader || (!cursor.hasFetched && epoch < cursor.seenEpoch)) {
            // A leader that is older than the committed offset may lack that offset. It would answer that it
            // is out of range, and the reset would skip or repeat records (KIP-320).
            metadata_.refresh();
        } else if (cursor.stage == Stage::NeedsReset) {
            lookUp({{partition, cursor.ticket}}, Stage::NeedsReset);
        } else if (const Endpoint source = sourceOf(cursor, *leader);
                   connections_.to(source).inFlight() == 0) {
            fetches[source][partition] = cursor.ticket;
        }
    }
    if (!uncommitted.empty()) {
        lookUp(std::move(uncommitted), Stage::NeedsCommitted);
    }
    for (auto& [source, tickets] : fetches) {
        fetch(source, std::move(tickets));
    }
}

void Fetcher::lookUp(Tickets tickets, Stage stage) {
    Partitions partitions;
    std::map<TopicPartition, Timestamp> ends;
    for (const auto& [partition, ticket] : tickets) {
        cursors_.at(partition).stage = Stage::LookingUp;
        partitions.insert(partition);
        ends[partition] = config_.offsetReset == OffsetReset::Earliest ? earliestOffset : latestOffset;
    }
    Done<Positions> done = [this, tickets = std::move(tickets), stage](const Result<Positions>& found) {
        onLookedUp(tickets, stage, found);
    };
    if (stage == Stage::NeedsCommitted) {
        fetchCommitted_(partitions, std::move(done));
        return;
    }
    const auto convert = [](const Offsets& offsets, Done<Positions> answer) {
        Positions positions;
        for (const auto& [partition, offset] : offsets) {
            positions[partition] = {offset};
        }
        answer(std::move(positions));
    };
    admin_.listOffsets(std::move(ends), andThen(std::move(done), convert), config_.isolation);
}

void Fetcher::onLookedUp(const Tickets& tickets, Stage stage, const Result<Positions>& found) {
    for (const auto& [partition, ticket] : tickets) {
        Cursor* cursor = cursorOf(partition, tickets);
        if (cursor != nullptr && !found) {
            restart(*cursor, stage);
            backOff(*cursor, found.error());
        } else if (cursor != nullptr && found->contains(partition)) {
            resume(*cursor, found->at(partition));
        } else if (cursor != nullptr) {
            restart(*cursor, Stage::NeedsReset);
        }
    }
}

void Fetcher::resume(Cursor& cursor, Position position) {
    restart(cursor, Stage::Fetching, position.offset);
    cursor.seenEpoch = position.epoch;
}

void Fetcher::fetch(const Endpoint& source, Tickets tickets) {
    FetchRequest request{.maxWaitMs = static_cast<int32_t>(toMilliseconds(config_.fetchMaxWait)),
                         .minBytes = 1,
                         .maxBytes = maxFetchBytes,
                         .isolationLevel = raw(config_.isolation),
                         .rackId = config_.rack};
    for (const auto& [partition, ticket] : tickets) {
        Cursor& cursor = cursors_.at(partition);
        cursor.inFlight = true;
        cursor.hasFetched = true;
        entryFor(request.topics, &FetchRequest::Topic::topic, partition.topic)
            .partitions.push_back({.partition = partition.partition,
                                   .currentLeaderEpoch = metadata_.topology().leaderOf(partition).epoch,
                                   .fetchOffset = cursor.fetchOffset,
                                   .lastFetchedEpoch = cursor.lastFetchedEpoch,
                                   .partitionMaxBytes = config_.partitionFetchBytes});
    }
    connections_.send(
        source, request,
        [this, tickets = std::move(tickets)](const Result<FetchResponse>& response) {
            onFetched(tickets, response);
        },
        config_.fetchMaxWait);
}

void Fetcher::onFetched(const Tickets& tickets, const Result<FetchResponse>& response) {
    wake();
    const Result<> whole = response ? check(response->errorCode) : std::unexpected(response.error());
    for (const auto& [partition, ticket] : tickets) {
        if (Cursor* cursor = cursorOf(partition, tickets)) {
            cursor->inFlight = false;
            if (!whole) {
                backOff(*cursor, whole.error());
            }
        }
    }
    if (!whole) {
        return;
    }
    for (const auto& topic : response->responses) {
        for (const auto& data : topic.partitions) {
            const TopicPartition partition{topic.topic, data.partitionIndex};
            if (Cursor* cursor = cursorOf(partition, tickets)) {
                takeData(partition, *cursor, data);
            }
        }
    }
}

void Fetcher::takeData(const TopicPartition& partition, Cursor& cursor,
                       const FetchResponse::PartitionData& data) {
    if (cursor.follower &&
        (data.errorCode == ErrorCode::OffsetOutOfRange || data.divergingEpoch.endOffset != noOffset)) {
        // A follower may only be behind. The leader alone can say that our position is wrong.
        cursor.follower.reset();
        cursor.notBefore = env_.now() + config_.client.retryBackoff;
    } else if (data.preferredReadReplica != noNode) {
        redirect(partition, cursor, data.preferredReadReplica);
    } else if (data.errorCode == ErrorCode::OffsetOutOfRange) {
        env_.post(lifetime_.guard([this, partition] { listener_.onOutOfRange(partition); }));
        restart(cursor, Stage::NeedsReset);
    } else if (const auto checked = check(data.errorCode); !checked) {
        backOff(cursor, checked.error());
    } else if (data.divergingEpoch.endOffset != noOffset) {
        // Each fetch names the epoch of the last batch that we read, and the leader checks that its log has
        // the same (KIP-595). If not, an unclean election has replaced records that we read. Go back to where
        // the logs diverge, or the new records at those offsets would be skipped (KIP-320).
        restart(cursor, Stage::Fetching, std::min(cursor.fetchOffset, data.divergingEpoch.endOffset));
    } else {
        cursor.problem.reset();
        cursor.end =
            config_.isolation == Isolation::ReadCommitted ? data.lastStableOffset : data.highWatermark;
        if (const auto taken = takeBatches(partition, cursor, data); !taken) {
            backOff(cursor, taken.error());
        }
        if (!cursor.records.empty()) {
            env_.post(lifetime_.guard(std::ref(listener_.onRecords)));
        }
    }
}

// The first batch may begin before the offset that was asked for.
Result<> Fetcher::takeBatches(const TopicPartition& partition, Cursor& cursor,
                              const FetchResponse::PartitionData& data) const {
    AbortFilter filter(data);
    try {
        for (const BatchView batch : splitBatches(data.records.bytes.view())) {
            if (!batch.hasValidCrc()) {
                throw DecodeError("its CRC does not match");
            }
            const bool hidden = filter.isAborted(batch) ||
                                (batch.isControl() && !(config_.showsMarkers && Marker::in(batch)));
            for (RecordReader reader(batch); const Record* record = reader.next();) {
                if (record->offset >= cursor.fetchOffset && !hidden) {
                    cursor.records.push_back(copyOf(partition, batch, *record));
                    cursor.fetchOffset = record->offset + 1;
                }
            }
            cursor.fetchOffset = std::max(cursor.fetchOffset, batch.nextOffset());
            cursor.lastFetchedEpoch = batch.leaderEpoch();
            cursor.seenEpoch = batch.leaderEpoch();
        }
    } catch (const DecodeError& error) {
        return fail(ErrorCode::CorruptMessage,
                    fmt::format("The batch at offset {} of {} is corrupt: {}.", raw(cursor.fetchOffset),
                                partition.toString(), error.what()));
    }
    return {};
}

} // namespace vitrine::client
