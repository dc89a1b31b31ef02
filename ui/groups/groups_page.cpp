#include "ui/groups/groups_page.h"

#include "ui/dialogs/rewind_dialog.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"

namespace vitrine::ui {
namespace {

Panel* panelAround(const QString& title, QWidget* content, int minimumHeight) {
    auto* panel = new Panel(title);
    panel->body().addWidget(content, 1);
    panel->setMinimumHeight(minimumHeight);
    return panel;
}

/// The shortest name that tells it from the others, since members often share a client id.
QString memberName(const cluster::GroupView& group, const MemberReport& member) {
    if (member.instanceId) {
        return Format::text(*member.instanceId);
    }
    const bool unique = std::ranges::count(group.members, member.clientId, &MemberReport::clientId) == 1;
    return unique ? Wording::client(member.clientId) : Format::member(member.memberId);
}

template <typename Kind>
const Kind* aboutGroup(const Told& told, const std::string& group) {
    const auto* body = std::get_if<Kind>(&told.event.body);
    return body != nullptr && body->group == group ? body : nullptr;
}

} // namespace

GroupsPage::GroupsPage(Session& session)
    : SessionWidget(session),
      groups_(new Table("groups", tr("Groups and their lag"), {{}, {{}, 76, 0, Qt::AlignRight}}, 28)),
      members_(new Table("members", tr("Members and their partitions"), {{}}, 23)),
      rewind_(button("rewind", tr("Rewind…"), Look::Primary)), heading_(new PageHeading(rewind_)),
      lag_(new Label({}, sans(15, QFont::Bold))), chart_(new LagChart),
      offsets_(new Table("offsets", tr("Offsets"),
                         {{tr("Partition"), 0, 10},
                          {tr("Member"), 0, 8},
                          {tr("Committed"), 0, 5, Qt::AlignRight},
                          {tr("End"), 0, 5, Qt::AlignRight},
                          {tr("Lag"), 0, 4, Qt::AlignRight}},
                         23)),
      rebalances_(new Table("rebalances", tr("Rebalances"), {{.width = 76}, {.width = 186}, {}}, 23)),
      content_(new QWidget),
      empty_(new EmptyState(tr("No consumer groups yet"),
                            tr("A group appears here when a consumer subscribes with a group.id."))) {
    setObjectName("groupsPage");
    lag_->setObjectName("lag");
    members_->setPlaceholder(tr("Nobody is in this group now. Its offsets are kept."));
    offsets_->setPlaceholder(tr("It owns no partition, and has committed nothing."));
    rebalances_->setPlaceholder(tr("None among the recent events."));
    QHBoxLayout* sides = row(14, content_);
    sides->addWidget(makeLists());
    sides->addWidget(makeDetail(), 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    empty_->hide();
    connect(rewind_, &QPushButton::clicked, this,
            [this, &session] { (new RewindDialog(session, this, chosen_))->open(); });
    connect(groups_, &Table::chosen, this,
            [this, &session](size_t index) { session.select(GroupName{view().groups.at(index).id}); });
}

QWidget* GroupsPage::makeLists() {
    Panel* groups = panelAround(tr("Groups"), groups_, 0);
    groups->heading().addStretch();
    groups->heading().addWidget(new Label(tr("lag"), sans(12), Tone::Muted));
    auto* lists = new QWidget;
    lists->setFixedWidth(232);
    QVBoxLayout* layout = column(10, lists);
    layout->addWidget(groups, 2);
    layout->addWidget(panelAround(tr("Members"), members_, 0), 3);
    return lists;
}

QWidget* GroupsPage::makeDetail() {
    Panel* lag = panelAround(tr("Lag"), chart_, 0);
    lag->heading().addWidget(lag_, 1);
    auto* detail = new QWidget;
    QVBoxLayout* layout = column(10, detail);
    layout->addWidget(heading_);
    layout->addWidget(lag, 10);
    layout->addWidget(panelAround({}, offsets_, 116), 9);
    layout->addWidget(panelAround(tr("Rebalances"), rebalances_, 88), 5);
    return scrolling(detail);
}

void GroupsPage::refresh() {
    content_->setVisible(!view().groups.empty());
    empty_->setVisible(view().groups.empty());
    if (view().groups.empty()) {
        return;
    }
    if (const auto* selected = std::get_if<GroupName>(&session().selection())) {
        chosen_ = selected->name;
    }
    const cluster::GroupView* found = view().group(chosen_);
    const cluster::GroupView& group = found != nullptr ? *found : view().groups.front();
    chosen_ = group.id;

    const Status state = Wording::group(view(), group);
    heading_->present(
        Format::text(group.id), state.text, state.tone,
        {group.coordinator == noNode ? QString() : tr("coordinator: broker %1").arg(raw(group.coordinator)),
         group.protocol.empty() ? QString() : tr("assignor: %1").arg(Format::text(group.protocol)),
         tr("generation %1").arg(Format::number(group.generation))});
    lag_->setText(Format::number(group.lag));
    lag_->setTone(lagTone(group.lag));
    listGroups();
    listMembers(group);
    listOffsets(group);
    listRebalances(group);
}

void GroupsPage::listGroups() {
    groups_->setRows(view().groups.size(), [this, shown = session().sharedView()](size_t index) {
        const cluster::GroupView& group = shown->groups[index];
        return TableRow{.cells = {{.text = Format::text(group.id),
                                   .face = Cell::Face::Strong,
                                   .dot = colorOf(Wording::group(*shown, group).tone)},
                                  {Format::number(group.lag), lagTone(group.lag), Cell::Face::Mono}},
                        .selected = group.id == chosen_};
    });
}

void GroupsPage::listMembers(const cluster::GroupView& group) {
    std::vector<TableRow> rows;
    for (const MemberReport& member : group.members) {
        rows.push_back({.cells = {{.text = memberName(group, member),
                                   .face = Cell::Face::Strong,
                                   .badge = member.instanceId ? tr("static") : QString()}},
                        .ruled = true});
        std::map<std::string_view, QStringList> topics;
        for (const TopicPartition& partition : member.assignment) {
            topics[partition.topic] << QString::number(partition.partition);
        }
        for (const auto& [topic, numbers] : topics) {
            rows.push_back({{{.text = Format::dotted({Format::text(topic), numbers.join(", ")}),
                              .tone = Tone::Muted,
                              .dot = session().colorOf(topic)}}});
        }
        if (topics.empty()) {
            rows.push_back({{{tr("no partitions"), Tone::Muted}}});
        }
    }
    members_->setRows(std::move(rows));
}

void GroupsPage::listOffsets(const cluster::GroupView& group) {
    const int64_t highest =
        group.partitions.empty()
            ? 0
            : std::ranges::max(group.partitions, {}, &cluster::GroupPartitionView::lag).lag;
    offsets_->setRows(group.partitions.size(), [this, shown = session().sharedView(), &group,
                                                highest](size_t index) {
        const cluster::GroupPartitionView& entry = group.partitions[index];
        const auto owner = std::ranges::find(group.members, entry.owner, &MemberReport::memberId);
        return TableRow{
            {{.text = Format::name(entry.partition), .dot = session().colorOf(entry.partition.topic)},
             {owner == group.members.end() ? tr("none") : memberName(group, *owner), Tone::Muted},
             {entry.committed ? Format::number(*entry.committed) : tr("none"), Tone::Plain, Cell::Face::Mono},
             {Format::number(entry.highWatermark), Tone::Muted, Cell::Face::Mono},
             {.text = Format::number(entry.lag),
              .tone = lagTone(entry.lag),
              .face = Cell::Face::Mono,
              .bar = static_cast<double>(entry.lag) / static_cast<double>(std::max<int64_t>(highest, 100))}}};
    });
}

// A rebalance's cause is told when it starts, and its result when it completes.
void GroupsPage::listRebalances(const cluster::GroupView& group) {
    std::vector<TableRow> rows;
    std::vector<LagChart::Moment> moments;
    bool underWay = false;
    for (const ToldPtr& told : session().events().entries()) {
        const auto* completed = aboutGroup<events::RebalanceCompleted>(*told, group.id);
        if (aboutGroup<events::GroupRewound>(*told, group.id) != nullptr) {
            moments.push_back({told->event.time, true});
        } else if (aboutGroup<events::RebalanceStarted>(*told, group.id) != nullptr ||
                   (completed != nullptr && !underWay)) {
            moments.push_back({told->event.time, false});
            if (underWay) {
                rows.back().cells[1] = {tr("Not completed"), Tone::Muted};
            }
            rows.push_back({{{Format::clock(told->event.time), Tone::Muted, Cell::Face::Mono},
                             {tr("Under way"), Tone::Warning},
                             {told->why, Tone::Muted}}});
            underWay = true;
        }
        if (completed != nullptr) {
            rows.back().cells[1] = {
                Format::dotted({tr("Generation %1").arg(Format::number(completed->generation)),
                                tr("%Ln member(s)", nullptr, completed->members)})};
            underWay = false;
        }
    }
    if (underWay && group.state != GroupState::PreparingRebalance &&
        group.state != GroupState::CompletingRebalance) {
        rows.back().cells[1] = {group.members.empty() ? tr("No members left") : tr("Not completed"),
                                Tone::Muted};
    }
    std::ranges::reverse(rows);
    rebalances_->setRows(std::move(rows));
    chart_->present(group.lagHistory, std::move(moments));
}

} // namespace vitrine::ui
