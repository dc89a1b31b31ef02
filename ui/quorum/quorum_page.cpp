#include "ui/quorum/quorum_page.h"

#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/model/wording.h"

#include <ranges>

namespace vitrine::ui {

namespace {

/// Solid up to its high watermark, and hollow from there to its end.
void paintLogBar(Shapes& painter, const QRectF& cell, const QuorumReport& quorum, Offset furthest,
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
    : SessionWidget(session), ring_(new QuorumRing(session.viewer, session.selector)),
      nodes_(new Table<NodeRow>("quorumNodes", tr("Each node’s place in the quorum"), 24)),
      fields_(new FieldTree), log_(new MetadataLog(session.viewer, *fields_)),
      sideTitle_(new Label(tr("Elections"), sans(13, QFont::DemiBold))),
      elections_(new EventTable(session.selector, "elections", tr("Elections"), Cell::Face::Small)) {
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
    log_->setMinimumHeight(170);
    side->setMinimumHeight(130);
    bottom_ = row(10);
    bottom_->addWidget(log_, 5);
    bottom_->addWidget(side, 4);

    auto* content = new QWidget;
    QVBoxLayout* layout = column(10, content);
    layout->addWidget(top, 2);
    layout->addLayout(bottom_, 3);
    column(0, this)->addWidget(scrolling(content));

    addNodeColumns();
    connect(log_, &MetadataLog::turned, this, &QuorumPage::refresh);
    connect(log_, &MetadataLog::chosen, this, [this](const QString& title) {
        sideTitle_->setText(title.isEmpty() ? tr("Elections") : title);
        elections_->setVisible(title.isEmpty());
        fields_->setVisible(!title.isEmpty());
    });
}

std::vector<Spot> QuorumPage::spots() const {
    if (pointer().kind == scenario::Pointer::Kind::Event) {
        return elections_->spotsOf(
            [this](const EventPtr& logged) { return logged->event.id == pointer().id; });
    }
    if (pointer().kind != scenario::Pointer::Kind::Node) {
        return {};
    }
    const auto node = static_cast<NodeId>(pointer().id);
    std::vector<Spot> found = nodes_->spotsOf([node](const NodeRow& row) { return row.id == node; });
    if (const QRectF disc = ring_->areaOf(node); disc.isValid()) {
        found.push_back({ring_, disc.adjusted(-3, -3, 3, 3) & ring_->rect()});
    }
    return found;
}

std::vector<Spot> QuorumPage::context() const {
    return spots().empty() ? std::vector<Spot>() : std::vector{nodes_->titles(), Spot::of(ring_)};
}

void QuorumPage::resizeEvent(QResizeEvent* /*event*/) {
    enum Column : uint8_t { Vote = 3, Log, End };
    ring_->setFixedWidth(width() < 680 ? 168 : 216);
    nodes_->showColumnIf(Vote, width() >= 640);
    nodes_->showColumnIf(Log, width() >= 640);
    nodes_->showColumnIf(End, width() >= 560);
    bottom_->setDirection(width() < 680 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void QuorumPage::refresh() {
    listNodes();
    ring_->update();
    const auto source = std::ranges::max_element(view().nodes, {}, [this](const cluster::NodeView& node) {
        return std::tuple(selector().isSelected(node.id), view().activeController == node.id,
                          node.quorum ? node.quorum->logEnd : noOffset);
    });
    if (source != view().nodes.end()) {
        log_->present(*source);
    }
}

void QuorumPage::listNodes() {
    std::vector<NodeRow> voters;
    std::vector<NodeRow> observers;
    furthest_ = {};
    for (const cluster::NodeView& node : view().nodes) {
        const QuorumReport quorum = node.quorum.value_or(QuorumReport());
        furthest_ = std::max(furthest_, quorum.logEnd);
        (node.controller ? voters : observers)
            .push_back({node.id, Wording::node(view(), node.id), Wording::quorumRole(view(), node), quorum,
                        isRunning(view(), node.id), !node.controller && observers.empty()});
    }
    voters.insert(voters.end(), observers.begin(), observers.end());
    nodes_->setRows(std::move(voters));
}

void QuorumPage::addNodeColumns() {
    const auto logEnd = [](const NodeRow& row) { return raw(row.quorum.logEnd); };
    nodes_->addColumn({tr("Node"), 112},
                      [](const NodeRow& row) { return Cell{row.name, Tone::Plain, Cell::Face::Strong}; });
    nodes_->addColumn({tr("Role"), 0, 5, Qt::AlignLeft, Glossary::role()},
                      [](const NodeRow& row) { return Cell{row.role.text, row.role.tone}; });
    nodes_->addNumberColumn(
        {.title = tr("Epoch"), .width = 52, .meaning = Glossary::quorumEpoch()},
        [](const NodeRow& row) { return raw(row.quorum.epoch); }, Tone::Plain);
    nodes_->addColumn({tr("Vote"), 50, 0, Qt::AlignRight,
                       tr("The controller that it voted for. It has one vote in each epoch, and writes that "
                          "to disk before it answers.")},
                      [](const NodeRow& row) {
                          const NodeId vote = row.quorum.votedFor;
                          return Cell{vote == noNode ? QString() : Format::id(vote), Tone::Muted,
                                      Cell::Face::Mono};
                      });
    nodes_->addColumn(
        {tr("Log"), 0, 4, Qt::AlignLeft,
         tr("Its copy of the metadata log. The solid part is what it knows to be committed, which means that "
            "a majority has it.")},
        [this](const NodeRow& row) {
            return Cell{.text = tr("from %1, committed up to %2")
                                    .arg(Format::number(row.quorum.logStart),
                                         Format::number(row.quorum.highWatermark)),
                        .paint = [this, &row](Shapes& painter, const QRectF& cell) {
                            paintLogBar(painter, cell, row.quorum, furthest_, row.alive);
                        }};
        },
        logEnd);
    nodes_->addColumn(
        {tr("End"), 0, 4, Qt::AlignRight, Glossary::logEnd()},
        [this](const NodeRow& row) {
            const QString end = Format::number(row.quorum.logEnd);
            const int64_t behind = furthest_ - row.quorum.logEnd;
            return Cell{behind > 0 ? tr("%1 (−%2)").arg(end, Format::number(behind)) : end,
                        behind > 0 ? Tone::Warning : Tone::Muted, Cell::Face::Mono};
        },
        logEnd);
    nodes_->keyOf = [](const NodeRow& row) { return RowKey{.number = raw(row.id)}; };
    nodes_->isMarked = [this](const NodeRow& row) { return selector().isSelected(row.id); };
    nodes_->isRuled = &NodeRow::isFirstObserver;
    nodes_->onChosen = [this](const NodeRow& row) { selector().select(row.id); };
}

void QuorumPage::refreshEvents() {
    using namespace events;
    std::vector<EventPtr> elections;
    for (const EventPtr& logged : viewer().events().entries() | std::views::reverse) {
        if (is<ElectionStarted, ControllerElected, ControllerResigned>(logged->event.body)) {
            elections.push_back(logged);
        }
    }
    elections_->setRows(std::move(elections));
}

} // namespace vitrine::ui
