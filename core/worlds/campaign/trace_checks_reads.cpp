#include "core/worlds/campaign/trace_checks.h"

#include <algorithm>

namespace vitrine::campaign {

/// One group's.
class TraceChecks::Reads {
public:
    Reads(const TraceChecks& checks, std::string group, const Verdicts& verdicts, Violations& violations,
          VerdictTally& tally)
        : checks_(checks), group_(std::move(group)), verdicts_(verdicts), violations_(violations),
          tally_(tally) {
        for (const Traffic::Fetch& fetch : checks.traffic_.fetches()) {
            const auto app = std::ranges::find(checks.plan_.apps, fetch.clientId, &workload::AppSpec::name);
            if (app->settings.at("group.id") != group_) {
                continue;
            }
            Offset offset = fetch.from;
            for (const auto& [end, epoch] : fetch.batches) {
                for (; offset < end; offset = offset + 1) {
                    ++sent_[fetch.partition][offset][epoch];
                }
            }
        }
    }

    void judge(const std::vector<Appends::Move>& moves) {
        for (const trace::Skip& skip : verdicts_.skips) {
            if (skip.group == group_) {
                judgeSkip(skip);
            }
        }
        for (const Appends::Move& move : moves) {
            if (move.group == group_ && !move.isRewind && move.from != noOffset) {
                findMissed(move);
            }
        }
        judgeCounts();
    }

private:
    /// Neither a marker, nor aborted, nor gone with its leader.
    static bool isOwed(const Appends::Partition& partition, Offset offset) {
        for (auto next = partition.copies.lower_bound({offset, noEpoch});
             next != partition.copies.end() && next->first.first == offset; ++next) {
            if (partition.isKept(offset, next->first.second)) {
                return !next->second.commits && !partition.isAborted(offset, next->second);
            }
        }
        return false;
    }

    /// Whether any commit of the group went beyond it, even one that was later lost.
    bool wasPassed(const TopicPartition& name, Offset offset) const {
        return std::ranges::any_of(checks_.appends_.partitions(), [&](const auto& partition) {
            return std::ranges::any_of(partition.second.copies, [&](const auto& entry) {
                const auto& position = entry.second.position;
                return position && position->group == group_ && position->partition == name &&
                       position->value && position->value->offset > offset;
            });
        });
    }

    const char* objectionTo(const trace::Skip& skip, Offset offset) {
        const TopicPartition& name = skip.records.partition;
        const Appends::Partition& partition = checks_.appends_.partitions().at(name);
        // A group may skip a record that is lost only later. A merged verdict names no epoch.
        const LeaderEpoch epoch = skip.isExact ? skip.records.epoch : noEpoch;
        const bool isLostSince = !partition.isKept(offset, epoch) && partition.wasVisible(offset, epoch);
        if (std::ranges::any_of(sent_[name][offset], [&](const auto& sent) {
                return isLostSince ? sent.first == epoch : partition.isKept(offset, sent.first);
            })) {
            return "a member was sent it";
        }
        const Appends::Copy* copy = partition.find(offset, epoch);
        if (isLostSince ? copy == nullptr || copy->commits.has_value() : !isOwed(partition, offset)) {
            return "it is no record that a consumer gets";
        }
        if (skip.deleted && offset >= partition.start && !checks_.plan_.reckless) {
            violations_.add(trueCauses,
                            "The trace says that offset {} of {} was deleted, but the log has it.", offset,
                            name.toString());
        }
        return called_[name][offset].insert(epoch).second ? nullptr : "another verdict says so too";
    }

    void judgeSkip(const trace::Skip& skip) {
        const auto& [name, from, to, epoch] = skip.records;
        const char* objection = "no commit passed it";
        int64_t upheld = 0;
        for (Offset offset = wasPassed(name, to - 1) ? from : to; offset < to; offset = offset + 1) {
            const char* wrong = objectionTo(skip, offset);
            wrong == nullptr ? void(++upheld) : void(objection = wrong);
        }
        if (upheld < skip.count) {
            violations_.add(noFalseVerdict,
                            "The trace says that group {} never fetched {} records from offset {} of {}. For "
                            "one of them, {}.",
                            group_, skip.count, from, name.toString(), objection);
        }
        listedSkips_ += skip.count;
    }

    void findMissed(const Appends::Move& move) {
        const Appends::Partition& partition = checks_.appends_.partitions().at(move.partition);
        for (Offset offset = move.from; offset < move.to; offset = offset + 1) {
            if (!sent_[move.partition][offset].empty() || called_[move.partition].contains(offset) ||
                !isOwed(partition, offset)) {
                continue;
            }
            if (isInGap(verdicts_, move.partition, offset)) {
                ++tally_.inGaps;
            } else {
                violations_.add(noMissedVerdict,
                                "Group {} went from offset {} to {} of {} without fetching {}, and the trace "
                                "does not say so.",
                                group_, move.from, move.to, move.partition.toString(), offset);
            }
        }
    }

    // Markers, aborted records and what compaction has emptied may or may not be counted.
    void judgeCounts() {
        int64_t least = 0;
        int64_t most = 0;
        for (const auto& [name, offsets] : sent_) {
            const Appends::Partition& partition = checks_.appends_.partitions().at(name);
            for (const auto& [offset, epochs] : offsets) {
                for (const auto& [epoch, times] : epochs) {
                    const bool isSure = times > 1 && partition.isKept(offset, epoch) &&
                                        isOwed(partition, offset) && !isInGap(verdicts_, name, offset);
                    least += isSure ? times - 1 : 0;
                    most += times - 1;
                }
            }
        }
        const auto found = verdicts_.counts.reads.find(group_);
        const cluster::ReadCounts counts =
            found != verdicts_.counts.reads.end() ? found->second : cluster::ReadCounts();
        tally_.redelivered += counts.redelivered;
        tally_.neverFetched += counts.neverFetched;
        if (counts.redelivered > most || counts.redelivered < least) {
            violations_.add(counts.redelivered > most ? noFalseVerdict : noMissedVerdict,
                            "The trace counts {} redeliveries to group {}. It was sent {} offsets again, {} "
                            "of them with records.",
                            counts.redelivered, group_, most, least);
        }
        if (counts.neverFetched != listedSkips_) {
            violations_.add(noFalseVerdict, "The count of group {} is not the sum of the trace's verdicts.",
                            group_);
        }
    }

    const TraceChecks& checks_;
    std::string group_;
    const Verdicts& verdicts_;
    Violations& violations_;
    VerdictTally& tally_;
    /// How often the members were sent each offset, by the epoch of the record.
    std::map<TopicPartition, std::map<Offset, std::map<LeaderEpoch, int64_t>>> sent_;
    std::map<TopicPartition, std::map<Offset, std::set<LeaderEpoch>>> called_;
    int64_t listedSkips_ = 0;
};

void TraceChecks::judgeReads(const Verdicts& verdicts, Violations& violations, VerdictTally& tally) const {
    std::set<std::string> groups;
    for (const workload::AppSpec& app : plan_.apps) {
        if (app.kind == workload::AppKind::Consumer || app.kind == workload::AppKind::Processor) {
            groups.insert(app.settings.at("group.id"));
        }
    }
    std::ranges::transform(verdicts.skips, std::inserter(groups, groups.end()), &trace::Skip::group);
    const std::vector<Appends::Move> moves = appends_.moves();
    for (const std::string& group : groups) {
        Reads(*this, group, verdicts, violations, tally).judge(moves);
    }
}

} // namespace vitrine::campaign
