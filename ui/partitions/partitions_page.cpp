#include "ui/partitions/partitions_page.h"

#include "core/control/scenario/figures.h"
#include "ui/dialogs/rewind_dialog.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"

#include <QScrollArea>

namespace vitrine::ui {

PartitionsPage::PartitionsPage(Session& session)
    : SessionWidget(session), finder_(session.viewer, [this] { refresh(); }),
      list_(new Table<Entry>("topics", tr("Topics and partitions"), 25)),
      brief_(named(new Choice({}, 8), "partition", tr("Topics and partitions"))),
      send_(button("sendRecord", tr("Send a record…"))), heading_(new PageHeading(send_)),
      blockage_(new Blockage(session.performer)), lanes_(new ReplicaLanes(session.viewer, session.selector)),
      legend_(new LaneLegend),
      hint_(
          new Label(tr("Scroll to zoom, click a record to open it, and drag a group’s marker to rewind it."),
                    sans(11), Tone::Muted)),
      segments_(new SegmentList(session.viewer)), record_(new RecordDetail(session.viewer, session.selector)),
      bytes_(new SegmentView(session.viewer)), content_(new QWidget), empty_(new NoTopics(session)) {
    setObjectName("partitionsPage");
    QHBoxLayout* sides = row(14, content_);
    sides->addWidget(listPanel_ = makeList());
    sides->addWidget(makeDetail(), 1);
    QVBoxLayout* layout = column(0, this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* part : std::initializer_list<QWidget*>{content_, bytes_, empty_}) {
        layout->addWidget(part);
    }
    bytes_->hide();
    empty_->hide();
    connect(bytes_, &SegmentView::closed, this, [this] {
        opened_.reset();
        refresh();
    });
    connect(&session.viewer, &Viewer::replaced, this, [this] { opened_.reset(); });
}

QWidget* PartitionsPage::makeList() {
    QPushButton* create = smallButton("createTopic", tr("Create…"));
    create->setAccessibleName(tr("Create a topic"));
    auto* panel = new Panel(tr("Topics"), Glossary::topic());
    panel->setFixedWidth(196);
    panel->heading().addStretch();
    panel->heading().addWidget(create);
    panel->body().addWidget(list_, 1);
    connect(create, &QPushButton::clicked, this,
            [this] { (new CreateTopicDialog(session(), this))->open(); });
    list_->addColumn({}, [this](const Entry& entry) { return cellFor(entry); });
    list_->keyOf = [](const Entry& entry) {
        return RowKey{entry.topic->name, entry.partition != nullptr ? entry.partition->index : -1};
    };
    list_->isMarked = [this](const Entry& entry) { return isShown(entry); };
    list_->onChosen = [this](const Entry& entry) {
        const std::string& topic = entry.topic->name;
        pointAt({});
        selector().select(entry.partition != nullptr
                              ? Selection(TopicPartition{topic, entry.partition->index})
                              : TopicName{topic});
    };
    connect(brief_, &Choice::activated, this, [this](int index) {
        const auto name = scenario::parsePartition(brief_->itemText(index).toStdString());
        pointAt({});
        selector().select(name ? Selection(*name) : Selection());
    });
    return panel;
}

QWidget* PartitionsPage::makeLanes() {
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setContentsMargins(8, 2, 0, 0);
    QHBoxLayout* foot = row(4);
    foot->setContentsMargins(8, 0, 0, 0);
    foot->addWidget(legend_, 1);
    const auto addZoom = [&](const QString& name, const QString& text, const QString& meaning,
                             const std::function<void()>& act) {
        QPushButton* control = named(smallButton(name, text), name, meaning);
        control->setToolTip(meaning);
        foot->addWidget(control);
        connect(control, &QPushButton::clicked, this, act);
    };
    addZoom("zoomOut", "−", tr("Zoom out"), [this] { lanes_->zoom(4); });
    addZoom("zoomIn", "+", tr("Zoom in"), [this] { lanes_->zoom(0.25); });
    addZoom("zoomAll", tr("All"), tr("Show the whole log"), [this] { lanes_->showAll(); });
    auto* panel = new Panel;
    panel->body().setSpacing(0);
    panel->body().addWidget(lanes_);
    panel->body().addLayout(foot);
    panel->body().addWidget(hint_);

    connect(lanes_, &ReplicaLanes::picked, this, [this](std::optional<ReplicaLanes::Pick> pick) {
        record_->setVisible(pick.has_value());
        if (pick) {
            record_->present(pick->broker, chosen_, pick->offset);
            QMetaObject::invokeMethod(
                this, [this] { detail_->ensureWidgetVisible(record_, 0, 0); }, Qt::QueuedConnection);
        }
        arrange();
    });
    connect(lanes_, &ReplicaLanes::marksChanged, this, &PartitionsPage::arrange, Qt::QueuedConnection);
    connect(lanes_, &ReplicaLanes::movedAway, this, [this] { pointAt({}); });
    connect(lanes_, &ReplicaLanes::segmentChosen, this, &PartitionsPage::openSegment);
    connect(lanes_, &ReplicaLanes::markerDropped, this, [this](const std::string& group, qint64 offset) {
        auto* dialog = new RewindDialog(performer(), this, group);
        dialog->propose(chosen_, Offset{offset});
        dialog->open();
    });
    return panel;
}

QWidget* PartitionsPage::makeDetail() {
    static_cast<QBoxLayout*>(heading_->layout())->insertWidget(1, brief_);
    auto* detail = new QWidget;
    QVBoxLayout* layout = column(10, detail);
    layout->addWidget(heading_);
    layout->addWidget(blockage_);
    layout->addWidget(makeLanes());
    layout->addWidget(segments_, 1);
    layout->addWidget(record_, 1);
    layout->addStretch();
    record_->hide();
    connect(send_, &QPushButton::clicked, this,
            [this] { (new SendRecordDialog(session(), this, chosen_.topic))->open(); });
    connect(segments_, &SegmentList::chosen, this, &PartitionsPage::openSegment);
    return detail_ = static_cast<QScrollArea*>(scrolling(detail));
}

void PartitionsPage::openSegment(NodeId broker, qint64 base) {
    if (viewer().capabilities().showsFiles) {
        opened_ = chosen_;
        bytes_->open(broker, chosen_, Offset{base});
        pointAt({});
    }
}

void PartitionsPage::seek() {
    if (pointer().kind != scenario::Pointer::Kind::Nothing) {
        opened_.reset();
        lanes_->pick(std::nullopt);
    }
}

std::vector<Spot> PartitionsPage::spots() const {
    if (content_->isHidden()) {
        return {};
    }
    std::vector<Spot> found;
    for (const QRectF& area : lanes_->spots()) {
        found.push_back({lanes_, area});
    }
    if (pointer().kind == scenario::Pointer::Kind::Segment && segments_->isVisibleTo(this)) {
        std::ranges::copy(segments_->spotsOf(Offset{pointer().id}), std::back_inserter(found));
    }
    return found;
}

std::vector<Spot> PartitionsPage::context() const {
    std::vector<Spot> found{Spot::of(heading_), Spot::of(legend_)};
    for (const QRectF& area : lanes_->context()) {
        found.push_back({lanes_, area});
    }
    return found;
}

void PartitionsPage::resizeEvent(QResizeEvent* /*event*/) {
    if (isVisible()) {
        refresh();
    }
}

void PartitionsPage::arrange() {
    constexpr int panelMargins = 18;
    constexpr int zoomWidth = 150;
    constexpr int gap = 10;
    constexpr int hintHeight = 18;
    const bool isWide = width() >= listFrom;
    const int wide = width() - (isWide ? listPanel_->width() + 14 : 0);
    listPanel_->setVisible(isWide);
    // Under a lesson's pointer, or beside another page, it is a picture first.
    const bool isConsole = width() >= 560 && pointer().kind == scenario::Pointer::Kind::Nothing;
    brief_->setVisible(!isWide && isConsole);
    legend_->explain(lanes_->marks());
    int room = height() - heading_->sizeHint().height() - gap - panelMargins -
               std::max(legend_->heightForWidth(wide - zoomWidth - panelMargins), 26) -
               (blockage_->isHidden() ? 0 : blockage_->heightForWidth(wide) + gap);
    const bool hasRoom = room - hintHeight >= lanes_->easyHeight() + SegmentList::leastHeight + gap;
    hint_->setVisible(hasRoom);
    // Below the fold if need be, unless the page is low and the lanes name the segments too.
    const bool listsSegments = hasRoom || (isConsole && (height() >= 460 || room < lanes_->easyHeight()));
    segments_->setVisible(listsSegments && record_->isHidden());
    if (listsSegments || !record_->isHidden()) {
        room -= std::clamp(room - lanes_->easyHeight(), 0, 240);
    }
    lanes_->fit(room);
}

bool PartitionsPage::choose() {
    const auto usable = [this](const TopicPartition& name) {
        return view().partition(name) != nullptr &&
               (viewer().shows(*view().topic(name.topic)) || name == finder_.partition());
    };
    TopicPartition wanted = chosen_;
    if (const auto* partition = std::get_if<TopicPartition>(&selector().selection())) {
        wanted = *partition;
    } else if (const auto* topic = std::get_if<TopicName>(&selector().selection());
               topic != nullptr && topic->name != chosen_.topic) {
        wanted = {topic->name, 0};
    }
    for (const EventPtr& logged : selector().causes()) {
        std::visit(
            [&](const auto& body) {
                if constexpr (requires { body.partition; }) {
                    wanted = body.partition;
                }
            },
            logged->event.body);
    }
    wanted = finder_.partition().value_or(wanted);
    if (usable(wanted)) {
        chosen_ = wanted;
    }
    for (auto topic = view().topics.begin(); !usable(chosen_) && topic != view().topics.end(); ++topic) {
        chosen_ = {topic->name, 0};
    }
    return usable(chosen_);
}

void PartitionsPage::refresh() {
    finder_.follow(pointer());
    const bool any = choose();
    opened_ = any && opened_ == chosen_ ? opened_ : std::nullopt;
    content_->setVisible(any && !opened_);
    bytes_->setVisible(opened_.has_value());
    empty_->setVisible(!any);
    if (opened_) {
        bytes_->refresh();
    }
    if (!any || opened_) {
        return;
    }
    const cluster::TopicView& topic = *view().topic(chosen_.topic);
    const cluster::PartitionView& partition = *view().partition(chosen_);
    const Status health = Wording::partition(cluster::healthOf(view(), topic, partition));
    heading_->present(
        Format::name(chosen_), health.text, health.tone,
        {partition.leader == noNode ? tr("no leader") : tr("leader %1").arg(raw(partition.leader)),
         tr("ISR %1").arg(Format::ids(partition.isr)),
         tr("leader epoch %1").arg(Format::number(raw(partition.leaderEpoch))),
         tr("retention %1").arg(Wording::retention(topic))});
    blockage_->present(chosen_);
    send_->setVisible(!topic.internal);
    const LaneSubject subject = finder_.subjectIn(chosen_);
    const auto* selected = std::get_if<NodeId>(&selector().selection());
    lanes_->present(chosen_, subject);
    segments_->present(partition, subject.broker != noNode ? subject.broker
                                  : selected != nullptr    ? *selected
                                                           : noNode);
    listTopics();
    arrange();
}

void PartitionsPage::listTopics() {
    const ViewPtr shown = viewer().sharedView();
    size_t total = 0;
    for (const cluster::TopicView& topic : shown->topics) {
        total += viewer().shows(topic) ? topic.partitions.size() : 0;
    }
    std::vector<Entry> entries;
    for (const cluster::TopicView& topic : shown->topics) {
        if (!viewer().shows(topic)) {
            continue;
        }
        entries.push_back({shown, &topic, nullptr});
        for (size_t i = 0;
             (total <= maxUnfolded || topic.name == chosen_.topic) && i < topic.partitions.size(); ++i) {
            entries.push_back({shown, &topic, &topic.partitions[i]});
        }
    }
    list_->setRows(std::move(entries));
    if (width() >= listFrom) {
        return;
    }
    QStringList names;
    for (const Entry& entry : list_->rows()) {
        // A topic whose partitions are folded away is reached by its first.
        if (entry.partition == nullptr || entry.partition->index > 0) {
            names << Format::name(
                {entry.topic->name, entry.partition != nullptr ? entry.partition->index : 0});
        }
    }
    brief_->offer(names);
    brief_->setCurrentText(Format::name(chosen_));
}

bool PartitionsPage::isShown(const Entry& entry) const {
    return entry.partition != nullptr ? chosen_ == TopicPartition{entry.topic->name, entry.partition->index}
                                      : selector().isSelected(TopicName{entry.topic->name});
}

Cell PartitionsPage::cellFor(const Entry& entry) const {
    const cluster::TopicView& topic = *entry.topic;
    if (entry.partition == nullptr) {
        return {Format::text(topic.name), Tone::Plain, Cell::Face::Strong, viewer().colorOf(topic.name)};
    }
    const cluster::PartitionView& partition = *entry.partition;
    const cluster::PartitionHealth health = cluster::healthOf(*entry.view, topic, partition);
    Status aside = Wording::partition(health);
    if (health == cluster::PartitionHealth::Healthy) {
        aside = Diagnosis::blockage(*entry.view, {topic.name, partition.index}).isEmpty()
                    ? Status{tr("leader %1").arg(raw(partition.leader)), Tone::Muted}
                    : Status{tr("blocked"), Tone::Warning};
    } else if (health == cluster::PartitionHealth::UnderReplicated ||
               health == cluster::PartitionHealth::BelowMinIsr) {
        aside.text = tr("%1/%2 in sync").arg(partition.isr.size()).arg(partition.replicas.size());
    }
    return {.text = tr("Partition %1").arg(partition.index),
            .tone = isShown(entry) ? Tone::Accent : Tone::Muted,
            .indent = 17,
            .aside = aside.text,
            .asideTone = aside.tone};
}

} // namespace vitrine::ui
