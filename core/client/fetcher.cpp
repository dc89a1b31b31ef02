#include "core/client/fetcher.h"

#include "core/protocol/record_batch.h"

#include <fmt/format.h>

namespace vitrine::client {

using namespace protocol;

namespace {

/// Java's `fetch.max.bytes`.
constexpr int32_t maxFetchBytes = 50 * 1024 * 1024;

ConsumerRecord copyOf(const TopicPartition& partition, const Record& record) {
    ConsumerRecord copy{partition,
                        record.offset,
                        record.timestamp,
                        std::optional<Bytes>(record.key),
                        std::optional<Bytes>(record.value),
                        {}};
    for (const RecordHeader& header : record.headers) {
        copy.headers.push_back({std::string(header.key), std::optional<Bytes>(header.value)});
    }
    return copy;
}

} // namespace

Fetcher::Fetcher(Env& env, const ConsumerConfig& config, MetadataCache& metadata, Admin& admin,
                 Listener listener)
    : env_(env), config_(config), metadata_(metadata), admin_(admin), listener_(std::move(listener)),
      connections_(env, config.client), wake_(env) {}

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
    listener_.onAssignment();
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

int64_t Fetcher::lag() const {
    int64_t lag = 0;
    for (const auto& [partition, cursor] : cursors_) {
        lag += std::max<int64_t>(0, cursor.highWatermark - cursor.position());
    }
    return lag;
}

void Fetcher::wake() {
    wake_.start(0s, [this] { pump(); });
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
    metadata_.refresh();
    if (error.code == ErrorCode::CorruptMessage ||
        (!isRetriable(error.code) && error.code != ErrorCode::UnknownTopicOrPartition)) {
        listener_.onError(error);
    }
}

void Fetcher::pump() {
    Tickets uncommitted;
    std::map<Endpoint, Tickets> fetches;
    for (auto& [partition, cursor] : cursors_) {
        if (cursor.inFlight || !cursor.records.empty() || cursor.stage == Stage::LookingUp) {
            continue;
        }
        const auto leader = metadata_.topology().leaderOf(partition).endpoint;
        if (cursor.notBefore > env_.now()) {
            wake_.start(config_.client.retryBackoff, [this] { pump(); });
        } else if (cursor.stage == Stage::NeedsCommitted) {
            uncommitted[partition] = cursor.ticket;
        } else if (!leader) {
            metadata_.refresh();
        } else if (cursor.stage == Stage::NeedsReset) {
            lookUp({{partition, cursor.ticket}}, Stage::NeedsReset);
        } else if (connections_.to(*leader).inFlight() == 0) {
            fetches[*leader][partition] = cursor.ticket;
        }
    }
    if (!uncommitted.empty()) {
        lookUp(std::move(uncommitted), Stage::NeedsCommitted);
    }
    for (auto& [leader, tickets] : fetches) {
        fetch(leader, std::move(tickets));
    }
}

void Fetcher::lookUp(Tickets tickets, Stage stage) {
    std::map<TopicPartition, Timestamp> ends;
    for (const auto& [partition, ticket] : tickets) {
        cursors_.at(partition).stage = Stage::LookingUp;
        ends[partition] = config_.offsetReset == OffsetReset::Earliest ? earliestOffset : latestOffset;
    }
    Done<Offsets> done = [this, tickets = std::move(tickets), stage](const Result<Offsets>& found) {
        for (const auto& [partition, ticket] : tickets) {
            Cursor* cursor = cursorOf(partition, tickets);
            if (cursor != nullptr && !found) {
                restart(*cursor, stage);
                backOff(*cursor, found.error());
            } else if (cursor != nullptr && found->contains(partition)) {
                restart(*cursor, Stage::Fetching, found->at(partition));
            } else if (cursor != nullptr) {
                restart(*cursor, Stage::NeedsReset);
            }
        }
    };
    if (stage == Stage::NeedsCommitted) {
        admin_.fetchOffsets(config_.groupId, std::move(done));
    } else {
        admin_.listOffsets(std::move(ends), std::move(done));
    }
}

void Fetcher::fetch(const Endpoint& leader, Tickets tickets) {
    FetchRequest request{.maxWaitMs = static_cast<int32_t>(toMilliseconds(config_.fetchMaxWait)),
                         .minBytes = 1,
                         .maxBytes = maxFetchBytes};
    for (const auto& [partition, ticket] : tickets) {
        Cursor& cursor = cursors_.at(partition);
        cursor.inFlight = true;
        entryFor(request.topics, &FetchRequest::Topic::topic, partition.topic)
            .partitions.push_back({.partition = partition.partition,
                                   .currentLeaderEpoch = metadata_.topology().leaderOf(partition).epoch,
                                   .fetchOffset = cursor.fetchOffset,
                                   .lastFetchedEpoch = cursor.lastEpoch,
                                   .partitionMaxBytes = config_.partitionFetchBytes});
    }
    connections_.send(
        leader, request,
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
    if (data.errorCode == ErrorCode::OffsetOutOfRange) {
        restart(cursor, Stage::NeedsReset);
    } else if (const auto checked = check(data.errorCode); !checked) {
        backOff(cursor, checked.error());
    } else if (data.divergingEpoch.endOffset != noOffset) {
        // An unclean election took back records that we had read. Go on from where the logs part.
        restart(cursor, Stage::Fetching, std::min(cursor.fetchOffset, data.divergingEpoch.endOffset));
    } else {
        cursor.highWatermark = data.highWatermark;
        if (const auto taken = takeBatches(partition, cursor, data.records.bytes.view()); !taken) {
            backOff(cursor, taken.error());
        }
        if (!cursor.records.empty()) {
            listener_.onRecords();
        }
    }
}

// The first batch may begin before the offset that was asked for.
Result<> Fetcher::takeBatches(const TopicPartition& partition, Cursor& cursor, ByteView bytes) {
    try {
        for (const BatchView batch : splitBatches(bytes)) {
            if (!batch.hasValidCrc()) {
                throw DecodeError("its CRC does not match");
            }
            for (RecordReader reader(batch); const Record* record = reader.next();) {
                if (record->offset >= cursor.fetchOffset && !batch.isControl()) {
                    cursor.records.push_back(copyOf(partition, *record));
                    cursor.fetchOffset = record->offset + 1;
                }
            }
            cursor.fetchOffset = std::max(cursor.fetchOffset, batch.nextOffset());
            cursor.lastEpoch = batch.leaderEpoch();
        }
    } catch (const DecodeError& error) {
        return fail(ErrorCode::CorruptMessage,
                    fmt::format("The batch at offset {} of {} is corrupt: {}.", raw(cursor.fetchOffset),
                                partition.toString(), error.what()));
    }
    return {};
}

} // namespace vitrine::client
