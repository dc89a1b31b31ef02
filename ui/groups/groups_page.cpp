#include "ui/groups/groups_page.h"

#include "core/observe/view/holdings.h"
#include "ui/dialogs/rewind_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/groups/delivery_view.h"
#include "ui/groups/topology_view.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"
#include "ui/widgets/legend.h"

#include <QMenu>

namespace vitrine::ui {

GroupsPage::GroupsPage(Session& session)
    : SessionWidget(session), groups_(new Table<GroupRow>("groups", tr("Groups and their lag"), 28)),
      limit_(new NumberField(0, NumberField::largest, 0)),
      rewind_(button("rewind", tr("Rewind…"), Look::Primary)),
      configure_(button("configureGroup", tr("Configure…"))), heading_(new PageHeading(rewind_)),
      blockage_(new Blockage(session.performer)),
      deliveries_(new DeliveryView(session.viewer, session.selector)),
      topology_(new TopologyView(session.viewer, session.selector)),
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
    parts_ = column(10, detail);
    heading_->addSecondAction(configure_);
    parts_->addWidget(heading_);
    parts_->addWidget(blockage_);
    parts_->addWidget(deliveries_);
    parts_->addWidget(topology_);
    parts_->addWidget(makeLag(), 1);
    parts_->addWidget(makeMembers());
    parts_->addWidget(makeTables(), 1);
    lanes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    sides_ = row(14, content_);
    sides_->addWidget(makeList());
    sides_->addWidget(scrolling(detail), 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    empty_->hide();

    connect(rewind_, &QPushButton::clicked, this,
            [this, &session] { (new RewindDialog(session.performer, this, chosen_))->open(); });
    connect(configure_, &QPushButton::clicked, this, [this, &session] {
        (new ConfigureDialog(session.performer, this, Format::text(chosen_),
                             cluster::actions::GroupId{chosen_}))
            ->open();
    });
    connect(&session.viewer, &Viewer::eventsChanged, this, [this] { gatheredFor_.reset(); });
}

QWidget* GroupsPage::makeList() {
    Panel* panel = Panel::around(groups_, tr("Groups"), Glossary::group());
    panel->setMinimumHeight(190);
    panel->heading().addStretch();
    panel->heading().addWidget(new Label(tr("lag"), sans(12), Tone::Muted));
    limit_->setSpecialValueText(tr("never"));
    limit_->setSingleStep(100);
    limit_->setKeyboardTracking(false);
    QHBoxLayout* foot = row(0);
    foot->setContentsMargins(4, 0, 4, 4);
    panel->body().addLayout(foot);
    Dialog::addField(foot, "lagLimit", tr("Alert when its lag passes"), limit_);
    groups_->addColumn({}, [this](const GroupRow& row) {
        const QString kind = row.group->kind == GroupKind::Share     ? tr("share")
                             : row.group->kind == GroupKind::Streams ? tr("streams")
                                                                     : QString();
        // The name matters more.
        const bool fits = textWidth(Format::text(row.group->id), sans(12)) + textWidth(kind, sans(11)) + 37 <=
                          groups_->columnWidth(0);
        return Cell{.text = Format::text(row.group->id),
                    .face = Cell::Face::Small,
                    .dot = colorOf(Wording::group(*row.view, *row.group).tone),
                    .aside = !row.group->lag ? Wording::lagName(*row.group)
                             : fits          ? kind
                                             : QString()};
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
    const auto band = [](Painter& painter, const QRectF& area) {
        painter.fillRect(area, faded(colors().warning, 0.3));
        painter.fillRect(area, QBrush(faded(colors().warning, 0.6), Qt::BDiagPattern));
    };
    const auto bar = [](Painter& painter, const QRectF& area) {
        painter.box(area, 4, faded(colors().accent, 0.2), QPen(faded(colors().accent, 0.7), 1));
    };
    panel->heading().addWidget(new Legend({{tr("its partitions"), bar}, {tr("rebalance"), band}}), 1);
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
    addDeliveryColumns();
    addRebalanceColumns();
    return panel;
}

void GroupsPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = width() < 680;
    QWidget* list = groups_->parentWidget();
    list->setMinimumWidth(isNarrow ? 0 : 204);
    list->setMaximumWidth(isNarrow ? QWIDGETSIZE_MAX : 204);
    if (QBoxLayout* place = isNarrow ? parts_ : sides_; place->indexOf(list) < 0) {
        place->insertWidget(isNarrow ? -1 : 0, list);
    }
    refresh();
}

void GroupsPage::refresh() {
    content_->setVisible(!view().groups.empty());
    empty_->setVisible(view().groups.empty());
    if (view().groups.empty()) {
        return;
    }
    const cluster::GroupView& group = groupToShow();
    if (std::exchange(chosen_, group.id) != group.id || !limit_->hasFocus()) {
        const QSignalBlocker quiet(limit_);
        limit_->setNumber(alerts().limitOf(chosen_));
    }
    if (const auto latest = group.ownership.empty() ? nullptr : group.ownership.back();
        std::exchange(gatheredFor_, latest) != latest) {
        history_ = rebalancesOf(group, viewer().events());
        listRebalances();
    }

    presentHeading(group);
    presentKind(group);
    const Timestamp from = TrendChart::startFor(
        group.lagHistory.empty() ? view().time : group.lagHistory.front().time, view().time);
    expire_->setVisible(viewer().capabilities().controlsNodes);
    expire_->setEnabled(!group.members.empty());
    listGroups();
    presentLag(group, from);
    const auto lanes = static_cast<int>(lanes_->present(group, history_, from, chart_->zoom()));
    // The chart and the lanes are read together, so both must fit.
    const int fitting = std::clamp((height() - 200) / MemberLanes::laneHeight, 2, 6);
    lanes_->setFixedHeight(MemberLanes::laneHeight * std::clamp(lanes, 2, fitting));
    listOffsets(group);
}

void GroupsPage::presentHeading(const cluster::GroupView& group) {
    const Status state = Wording::group(view(), group);
    const QString assignor = isEager(group) ? tr("%1 assignor (eager)") : tr("%1 assignor");
    const auto classic = std::ranges::count(group.members, true, &MemberReport::classic);
    heading_->present(
        Format::text(group.id), state.text, state.tone,
        {group.kind >= GroupKind::Share ? Wording::kind(group)
                                        : tr("%1 protocol").arg(Wording::protocol(group)),
         classic > 0 ? tr("%Ln classic member(s)", nullptr, howMany(classic)) : QString(),
         group.protocol.empty() ? QString() : assignor.arg(Format::text(group.protocol)),
         group.generation < 0 ? QString() : tr("generation %1").arg(Format::number(group.generation))});
    configure_->setText(viewer().isReadOnly() ? tr("Settings…") : tr("Configure…"));
}

void GroupsPage::presentKind(const cluster::GroupView& group) {
    deliveries_->setVisible(group.kind == GroupKind::Share);
    if (group.kind == GroupKind::Share) {
        deliveries_->present(group, pointer(), height() - heading_->sizeHint().height() - parts_->spacing());
    }
    topology_->setVisible(group.topology.has_value());
    if (group.topology) {
        topology_->present(group);
    }
    chooseColumns(group.kind);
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
    const bool isShared = group->kind == GroupKind::Share;
    realLag_->setText(held > 0 ? tr("%L1 behind an open transaction").arg(held)
                      : isShared && !view().attachment
                          ? tr("of which %Ln held by members", nullptr, howMany(heldIn(*group)))
                          : census_.text());
    lag_->explain(isShared ? Glossary::shareLag() : Glossary::lag());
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
