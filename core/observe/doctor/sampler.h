#pragma once

#include "core/observe/doctor/history.h"
#include "core/observe/trace/trace.h"

#include <array>
#include <bitset>

namespace vitrine::doctor {

/// The hashes by which libraries place keys: Java's, librdkafka's, and sarama's and kafka-go's.
inline constexpr auto hashNames = std::to_array<std::string_view>({"murmur2", "CRC32", "FNV-1a"});

/// What some of one client's records in one topic are like.
struct Sample {
    struct Spot {
        int32_t partition = 0;
        LeaderEpoch epoch = noEpoch;
        Offset offset{};
    };
    struct Key {
        Digest digest = 0;
        Spot spot;
    };

    /// How many the topic had when the keys were placed.
    int32_t partitions = 0;
    /// Each once.
    std::vector<Key> keys;
    /// The hashes that explain where every key went.
    std::bitset<hashNames.size()> hashes;

    /// A record for each of the first few schema ids, and one whose value has none.
    std::vector<std::pair<int32_t, Spot>> schemaIds;
    std::optional<Spot> unframed;
    Timestamp first = 0;
    Timestamp last = 0;
};

/// The start of a record. Of one whose batch is too large to look into, only the offset is known.
struct Glimpse {
    Offset offset{};
    std::string key;
    std::string value;
};

/// Looks at a few records, from the brokers' files. Each diagnosis reads a bounded amount, and only what is
/// new.
class Sampler {
public:
    explicit Sampler(const trace::ReadLogs& readLogs) : readLogs_(readLogs) {}

    /// Once for each diagnosis.
    void catchUp(const cluster::ClusterView& view, const Traffic& traffic, const clients::Clients& clients);
    /// By topic, and then by client. Their `partition` is 0.
    const auto& samples() const { return samples_; }

    /// Whether all of `_schemas` has been read, so that an id which is missing is unknown.
    bool knowsAllSchemas() const { return knowsAllSchemas_; }
    const std::set<int32_t>& schemaIds() const { return schemaIds_; }
    bool hasSubject(std::string_view subject) const { return subjects_.contains(digestOf(subject)); }

    /// The first record in the range that a consumer is given: no marker, and none that was aborted.
    std::optional<Glimpse> firstRecord(const cluster::ClusterView& view, const TopicPartition& partition,
                                       Offset from, Offset to);

private:
    struct Cursor {
        Offset next{};
        Timestamp last = 0;
    };
    struct Looked {
        std::optional<Glimpse> found;
        Timestamp last = 0;
    };

    /// Returns whether it came to the log's end.
    bool scan(const cluster::ClusterView& view, const TopicPartition& partition, Offset from,
              const std::function<bool(inspect::Logs::Batch&)>& visit);
    /// False if the batch is too large to look into.
    bool forEachRecord(inspect::Logs::Batch& batch,
                       const std::function<bool(const protocol::Record&)>& visit);
    void sample(const cluster::ClusterView& view, const cluster::TopicView& topic, const Place& place,
                const Writing& writing);
    void readSchemas(const cluster::ClusterView& view);

    const trace::ReadLogs& readLogs_;
    int64_t budget_ = 0;
    Recent<Place, Cursor, 2048> cursors_;
    Recent<Place, Sample, 128> samples_;
    Recent<std::tuple<Uuid, int32_t, Offset, Offset>, Looked, 128> glimpses_;

    Uuid schemasTopic_;
    Offset nextSchema_{};
    bool knowsAllSchemas_ = false;
    bool sawNewId_ = false;
    std::set<int32_t> schemaIds_;
    std::set<Digest> subjects_;
};

} // namespace vitrine::doctor
