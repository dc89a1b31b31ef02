#include "ui/cluster/cluster_page.h"

#include "ui/dialogs/topic_dialogs.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"
#include "ui/widgets/controls.h"

#include <QScrollBar>

namespace vitrine::ui {
namespace {

/// Keeps one card for each face, at its place. `make` gives a new card.
template <typename CardType, typename Face>
void presentCards(std::vector<CardType*>& cards, const std::vector<Face>& faces,
                  const std::vector<QRect>& places, const auto& make, const auto&... context) {
    while (cards.size() > faces.size()) {
        cards.back()->hide();
        cards.back()->deleteLater();
        cards.pop_back();
    }
    for (size_t i = 0; i < faces.size(); ++i) {
        if (i == cards.size()) {
            cards.push_back(make());
            cards.back()->show();
        }
        cards[i]->setGeometry(places[i]);
        cards[i]->present(faces[i], context...);
    }
}

} // namespace

ClusterPage::ClusterPage(Session& session)
    : SessionWidget(session), scroller_(new QScrollArea), canvas_(new QWidget),
      inbound_(new TrafficLane(canvas_)), outbound_(new TrafficLane(canvas_)),
      overlay_(new FaultOverlay(canvas_)), player_(new JourneyPlayer(canvas_)), ghost_(new Note),
      filter_(named(new QLineEdit, "topicFilter", tr("Filter topics by name"))), legend_(new ClusterLegend),
      allBrokers_(named(new QWidget(canvas_), "brokers", tr("Brokers"))), hint_(new NoTopics(session)),
      quorumHeading_(makeHeading(Glossary::quorum())), producersHeading_(makeHeading(Glossary::producer())),
      brokersHeading_(makeHeading(Glossary::broker())),
      consumersHeading_(makeHeading(Glossary::group(), tr("Consumer groups appear here."))) {
    setObjectName("clusterPage");
    hint_->setParent(canvas_);
    scroller_->setWidget(canvas_);
    scroller_->setFocusPolicy(Qt::NoFocus);
    ghost_->setParent(canvas_);
    ghost_->hide();
    ghost_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* layout = column(8, this);
    layout->addWidget(player_);
    layout->addWidget(filter_);
    layout->addWidget(scroller_, 1);
    layout->addWidget(legend_);
    filter_->setPlaceholderText(tr("Filter topics by name"));
    filter_->setClearButtonEnabled(true);
    filter_->setFixedWidth(220);
    filter_->hide();
    connect(filter_, &QLineEdit::textChanged, this, &ClusterPage::refresh);
    connect(player_, &JourneyPlayer::backWanted, this, &ClusterPage::journeyWanted);
    connect(player_, &JourneyPlayer::moved, this, [this](const QRect& place) {
        place.isValid() ? scroller_->ensureVisible(place.center().x(), place.center().y()) : refresh();
    });
    connect(&session.viewer, &Viewer::replaced, player_, &JourneyPlayer::stop);
    connect(scroller_->verticalScrollBar(), &QScrollBar::valueChanged, this, &ClusterPage::refresh,
            Qt::QueuedConnection);
}

QSize ClusterPage::presentBars(const ClusterScene& scene, const std::vector<Replication::Link>& links) {
    filter_->setVisible(scene.isCrowded);
    legend_->present(scene, links, view().faults);
    const int legend = legend_->heightForWidth(width());
    legend_->setVisible(legend > 0 && height() - legend >= 300);
    const auto taken = [](bool isShown, int height) { return QSize(0, isShown ? height + 8 : 0); };
    return size() - taken(scene.isCrowded, filter_->sizeHint().height()) -
           taken(!legend_->isHidden(), legend) -
           taken(player_->journey() != nullptr, player_->sizeHint().height());
}

void ClusterPage::drag(NodeId from, const TopicPartition& partition, QPoint position, bool dropped) {
    const auto card = std::ranges::find_if(
        brokers_, [&](const BrokerCard* each) { return each->geometry().contains(position); });
    const NodeId to = card != brokers_.end() ? (*card)->face().id : from;
    const cluster::PartitionView* current = view().partition(partition);
    std::vector<NodeId> replicas;
    for (const cluster::ReplicaView& replica :
         current != nullptr ? current->replicas : std::vector<cluster::ReplicaView>()) {
        replicas.push_back(replica.broker == from ? to : replica.broker);
    }
    const bool fits = to != from && std::ranges::count(replicas, to) == 1;
    if (dropped) {
        ghost_->hide();
        if (fits && !viewer().capabilities().controlsNodes) {
            // A slip of the mouse must not move somebody's terabytes.
            (new ReassignDialog(performer(), this, partition))->open();
        } else if (fits) {
            performer().perform(cluster::actions::Reassign{partition, replicas});
        }
        return;
    }
    const QString name = Format::name(partition);
    ghost_->say(fits         ? tr("Move this replica of %1 to broker %2").arg(name, Format::id(to))
                : to != from ? tr("Broker %1 already has %2").arg(Format::id(to), name)
                             : tr("Drop %1 on another broker").arg(name),
                fits ? Tone::Good : Tone::Muted);
    const int wide = static_cast<int>(textWidth(ghost_->text(), ghost_->font())) + 28;
    ghost_->setGeometry(std::min(position.x() + 12, canvas_->width() - wide), position.y() + 12, wide,
                        ghost_->heightForWidth(wide));
    ghost_->raise();
}

ClusterPage::Heading ClusterPage::makeHeading(const QString& meaning, const QString& absence) {
    const Heading heading{Label::caption({}), Label::paragraph(absence)};
    heading.caption->explain(meaning);
    heading.absence->setFont(sans(12));
    heading.absence->setAlignment(Qt::AlignTop);
    heading.caption->setParent(canvas_);
    heading.absence->setParent(canvas_);
    return heading;
}

void ClusterPage::place(const Heading& heading, const QString& text, const QRect& column, bool empty) {
    constexpr int height = ClusterLayout::captionHeight;
    heading.caption->setText(text);
    heading.caption->setGeometry(column.left(), column.top() - height, column.width(), height - 4);
    heading.absence->setGeometry(column);
    heading.absence->setVisible(empty);
}

void ClusterPage::refresh() {
    const ClusterScene scene(viewer(), alerts(), filter_->text().trimmed().toStdString());
    const std::vector<Replication::Link> links = replicationLinks();
    const QSize room = presentBars(scene, links);
    ClusterShape shape = scene.shape();
    shape.isCompact = pointer().kind != scenario::Pointer::Kind::Nothing;
    ClusterLayout layout(shape, room);
    if (layout.size.height() > room.height()) {
        const int bar = scroller_->verticalScrollBar()->sizeHint().width() + 2;
        layout = ClusterLayout(shape, room - QSize(bar, 0));
    }
    canvas_->resize(layout.size);
    layout.keepSidesInSight(scroller_->verticalScrollBar()->value());

    place(quorumHeading_, scene.controllers.empty() ? QString() : scene.quorumCaption, layout.quorum, false);
    place(brokersHeading_, tr("Brokers"), layout.brokerColumn, false);
    producersHeading_.absence->setText(viewer().capabilities().showsClients
                                           ? tr("Clients that write appear here.")
                                           : tr("This cluster does not show which clients write."));
    place(producersHeading_, scene.producersCaption, layout.producerColumn, scene.producers.empty());
    place(consumersHeading_, scene.consumersCaption, layout.consumerColumn, scene.consumers.empty());
    const auto makeController = [this] { return new ControllerCard(performer(), selector(), canvas_); };
    const auto makeBroker = [this] {
        auto* card = new BrokerCard(performer(), selector(), canvas_);
        connect(card, &BrokerCard::dragged, this, &ClusterPage::drag);
        return card;
    };
    const auto makeTile = [this] { return new TileCard(selector(), canvas_); };
    presentCards(controllers_, scene.controllers, layout.controllers, makeController);
    presentCards(brokers_, scene.brokers, layout.brokers, makeBroker, layout);
    presentCards(producers_, scene.producers, layout.producers, makeTile);
    presentCards(consumers_, scene.consumers, layout.consumers, makeTile);
    overlay_->present(view().faults, scene, layout);
    allBrokers_->setGeometry(layout.brokerColumn);
    hint_->setGeometry(layout.hint);
    hint_->setVisible(layout.hint.isValid());

    inbound_->setGeometry(layout.inbound);
    outbound_->setGeometry(layout.outbound);
    inbound_->setMoving(playback().isAdvancing());
    outbound_->setMoving(playback().isAdvancing());
    inbound_->setCurves(curvesOf(scene, layout, true));
    std::vector<Curve> curves = curvesOf(scene, layout, false);
    std::ranges::copy(arrowsOf(links, scene, layout), std::back_inserter(curves));
    outbound_->setCurves(std::move(curves));
    if (player_->journey() != nullptr) {
        player_->place([&](const JourneyParty& party) { return placeOf(party, scene, layout); });
    }
}

QRect ClusterPage::placeOf(const JourneyParty& party, const ClusterScene& scene,
                           const ClusterLayout& layout) const {
    if (party.kind != JourneyParty::Kind::Broker) {
        const bool writes = party.kind == JourneyParty::Kind::Producer;
        const std::vector<TileFace>& tiles = writes ? scene.producers : scene.consumers;
        const auto tile =
            std::ranges::find(tiles,
                              party.kind == JourneyParty::Kind::Group ? Selection(GroupName{party.name})
                                                                      : ClientName{party.name},
                              &TileFace::subject);
        return tile != tiles.end()
                   ? (writes ? layout.producers : layout.consumers)[static_cast<size_t>(tile - tiles.begin())]
                   : (writes ? producersHeading_ : consumersHeading_).caption->geometry();
    }
    const auto card =
        std::ranges::find(brokers_, party.broker, [](const BrokerCard* each) { return each->face().id; });
    return card != brokers_.end() ? (*card)->geometry() : brokersHeading_.caption->geometry();
}

std::vector<Curve> ClusterPage::curvesOf(const ClusterScene& scene, const ClusterLayout& layout,
                                         bool inbound) const {
    const Selection& selection = selector().selection();
    const bool tileSelected = is<GroupName, ClientName>(selection);
    std::vector<Curve> curves;
    for (const Stream& stream : inbound ? scene.inbound : scene.outbound) {
        const int tile =
            (inbound ? layout.producers : layout.consumers)[stream.tile].center().y() - layout.inbound.top();
        const int broker = layout.rowCenter(stream.broker, stream.row) - layout.inbound.top();
        curves.push_back(
            {.fromY = inbound ? tile : broker,
             .toY = inbound ? broker : tile,
             .color = stream.color,
             .dimmed = tileSelected &&
                       (inbound ? scene.producers : scene.consumers)[stream.tile].subject != selection,
             .dots = Curve::dotsFor(stream.bytesPerSecond)});
    }
    return curves;
}

std::vector<Replication::Link> ClusterPage::replicationLinks() {
    const auto* partition = std::get_if<TopicPartition>(&selector().selection());
    const auto* topic = std::get_if<TopicName>(&selector().selection());
    return replication_.linksIn(viewer().sharedView(), [&](const cluster::TopicView& each, int32_t index) {
        return partition != nullptr ? partition->partition == index && partition->topic == each.name
               : topic != nullptr   ? topic->name == each.name
                                    : viewer().shows(each);
    });
}

std::vector<Curve> ClusterPage::arrowsOf(const std::vector<Replication::Link>& links,
                                         const ClusterScene& scene, const ClusterLayout& layout) const {
    constexpr size_t mostAtOnce = 12;
    const auto placeOfBroker = [&](NodeId id) {
        return howMany(std::ranges::find(scene.brokers, id, &NodeFace::id) - scene.brokers.begin());
    };
    const bool isBrokerSelected = std::ranges::any_of(
        scene.brokers, [this](const NodeFace& each) { return selector().isSelected(each.id); });
    const int count = howMany(scene.brokers);
    std::vector<Curve> arrows;
    for (const Replication::Link& link : links) {
        const int from = placeOfBroker(link.leader);
        const int to = placeOfBroker(link.follower);
        if (std::max(from, to) == count) {
            continue;
        }
        // The arrows nest: the further one goes, the further out it lies, and one that goes up lies outside
        // its twin.
        const double depth = (std::abs(to - from) - (to < from ? 0.0 : 0.5)) / (count - 1);
        const auto endAt = [&](int broker, int other) {
            const QRect& card = layout.brokers[static_cast<size_t>(broker)];
            const int shift = qRound((1.15 - depth) * (card.height() - 16) / 2);
            return card.center().y() + (other > broker ? shift : -shift) - layout.outbound.top();
        };
        const bool isSelected = selector().isSelected(link.leader) || selector().isSelected(link.follower);
        arrows.push_back({.fromY = endAt(from, to),
                          .toY = endAt(to, from),
                          .color = link.isBehind ? colors().warning : colors().good,
                          .dimmed = !isSelected && (isBrokerSelected || links.size() > mostAtOnce),
                          .dots = HeatMap::heatOf(link.recordsPerSecond),
                          .reach = 8 + qRound(depth * (std::min(layout.outbound.width(), 52) - 12))});
    }
    return arrows;
}

void ClusterPage::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ClusterPage::mousePressEvent(QMouseEvent* /*event*/) {
    selector().select({});
}

} // namespace vitrine::ui
