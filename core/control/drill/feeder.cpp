#include "core/control/drill/feeder.h"

#include "core/control/drill/ids.h"
#include "core/kafka/client/partitioner.h"

#include <algorithm>

namespace vitrine::drill {

namespace {

constexpr size_t keysPerPartition = 2;
constexpr size_t recordsPerWave = 12;

/// The time keeps runs apart that follow each other, and the cluster's id those that begin together. It
/// leaves room for a million ids, below 2^53.
int64_t firstIdIn(const cluster::ClusterView& view) {
    constexpr int64_t room = 1'000'000;
    constexpr int64_t starts = 8'000'000'000;
    const auto cluster = static_cast<int64_t>(Random(0).fork(view.clusterId).next() % starts);
    return (1'000'000'000 + (view.time + cluster) % starts) * room;
}

} // namespace

Feeder::Feeder(const Terms& terms, Stage& stage, Audit& audit, const cluster::ClusterView& view)
    : terms_(terms), stage_(stage), audit_(audit), random_(Random(terms.seed).fork("records")),
      patterns_(terms.patterns), lastId_(firstIdIn(view)) {
    if (patterns_.empty()) {
        patterns_.emplace_back(cluster::actions::SendRecord{.value = "{}"});
    }
    for (const std::string& input : terms.inputs) {
        addLanes(*view.topic(input));
    }
    perLane_ = std::max<size_t>(2, recordsPerWave / std::max<size_t>(1, lanes_.size()));
}

void Feeder::addLanes(const cluster::TopicView& topic) {
    const auto count = static_cast<int32_t>(topic.partitions.size());
    partitionCounts_[topic.name] = count;
    for (const record_files::Record& pattern : patterns_) {
        const bool keepsKey = pattern.key && terms_.id.kind != IdPlace::Kind::Key;
        const int32_t first = keepsKey ? client::partitionForKey(*pattern.key, count) : 0;
        for (int32_t index = first; index < (keepsKey ? first + 1 : count); ++index) {
            lanes_[{topic.name, index}].patterns.push_back(&pattern);
        }
    }
    for (size_t number = 1, placed = 0; placed < keysPerPartition * topic.partitions.size(); ++number) {
        const std::string key = fmt::format("key-{}", number);
        auto& keys = lanes_[{topic.name, client::partitionForKey(key, count)}].keys;
        if (keys.size() < keysPerPartition) {
            keys.push_back(key);
            ++placed;
        }
    }
    std::erase_if(lanes_, [](const auto& entry) { return entry.second.patterns.empty(); });
}

std::vector<TopicPartition> Feeder::partitions() const {
    std::vector<TopicPartition> all;
    for (const auto& [partition, lane] : lanes_) {
        all.push_back(partition);
    }
    return all;
}

void Feeder::wave(size_t round) {
    feed(partitions(), perLane_, round, false);
}

void Feeder::probe(const std::vector<TopicPartition>& partitions) {
    feed(partitions, 1, 0, true);
}

void Feeder::feed(const std::vector<TopicPartition>& partitions, size_t each, size_t round, bool areProbes) {
    record_files::Records records;
    std::vector<std::string> ids;
    for (const TopicPartition& partition : partitions) {
        const Lane& lane = lanes_.at(partition);
        for (size_t made = 0; made < each;) {
            const std::string id = std::to_string(++lastId_);
            auto record = withId(*lane.patterns[random_.index(lane.patterns.size())], terms_.id, id);
            record.key = record.key.value_or(lane.keys[random_.index(lane.keys.size())]);
            // Where the id is the key, only some ids belong in this partition.
            if (client::partitionForKey(*record.key, partitionCounts_.at(partition.topic)) ==
                partition.partition) {
                record.topic = partition.topic;
                record.partition = partition.partition;
                record.subject = terms_.subject;
                record.timestamp.reset();
                records.push_back(std::move(record));
                ids.push_back(id);
                ++made;
            }
        }
    }
    if (records.empty()) {
        return;
    }
    const std::vector<Place> places = stage_.feed(records);
    for (size_t index = 0; index < records.size(); ++index) {
        audit_.add({ids[index], records[index].key, places.at(index), round, areProbes});
    }
}

} // namespace vitrine::drill
