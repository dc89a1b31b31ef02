#include "ui/partitions/partitions_page.h"

#include "ui/dialogs/rewind_dialog.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"

namespace vitrine::ui {

PartitionsPage::PartitionsPage(Session& session)
    : SessionWidget(session), list_(new Table<Entry>("topics", tr("Topics and partitions"), 25)),
      send_(button("sendRecord", tr("Send a record…"))), heading_(new PageHeading(send_)),
      blockage_(new Blockage(session.performer)), lanes_(new ReplicaLanes(session.viewer, session.selector)),
      segmentsOwner_(new Label({}, sans(12), Tone::Muted)),
      segments_(new Table<SegmentRow>("segments", tr("Segments"), 23)),
      record_(new RecordDetail(session.viewer, session.selector)), content_(new QWidget),
      empty_(new NoTopics(session)) {
    setObjectName("partitionsPage");
    QHBoxLayout* sides = row(14, content_);
    sides->addWidget(makeList());
    sides->addWidget(makeDetail(), 1);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(content_);
    layout->addWidget(empty_);
    empty_->hide();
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
        selector().select(entry.partition != nullptr
                              ? Selection(TopicPartition{topic, entry.partition->index})
                              : TopicName{topic});
    };
    return panel;
}

QWidget* PartitionsPage::makeLanes() {
    auto* legend =
        new Label(tr("Scroll to zoom, click a record to open it, and drag a group’s marker to rewind it."),
                  sans(11), Tone::Muted);
    legend->explain(tr("Colours are leader epochs, and a cell shows the end of its key. Dashed: above the "
                       "high watermark. ×: not in the leader’s log. "
                       "Amber bar: in an open transaction. Struck through: aborted. Diamond: a commit or "
                       "abort marker. Rounded: a tombstone. Dot: removed by compaction."));
    legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* foot = row(4);
    foot->setContentsMargins(8, 0, 0, 0);
    foot->addWidget(legend, 1);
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

    connect(lanes_, &ReplicaLanes::picked, this, [this](std::optional<ReplicaLanes::Pick> pick) {
        segmentsPanel_->setVisible(!pick);
        record_->setVisible(pick.has_value());
        if (pick) {
            record_->present(pick->broker, chosen_, pick->offset);
        }
    });
    connect(lanes_, &ReplicaLanes::markerDropped, this, [this](const std::string& group, qint64 offset) {
        auto* dialog = new RewindDialog(performer(), this, group);
        dialog->propose(chosen_, Offset{offset});
        dialog->open();
    });
    return panel;
}

QWidget* PartitionsPage::makeDetail() {
    auto* segments = new Panel(tr("Segments"), Glossary::segment());
    segmentsPanel_ = segments;
    segments->heading().addWidget(segmentsOwner_, 1);
    segments->body().addWidget(segments_, 1);
    segments->setMinimumHeight(112);
    addSegmentColumns();

    auto* detail = new QWidget;
    QVBoxLayout* layout = column(10, detail);
    layout->addWidget(heading_);
    layout->addWidget(blockage_);
    layout->addWidget(makeLanes());
    layout->addWidget(segments, 1);
    layout->addWidget(record_, 1);
    record_->hide();
    connect(send_, &QPushButton::clicked, this,
            [this] { (new SendRecordDialog(session(), this, chosen_.topic))->open(); });
    return scrolling(detail);
}

bool PartitionsPage::choose() {
    const auto usable = [this](const TopicPartition& name) {
        return view().partition(name) != nullptr && viewer().shows(*view().topic(name.topic));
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
    if (usable(wanted)) {
        chosen_ = wanted;
    }
    for (auto topic = view().topics.begin(); !usable(chosen_) && topic != view().topics.end(); ++topic) {
        chosen_ = {topic->name, 0};
    }
    return usable(chosen_);
}

void PartitionsPage::refresh() {
    const bool any = choose();
    content_->setVisible(any);
    empty_->setVisible(!any);
    if (!any) {
        return;
    }
    const cluster::TopicView& topic = *view().topic(chosen_.topic);
    const cluster::PartitionView& partition = *view().partition(chosen_);
    const Status health = Wording::partition(cluster::healthOf(view(), topic, partition));
    heading_->present(
        Format::name(chosen_), health.text, health.tone,
        {partition.leader == noNode ? tr("no leader") : tr("leader %1").arg(raw(partition.leader)),
         tr("epoch %1").arg(Format::number(raw(partition.leaderEpoch))),
         tr("ISR %1").arg(Format::ids(partition.isr)), tr("retention %1").arg(Wording::retention(topic))});
    blockage_->present(chosen_);
    send_->setVisible(!topic.internal);
    lanes_->present(chosen_, height());
    listTopics();
    listSegments(partition);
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

void PartitionsPage::addSegmentColumns() {
    segments_->addColumn({tr("File"), 250}, [](const SegmentRow& row) {
        return Cell{.text = segmentFileName(row.baseOffset),
                    .face = Cell::Face::Mono,
                    .badge = row.isActive ? tr("active") : QString()};
    });
    segments_->addNumberColumn({tr("Offsets"), 0, 4}, &SegmentRow::offsets);
    segments_->addColumn(
        {tr("Size"), 0, 3, Qt::AlignRight},
        [](const SegmentRow& row) { return Cell{Format::bytes(row.bytes), Tone::Muted, Cell::Face::Mono}; },
        &SegmentRow::bytes);
    segments_->addTimeColumn(
        {tr("Newest record"), 0, 4, Qt::AlignRight}, &SegmentRow::maxTimestamp,
        [](Timestamp time) { return time == noTimestamp ? QString() : Format::clock(time); });
    segments_->keyOf = [](const SegmentRow& row) { return RowKey{.number = raw(row.baseOffset)}; };
}

// The selected broker's, or else the leader's.
void PartitionsPage::listSegments(const cluster::PartitionView& partition) {
    const bool showsFiles = viewer().capabilities().showsFiles;
    segments_->setPlaceholder(showsFiles ? tr("A partition gets its first file with its first record.")
                                         : tr("Kafka’s protocol does not show them."));
    const auto rank = [&](const cluster::ReplicaView& replica) {
        return std::tuple(replica.report != nullptr, selector().isSelected(replica.broker),
                          replica.broker == partition.leader);
    };
    const auto replica = std::ranges::max_element(partition.replicas, {}, rank);
    if (replica == partition.replicas.end() || !replica->report) {
        segmentsOwner_->clear();
        segments_->setRows({});
        return;
    }
    const auto report = replica->report;
    segmentsOwner_->setText(
        Format::dotted({tr("on broker %1").arg(raw(replica->broker)),
                        showsFiles ? tr("%Ln file(s)", nullptr, report->segmentCount) : QString(),
                        Format::bytes(report->bytes)}));
    std::vector<SegmentRow> rows;
    for (const SegmentReport& segment : report->segments | std::views::reverse) {
        const Offset end = rows.empty() ? report->logEnd : rows.back().baseOffset;
        rows.push_back({segment, end - segment.baseOffset, rows.empty()});
    }
    segments_->setRows(std::move(rows));
}

} // namespace vitrine::ui
