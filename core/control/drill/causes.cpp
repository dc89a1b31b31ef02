// From the harm, its strike and the program's habits to the likely cause, and its cure.

#include "core/control/drill/findings.h"
#include "core/observe/doctor/cures.h"

#include <algorithm>

namespace vitrine::drill {

using cluster::phrase;
using protocol::ApiKey;

namespace {

struct Diagnosis {
    Phrase why;
    Phrase cure;
    std::string lesson;
};

bool struckBy(const Finding& finding, std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return finding.strike.contains(name); });
}

/// As the program's library spells it. Empty if that has no such setting.
std::string spelled(const Run& run, doctor::Cure cure) {
    return doctor::spell(cure, run.habits.writer ? &*run.habits.writer : nullptr);
}

Diagnosis weakAcks(const Run& run) {
    const bool none = run.habits.setting("acks") == "0";
    return {
        none ? phrase("Events", "It writes with acks=0, so it never learns whether a record was stored.")
             : phrase("Events",
                      "It writes with acks=1, so a record counts as written while only the leader has it."),
        phrase("Events", "Have the producer wait for all in-sync replicas: %1.")
            .with(spelled(run, doctor::Cure::AcksAll)),
        none ? "acks-0" : "acks-1"};
}

Diagnosis noIdempotence(const Run& run, Phrase why) {
    const std::string setting = spelled(run, doctor::Cure::Idempotence);
    return {
        std::move(why),
        setting.empty()
            ? phrase("Events", "This library has no idempotence. Use one that has, or give each record "
                               "an id by which consumers can drop the copies.")
            : phrase("Events", "Turn on idempotence, so that brokers recognise a retry: %1.").with(setting),
        "retries"};
}

Diagnosis earlyCommit(const Run& run) {
    if (!run.habits.commits()) {
        return {
            phrase("Events",
                   "It stores its position before the work is done, so a crash in between skips records."),
            phrase("Events", "Store the position after the work, or in one transaction with it."),
            "at-most-once"};
    }
    if (run.pace.commitsByTimer()) {
        return {
            phrase("Events",
                   "It commits on a timer, as auto-commit does. That commits what was fetched, even while "
                   "a worker thread or the producer's queue still has it."),
            phrase("Events",
                   "Turn off auto-commit, and commit only the offsets of records that are finished."),
            "at-most-once"};
    }
    if (run.habits.writes()) {
        return {
            phrase("Events", "It commits offsets before their writes are acknowledged, so a crash in between "
                             "loses those records."),
            phrase(
                "Events",
                "Commit after the writes are acknowledged: write, flush the producer, and only then commit."),
            "at-most-once"};
    }
    return {phrase("Events",
                   "It commits offsets before their records are finished, so a crash in between skips them."),
            phrase("Events", "Commit after the records are processed."), "at-most-once"};
}

/// Nothing if the cause is one that any consumer could have.
std::optional<Diagnosis> whyLostFromShareGroup(const Finding& finding, const Run& run, bool commitsEarly) {
    const auto inItsRound = [&](bool Round::* happened) {
        return std::ranges::any_of(
            run.rounds, [&](const Round& round) { return round.name == finding.strike && round.*happened; });
    };
    if (inItsRound(&Round::exhausted)) {
        return Diagnosis{
            phrase("Events",
                   "It fails on a record until its deliveries are used up, and the group archives it."),
            phrase("Events",
                   "While a fault lasts, keep the record and try again, or wait before you release it. "
                   "Give the group a dead-letter topic, and name that with --output too."),
            "poison-in-a-queue"};
    }
    if (inItsRound(&Round::rejected)) {
        return Diagnosis{
            phrase("Events", "It rejects records, and the group never delivers those again."),
            phrase("Events",
                   "Reject only a record that can never be processed. If the group has a dead-letter "
                   "topic, name that with --output too."),
            "poison-in-a-queue"};
    }
    if (finding.strike == calmRound) {
        return std::nullopt;
    }
    if (commitsEarly ||
        struckBy(finding, {"crash-", "hold-writes", "terminate", "second-instance", "zombie"})) {
        return Diagnosis{
            phrase("Events",
                   "It accepts records before they are finished. With implicit acknowledgement, each "
                   "poll or commit accepts all the records of the poll before."),
            phrase("Events",
                   "Finish the records, and flush the producer, before the next poll or commit. Or set "
                   "share.acknowledgement.mode=explicit, and accept each record once it is finished."),
            "at-most-once"};
    }
    return Diagnosis{phrase("Events", "It accepts records whose writes have failed."),
                     phrase("Events", "Check each write for delivery errors. After one, write again or exit, "
                                      "but do not accept the record."),
                     "at-most-once"};
}

Diagnosis whyLost(const Finding& finding, const Run& run, bool commitsEarly) {
    const std::string acks = run.habits.setting("acks");
    const bool hasWeakAcks =
        (acks == "0" && finding.strike != "crash-after-commit") ||
        (acks == "1" && (run.terms.isProducer() || struckBy(finding, {"kill-leader", "kill-coordinator"})));
    if (auto shared = run.habits.shares() && !hasWeakAcks ? whyLostFromShareGroup(finding, run, commitsEarly)
                                                          : std::nullopt) {
        return std::move(*shared);
    }
    if (finding.strike == calmRound) {
        return {phrase("Events", "It passes over some records even without a fault."),
                phrase("Events",
                       "Write an output for every input. If it drops some on purpose, give the drill only "
                       "records that it keeps, with --records."),
                "at-most-once"};
    }
    if (hasWeakAcks) {
        return weakAcks(run);
    }
    if (run.terms.isProducer()) {
        return {phrase("Events", "The topic let a write succeed with too few copies."),
                phrase("Events", "Give the topic three replicas and min.insync.replicas=2."), "min-isr-1"};
    }
    if (commitsEarly || struckBy(finding, {"crash-", "hold-writes"})) {
        return earlyCommit(run);
    }
    if (struckBy(finding, {"second-instance", "zombie"})) {
        return {
            phrase("Events", "When its partitions are revoked, it commits records that it has not finished."),
            phrase("Events",
                   "On revocation, finish the records in hand before you commit, or commit only those "
                   "that are finished."),
            "rebalance-protocols"};
    }
    if (struckBy(finding, {"terminate"})) {
        return {phrase("Events", "At SIGTERM, it commits records that it has not finished."),
                phrase("Events",
                       "At SIGTERM, finish the records in hand before you commit or close the consumer, or "
                       "commit only those that are finished."),
                "at-most-once"};
    }
    if (run.habits.isTransactional()) {
        return {phrase("Events", "After a transaction fails, it goes on from where it had read to."),
                phrase("Events",
                       "Check each write for delivery errors. After an abort, seek back to the committed "
                       "offsets, or exit."),
                "exactly-once"};
    }
    return {phrase("Events", "It commits records whose writes have failed."),
            phrase("Events",
                   "Check each write for delivery errors. After one, write again or exit, but do not commit. "
                   "If it writes such records to a dead-letter topic, name that with --output too."),
            "at-most-once"};
}

Diagnosis whyDuplicated(const Finding& finding, const Run& run) {
    if (finding.strike == calmRound) {
        return {phrase("Events", "It gives several outputs with one id even without a fault."),
                phrase("Events", "Write one output for each input, or promise only at-least-once."),
                "exactly-once"};
    }
    if (run.habits.setting("enable.idempotence") == "false" &&
        (run.terms.isProducer() ||
         struckBy(finding, {"lose-write-reply", "kill-leader", "kill-coordinator"}))) {
        return noIdempotence(run, phrase("Events",
                                         "It retries a write whose reply was lost. Without idempotence, the "
                                         "broker stores that write again."));
    }
    if (run.terms.isProducer()) {
        return {
            phrase("Events", "It sends a record again by itself, after a write whose outcome was unknown."),
            phrase("Events", "Idempotence covers only the library's own retries. Leave retrying to "
                             "the library, or use a transaction."),
            "retries"};
    }
    if (run.habits.shares()) {
        return {phrase("Events",
                       "A share group delivers a record again until it is accepted, and no transaction "
                       "can hold an acknowledgement."),
                phrase("Events", "Promise only at-least-once, or make the record's id a unique key where its "
                                 "effect is stored."),
                "slow-worker"};
    }
    if (!run.habits.commits()) {
        return {
            phrase("Events", "After a restart, it begins before records that it has already done."),
            phrase("Events",
                   "Store the next offset in the same transaction as the record's effect, and begin there."),
            "exactly-once"};
    }
    if (run.terms.outputs.empty()) {
        return {
            phrase("Events",
                   "Kafka delivers a record again until its offset is committed, and each delivery has "
                   "an effect of its own."),
            phrase("Events", "Make the record's id a unique key, and skip an insert that conflicts with it."),
            "exactly-once"};
    }
    if (!run.habits.isTransactional()) {
        return {
            phrase("Events",
                   "Its writes and its commit are separate steps. What it wrote since its last commit is "
                   "written again by the next reader."),
            phrase("Events",
                   "Write the records and the offsets in one transaction, or promise only at-least-once."),
            "exactly-once"};
    }
    if (!run.habits.sends(ApiKey::TxnOffsetCommit)) {
        return {
            phrase("Events",
                   "It commits its offsets outside its transaction, so the writes can count without them."),
            phrase("Events",
                   "Send the offsets to the transaction, with sendOffsetsToTransaction, and do not commit "
                   "them through the consumer."),
            "exactly-once"};
    }
    if (struckBy(finding, {"zombie", "second-instance"})) {
        return {
            phrase("Events", "An instance that had lost its partitions could still commit its transaction."),
            phrase("Events",
                   "Send the offsets with the consumer's group metadata, as it was when the records were "
                   "read. Abort the transaction when partitions are revoked."),
            "exactly-once"};
    }
    return {phrase("Events", "It processes records again whose transaction was committed."),
            phrase("Events",
                   "Put each record's offset in the same transaction as its output. After an error, go on "
                   "from the committed offsets."),
            "exactly-once"};
}

Diagnosis whyReordered(const Finding& finding, const Run& run) {
    if (run.habits.shares()) {
        return {phrase("Events",
                       "A share group keeps no order. Its members work on one partition at once, and "
                       "a released record comes after later ones."),
                phrase("Events", "Use a consumer group where the order matters."), "queue-on-a-log"};
    }
    if (run.habits.setting("enable.idempotence") == "false" &&
        struckBy(finding, {"fail-writes", "lose-write-reply", "kill-leader", "kill-coordinator"})) {
        return noIdempotence(run, phrase("Events",
                                         "Without idempotence, a write that is retried lands behind those "
                                         "that were sent after it."));
    }
    if (finding.strike != calmRound && struckBy(finding, {"-writes", "lose-", "kill-"})) {
        return {
            phrase("Events", "It repeats a failed write after later ones with the same key have succeeded."),
            phrase("Events", "After a failed write, repeat all records from that one on."), "keys-and-order"};
    }
    return {
        phrase("Events", "It probably works on several records of one key at once, as a thread pool does."),
        phrase("Events", "Give all records of one key to the same worker, in their order."),
        "keys-and-order"};
}

Diagnosis whyStuck() {
    return {phrase("Events", "Neither the end of the faults nor a restart lets it go on."),
            phrase("Events",
                   "See the end of its output for what it waits for, or fails on. Have it recover from "
                   "whatever a crash leaves behind."),
            "poison-pill"};
}

} // namespace

void explain(Finding& finding, const Run& run, bool commitsEarly) {
    Diagnosis diagnosis = finding.kind == Finding::Kind::Lost         ? whyLost(finding, run, commitsEarly)
                          : finding.kind == Finding::Kind::Duplicated ? whyDuplicated(finding, run)
                          : finding.kind == Finding::Kind::Reordered  ? whyReordered(finding, run)
                                                                      : whyStuck();
    finding.why = std::move(diagnosis.why);
    finding.cure = std::move(diagnosis.cure);
    finding.lesson = std::move(diagnosis.lesson);
}

} // namespace vitrine::drill
