// The part of `GroupsPage` that says how its offsets and its rebalances are shown.

#include "ui/groups/groups_page.h"
#include "ui/model/diagnosis.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

void GroupsPage::addOffsetColumns() {
    offsets_->addColumn({tr("Partition"), 0, 10}, [this](const OffsetRow& row) {
        return Cell{.text = Format::name(row.entry->partition),
                    .dot = viewer().colorOf(row.entry->partition.topic),
                    .aside = Diagnosis::heldBack(*row.view, *row.entry) > 0 ? tr("blocked") : QString(),
                    .asideTone = Tone::Warning};
    });
    offsets_->addColumn({tr("Member"), 0, 8, Qt::AlignLeft, Glossary::member()}, [](const OffsetRow& row) {
        const std::vector<MemberReport>& members = row.group->members;
        const auto owner = std::ranges::find(members, row.entry->owner, &MemberReport::memberId);
        return Cell{owner == members.end() ? tr("none") : Wording::member(members, *owner), Tone::Muted};
    });
    for (const auto& [title, meaning] :
         {std::pair(tr("Committed"), Glossary::committed()), {tr("Window start"), Glossary::windowStart()}}) {
        offsets_->addColumn(
            {title, 0, 5, Qt::AlignRight, meaning},
            [](const OffsetRow& row) {
                return Cell{row.entry->committed ? Format::number(*row.entry->committed) : tr("none"),
                            Tone::Plain, Cell::Face::Mono};
            },
            [](const OffsetRow& row) { return raw(row.entry->committed.value_or(noOffset)); });
    }
    offsets_->addNumberColumn({.title = tr("End"), .share = 5, .meaning = Glossary::highWatermark()},
                              [](const OffsetRow& row) { return raw(row.entry->highWatermark); });
    offsets_->addColumn(
        {tr("Lag"), 0, 4, Qt::AlignRight, Glossary::lag() + ' ' + Glossary::backlog()},
        [this](const OffsetRow& row) {
            const cluster::GroupPartitionView& entry = *row.entry;
            return Cell{.text = entry.lag ? Format::number(*entry.lag)
                                          : tr("backlog %1").arg(Format::number(entry.backlog)),
                        .tone = Diagnosis::heldBack(*row.view, entry) > 0 ? Tone::Warning
                                                                          : lagTone(entry.lag, entry.backlog),
                        .face = Cell::Face::Mono,
                        .bar = static_cast<double>(entry.backlog) / static_cast<double>(longestBacklog_)};
        },
        [](const OffsetRow& row) { return row.entry->backlog; });
    offsets_->keyOf = [](const OffsetRow& row) {
        return RowKey{row.entry->partition.topic, row.entry->partition.partition};
    };
}

void GroupsPage::addDeliveryColumns() {
    const auto add = [this](const QString& title, const QString& meaning,
                            int64_t (*count)(const DeliveryCounts&)) {
        offsets_->addNumberColumn(
            {.title = title,
             .share = 6,
             .meaning = meaning + ' ' + tr("Counted since the partition’s leader took over.")},
            [count](const OffsetRow& row) {
                return row.entry->window ? count(row.entry->window->counts) : 0;
            });
    };
    add(tr("Accepted"), tr("Records that a member has finished."),
        [](const DeliveryCounts& all) { return all.accepted; });
    add(tr("Returned"), tr("Deliveries that ended with a release, or with a lock that ran out."),
        [](const DeliveryCounts& all) { return all.released + all.expired; });
    add(tr("Archived"), tr("Records that were rejected, or reached the limit of deliveries."),
        [](const DeliveryCounts& all) { return all.rejected + all.exhausted; });
}

void GroupsPage::chooseColumns(GroupKind kind) {
    enum Column : uint8_t { Owner = 1, Committed, Start, End, Accepted = 6, Returned, Archived };
    constexpr int paused = 4;
    const bool isShared = kind == GroupKind::Share;
    for (const Column column : {Owner, Committed, End}) {
        offsets_->showColumnIf(column, !isShared);
    }
    offsets_->showColumnIf(Start, isShared);
    for (const Column column : {Accepted, Returned, Archived}) {
        offsets_->showColumnIf(column, isShared && !view().attachment);
    }
    // No partition of a share group ever pauses.
    rebalances_->showColumnIf(paused, !isShared);
}

void GroupsPage::addRebalanceColumns() {
    constexpr Cell::Face small = Cell::Face::Small;
    rebalances_->addTimeColumn({tr("Began"), 76}, &Rebalance::start);
    rebalances_->addColumn({tr("Trigger"), 0, 10}, [this](const Rebalance& row) {
        return row.isExplained() && !viewer().hidesCauses() ? Cell{row.trigger->why, Tone::Plain, small}
                                                            : Cell{tr("unknown"), Tone::Muted, small};
    });
    rebalances_->addColumn(
        {tr("Members"), 68, 0, Qt::AlignRight},
        [](const Rebalance& row) {
            return Cell{row.outcome ? Format::number(row.outcome->members) : QString(), Tone::Plain, small};
        },
        [](const Rebalance& row) { return row.outcome ? row.outcome->members : -1; });
    rebalances_->addColumn(
        {tr("Took"), 0, 7, Qt::AlignLeft,
         tr("In the classic protocol, the time for all members to join, plus the time to assign and sync.")},
        [](const Rebalance& row) {
            return Cell{durationOf(row), row.end ? Tone::Muted : Tone::Warning, small};
        },
        [](const Rebalance& row) { return row.outcome ? row.outcome->durationMs : INT64_MAX; });
    rebalances_->addColumn(
        {tr("Paused"), 0, 5, Qt::AlignLeft,
         tr("The partitions that nobody read during the rebalance. An eager assignor pauses all of them, and "
            "other assignors only those that move.")},
        [](const Rebalance& row) {
            if (!row.isExplained() || !row.paused) {
                return Cell{row.isExplained() ? QString() : tr("unknown"), Tone::Muted, small};
            }
            return Cell{row.paused->empty() ? tr("none") : partitionList(*row.paused), Tone::Muted, small};
        });
    rebalances_->keyOf = [](const Rebalance& row) { return RowKey{.number = row.trigger->event.id}; };
    rebalances_->onChosen = [this](const Rebalance& row) {
        selector().select(EventId{row.trigger->event.id});
    };
}

QString GroupsPage::durationOf(const Rebalance& rebalance) {
    if (!rebalance.outcome) {
        return rebalance.end ? tr("Not completed") : tr("Under way");
    }
    if (!rebalance.isExplained()) {
        return tr("unknown");
    }
    const events::RebalanceCompleted& outcome = *rebalance.outcome;
    return outcome.syncMs > 0 ? tr("%1 join + %2 sync")
                                    .arg(Format::elapsed(outcome.durationMs - outcome.syncMs),
                                         Format::elapsed(outcome.syncMs))
                              : Format::elapsed(outcome.durationMs);
}

} // namespace vitrine::ui
