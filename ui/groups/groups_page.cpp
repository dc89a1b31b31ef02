#include "ui/groups/groups_page.h"

#include "ui/dialogs/rewind_dialog.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

#include <QMenu>

namespace vitrine::ui {

GroupsPage::GroupsPage(Session& session)
    : SessionWidget(session), groups_(new Table<GroupRow>("groups", tr("Groups and their lag"), 28)),
      limit_(new NumberField(0, NumberField::largest, 0)),
      rewind_(button("rewind", tr("Rewind…"), Look::Primary)), heading_(new PageHeading(rewind_)),
      blockage_(new Blockage(session.performer)),
      expire_(smallButton("expireSession", tr("Expire a session"))),
      lag_(named(new Label({}, sans(15, QFont::Bold)), "lag", {})),
      backlog_(named(new Label({}, sans(12, QFont::DemiBold)), "backlog", {})),
      realLag_(named(new Label({}, sans(12), Tone::Muted), "realLag", {})), unit_(new Switch(true)),
      chart_(new TrendChart("lagChart", tr("Lag over the last minutes"))),
      lanes_(new MemberLanes(session.viewer, session.selector)),
      offsets_(new Table<OffsetRow>("offsets", tr("Offsets"), 23)),
      rebalances_(new Table<Rebalance>("rebalances", tr("Rebalances"), 23)), content_(new QWidget),
      empty_(new EmptyState(
          tr("No consumer groups yet"),
          tr("A group appears here when a consumer subscribes with a group.id. Start one with Add, above."))),
      census_(session.viewer, session.playback) {
    setObjectName("groupsPage");
    auto* detail = new QWidget;
    QVBoxLayout* parts = column(10, detail);
    parts->addWidget(heading_);
    parts->addWidget(blockage_);
    parts->addWidget(makeLag(), 1);
    parts->addWidget(makeMembers());
    parts->addWidget(makeTables(), 1);
    lanes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QHBoxLayout* sides = row(14, content_);
    sides->addWidget(makeList());
    sides->addWidget(scrolling(detail), 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    empty_->hide();

    connect(rewind_, &QPushButton::clicked, this,
            [this, &session] { (new RewindDialog(session.performer, this, chosen_))->open(); });
    connect(&session.viewer, &Viewer::eventsChanged, this, [this] { gatheredFor_.reset(); });
}

QWidget* GroupsPage::makeList() {
    Panel* panel = Panel::around(groups_, tr("Groups"), Glossary::group());
    panel->setFixedWidth(204);
    panel->heading().addStretch();
    panel->heading().addWidget(new Label(tr("lag"), sans(12), Tone::Muted));
    limit_->setSpecialValueText(tr("never"));
    limit_->setSingleStep(100);
    limit_->setKeyboardTracking(false);
    QHBoxLayout* foot = row(0);
    foot->setContentsMargins(4, 0, 4, 4);
    panel->body().addLayout(foot);
    Dialog::addField(foot, "lagLimit", tr("Alert when its lag passes"), limit_);
    groups_->addColumn({}, [](const GroupRow& row) {
        return Cell{.text = Format::text(row.group->id),
                    .face = Cell::Face::Small,
                    .dot = colorOf(Wording::group(*row.view, *row.group).tone),
                    .aside = row.group->lag ? QString() : Wording::lagName(*row.group)};
    });
    groups_->addColumn({.width = 70, .alignment = Qt::AlignRight}, [this](const GroupRow& row) {
        return Cell{(alerts().isAlerting(*row.group) ? "!" : "") + Format::number(row.group->backlog),
                    alerts().toneOf(*row.group), Cell::Face::Mono};
    });
    groups_->keyOf = [](const GroupRow& row) { return RowKey{row.group->id}; };
    groups_->isMarked = [this](const GroupRow& row) { return row.group->id == chosen_; };
    groups_->onChosen = [this](const GroupRow& row) { selector().select(GroupName{row.group->id}); };
    connect(limit_, &NumberField::valueChanged, this,
            [this] { alerts().setLimit(chosen_, limit_->number()); });
    return panel;
}

QWidget* GroupsPage::makeLag() {
    Panel* panel = Panel::around(chart_, tr("Lag"), Glossary::lag());
    unit_->add("inRecords", tr("Records"));
    unit_->add("inSeconds", tr("Seconds"))
        ->setToolTip(
            tr("The age of its oldest unread record, estimated from when the high watermark passed it."));
    realLag_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    realLag_->explain(tr("Kafka counts lag in offsets, and not every offset is a record to read. Some are "
                         "transaction markers, aborted records, or gaps left by compaction."));
    backlog_->explain(Glossary::backlog());
    chart_->setLeastGutter(MemberLanes::namesWidth);
    panel->body().setSpacing(0);
    panel->heading().addWidget(lag_);
    panel->heading().addWidget(backlog_);
    panel->heading().addWidget(realLag_, 1);
    panel->heading().addWidget(unit_);
    connect(unit_, &Switch::chosen, this, &GroupsPage::refresh);
    connect(chart_, &TrendChart::zoomed, this, &GroupsPage::refresh);
    connect(&census_, &LagCensus::counted, this, &GroupsPage::presentBacklog);
    return panel;
}

QWidget* GroupsPage::makeMembers() {
    Panel* panel =
        Panel::around(lanes_, tr("Members"), Glossary::member() + ' ' + tr("Amber bands are rebalances."));
    expire_->setToolTip(
        tr("The coordinator removes the member now, as it would once its session has timed out. "
           "A member that still runs joins again."));
    panel->heading().addStretch();
    panel->heading().addWidget(expire_);
    QMenu* menu = attachMenu(expire_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerExpiries(*menu); });
    return panel;
}

void GroupsPage::offerExpiries(QMenu& menu) {
    constexpr size_t membersShown = 20;
    const auto offer = [&](QString text, std::optional<std::string> member) {
        menu.addAction(text.replace('&', "&&"), this,
                       [this, action = cluster::actions::ExpireSessions{chosen_, std::move(member)}] {
                           performer().perform(action);
                       });
    };
    menu.clear();
    if (const cluster::GroupView* group = view().group(chosen_)) {
        for (size_t i = 0; i < std::min(group->members.size(), membersShown); ++i) {
            offer(Wording::member(group->members, group->members[i]), group->members[i].memberId);
        }
    }
    menu.addSeparator();
    offer(tr("All members"), std::nullopt);
}

QWidget* GroupsPage::makeTables() {
    auto* which = new Switch(true);
    which->add("showRebalances", tr("Rebalances"))->setToolTip(Glossary::rebalance());
    which->add("showOffsets", tr("Offsets"));
    Panel* panel = Panel::around(rebalances_);
    panel->setMinimumHeight(140);
    panel->heading().addWidget(which);
    panel->heading().addStretch();
    panel->body().addWidget(offsets_, 1);
    offsets_->hide();
    offsets_->setPlaceholder(tr("It owns no partition, and has committed nothing."));
    rebalances_->setPlaceholder(tr("None among the recent events."));
    connect(which, &Switch::chosen, this, [this](int index) {
        rebalances_->setVisible(index == 0);
        offsets_->setVisible(index == 1);
    });
    addOffsetColumns();
    addRebalanceColumns();
    return panel;
}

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
    offsets_->addColumn(
        {tr("Committed"), 0, 5, Qt::AlignRight, Glossary::committed()},
        [](const OffsetRow& row) {
            return Cell{row.entry->committed ? Format::number(*row.entry->committed) : tr("none"),
                        Tone::Plain, Cell::Face::Mono};
        },
        [](const OffsetRow& row) { return raw(row.entry->committed.value_or(noOffset)); });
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

void GroupsPage::addRebalanceColumns() {
    constexpr Cell::Face small = Cell::Face::Small;
    rebalances_->addTimeColumn({tr("Began"), 76}, &Rebalance::start);
    rebalances_->addColumn({tr("Trigger"), 0, 10}, [](const Rebalance& row) {
        return row.isExplained() ? Cell{row.trigger->why, Tone::Plain, small}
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

void GroupsPage::refresh() {
    content_->setVisible(!view().groups.empty());
    empty_->setVisible(view().groups.empty());
    if (view().groups.empty()) {
        return;
    }
    const auto named = std::ranges::find_if(view().groups, [this](const cluster::GroupView& each) {
        return selector().isSelected(GroupName{each.id}) || selector().isTouched(GroupName{each.id});
    });
    const cluster::GroupView* found = named != view().groups.end() ? &*named : view().group(chosen_);
    const cluster::GroupView& group = found != nullptr ? *found : view().groups.front();
    if (std::exchange(chosen_, group.id) != group.id || !limit_->hasFocus()) {
        const QSignalBlocker quiet(limit_);
        limit_->setNumber(alerts().limitOf(chosen_));
    }
    if (const auto latest = group.ownership.empty() ? nullptr : group.ownership.back();
        std::exchange(gatheredFor_, latest) != latest) {
        history_ = rebalancesOf(group, viewer().events());
        listRebalances();
    }

    const Status state = Wording::group(view(), group);
    const QString assignor = isEager(group) ? tr("%1 assignor (eager)") : tr("%1 assignor");
    heading_->present(
        Format::text(group.id), state.text, state.tone,
        {tr("%1 protocol").arg(Wording::protocol(group)),
         group.protocol.empty() ? QString() : assignor.arg(Format::text(group.protocol)),
         group.generation < 0 ? QString() : tr("generation %1").arg(Format::number(group.generation))});
    const Timestamp from = TrendChart::startFor(
        group.lagHistory.empty() ? view().time : group.lagHistory.front().time, view().time);
    expire_->setVisible(viewer().capabilities().controlsNodes);
    expire_->setEnabled(!group.members.empty());
    listGroups();
    presentLag(group, from);
    lanes_->setFixedHeight(
        MemberLanes::laneHeight *
        std::clamp(howMany(static_cast<int64_t>(lanes_->present(group, history_, from, chart_->zoom()))), 2,
                   6));
    listOffsets(group);
}

void GroupsPage::presentLag(const cluster::GroupView& group, Timestamp from) {
    const bool inSeconds = unit_->current() == 1;
    const Tone tone = alerts().toneOf(group);
    const QString figure = inSeconds
                               ? (viewer().capabilities().showsFiles ? tr("about %1") : tr("at least %1"))
                                     .arg(Format::elapsed(group.lagMs))
                               : Format::number(group.backlog);
    lag_->setText(group.lag ? figure : tr("unknown"));
    lag_->setTone(group.lag ? tone : Tone::Muted);
    backlog_->setText(tr("backlog %1").arg(figure));
    backlog_->setTone(tone);
    backlog_->setVisible(!group.lag);
    census_.follow(group);
    presentBacklog();
    std::vector<cluster::LagSample> samples = group.lagHistory;
    for (cluster::LagSample& sample : samples) {
        sample.lag = inSeconds ? sample.lagMs : sample.lag;
    }
    const Timestamp to = samples.empty() ? view().time : samples.back().time;
    chart_->present(
        {.span = {to - (view().time - from), to},
         .series = {{inSeconds ? tr("oldest unread") : Wording::lagName(group), std::move(samples),
                     colorOf(tone)}},
         .moments = moments_,
         .limit = inSeconds ? 0 : limit_->number(),
         .write = inSeconds ? Format::elapsed : static_cast<QString (*)(int64_t)>(Format::number)});
}

void GroupsPage::presentBacklog() {
    const cluster::GroupView* group = view().group(chosen_);
    if (group == nullptr) {
        return;
    }
    const int64_t held = Diagnosis::heldBack(view(), *group);
    const auto blocked = std::ranges::find_if(group->partitions, [this](const auto& progress) {
        return Diagnosis::heldBack(view(), progress) > 0;
    });
    blockage_->present(held > 0 ? std::optional(blocked->partition) : std::nullopt);
    realLag_->setText(held > 0 ? tr("%L1 behind an open transaction").arg(held) : census_.text());
    realLag_->setTone(held > 0 ? Tone::Warning : Tone::Muted);
}

void GroupsPage::listGroups() {
    std::vector<GroupRow> rows;
    for (const cluster::GroupView& group : view().groups) {
        rows.push_back({viewer().sharedView(), &group});
    }
    groups_->setRows(std::move(rows));
}

void GroupsPage::listOffsets(const cluster::GroupView& group) {
    std::vector<OffsetRow> rows;
    longestBacklog_ = 100;
    for (const cluster::GroupPartitionView& entry : group.partitions) {
        rows.push_back({{viewer().sharedView(), &group}, &entry});
        longestBacklog_ = std::max(longestBacklog_, entry.backlog);
    }
    offsets_->setRows(std::move(rows));
}

void GroupsPage::listRebalances() {
    rebalances_->setRows({history_.rbegin(), history_.rend()});
    moments_.clear();
    for (const EventPtr& logged : viewer().events().entries()) {
        if (const auto* rewound = std::get_if<events::GroupRewound>(&logged->event.body);
            rewound != nullptr && rewound->group == chosen_) {
            moments_.push_back({logged->event.time, tr("rewound")});
        }
    }
    for (const Rebalance& rebalance : history_) {
        moments_.push_back({rebalance.start});
    }
}

} // namespace vitrine::ui
