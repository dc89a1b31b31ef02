#include "core/kafka/broker/age_survey.h"

#include "core/kafka/group/coordinator.h"
#include "core/kafka/log/retention.h"
#include "core/kafka/txn/coordinator.h"

namespace vitrine::broker {
namespace {

AgeMarks marksAfter(const Services& services, const replica::Partition& partition, int64_t ms) {
    const log::Log& log = partition.log();
    Offset end = log.endOffset();
    // Retention must not take the start of a transaction that is yet to commit. A coordinator's topic has no
    // retention, and its marks need the true end to tell whether anything was written between two of them.
    if (!isInternalTopic(partition.name().topic)) {
        for (const auto& [producer, first] : log.producers().openTransactions()) {
            end = std::min(end, first);
        }
    }
    if (ms == 0 || end == Offset{0}) {
        return log.local().ageMarks;
    }
    return log::Ages(log.local()).with({partition.state().leaderEpoch, end, services.env.wallClock(), ms});
}

std::vector<Expiry> expiriesOfLog(const Services& services, const replica::Partition& partition,
                                  const AgeMarks& marks) {
    const log::Log& log = partition.log();
    const Offset committed = partition.highWatermark();
    const log::Ages ages(log.local(), marks);
    std::vector<Expiry> expiries;
    const auto add = [&](Expiry::Kind kind, int64_t count, const std::string& setting) {
        if (count > 0) {
            expiries.push_back({kind, partition.name().toString(), count, setting});
        }
    };
    const Offset start = log::retainedFrom(log, ages, committed, replica::retentionGrace(services.config));
    add(Expiry::Kind::Records, start - log.startOffset(), "retention.ms");
    if (const auto pass = log::Cleaner::foresee(log, committed, marks);
        pass && services.config["log.cleaner.enable"].flag()) {
        add(Expiry::Kind::Compaction, pass->end - std::max(start, pass->from), pass->setting);
    }
    add(Expiry::Kind::ProducerIds, std::ssize(log::idleProducers(log, ages, committed)),
        "producer.id.expiration.ms");
    return expiries;
}

std::optional<std::vector<Expiry>> expiriesOfShard(const auto& runtime, int32_t index,
                                                   const AgeMarks& marks) {
    const auto found = runtime.shards().find(index);
    if (found == runtime.shards().end() || !found->second.isLoaded()) {
        return std::nullopt;
    }
    return found->second.expiries(marks);
}

} // namespace

AgeSurvey surveyAge(const Services& services, group::GroupCoordinator& groups,
                    txn::TransactionCoordinator& transactions, int64_t ms, AgeStep step) {
    if (step == AgeStep::Sweep) {
        services.replicas.sweep();
        groups.expire();
        transactions.expire();
    }
    AgeSurvey survey{.lastAge = services.image.lastAge()};
    for (const auto& [name, partition] : services.replicas.partitions()) {
        if (!partition->isLeader()) {
            continue;
        }
        if (step == AgeStep::Roll) {
            services.replicas.roll(*partition);
        }
        const AgeMarks marks = marksAfter(services, *partition, ms);
        std::optional<std::vector<Expiry>> expiries;
        if (name.topic == offsetsTopic) {
            expiries = expiriesOfShard(groups, name.partition, marks);
        } else if (name.topic == transactionsTopic) {
            expiries = expiriesOfShard(transactions, name.partition, marks);
        } else {
            expiries = expiriesOfLog(services, *partition, marks);
        }
        if (expiries) {
            survey.partitions.push_back(
                {name, partition->id().first, partition->state().leaderEpoch, marks, std::move(*expiries)});
        }
    }
    return survey;
}

} // namespace vitrine::broker
