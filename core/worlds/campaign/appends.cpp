#include "core/worlds/campaign/appends.h"

#include "core/kafka/log/layout.h"
#include "core/kafka/protocol/marker.h"
#include "core/worlds/campaign/traffic.h"

#include <algorithm>

namespace vitrine::campaign {

using namespace protocol;

const Appends::Copy* Appends::Partition::find(Offset offset, LeaderEpoch epoch) const {
    const auto found = copies.find({offset, epoch});
    return found != copies.end() ? &found->second : nullptr;
}

bool Appends::Partition::isKept(Offset offset, LeaderEpoch epoch) const {
    const auto later = epochs.upper_bound(offset);
    return offset < end && later != epochs.begin() && std::prev(later)->second == epoch;
}

bool Appends::Partition::wasVisible(Offset offset, LeaderEpoch epoch) const {
    return std::ranges::any_of(epochsOfLeaders, [&](const auto& entry) {
        const auto& [leader, starts] = entry;
        const auto later = starts.upper_bound(offset);
        return offset < highWatermarks.at(leader) && later != starts.begin() &&
               std::prev(later)->second == epoch;
    });
}

bool Appends::Partition::isAborted(Offset offset, const Copy& copy) const {
    if (copy.transaction == noProducer) {
        return false;
    }
    for (auto later = copies.lower_bound({offset + 1, noEpoch}); later != copies.end(); ++later) {
        const auto& [place, other] = *later;
        if (other.commits && other.transaction == copy.transaction && isKept(place.first, place.second)) {
            return !*other.commits;
        }
    }
    return false;
}

Appends::Appends(std::set<std::string> topics) : topics_(std::move(topics)) {
    topics_.emplace(offsetsTopic);
}

void Appends::onAppend(NodeId node, const std::string& path, ByteView bytes) {
    if (!path.ends_with(".log") && !path.ends_with(".log.cleaned")) {
        return;
    }
    const auto name = log::parseDirectoryName(std::string_view(path).substr(0, path.rfind('/')));
    if (!name || !topics_.contains(name->topic)) {
        return;
    }
    Partition& partition = partitions_[*name];
    for (const BatchView batch : splitBatches(bytes)) {
        if (partition.find(batch.baseOffset(), batch.leaderEpoch()) != nullptr) {
            continue;
        }
        partition.firstOffsets.try_emplace(batch.leaderEpoch(), batch.baseOffset());
        Copy copy{.leader = node, .transaction = batch.isTransactional() ? batch.producerId() : noProducer};
        if (const auto marker = Marker::in(batch)) {
            copy.commits = marker->commit;
        }
        for (RecordReader reader(batch); const Record* record = reader.next();) {
            copy.tag = tagOf(*record);
            copy.position.reset();
            const auto decoded =
                name->topic == offsetsTopic && !copy.commits ? group::decodeRecord(*record) : std::nullopt;
            if (decoded && is<group::OffsetRecord>(*decoded)) {
                copy.position = std::get<group::OffsetRecord>(*decoded);
            } else if (decoded) {
                // Only a rewind writes a group's membership and then its offsets in one batch.
                copy.isRewind = true;
            }
            partition.copies.try_emplace({record->offset, batch.leaderEpoch()}, copy);
        }
    }
}

void Appends::onLogStart(const TopicPartition& name, Offset start) {
    const auto found = partitions_.find(name);
    if (found == partitions_.end()) {
        return;
    }
    Partition& partition = found->second;
    for (auto next = partition.copies.lower_bound({start, noEpoch}); next != partition.copies.begin();) {
        auto& [place, copy] = *--next;
        if (partition.isKept(place.first, place.second) && std::exchange(copy.isExpired, true)) {
            return;
        }
    }
}

// A log forgets the epochs below its start. Those are as the leader that wrote its first record had them.
void Appends::onReport(NodeId node, const ReplicaReport& replica) {
    if (replica.leader != node || !topics_.contains(replica.partition.topic)) {
        return;
    }
    Partition& partition = partitions_[replica.partition];
    if (replica.leaderEpoch < partition.leaderEpoch || replica.epochs.empty()) {
        return;
    }
    partition.leaderEpoch = replica.leaderEpoch;
    partition.start = replica.logStart;
    partition.end = replica.logEnd;
    if (const auto writer = partition.epochsOfLeaders.find(replica.epochs.front().epoch);
        writer != partition.epochsOfLeaders.end()) {
        partition.epochs = writer->second;
    }
    // Retention may have cut into the oldest epoch before any report showed where that begins.
    EpochStart oldest = replica.epochs.front();
    if (const auto first = partition.firstOffsets.find(oldest.epoch); first != partition.firstOffsets.end()) {
        oldest.startOffset = std::min(oldest.startOffset, first->second);
    }
    partition.epochs.erase(partition.epochs.lower_bound(oldest.startOffset), partition.epochs.end());
    partition.epochs[oldest.startOffset] = oldest.epoch;
    for (const EpochStart& each : replica.epochs) {
        partition.epochs[each.startOffset] = each.epoch;
    }
    partition.epochsOfLeaders[replica.leaderEpoch] = partition.epochs;
    partition.highWatermarks[replica.leaderEpoch] = replica.highWatermark;
}

std::vector<Appends::Move> Appends::moves() const {
    struct Stored {
        Offset position = noOffset;
        /// Of its record.
        Offset at = noOffset;
    };
    std::vector<Move> moves;
    std::map<std::pair<std::string, TopicPartition>, Stored> stored;
    // A transaction's position counts from its marker on, unless a later record has come in between.
    const auto apply = [&](Offset at, const Copy& copy) {
        const group::OffsetRecord& record = copy.position.value();
        Stored& held = stored[{record.group, record.partition}];
        if (at > held.at) {
            const Offset to = record.value ? record.value->offset : noOffset;
            moves.push_back({record.group, record.partition, held.position, to, copy.isRewind});
            held = {to, at};
        }
    };
    for (const auto& [name, partition] : partitions_) {
        std::map<ProducerId, std::map<Offset, const Copy*>> pending;
        for (const auto& [place, copy] : partition.copies) {
            if (name.topic != offsetsTopic || !partition.isKept(place.first, place.second)) {
                continue;
            }
            if (copy.commits) {
                for (const auto& [at, staged] : std::exchange(pending[copy.transaction], {})) {
                    *copy.commits ? apply(at, *staged) : void();
                }
            } else if (copy.position && copy.transaction != noProducer) {
                pending[copy.transaction][place.first] = &copy;
            } else if (copy.position) {
                apply(place.first, copy);
            }
        }
    }
    return moves;
}

} // namespace vitrine::campaign
