#include "ui/model/diagnosis.h"

#include "ui/model/format.h"

#include <ranges>

namespace vitrine::ui {

const cluster::Applications& applicationsOf(const cluster::ClusterView& view) {
    static const cluster::Applications none;
    return view.applications ? *view.applications : none;
}

Tone toneOf(cluster::Severity severity) {
    return std::array{Tone::Accent, Tone::Warning, Tone::Bad}.at(std::to_underlying(severity));
}

Tone toneOf(cluster::Tone tone) {
    return std::array{Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad}.at(std::to_underlying(tone));
}

bool isSameFinding(const cluster::Finding& one, const cluster::Finding& other) {
    return std::tie(one.code, one.clientId, one.group, one.topic, one.first) ==
           std::tie(other.code, other.clientId, other.group, other.topic, other.first);
}

std::vector<const cluster::Finding*> Diagnosis::recentErrors(const cluster::ClusterView& view) {
    std::vector<const cluster::Finding*> errors;
    for (const cluster::Finding& finding : applicationsOf(view).findings) {
        if (finding.severity == cluster::Severity::Error && view.time - finding.last <= recentMs) {
            errors.push_back(&finding);
        }
    }
    return errors;
}

QString Diagnosis::headline(const cluster::ClusterView& view, const cluster::Finding& finding) {
    const auto& writes = applicationsOf(view).writes;
    if (const auto counts = writes.find(finding.clientId);
        finding.code == "records_lost" && counts != writes.end() && counts->second.lost > 0) {
        return tr("%1 lost %Ln record(s)", nullptr, howMany(counts->second.lost))
            .arg(Wording::client(finding.clientId));
    }
    const QString what = Format::phrase(finding.what);
    const QString who = Format::text(finding.group.empty() ? finding.clientId : finding.group);
    return what.contains(who) ? what : who + ": " + what;
}

QString Diagnosis::subject(const cluster::Finding& finding) {
    return Format::dotted(
        {Format::text(finding.clientId),
         finding.group.empty() ? QString() : tr("group %1").arg(Format::text(finding.group)),
         finding.topic.empty() ? QString() : tr("topic %1").arg(Format::text(finding.topic))});
}

bool Diagnosis::isBlocked(const cluster::ClusterView& view, const TopicPartition& partition) {
    const cluster::PartitionView* found = view.partition(partition);
    if (found == nullptr || found->blockedBy == noProducer) {
        return false;
    }
    if (const TransactionReport* transaction = view.transaction(found->blockedBy)) {
        return view.time - transaction->startedAt >= longTransactionMs;
    }
    return std::ranges::any_of(applicationsOf(view).findings, [&](const cluster::Finding& finding) {
        return finding.code == "blocked_by_transaction" && finding.topic == partition.topic;
    });
}

QString Diagnosis::blockage(const cluster::ClusterView& view, const TopicPartition& partition) {
    if (!isBlocked(view, partition)) {
        return {};
    }
    const cluster::PartitionView& found = *view.partition(partition);
    const QString effect = tr("Consumers with read_committed wait at offset %1 of %2 until it ends.")
                               .arg(Format::number(found.lastStableOffset), Format::name(partition));
    const TransactionReport* transaction = view.transaction(found.blockedBy);
    if (transaction == nullptr) {
        return tr("The producer with the id %1 has a transaction open.").arg(raw(found.blockedBy)) + ' ' +
               effect;
    }
    const QString id = Format::text(transaction->transactionalId);
    const QString age = Format::duration(view.time - transaction->startedAt);
    // The latest client with that id has fenced the earlier ones.
    for (const cluster::Client& client : applicationsOf(view).clients | std::views::reverse) {
        if (const auto setting = client.settings.find("transactional.id");
            setting != client.settings.end() && setting->second == transaction->transactionalId) {
            return tr("%1 has kept the transaction %2 open for %3.")
                       .arg(Wording::client(client.clientId), id, age) +
                   ' ' + effect;
        }
    }
    return tr("The transaction %1 has been open for %2.").arg(id, age) + ' ' + effect;
}

int64_t Diagnosis::heldBack(const cluster::ClusterView& view, const cluster::GroupPartitionView& progress) {
    if (!isBlocked(view, progress.partition)) {
        return 0;
    }
    // A group that has committed or been given records past the last stable offset does not wait for
    // transactions.
    const Offset stable = view.partition(progress.partition)->lastStableOffset;
    const bool isPast = progress.committed > stable || (progress.window && progress.window->end > stable);
    return isPast ? 0 : std::max<int64_t>(progress.highWatermark - stable, 0);
}

int64_t Diagnosis::heldBack(const cluster::ClusterView& view, const cluster::GroupView& group) {
    int64_t offsets = 0;
    for (const cluster::GroupPartitionView& progress : group.partitions) {
        offsets += heldBack(view, progress);
    }
    return offsets;
}

} // namespace vitrine::ui
