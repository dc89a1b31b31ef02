#include "ui/groups/groups_page.h"

#include "ui/dialogs/rewind_dialog.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

GroupsPage::GroupsPage(Session& session)
    : SessionWidget(session),
      groups_(new Table("groups", tr("Groups and their lag"), {{}, {{}, 70, 0, Qt::AlignRight}}, 28)),
      limit_(new NumberField(0, NumberField::largest, 0)),
      rewind_(button("rewind", tr("Rewind…"), Look::Primary)), heading_(new PageHeading(rewind_)),
      lag_(named(new Label({}, sans(15, QFont::Bold)), "lag", {})),
      backlog_(named(new Label({}, sans(12, QFont::DemiBold)), "backlog", {})),
      realLag_(named(new Label({}, sans(12), Tone::Muted), "realLag", {})), unit_(new Switch(true)),
      chart_(new TrendChart("lagChart", tr("Lag over the last minutes"))), lanes_(new MemberLanes(session)),
      offsets_(new Table("offsets", tr("Offsets"),
                         {{tr("Partition"), 0, 10},
                          {tr("Member"), 0, 8, Qt::AlignLeft, Glossary::member()},
                          {tr("Committed"), 0, 5, Qt::AlignRight, Glossary::committed()},
                          {tr("End"), 0, 5, Qt::AlignRight, Glossary::highWatermark()},
                          {tr("Lag"), 0, 4, Qt::AlignRight, Glossary::lag() + ' ' + Glossary::backlog()}},
                         23)),
      rebalances_(new Table("rebalances", tr("Rebalances"),
                            {{tr("Began"), 76},
                             {tr("Trigger"), 0, 10},
                             {tr("Members"), 68, 0, Qt::AlignRight},
                             {tr("Took"), 0, 7, Qt::AlignLeft,
                              tr("In the classic protocol, the time for all members to join, plus the time "
                                 "to assign and sync.")},
                             {tr("Paused"), 0, 5, Qt::AlignLeft,
                              tr("The partitions that nobody read meanwhile: all of them with an eager "
                                 "assignor, else those that moved.")}},
                            23)),
      content_(new QWidget),
      empty_(new EmptyState(
          tr("No consumer groups yet"),
          tr("A group appears here when a consumer subscribes with a group.id. Start one with Add, above."))),
      census_(session) {
    setObjectName("groupsPage");
    auto* detail = new QWidget;
    QVBoxLayout* parts = column(10, detail);
    parts->addWidget(heading_);
    parts->addWidget(makeLag(), 1);
    parts->addWidget(
        Panel::around(lanes_, tr("Members"), Glossary::member() + ' ' + tr("Amber bands are rebalances.")));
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
            [this, &session] { (new RewindDialog(session, this, chosen_))->open(); });
    connect(&session, &Session::eventsChanged, this, [this] { gatheredFor_.reset(); });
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
    connect(groups_, &Table::chosen, this,
            [this](size_t index) { session().select(GroupName{view().groups.at(index).id}); });
    connect(limit_, &NumberField::valueChanged, this,
            [this] { session().setLagLimit(chosen_, limit_->number()); });
    return panel;
}

QWidget* GroupsPage::makeLag() {
    Panel* panel = Panel::around(chart_, tr("Lag"), Glossary::lag());
    unit_->add("inRecords", tr("Records"));
    unit_->add("inSeconds", tr("Seconds"))
        ->setToolTip(
            tr("The age of its oldest unread record, estimated from when the high watermark passed it."));
    realLag_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    realLag_->explain(tr("Kafka’s figure counts offsets. Transactions’ markers, aborted records and the gaps "
                         "of compaction have offsets too."));
    backlog_->explain(Glossary::backlog());
    chart_->setLeastGutter(MemberLanes::namesWidth);
    panel->body().setSpacing(0);
    panel->heading().addWidget(lag_);
    panel->heading().addWidget(backlog_);
    panel->heading().addWidget(realLag_, 1);
    panel->heading().addWidget(unit_);
    connect(unit_, &Switch::chosen, this, &GroupsPage::refresh);
    connect(chart_, &TrendChart::zoomed, this, &GroupsPage::refresh);
    connect(&census_, &LagCensus::counted, this, [this] { realLag_->setText(census_.text()); });
    return panel;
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
    connect(rebalances_, &Table::chosen, this, [this](size_t index) {
        session().select(EventId{history_.at(history_.size() - 1 - index).trigger->event.id});
    });
    return panel;
}

void GroupsPage::refresh() {
    content_->setVisible(!view().groups.empty());
    empty_->setVisible(view().groups.empty());
    if (view().groups.empty()) {
        return;
    }
    const auto named = std::ranges::find_if(view().groups, [this](const cluster::GroupView& each) {
        return session().selection() == Selection(GroupName{each.id}) ||
               session().isTouched(GroupName{each.id});
    });
    const cluster::GroupView* found = named != view().groups.end() ? &*named : view().group(chosen_);
    const cluster::GroupView& group = found != nullptr ? *found : view().groups.front();
    if (std::exchange(chosen_, group.id) != group.id || !limit_->hasFocus()) {
        const QSignalBlocker quiet(limit_);
        limit_->setNumber(session().lagLimits().contains(chosen_) ? session().lagLimits().at(chosen_) : 0);
    }
    if (const auto latest = group.ownership.empty() ? nullptr : group.ownership.back();
        std::exchange(gatheredFor_, latest) != latest) {
        history_ = rebalancesOf(group, session().events());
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
    const Tone tone = session().isAlerting(group) ? Tone::Bad : lagTone(group.lag, group.backlog);
    const QString figure =
        inSeconds ? (view().attachment ? tr("at least %1") : tr("about %1")).arg(Format::elapsed(group.lagMs))
                  : Format::number(group.backlog);
    lag_->setText(group.lag ? figure : tr("unknown"));
    lag_->setTone(group.lag ? tone : Tone::Muted);
    backlog_->setText(tr("backlog %1").arg(figure));
    backlog_->setTone(tone);
    backlog_->setVisible(!group.lag);
    census_.follow(group);
    realLag_->setText(census_.text());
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

void GroupsPage::listGroups() {
    groups_->setRows(view().groups.size(), [this, shown = session().sharedView()](size_t index) {
        const cluster::GroupView& group = shown->groups[index];
        const bool alerting = session().isAlerting(group);
        return TableRow{
            .cells = {{.text = Format::text(group.id),
                       .face = Cell::Face::Small,
                       .dot = colorOf(Wording::group(*shown, group).tone),
                       .aside = group.lag ? QString() : Wording::lagName(group)},
                      {(alerting ? "!" : "") + Format::number(group.backlog),
                       alerting ? Tone::Bad : lagTone(group.lag, group.backlog), Cell::Face::Mono}},
            .selected = group.id == chosen_};
    });
}

void GroupsPage::listOffsets(const cluster::GroupView& group) {
    const int64_t highest =
        group.partitions.empty()
            ? 0
            : std::ranges::max(group.partitions, {}, &cluster::GroupPartitionView::backlog).backlog;
    offsets_->setRows(group.partitions.size(), [this, shown = session().sharedView(), &group,
                                                highest](size_t index) {
        const cluster::GroupPartitionView& entry = group.partitions[index];
        const auto owner = std::ranges::find(group.members, entry.owner, &MemberReport::memberId);
        return TableRow{
            {{.text = Format::name(entry.partition), .dot = session().colorOf(entry.partition.topic)},
             {owner == group.members.end() ? tr("none") : Wording::member(group.members, *owner),
              Tone::Muted},
             {entry.committed ? Format::number(*entry.committed) : tr("none"), Tone::Plain, Cell::Face::Mono},
             {Format::number(entry.highWatermark), Tone::Muted, Cell::Face::Mono},
             {.text = entry.lag ? Format::number(*entry.lag)
                                : tr("backlog %1").arg(Format::number(entry.backlog)),
              .tone = lagTone(entry.lag, entry.backlog),
              .face = Cell::Face::Mono,
              .bar = static_cast<double>(entry.backlog) /
                     static_cast<double>(std::max<int64_t>(highest, 100))}}};
    });
}

void GroupsPage::listRebalances() {
    rebalances_->setRows(history_.size(),
                         [all = history_](size_t index) { return rowFor(all[all.size() - 1 - index]); });
    moments_.clear();
    for (const ToldPtr& told : session().events().entries()) {
        if (const auto* rewound = std::get_if<events::GroupRewound>(&told->event.body);
            rewound != nullptr && rewound->group == chosen_) {
            moments_.push_back({told->event.time, tr("rewound")});
        }
    }
    for (const Rebalance& rebalance : history_) {
        moments_.push_back({rebalance.start});
    }
}

TableRow GroupsPage::rowFor(const Rebalance& rebalance) {
    TableRow row{
        {{Format::clock(rebalance.start), Tone::Muted, Cell::Face::Mono},
         {rebalance.trigger->why},
         {},
         rebalance.end ? Cell{tr("Not completed"), Tone::Muted} : Cell{tr("Under way"), Tone::Warning},
         {}}};
    if (const auto& outcome = rebalance.outcome) {
        row.cells[2] = {Format::number(outcome->members)};
        row.cells[3] = {outcome->syncMs > 0 ? tr("%1 join + %2 sync")
                                                  .arg(Format::elapsed(outcome->durationMs - outcome->syncMs),
                                                       Format::elapsed(outcome->syncMs))
                                            : Format::elapsed(outcome->durationMs),
                        Tone::Muted};
    }
    if (rebalance.trigger->is<causes::Observed>(event.cause)) {
        row.cells[1] = {tr("unknown"), Tone::Muted};
        row.cells[3] = rebalance.outcome ? row.cells[1] : row.cells[3];
        row.cells[4] = row.cells[1];
    } else if (rebalance.paused) {
        row.cells[4] = {rebalance.paused->empty() ? tr("none") : partitionList(*rebalance.paused),
                        Tone::Muted};
    }
    for (Cell& cell : std::span(row.cells).subspan(1)) {
        cell.face = Cell::Face::Small;
    }
    return row;
}

} // namespace vitrine::ui
