// Transactions that hold readers back, and producers that fence each other.

#include "core/observe/doctor/diagnosis.h"

namespace vitrine::doctor {

namespace {

using clients::Refusal;
using clients::Takeover;

/// Kafka Streams lets a transaction stay open for as long by default.
constexpr Timestamp longTransactionMs = 10'000;
/// A consumer that waits sends a fetch about twice a second.
constexpr Timestamp fetchingMs = 5000;
constexpr Timestamp fightMs = 60'000;

/// A partition whose last stable offset has stood for long.
struct Held {
    TopicPartition name;
    const cluster::PartitionView* partition = nullptr;
    Timestamp since = 0;
};

/// Who waits for one transaction.
struct Waiting {
    std::vector<ClientKey> clients;
    const Held* where = nullptr;
};

bool waitsAt(const Diagnosis& diagnosis, const Client& client, const Held& held) {
    if (client.connections == 0 || diagnosis.view.time - client.lastSeen > fetchingMs ||
        settingOf(client, "isolation.level") != "read_committed" ||
        !client.readsFrom.contains(held.name.topic)) {
        return false;
    }
    const TopicView& topic = *diagnosis.view.topic(held.name.topic);
    const Reading* reading = diagnosis.traffic.readings().find({topic.id, held.name.partition, client.key});
    if (reading != nullptr && reading->position < held.partition->lastStableOffset) {
        return false;
    }
    const GroupView* group =
        diagnosis.view.group(diagnosis.clients.groupOf(client.key, topic.name).value_or(""));
    if (group == nullptr || group->members.empty()) {
        // It chooses its partitions itself. One that it never got a record from may not be among them.
        return reading != nullptr || topic.partitions.size() == 1;
    }
    return std::ranges::any_of(group->members, [&](const MemberReport& member) {
        return member.clientId == client.clientId && std::ranges::count(member.assignment, held.name) > 0;
    });
}

/// An attached cluster does not tell how a group reads. But one that reads uncommitted would be further on.
bool seemsToWaitAt(const GroupView& group, const Held& held) {
    const auto found =
        std::ranges::find(group.partitions, held.name, &cluster::GroupPartitionView::partition);
    const Offset stable = held.partition->lastStableOffset;
    // Some clients do not commit past a marker.
    return found != group.partitions.end() && !found->owner.empty() && found->committed >= stable - 1 &&
           found->committed <= stable;
}

/// By group. Readers without one are under the empty name.
std::map<std::string, Waiting> waitingFor(const Diagnosis& diagnosis,
                                          const std::vector<const Held*>& partitions) {
    std::map<std::string, Waiting> waiting;
    for (const Held* held : partitions) {
        for (const Client& client : diagnosis.applications.clients) {
            if (waitsAt(diagnosis, client, *held)) {
                Waiting& each = waiting[diagnosis.clients.groupOf(client.key, held->name.topic).value_or("")];
                each.clients.push_back(client.key);
                each.where = each.where != nullptr ? each.where : held;
            }
        }
        for (const GroupView& group : diagnosis.view.groups) {
            if (diagnosis.view.attachment && seemsToWaitAt(group, *held)) {
                waiting.try_emplace(group.id, Waiting{.where = held});
            }
        }
    }
    return waiting;
}

void explainBlock(const Diagnosis& diagnosis, Finding& finding, const Held& held, const Client* owner) {
    const cluster::PartitionView& partition = *held.partition;
    const TransactionReport* transaction = diagnosis.view.transaction(partition.blockedBy);
    const std::string name = transaction != nullptr ? transaction->transactionalId
                                                    : fmt::format("producer.id={}", partition.blockedBy);
    // An attached cluster has a clock of its own.
    const Timestamp since = transaction != nullptr && !diagnosis.view.attachment
                                ? std::min(transaction->startedAt, held.since)
                                : held.since;
    finding.topic = held.name.topic;
    finding.records = {{held.name, partition.lastStableOffset, partition.highWatermark}};
    finding.why =
        (owner != nullptr
             ? phrase("Events", "%5 has kept its transaction %1 open for %2. Until that ends, "
                                "read_committed consumers get nothing from offset %3 on, whoever wrote "
                                "it. The partition ends at offset %4.")
             : phrase("Events", "The transaction %1 has been open for at least %2. Until it ends, "
                                "read_committed consumers get nothing from offset %3 on, whoever wrote "
                                "it. The partition ends at offset %4."))
            .with(name, secondsText(diagnosis.view.time - since), partition.lastStableOffset,
                  partition.highWatermark,
                  owner != nullptr ? diagnosis.nameOf(owner->key, owner->clientId) : "");
    finding.cure =
        phrase("Events", "Have the producer commit or abort each transaction soon, also after an error.");
    if (transaction != nullptr && transaction->timeoutMs > longTransactionMs) {
        prescribe(finding,
                  phrase("Events",
                         "Have the producer commit or abort each transaction soon, also after an error. "
                         "Kafka aborts this one only after %1. A shorter timeout limits the wait.")
                      .with(durationText(transaction->timeoutMs)),
                  Cure::TransactionTimeout, owner, longTransactionMs);
    }
    if (diagnosis.isFaulted(protocol::ApiKey::EndTxn)) {
        finding.why = phrase("Events", "A request fault keeps transactions from ending. Until %1 ends, "
                                       "read_committed consumers get nothing from offset %2 on.")
                          .with(name, partition.lastStableOffset);
        finding.cure = phrase("Events", "Heal the cluster to end the fault.");
        finding.cureSettings.clear();
    }
    finding.lesson = "open-transaction";
    if (owner != nullptr && std::ranges::count(finding.clients, owner->key) == 0) {
        finding.clients.push_back(owner->key);
    }
}

void reportBlock(Diagnosis& diagnosis, ProducerId producer, const std::vector<const Held*>& partitions) {
    const Client* owner = nullptr;
    Timestamp wroteAt = 0;
    for (const auto& [place, writing] : diagnosis.traffic.writings()) {
        if (writing.producer == producer && writing.last > wroteAt) {
            wroteAt = writing.last;
            owner = diagnosis.clients.find(place.client);
        }
    }
    const auto waiting = waitingFor(diagnosis, partitions);
    if (waiting.empty()) {
        const Held& held = *partitions.front();
        Finding& finding = diagnosis.add("blocked_by_transaction", Severity::Hint, held.since);
        finding.clientId = owner != nullptr ? owner->clientId : "";
        finding.what = phrase("Events", "An open transaction holds back %1").with(held.name);
        explainBlock(diagnosis, finding, held, owner);
    }
    // One that is still being written is long on purpose, as Flink's are.
    const Severity severity = diagnosis.view.attachment                           ? Severity::Warning
                              : diagnosis.view.time - wroteAt < longTransactionMs ? Severity::Hint
                                                                                  : Severity::Error;
    for (const auto& [group, each] : waiting) {
        Finding& finding = diagnosis.add("blocked_by_transaction", severity, each.where->since);
        finding.group = group;
        for (const ClientKey key : each.clients) {
            addClient(finding, key);
        }
        const Client* reader = diagnosis.clientOf(finding);
        finding.clientId = reader != nullptr ? reader->clientId : "";
        finding.what = (diagnosis.view.attachment
                            ? phrase("Events", "Group %1 probably waits for an open transaction in %2")
                        : group.empty() ? phrase("Events", "%1 waits for an open transaction in %2")
                                        : phrase("Events", "Group %1 waits for an open transaction in %2"))
                           .with(group.empty() ? diagnosis.nameOf(finding) : group, each.where->name);
        explainBlock(diagnosis, finding, *each.where, owner);
    }
}

void checkBlocks(Diagnosis& diagnosis) {
    std::vector<Held> held;
    for (const TopicView& topic : diagnosis.view.topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            const PartitionPast* past = partition.blockedBy != noProducer
                                            ? diagnosis.history.partition(topic.id, partition.index)
                                            : nullptr;
            if (past != nullptr && past->heldAt == partition.lastStableOffset &&
                diagnosis.view.time - std::max(past->heldSince, diagnosis.history.disturbedAt()) >=
                    longTransactionMs &&
                !diagnosis.isDown(topic.name)) {
                held.push_back({{topic.name, partition.index}, &partition, past->heldSince});
            }
        }
    }
    for (const auto& [producer, partitions] :
         groupedBy(held, [](const Held& each) { return each.partition->blockedBy; })) {
        reportBlock(diagnosis, producer, partitions);
    }
}

/// Whether a transaction was aborted on request, and nothing since then explains a refusal.
bool isFencedOnRequest(const History& history, const std::string& id,
                       const std::vector<const Takeover*>& takeovers,
                       const std::vector<const Refusal*>& refusals) {
    const Timestamp expired = history.expiredEarlyAt(id);
    const Timestamp refused = std::ranges::max(refusals, {}, &Refusal::last)->last;
    return expired > history.timedOutAt(id) && std::ranges::none_of(takeovers, [&](const Takeover* each) {
               return each->time > expired && each->time < refused;
           });
}

void reportFencing(Diagnosis& diagnosis, const std::string& id, const std::vector<const Refusal*>& refusals) {
    std::vector<const Takeover*> takeovers;
    for (const Takeover& each : diagnosis.clients.evidence().takeovers) {
        if (each.transactionalId == id && !each.resumed) {
            takeovers.push_back(&each);
        }
    }
    if (isFencedOnRequest(diagnosis.history, id, takeovers, refusals)) {
        return;
    }
    // The takeovers after which somebody was refused. The first one found nobody to fence.
    std::set<size_t> fencings;
    for (const Refusal* refusal : refusals) {
        for (const Timestamp time : {refusal->first, refusal->last}) {
            const auto next = std::ranges::upper_bound(takeovers, time, {},
                                                       [](const Takeover* each) { return each->time; });
            if (next - takeovers.begin() > 1) {
                fencings.insert(static_cast<size_t>(next - takeovers.begin() - 1));
            }
        }
    }
    // A producer whose transaction timed out is refused too, and may then start anew.
    const bool timedOut =
        diagnosis.history.timedOutAt(id) > 0 && std::ranges::all_of(takeovers, [&](const Takeover* each) {
            return each->client == takeovers.front()->client;
        });
    if (timedOut || fencings.empty()) {
        if (diagnosis.history.timedOutAt(id) > 0) {
            Finding& finding = diagnosis.add("producer_fenced", Severity::Hint, refusals);
            finding.what = phrase("Events", "%1 was fenced because its transaction timed out")
                               .with(diagnosis.nameOf(finding));
            finding.why =
                phrase("Events", "The transaction %1 stayed open for longer than transaction.timeout.ms, "
                                 "so Kafka aborted it.")
                    .with(id);
            finding.cure = phrase(
                "Events", "Have the producer commit or abort each transaction soon, also after an error.");
            finding.lesson = "open-transaction";
        }
        return;
    }
    const Takeover& winner = *takeovers[*fencings.rbegin()];
    const Takeover& loser = *takeovers[*fencings.rbegin() - 1];
    const bool isFight = fencings.size() > 1 && winner.time - loser.time < fightMs &&
                         diagnosis.history.timedOutAt(id) < loser.time;
    Finding& finding = diagnosis.add("producer_fenced", isFight ? Severity::Error : Severity::Hint, refusals);
    const auto nameOf = [&](const Takeover& each) {
        const Client* client = diagnosis.clients.find(each.client);
        const bool isAmbiguous =
            winner.clientId == loser.clientId && client != nullptr && client->process.pid != 0;
        return isAmbiguous ? fmt::format("{} (pid {})", each.clientId, client->process.pid)
                           : diagnosis.nameOf(each.client, each.clientId);
    };
    const std::string winnerName = nameOf(winner);
    const std::string loserName = nameOf(loser);
    if (isFight) {
        finding.what = phrase("Events", "Producers fight over the transactional.id %1").with(id);
        finding.why =
            phrase("Events", "It changed hands %1 times, last from %2 to %3. Each time, Kafka aborts the "
                             "former owner's open transaction, and refuses its writes.")
                .with(std::ssize(takeovers) - 1, loserName, winnerName);
    } else {
        finding.what =
            phrase("Events", "%1 was fenced by another producer with its transactional.id").with(loserName);
        finding.why =
            phrase("Events", "%2 took over the id %1. That is as it should be if it replaces the first.")
                .with(id, winnerName);
    }
    finding.cure =
        phrase("Events", "Give each instance that runs at the same time a transactional.id of its own.");
    finding.lesson = "exactly-once";
}

} // namespace

void checkTransactions(Diagnosis& diagnosis) {
    checkBlocks(diagnosis);
    std::map<std::string, std::vector<const Refusal*>> fenced;
    for (const Refusal& refusal : diagnosis.clients.evidence().refusals) {
        const ErrorCode error = refusal.problem.error;
        if ((error == ErrorCode::ProducerFenced || error == ErrorCode::InvalidProducerEpoch) &&
            !refusal.problem.injected && !refusal.transactionalId.empty()) {
            fenced[refusal.transactionalId].push_back(&refusal);
        }
    }
    for (const auto& [id, refusals] : fenced) {
        reportFencing(diagnosis, id, refusals);
    }
}

} // namespace vitrine::doctor
