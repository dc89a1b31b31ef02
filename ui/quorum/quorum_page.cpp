#include "ui/quorum/quorum_page.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

#include <ranges>

namespace vitrine::ui {

namespace {

/// Solid up to its high watermark, and hollow from there to its end.
void paintLogBar(Painter& painter, const QRectF& cell, const QuorumReport& quorum, Offset furthest,
                 bool alive) {
    const QRectF track = cell.adjusted(8, 7, -8, -7);
    const auto x = [&](Offset offset) {
        return track.left() + (track.width() * static_cast<double>(raw(offset)) /
                               static_cast<double>(std::max<int64_t>(raw(furthest), 1)));
    };
    const auto between = [&](Offset from, Offset to) {
        return QRectF(QPointF(x(from), track.top()), QPointF(x(to), track.bottom()));
    };
    const Offset committed =
        std::clamp(quorum.highWatermark, quorum.logStart, std::max(quorum.logStart, quorum.logEnd));
    painter.box(track, 2, faded(colors().border, 0.5));
    painter.box(between(Offset{}, quorum.logStart), 2, faded(colors().accent, 0.3));
    painter.box(between(quorum.logStart, committed), 2, faded(colors().accent, alive ? 0.9 : 0.35));
    if (quorum.logEnd > committed) {
        painter.box(between(committed, quorum.logEnd).adjusted(-2, 0, 0, 0), 2, faded(colors().warning, 0.25),
                    QPen(colors().warning, 1));
    }
}

} // namespace

QuorumPage::QuorumPage(Session& session)
    : SessionWidget(session), ring_(new QuorumRing(session)),
      nodes_(new Table(
          "quorumNodes", tr("Each node’s place in the quorum"),
          {{tr("Node"), 112},
           {tr("Role"), 0, 5, Qt::AlignLeft, Glossary::role()},
           {tr("Epoch"), 52, 0, Qt::AlignRight, Glossary::quorumEpoch()},
           {tr("Vote"), 50, 0, Qt::AlignRight,
            tr("Whom it voted for in this epoch. It has one vote, which it syncs to its disk.")},
           {tr("Log"), 0, 4, Qt::AlignLeft, tr("Solid where it knows that a majority has the records.")},
           {tr("End"), 0, 4, Qt::AlignRight, Glossary::logEnd()}},
          24)),
      fields_(new FieldTree), log_(new MetadataLog(session, *fields_)),
      sideTitle_(new Label(tr("Elections"), sans(13, QFont::DemiBold))),
      elections_(new Table("elections", tr("Elections"), {{.width = 76}, {}}, 23)) {
    setObjectName("quorumPage");
    auto* top = new Panel(tr("KRaft quorum"), Glossary::quorum());
    QHBoxLayout* parts = row(8);
    parts->addWidget(ring_);
    parts->addWidget(nodes_, 1);
    top->body().addLayout(parts, 1);
    top->setMinimumHeight(222);

    auto* side = new Panel;
    side->heading().setContentsMargins(8, 2, 8, 0);
    side->heading().addWidget(sideTitle_);
    side->body().addWidget(elections_, 1);
    side->body().addWidget(fields_, 1);
    fields_->hide();
    elections_->setPlaceholder(tr("None among the recent events."));
    log_->setMinimumHeight(170);
    QHBoxLayout* bottom = row(10);
    bottom->addWidget(log_, 5);
    bottom->addWidget(side, 4);

    auto* content = new QWidget;
    QVBoxLayout* layout = column(10, content);
    layout->addWidget(top, 2);
    layout->addLayout(bottom, 3);
    column(0, this)->addWidget(scrolling(content));

    connect(nodes_, &Table::chosen, this,
            [this, &session](size_t index) { session.select(listed_.at(index)); });
    connect(elections_, &Table::chosen, this,
            [this, &session](size_t index) { session.select(EventId{told_.at(index)->event.id}); });
    connect(&session, &Session::eventsChanged, this, [this] { stale_ = true; });
    connect(log_, &MetadataLog::chosen, this, [this](const QString& title) {
        sideTitle_->setText(title.isEmpty() ? tr("Elections") : title);
        elections_->setVisible(title.isEmpty());
        fields_->setVisible(!title.isEmpty());
    });
}

void QuorumPage::refresh() {
    listNodes();
    ring_->update();
    if (std::exchange(stale_, false)) {
        listElections();
    }
    const auto source = std::ranges::max_element(view().nodes, {}, [this](const cluster::NodeView& node) {
        return std::tuple(session().selection() == Selection(node.id), view().activeController == node.id,
                          node.quorum ? node.quorum->logEnd : noOffset);
    });
    if (source != view().nodes.end()) {
        log_->present(*source);
    }
}

void QuorumPage::listNodes() {
    Offset furthest{};
    listed_.clear();
    for (const cluster::NodeView& node : view().nodes) {
        listed_.push_back(node.id);
        furthest = node.quorum ? std::max(furthest, node.quorum->logEnd) : furthest;
    }
    std::ranges::stable_partition(listed_,
                                  [this](NodeId id) { return view().node(id)->controller.has_value(); });
    nodes_->setRows(listed_.size(), [ids = listed_, shown = session().sharedView(), furthest,
                                     selection = session().selection()](size_t index) {
        TableRow row = rowFor(*shown, *shown->node(ids[index]), furthest);
        row.selected = selection == Selection(ids[index]);
        row.ruled =
            index > 0 && !shown->node(ids[index])->controller && shown->node(ids[index - 1])->controller;
        return row;
    });
}

TableRow QuorumPage::rowFor(const cluster::ClusterView& shown, const cluster::NodeView& node,
                            Offset furthest) {
    const Status role = Wording::quorumRole(shown, node);
    const QuorumReport quorum = node.quorum.value_or(QuorumReport());
    const int64_t behind = furthest - quorum.logEnd;
    return {
        {{Wording::node(shown, node.id), Tone::Plain, Cell::Face::Strong},
         {role.text, role.tone},
         {Format::number(raw(quorum.epoch)), Tone::Plain, Cell::Face::Mono},
         {quorum.votedFor == noNode ? QString() : Format::id(quorum.votedFor), Tone::Muted, Cell::Face::Mono},
         {.text = tr("from %1, committed up to %2")
                      .arg(Format::number(quorum.logStart), Format::number(quorum.highWatermark)),
          .paint =
              [=, alive = isRunning(shown, node.id)](Painter& painter, const QRectF& cell) {
                  paintLogBar(painter, cell, quorum, furthest, alive);
              }},
         {behind > 0 ? tr("%1 (−%2)").arg(Format::number(quorum.logEnd), Format::number(behind))
                     : Format::number(quorum.logEnd),
          behind > 0 ? Tone::Warning : Tone::Muted, Cell::Face::Mono}}};
}

void QuorumPage::listElections() {
    told_.clear();
    std::ranges::copy_if(session().events().entries() | std::views::reverse, std::back_inserter(told_),
                         [](const ToldPtr& told) {
                             const events::Body& body = told->event.body;
                             return std::holds_alternative<events::ElectionStarted>(body) ||
                                    std::holds_alternative<events::ControllerElected>(body) ||
                                    std::holds_alternative<events::ControllerResigned>(body);
                         });
    elections_->setRows(told_.size(), [all = told_](size_t index) {
        const Told& told = *all[index];
        return TableRow{{{Format::clock(told.event.time), Tone::Muted, Cell::Face::Mono},
                         {.text = told.what, .face = Cell::Face::Small, .dot = colorOf(told.tone)}}};
    });
}

} // namespace vitrine::ui
