// The trace's verdicts, gathered by program or group, and topic.

#include "core/observe/doctor/diagnosis.h"

#include <functional>

namespace vitrine::doctor {

namespace {

struct Harm {
    int64_t count = 0;
    /// The partition, or the topic if it is in several.
    std::string place;
};

/// Also gives the finding its topic, its records, and the story of the largest verdict, which it returns.
template <typename Verdict>
std::pair<Harm, const Verdict*> sumUp(Finding& finding, const std::vector<const Verdict*>& verdicts) {
    const Verdict* largest =
        *std::ranges::max_element(verdicts, {}, [](const Verdict* each) { return each->count; });
    const TopicPartition& partition = largest->records.partition;
    Harm harm{.place = partition.toString()};
    for (const Verdict* verdict : verdicts) {
        harm.count += verdict->count;
        if (verdict->records.partition != partition) {
            harm.place = partition.topic;
        }
        if (verdict->isExact) {
            addRecords(finding, verdict->records);
        }
    }
    finding.topic = partition.topic;
    finding.why = largest->why;
    return {harm, largest};
}

void cureLoss(Finding& finding, const trace::Loss& loss, const Client* client) {
    if (loss.cause == trace::LossCause::UncleanElection && loss.acks == -1) {
        finding.cure = phrase("Events", "Let only in-sync replicas lead, with this setting of the topic.");
        finding.cureSettings = "unclean.leader.election.enable=false";
        finding.lesson = "unclean-election";
    } else if (loss.acks != -1) {
        prescribe(finding, phrase("Events", "Have the producer wait for all in-sync replicas."),
                  Cure::AcksAll, client);
        finding.lesson = "acks-1";
    } else if (loss.minInsyncReplicas < 2) {
        finding.cure = phrase(
            "Events",
            "Give the topic three replicas, and require two for each write, with this setting of the topic.");
        finding.cureSettings = "min.insync.replicas=2";
        finding.lesson = "min-isr-1";
    } else {
        finding.cure = phrase("Events", "The settings were safe, but every broker that had the records lost "
                                        "them. Keep the replicas on machines that do not fail together.");
        finding.lesson = "last-replica";
    }
}

void reportLosses(Diagnosis& diagnosis, std::vector<const trace::Loss*> losses) {
    const auto isProved = [](const trace::Loss* loss) { return loss->proved; };
    const bool proved = std::ranges::any_of(losses, isProved);
    if (proved) {
        std::erase_if(losses, std::not_fn(isProved));
    }
    Finding& finding = diagnosis.add("records_lost", proved ? Severity::Error : Severity::Warning, losses);
    const auto [harm, largest] = sumUp(finding, losses);
    const Phrase certain = harm.count == 1 ? phrase("Events", "1 acknowledged record of %2 is gone")
                                           : phrase("Events", "%1 acknowledged records of %2 are gone");
    const Phrase probable = harm.count == 1 ? phrase("Events", "1 record of %2 is probably lost")
                                            : phrase("Events", "%1 records of %2 are probably lost");
    finding.what = (proved ? certain : probable).with(harm.count, harm.place);
    cureLoss(finding, *largest, diagnosis.clientOf(finding));
}

void reportDuplicates(Diagnosis& diagnosis, const std::vector<const trace::Duplication*>& duplicates) {
    Finding& finding = diagnosis.add("records_duplicated", Severity::Error, duplicates);
    const auto [harm, largest] = sumUp(finding, duplicates);
    finding.what = (harm.count == 1 ? phrase("Events", "1 record of %2 is a duplicate")
                                    : phrase("Events", "%1 records of %2 are duplicates"))
                       .with(harm.count, harm.place);
    finding.lesson = "retries";
    const Client* client = diagnosis.clientOf(finding);
    if (largest->idempotent) {
        finding.cure =
            phrase("Events", "Idempotence covers only the library's own retries. Leave retrying to "
                             "the library, or use a transaction.");
    } else if (spell(Cure::Idempotence, client).empty()) {
        finding.cure =
            phrase("Events", "This library has no idempotence. Use one that has, or give each record "
                             "an id by which consumers can drop the copies.");
    } else {
        prescribe(finding, phrase("Events", "Turn on idempotence, so that brokers recognise a retry."),
                  Cure::Idempotence, client);
    }
}

void reportSkips(Diagnosis& diagnosis, const std::vector<const trace::Skip*>& skips) {
    Finding& finding = diagnosis.add("records_skipped", Severity::Error, skips);
    const auto [harm, largest] = sumUp(finding, skips);
    finding.group = largest->group;
    finding.what = (harm.count == 1 ? phrase("Events", "Group %3 never fetched 1 record of %2")
                                    : phrase("Events", "Group %3 never fetched %1 records of %2"))
                       .with(harm.count, harm.place, finding.group);
    finding.cure = largest->deleted
                       ? phrase("Events", "Keep records for longer than the group can be behind: raise the "
                                          "topic's retention.ms or retention.bytes.")
                       : phrase("Events", "Commit only offsets that the program has reached, and check each "
                                          "seek. To get these records, rewind the group.");
    finding.lesson = largest->deleted ? "retention" : "rewind";
}

} // namespace

void checkRecords(Diagnosis& diagnosis) {
    const auto byProgram = [&](const auto& verdict) {
        return std::pair(diagnosis.programOf(verdict.client, verdict.clientId),
                         verdict.records.partition.topic);
    };
    const auto losses = diagnosis.trace.losses();
    for (const auto& [key, some] : groupedBy(losses, byProgram)) {
        reportLosses(diagnosis, some);
    }
    const auto duplicates = diagnosis.trace.duplicates();
    for (const auto& [key, some] : groupedBy(duplicates, byProgram)) {
        reportDuplicates(diagnosis, some);
    }
    const auto skips = diagnosis.trace.skips();
    const auto byGroup = [](const trace::Skip& skip) {
        return std::tuple(skip.group, skip.records.partition.topic, skip.deleted);
    };
    for (const auto& [key, some] : groupedBy(skips, byGroup)) {
        reportSkips(diagnosis, some);
    }
}

} // namespace vitrine::doctor
