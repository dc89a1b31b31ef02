#include "core/worlds/campaign/trace_checks.h"

#include "core/observe/trace/trace.h"

#include <algorithm>

namespace vitrine::campaign {

namespace {

template <typename Named>
std::set<std::string> namesOf(const std::vector<Named>& all) {
    std::set<std::string> names;
    std::ranges::transform(all, std::inserter(names, names.end()), &Named::name);
    return names;
}

} // namespace

/// A record is known by its tag, and may have many copies.
class TraceChecks::Writes {
public:
    Writes(const TraceChecks& checks, const Verdicts& verdicts, Violations& violations, VerdictTally& tally)
        : checks_(checks), verdicts_(verdicts), violations_(violations), tally_(tally) {
        for (const auto& [tag, sent] : checks.traffic_.sent()) {
            truths_[tag].sent = &sent;
        }
        for (const auto& [name, partition] : checks.appends_.partitions()) {
            for (const auto& [place, copy] : partition.copies) {
                const auto truth = truths_.find(copy.tag);
                if (truth == truths_.end()) {
                    continue;
                }
                truth->second.writers.insert(copy.leader);
                truth->second.isExpired = truth->second.isExpired || copy.isExpired;
                if (partition.isKept(place.first, place.second)) {
                    truth->second.kept.insert(place.first);
                    truth->second.isAborted = partition.isAborted(place.first, copy);
                }
            }
        }
    }

    void judge() {
        for (const trace::Loss& loss : verdicts_.losses) {
            if (checks_.appends_.partitions().contains(loss.records.partition)) {
                judgeLoss(loss);
            }
        }
        for (const trace::Duplication& duplication : verdicts_.duplicates) {
            if (checks_.appends_.partitions().contains(duplication.records.partition)) {
                judgeDuplication(duplication);
            }
        }
        for (const auto& [tag, truth] : truths_) {
            findMissed(truth);
        }
        for (const workload::AppSpec& app : checks_.plan_.apps) {
            judgeCounts(app.name);
        }
    }

private:
    using Arrival = Traffic::Arrival;

    struct Truth {
        const Traffic::Sent* sent = nullptr;
        /// The offsets of its copies in the log.
        std::set<Offset> kept;
        /// The brokers that took a copy, kept or not.
        std::set<NodeId> writers;
        bool isAborted = false;
        bool isExpired = false;
        /// What the verdicts have said.
        bool isCalledLost = false;
        std::set<Offset> calledDuplicates;
    };

    bool hadReply(const Truth& truth, Arrival arrival) const {
        return std::ranges::any_of(truth.sent->acknowledgements, [&](const auto& each) {
            return checks_.traffic_.arrivalOf(each) == arrival;
        });
    }

    /// Gives `objectionTo` each record that the verdict is about. It returns why the verdict is wrong, or
    /// null.
    template <typename Objection>
    void judgeEach(const trace::Verdict& verdict, const std::string& clientId, const char* word,
                   Objection objectionTo) {
        const auto& [name, from, to, epoch] = verdict.records;
        const auto& copies = checks_.appends_.partitions().at(name).copies;
        const char* objection = "no broker wrote so many there";
        int64_t upheld = 0;
        for (auto next = copies.lower_bound({from, noEpoch}); next != copies.lower_bound({to, noEpoch});
             ++next) {
            if (verdict.isExact && next->first.second != epoch) {
                continue;
            }
            const auto truth = truths_.find(next->second.tag);
            const char* wrong = truth == truths_.end() || truth->second.sent->clientId != clientId
                                    ? "that client did not send it"
                                    : objectionTo(next->first.first, truth->second);
            wrong == nullptr ? void(++upheld) : void(objection = wrong);
        }
        if (upheld < verdict.count || (verdict.isExact && verdict.count != to - from)) {
            violations_.add(
                noFalseVerdict,
                "The trace calls {} records of {} {}, from offset {} of {} in epoch {}. For one of them, {}.",
                verdict.count, clientId, word, from, name.toString(), epoch, objection);
        }
    }

    void judgeLoss(const trace::Loss& loss) {
        (loss.proved ? tally_.lost : tally_.probablyLost) += loss.count;
        judgeEach(loss, loss.clientId, loss.proved ? "lost" : "probably lost",
                  [&](Offset offset, Truth& truth) -> const char* {
                      const auto& replies = truth.sent->acknowledgements;
                      if (std::ranges::count(replies, offset, &Traffic::Acknowledgement::offset) == 0) {
                          return "no reply acknowledged it";
                      }
                      if (std::ranges::count(replies, loss.acknowledgedBy,
                                             &Traffic::Acknowledgement::broker) == 0 ||
                          truth.sent->acks != loss.acks) {
                          violations_.add(
                              trueCauses, "Broker {} did not acknowledge offset {} of {} with acks={}.",
                              loss.acknowledgedBy, offset, loss.records.partition.toString(), loss.acks);
                      }
                      if (!truth.kept.empty()) {
                          return "the log has it";
                      }
                      truth.isCalledLost = true;
                      if (!loss.proved || hadReply(truth, Arrival::Read)) {
                          return nullptr;
                      }
                      ++tally_.beyondSight;
                      return hadReply(truth, Arrival::MissedUnnoticed) ? nullptr
                                                                       : "the client never read the reply";
                  });
        if (!hasHappened(loss)) {
            violations_.add(
                trueCauses,
                "Nothing in this run fits the cause that the trace gives for the loss of offset {} of {}: {}",
                loss.records.from, loss.records.partition.toString(), loss.why.text);
        }
    }

    bool hasHappened(const trace::Loss& loss) const {
        const auto happened = [&](auto fits) {
            return std::ranges::any_of(checks_.cluster_.world.events(), fits);
        };
        const auto isOfPartition = [&](const Event& event) {
            const auto* changed = std::get_if<events::LeaderChanged>(&event.body);
            return changed != nullptr && changed->partition == loss.records.partition;
        };
        switch (loss.cause) {
        case trace::LossCause::AcksOne:
            return loss.acks == 1;
        case trace::LossCause::UncleanElection:
            return happened([&](const Event& event) {
                return isOfPartition(event) && is<causes::UncleanElection, causes::LongestLog>(event.cause);
            });
        case trace::LossCause::DiskWiped:
            return happened([&](const Event& event) {
                return event.node == loss.newLeader && is<events::NodeWiped>(event.body);
            });
        case trace::LossCause::PowerCut:
            return happened([&](const Event& event) {
                return event.node == loss.newLeader && is<events::NodeLostPower>(event.body);
            });
        case trace::LossCause::DamagedLog:
            return checks_.plan_.disksRot;
        case trace::LossCause::Unknown:
            break;
        }
        return true;
    }

    void judgeDuplication(const trace::Duplication& duplication) {
        tally_.duplicated += duplication.count;
        judgeEach(
            duplication, duplication.clientId, "duplicated", [&](Offset offset, Truth& truth) -> const char* {
                if (!truth.kept.contains(offset) || *truth.kept.begin() == offset) {
                    return "the log does not have both it and an earlier copy";
                }
                if (duplication.isExact && offset == duplication.records.from &&
                    (!truth.kept.contains(duplication.copyOf) ||
                     !truth.writers.contains(duplication.unansweredBy) ||
                     truth.sent->idempotent != duplication.idempotent)) {
                    violations_.add(
                        trueCauses,
                        "Offset {} of {} is no retry of offset {}, which broker {} left unanswered.", offset,
                        duplication.records.partition.toString(), duplication.copyOf,
                        duplication.unansweredBy);
                }
                return truth.calledDuplicates.insert(offset).second ? nullptr : "another verdict says so too";
            });
    }

    void miss(const Truth& truth, Offset offset, Offset evidence, const char* word) {
        const TopicPartition& partition = truth.sent->partition;
        if (isInGap(verdicts_, partition, offset) || isInGap(verdicts_, partition, evidence)) {
            ++tally_.inGaps;
        } else {
            violations_.add(noMissedVerdict,
                            "The record of {} at offset {} of {} is {}, and the trace does not say so.",
                            truth.sent->clientId, offset, partition.toString(), word);
        }
    }

    void findMissed(const Truth& truth) {
        if (truth.kept.empty() && !truth.isExpired && !truth.isCalledLost && hadReply(truth, Arrival::Read)) {
            const Offset offset = truth.sent->acknowledgements.back().offset;
            miss(truth, offset, offset, "lost");
        }
        if (truth.sent->acks == 0 || truth.isAborted) {
            return;
        }
        for (auto copy = truth.kept.begin(); copy != truth.kept.end(); ++copy) {
            if (copy == truth.kept.begin() || truth.calledDuplicates.contains(*copy)) {
                continue;
            }
            if (hadReply(truth, Arrival::MissedUnnoticed)) {
                ++tally_.beyondSight;
            } else {
                miss(truth, *copy, *std::prev(copy), "a duplicate");
            }
        }
    }

    // A reply that the client never read may or may not be counted: only a retry can prove that.
    void judgeCounts(const std::string& clientId) {
        int64_t told = 0;
        int64_t sent = 0;
        for (const auto& [tag, truth] : truths_) {
            if (truth.sent->clientId == clientId && !truth.isAborted) {
                told += hadReply(truth, Arrival::Read) ? 1 : 0;
                // A retry that was recognised has the offset of the first. Any other may get the same offset
                // from another leader.
                std::set<Offset> offsets;
                for (const Traffic::Acknowledgement& reply : truth.sent->acknowledgements) {
                    offsets.insert(reply.offset);
                }
                sent +=
                    truth.sent->idempotent ? std::ssize(offsets) : std::ssize(truth.sent->acknowledgements);
            }
        }
        const auto found = verdicts_.counts.writes.find(clientId);
        const cluster::WriteCounts counts =
            found != verdicts_.counts.writes.end() ? found->second : cluster::WriteCounts();
        tally_.acknowledged += counts.acknowledged;
        const bool droppedNotes =
            std::ranges::any_of(verdicts_.gaps, [](const trace::Gap& gap) { return !gap.records; });
        if (counts.acknowledged > sent || (counts.acknowledged < told && !droppedNotes)) {
            violations_.add(counts.acknowledged > sent ? noFalseVerdict : noMissedVerdict,
                            "The trace counts {} acknowledged records of {}. Brokers sent it {} "
                            "acknowledgements, and it read {}.",
                            counts.acknowledged, clientId, sent, told);
        }
        cluster::WriteCounts listed{.acknowledged = counts.acknowledged};
        for (const trace::Loss& loss : verdicts_.losses) {
            (loss.proved ? listed.lost : listed.probablyLost) += loss.clientId == clientId ? loss.count : 0;
        }
        for (const trace::Duplication& duplication : verdicts_.duplicates) {
            listed.duplicated += duplication.clientId == clientId ? duplication.count : 0;
        }
        if (listed != counts) {
            violations_.add(noFalseVerdict, "The counts of {} are not the sums of the trace's verdicts.",
                            clientId);
        }
    }

    const TraceChecks& checks_;
    const Verdicts& verdicts_;
    Violations& violations_;
    VerdictTally& tally_;
    std::map<std::string, Truth> truths_;
};

TraceChecks::TraceChecks(sim::SimCluster& cluster, const Plan& plan)
    : cluster_(cluster), plan_(plan), traffic_(cluster.world, namesOf(plan.apps)),
      appends_(namesOf(plan.topics)) {
    cluster_.world.wires().tap = &traffic_;
    for (const NodeId node : cluster_.nodes()) {
        cluster_.world.disk(node).onAppend = std::bind_front(&Appends::onAppend, &appends_, node);
    }
}

TraceChecks::~TraceChecks() {
    cluster_.world.wires().tap = nullptr;
    for (const NodeId node : cluster_.nodes()) {
        cluster_.world.disk(node).onAppend = nullptr;
    }
}

// A broker may die before it reports what it has deleted.
void TraceChecks::onEvent(const Event& event) {
    if (const auto* deleted = std::get_if<events::SegmentsDeleted>(&event.body)) {
        appends_.onLogStart(deleted->partition, deleted->logStart);
    }
}

void TraceChecks::onReport(NodeId node, const NodeReport& report) {
    for (const ReplicaReport& replica : report.replicas) {
        appends_.onReport(node, replica);
        appends_.onLogStart(replica.partition, replica.logStart);
    }
}

int64_t TraceChecks::moves() const {
    return std::ranges::count_if(appends_.moves(), [this](const Appends::Move& move) {
        return move.from != move.to &&
               std::ranges::count(plan_.apps, move.group, &workload::AppSpec::group) > 0;
    });
}

TraceChecks::Verdicts TraceChecks::verdicts() {
    const auto counts = cluster_.examine();
    const trace::Trace& trace = cluster_.examiner().trace();
    return {trace.losses(), trace.duplicates(), trace.skips(), trace.gaps(), *counts};
}

VerdictTally TraceChecks::judge(const Verdicts& verdicts, Violations& violations) const {
    VerdictTally tally;
    Writes(*this, verdicts, violations, tally).judge();
    judgeReads(verdicts, violations, tally);
    return tally;
}

bool TraceChecks::isInGap(const Verdicts& verdicts, const TopicPartition& partition, Offset offset) {
    return std::ranges::any_of(verdicts.gaps, [&](const trace::Gap& gap) {
        return !gap.records || (gap.records->partition == partition && gap.records->from <= offset &&
                                offset < gap.records->to);
    });
}

} // namespace vitrine::campaign
