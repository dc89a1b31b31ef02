#include "core/observe/doctor/sampler.h"

#include "core/data/registry/catalog.h"
#include "core/kafka/client/partitioner.h"
#include "core/spec/shop_plan.h"

#include <cstdlib>

namespace vitrine::doctor {

namespace {

/// In bytes. Opening a log and passing a batch cost as much as reading some.
constexpr int64_t diagnosisBudget = int64_t{4} << 20;
constexpr int64_t costOfScan = 32 << 10;
constexpr int64_t costOfBatch = 256;
/// Packed or plain. A topic's default limit is just above 1 MiB.
constexpr size_t largestBatch = 1100 << 10;

constexpr int64_t offsetsPerScan = 256;
constexpr Timestamp resampleMs = 1000;
constexpr size_t maxKeys = 120;
constexpr size_t maxIdsPerSample = 8;
constexpr size_t maxSchemas = 4096;
constexpr size_t glimpseBytes = 80;

int32_t fnvPartitionForKey(ByteView key, int32_t partitions) {
    uint32_t hash = 2'166'136'261U;
    for (const char byte : key) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
    }
    return std::abs(static_cast<int32_t>(hash) % partitions);
}

void takeKey(Sample& sample, ByteView key, Sample::Spot spot) {
    const std::array placed{client::partitionForKey(key, sample.partitions),
                            client::librdkafkaPartitionForKey(key, sample.partitions),
                            fnvPartitionForKey(key, sample.partitions)};
    for (size_t hash = 0; hash < placed.size(); ++hash) {
        sample.hashes[hash] = sample.hashes[hash] && placed.at(hash) == spot.partition;
    }
    // The lowest digests are kept, so that two producers' samples share keys if the producers do.
    const Digest digest = digestOf(key);
    const auto at = std::ranges::lower_bound(sample.keys, digest, {}, &Sample::Key::digest);
    if (at == sample.keys.end() || at->digest != digest) {
        sample.keys.insert(at, {digest, spot});
        sample.keys.resize(std::min(sample.keys.size(), maxKeys));
    }
}

/// Confluent's framing is a zero and then the id. A small number in eight bytes looks the same, with id 0.
std::optional<int32_t> schemaIdOf(ByteView value) {
    const int32_t id = value.size() >= 5 && value[0] == 0 ? loadBigEndian<int32_t>(value.data() + 1) : 0;
    return id > 0 ? std::optional(id) : std::nullopt;
}

/// Returns whether it has a schema id that is new to the sample.
bool takeValue(Sample& sample, ByteView value, Sample::Spot spot) {
    const auto id = schemaIdOf(value);
    if (!id) {
        sample.unframed = sample.unframed.value_or(spot);
        return false;
    }
    const bool isNew = sample.schemaIds.size() < maxIdsPerSample &&
                       std::ranges::none_of(sample.schemaIds, [&](auto each) { return each.first == id; });
    if (isNew) {
        sample.schemaIds.emplace_back(*id, spot);
    }
    return isNew;
}

std::string startOf(std::optional<ByteView> bytes) {
    std::string text;
    for (const char byte : bytes.value_or("").substr(0, glimpseBytes)) {
        const auto code = static_cast<unsigned char>(byte);
        text += code >= 0x20 && code < 0x7f ? std::string(1, byte) : fmt::format("\\x{:02x}", code);
    }
    return bytes.value_or("").size() > glimpseBytes ? text + "…" : text;
}

} // namespace

bool Sampler::scan(const cluster::ClusterView& view, const TopicPartition& partition, Offset from,
                   const std::function<bool(inspect::Logs::Batch&)>& visit) {
    const cluster::PartitionView* shown = view.partition(partition);
    if (shown == nullptr || shown->replicas.empty()) {
        return false;
    }
    bool ended = false;
    budget_ -= costOfScan;
    readLogs_(
        shown->leader != noNode ? shown->leader : shown->replicas.front().broker, [&](inspect::Logs& logs) {
            try {
                ended = logs.scan(partition, from, [&](inspect::Logs::Batch& batch) {
                    budget_ -= costOfBatch;
                    return visit(batch);
                });
            } catch (
                const std::runtime_error&) { // NOLINT(bugprone-empty-catch): a damaged log is no evidence
            }
        });
    return ended;
}

bool Sampler::forEachRecord(inspect::Logs::Batch& batch,
                            const std::function<bool(const protocol::Record&)>& visit) {
    if (batch.header().size() > largestBatch) {
        return false;
    }
    const protocol::BatchView whole = batch.whole();
    budget_ -= static_cast<int64_t>(whole.size());
    if (whole.compression() != protocol::Compression::None && whole.recordCount() > 0) {
        const ByteView packed = whole.bytes().substr(protocol::BatchView::headerSize);
        try {
            budget_ -= std::ssize(protocol::decompress(whole.compression(), packed, largestBatch));
        } catch (const DecodeError&) {
            budget_ -= static_cast<int64_t>(largestBatch);
            return false;
        }
    }
    protocol::RecordReader reader(whole);
    for (const protocol::Record* record = reader.next(); record != nullptr && visit(*record);) {
        record = reader.next();
    }
    return true;
}

void Sampler::catchUp(const cluster::ClusterView& view, const Traffic& traffic,
                      const clients::Clients& clients) {
    std::map<Uuid, const cluster::TopicView*> topics;
    for (const cluster::TopicView& topic : view.topics) {
        if (topic.name != registry::schemasTopic) {
            topics[topic.id] = &topic;
        }
    }
    // Whoever has waited longest goes first.
    std::vector<std::pair<Timestamp, Place>> due;
    for (const auto& [place, writing] : traffic.writings()) {
        const Cursor* known = cursors_.find(place);
        const Cursor cursor = known != nullptr ? *known : Cursor();
        const cluster::Client* client = clients.find(place.client);
        if (!writing.runs.empty() && writing.runs.back().to > cursor.next && topics.contains(place.topic) &&
            view.time - cursor.last >= resampleMs && client != nullptr &&
            !workload::isShopClient(client->clientId)) {
            due.emplace_back(cursor.last, place);
        }
    }
    std::ranges::sort(due);
    budget_ = diagnosisBudget;
    for (const auto& [since, place] : due) {
        if (budget_ > 0) {
            sample(view, *topics.at(place.topic), place, *traffic.writings().find(place));
        }
    }
    // After the records, since a producer registers its schema before it writes.
    budget_ = diagnosisBudget / 4;
    readSchemas(view);
    budget_ = diagnosisBudget / 2;
}

void Sampler::sample(const cluster::ClusterView& view, const cluster::TopicView& topic, const Place& place,
                     const Writing& writing) {
    if (place.partition >= std::ssize(topic.partitions)) {
        return;
    }
    Sample& sample = samples_.touch({place.topic, 0, place.client}, writing.last);
    sample.first = sample.first == 0 ? writing.last : sample.first;
    if (sample.partitions != std::ssize(topic.partitions)) {
        sample.partitions = static_cast<int32_t>(topic.partitions.size());
        sample.keys.clear();
        sample.hashes.set();
    }
    Cursor& cursor = cursors_.touch(place, view.time);
    const auto read = [&](Offset from, Offset to) {
        scan(view, {topic.name, place.partition}, from, [&](inspect::Logs::Batch& batch) {
            const Offset base = batch.header().baseOffset();
            const Offset next = batch.header().nextOffset();
            const LeaderEpoch epoch = batch.header().leaderEpoch();
            const auto holds = [&](const Writing::Run& run) {
                return run.from <= base && base < run.to && run.epoch == epoch;
            };
            if (!batch.header().isControl() && std::ranges::any_of(writing.runs, holds)) {
                forEachRecord(batch, [&](const protocol::Record& record) {
                    const Sample::Spot spot{place.partition, epoch, record.offset};
                    if (record.offset >= from && !record.key.value_or("").empty()) {
                        takeKey(sample, record.key.value_or(""), spot);
                    }
                    if (record.offset >= from && !record.value.value_or("").empty()) {
                        sawNewId_ |= takeValue(sample, record.value.value_or(""), spot);
                    }
                    return record.offset + 1 < to;
                });
            }
            return next < to && budget_ > 0;
        });
    };
    // The start and the end of what is new.
    const Offset end = writing.runs.back().to;
    const auto run =
        std::ranges::find_if(writing.runs, [&](const auto& each) { return each.to > cursor.next; });
    const Offset start = std::max(run->from, cursor.next);
    read(start, std::min(start + offsetsPerScan, end));
    if (end - start > offsetsPerScan) {
        read(std::max(start + offsetsPerScan, end - offsetsPerScan), end);
    }
    cursor.next = end;
}

void Sampler::readSchemas(const cluster::ClusterView& view) {
    const TopicPartition name{std::string(registry::schemasTopic), 0};
    const cluster::PartitionView* partition = view.partition(name);
    const Uuid id = partition != nullptr ? view.topic(name.topic)->id : Uuid();
    if (std::exchange(schemasTopic_, id) != id) {
        nextSchema_ = {};
        schemaIds_.clear();
        subjects_.clear();
        knowsAllSchemas_ = false;
    }
    const bool isWanted =
        std::ranges::any_of(samples_, [](const auto& entry) { return !entry.second.schemaIds.empty(); });
    if (partition == nullptr || !isWanted) {
        knowsAllSchemas_ = partition == nullptr;
        return;
    }
    if (!std::exchange(sawNewId_, false) && knowsAllSchemas_ && partition->highWatermark <= nextSchema_) {
        return;
    }
    const auto take = [this](const protocol::Record& record) {
        // One at a time, since only the ids and the subjects are kept.
        registry::Catalog catalog;
        catalog.apply({Bytes(record.key.value_or("")),
                       record.value ? std::optional<Bytes>(*record.value) : std::nullopt});
        for (const registry::Version* version : catalog.all()) {
            schemaIds_.insert(version->id);
            subjects_.insert(digestOf(version->subject));
        }
        return schemaIds_.size() < maxSchemas && subjects_.size() < maxSchemas;
    };
    const auto hasRoom = [this] { return std::max(schemaIds_.size(), subjects_.size()) < maxSchemas; };
    knowsAllSchemas_ = hasRoom() && partition->leader != noNode &&
                       scan(view, name, nextSchema_, [&](inspect::Logs::Batch& batch) {
                           const Offset next = batch.header().nextOffset();
                           const bool isRead = budget_ > 0 && forEachRecord(batch, take) && hasRoom();
                           nextSchema_ = isRead ? next : nextSchema_;
                           return isRead;
                       });
}

std::optional<Glimpse> Sampler::firstRecord(const cluster::ClusterView& view, const TopicPartition& partition,
                                            Offset from, Offset to) {
    const cluster::TopicView* topic = view.topic(partition.topic);
    if (topic == nullptr) {
        return std::nullopt;
    }
    to = std::min(to, from + offsetsPerScan);
    const std::tuple key(topic->id, partition.partition, from, to);
    if (glimpses_.find(key) != nullptr) {
        return glimpses_.touch(key, view.time).found;
    }
    if (budget_ <= 0) {
        return std::nullopt;
    }
    std::optional<Glimpse> found;
    bool sawAny = false;
    scan(view, partition, from, [&](inspect::Logs::Batch& batch) {
        sawAny = true;
        const Offset base = std::max(batch.header().baseOffset(), from);
        if (base >= to || batch.header().isControl() || batch.isAborted()) {
            return base < to;
        }
        const auto take = [&](const protocol::Record& record) {
            if (record.offset >= from && record.offset < to) {
                found = {record.offset, startOf(record.key), startOf(record.value)};
            }
            return record.offset < from;
        };
        if (!forEachRecord(batch, take)) {
            found = Glimpse{base, "", "…"};
        }
        return !found;
    });
    if (sawAny) {
        glimpses_.touch(key, view.time).found = found;
    }
    return found;
}

} // namespace vitrine::doctor
