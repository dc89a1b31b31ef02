#include "core/worlds/campaign/log_checks.h"

#include "core/kafka/log/batch_scanner.h"
#include "core/kafka/log/layout.h"
#include "core/worlds/campaign/plan.h"

namespace vitrine::campaign {

using protocol::BatchView;

namespace {

std::string agreementOf(const TopicPartition& partition) {
    return partition.topic == metadataTopic ? "committed_metadata_stays" : "replicas_agree";
}

std::string survivalOf(const TopicPartition& partition) {
    return partition.topic == metadataTopic ? "committed_metadata_stays" : "committed_records_survive";
}

} // namespace

void LogChecks::onEvent(const Event& event) {
    auto& cursors = cursors_[event.node];
    if (std::holds_alternative<events::NodeLostPower>(event.body) ||
        std::holds_alternative<events::NodeWiped>(event.body)) {
        cursors.clear();
    } else if (std::holds_alternative<events::NodeStarted>(event.body)) {
        for (auto& [partition, cursor] : cursors) {
            cursor = {.topicId = cursor.topicId, .held = cursor.held, .keysAreDue = true};
        }
    } else if (const auto* repaired = std::get_if<events::LogRepaired>(&event.body)) {
        if (rots_.contains({event.node, repaired->partition.toString()})) {
            cursors.erase(repaired->partition);
        }
    } else if (const auto* compacted = std::get_if<events::LogCompacted>(&event.body)) {
        cursors[compacted->partition].keysAreDue = true;
    } else if (const auto* cut = std::get_if<events::LogTruncated>(&event.body)) {
        Cursor& cursor = cursors[cut->partition];
        if (cut->to < std::min(cursor.held, cut->from) && cut->partition.topic != scratchTopic) {
            violations_.add(survivalOf(cut->partition),
                            "Node {} cut {} back to {}, though all before {} was committed.", event.node,
                            cut->partition.toString(), cut->to, cursor.held);
        }
        cursor.file.reset();
    }
}

void LogChecks::onRot(const Rot& rot) {
    rots_.insert_or_assign({rot.node, rot.directory()}, rot);
}

void LogChecks::onReport(NodeId node, const NodeReport& report) {
    const QuorumReport& quorum = report.quorum;
    check(node, {.partition = {std::string(metadataTopic), 0},
                 .topicId = metadataTopicId,
                 .leader = quorum.leader,
                 .leaderEpoch = quorum.epoch,
                 .logStart = quorum.logStart,
                 .highWatermark = quorum.highWatermark,
                 .logEnd = quorum.logEnd});
    for (const ReplicaReport& replica :
         withTopics_ ? std::span(report.replicas) : std::span<const ReplicaReport>()) {
        check(node, replica);
    }
}

void LogChecks::recheck(NodeId node, const ReplicaReport& replica) {
    cursors_[node][replica.partition] = {.topicId = replica.topicId, .keysAreDue = withTopics_};
    check(node, replica);
}

void LogChecks::check(NodeId node, const ReplicaReport& replica) {
    const TopicPartition& partition = replica.partition;
    History& history =
        histories_
            .try_emplace({replica.topicId, partition.partition},
                         isInternalTopic(partition.topic) || compactedTopics_.contains(partition.topic))
            .first->second;
    Cursor& cursor = cursors_[node][partition];
    // A replica that was removed and made anew starts over.
    if (cursor.topicId != replica.topicId || cursor.next > replica.logEnd) {
        cursor = {.topicId = replica.topicId};
    }
    if (replica.leader == node && replica.leaderEpoch >= history.committedIn &&
        replica.logEnd < history.end()) {
        violations_.add(
            survivalOf(partition),
            "Node {} leads {} in epoch {} with a log that ends at {}, though all before {} was committed.",
            node, partition.toString(), replica.leaderEpoch, replica.logEnd, history.end());
    }
    if (const auto rot = rots_.find({node, partition.toString()});
        rot != rots_.end() && rot->second.path.ends_with(".log") && rot->second.remains(world_)) {
        return;
    }
    if (cursor.next < std::min(replica.logEnd, std::max(replica.highWatermark, history.end()))) {
        advance(node, replica, history, cursor);
    }
    if (std::exchange(cursor.keysAreDue, false) && history.isCompacted()) {
        checkKeys(node, replica, history, cursor.next);
    }
}

std::vector<std::shared_ptr<File>> LogChecks::segmentsOf(NodeId node, const ReplicaReport& replica,
                                                         Offset from) {
    sim::Disk& disk = world_.disk(node);
    const std::string directory = replica.partition.toString();
    std::vector<Offset> bases;
    if (!replica.segments.empty() && replica.segments.front().baseOffset <= from) {
        std::ranges::transform(replica.segments, std::back_inserter(bases), &SegmentReport::baseOffset);
    } else {
        for (const std::string& name : disk.list(directory)) {
            if (const auto base = log::parseOffsetFileName(name, ".log")) {
                bases.push_back(*base);
            }
        }
    }
    std::vector<std::shared_ptr<File>> files;
    for (size_t index = 0; index < bases.size(); ++index) {
        if (index + 1 < bases.size() && bases[index + 1] <= from) {
            continue;
        }
        if (const std::string path = directory + '/' + log::offsetFileName(bases[index], ".log");
            disk.exists(path)) {
            files.push_back(disk.open(path));
        }
    }
    return files;
}

void LogChecks::advance(NodeId node, const ReplicaReport& replica, History& history, Cursor& cursor) {
    cursor.next = std::max(cursor.next, replica.logStart);
    for (const auto& file : segmentsOf(node, replica, cursor.next)) {
        for (log::BatchScanner scan(file, file == cursor.file ? cursor.position : 0); scan.next();) {
            if (scan.header().nextOffset() <= cursor.next) {
                continue;
            }
            const BatchView batch = scan.whole();
            if (!take(node, replica, history, cursor.next, batch)) {
                return;
            }
            cursor.next = batch.nextOffset();
            cursor.held = std::max(cursor.held, cursor.next);
            cursor.file = file;
            cursor.position = scan.position() + static_cast<int64_t>(batch.size());
        }
    }
    if (cursor.next < replica.highWatermark && !history.isCompacted()) {
        violations_.add(agreementOf(replica.partition),
                        "The files of {} on node {} end at {}, below its high watermark.",
                        replica.partition.toString(), node, cursor.next);
    }
}

bool LogChecks::take(NodeId node, const ReplicaReport& replica, History& history, Offset expected,
                     BatchView batch) {
    const History::Match match = history.compare(batch);
    if (batch.lastOffset() >= replica.highWatermark && match != History::Match::Same) {
        return false;
    }
    const bool hasHole = batch.baseOffset() > expected && !history.isCompacted();
    if (match == History::Match::Different || hasHole || !batch.hasValidCrc()) {
        violations_.add(
            agreementOf(replica.partition), "Below its high watermark, {} on node {} {} at offset {}.",
            replica.partition.toString(), node,
            hasHole ? "has a hole" : (batch.hasValidCrc() ? "differs from what was committed" : "is corrupt"),
            expected);
        return false;
    }
    if (match == History::Match::Unknown) {
        history.committedIn = batch.nextOffset() > history.end()
                                  ? std::max(history.committedIn, replica.leaderEpoch)
                                  : history.committedIn;
        history.add(batch);
    }
    return true;
}

void LogChecks::checkKeys(NodeId node, const ReplicaReport& replica, const History& history, Offset end) {
    std::set<Offset> offsets;
    for (const auto& file : segmentsOf(node, replica, replica.logStart)) {
        for (log::BatchScanner scan(file, 0); scan.next();) {
            for (protocol::RecordReader reader(scan.whole()); const auto* record = reader.next();) {
                offsets.insert(offsets.end(), record->offset);
            }
        }
    }
    if (const std::string fault = history.judgeKeys(offsets, replica.logStart, end); !fault.empty()) {
        violations_.add("compaction_keeps_last_values", "In {} on node {}, {}.", replica.partition.toString(),
                        node, fault);
    }
}

} // namespace vitrine::campaign
