#include "ui/cluster/cluster_page.h"

#include "ui/dialogs/topic_dialogs.h"
#include "ui/widgets/controls.h"

#include <QScrollBar>

namespace vitrine::ui {
namespace {

/// Keeps one card for each face, at its place.
template <typename CardType, typename Face>
void presentCards(std::vector<CardType*>& cards, const std::vector<Face>& faces,
                  const std::vector<QRect>& places, Session& session, QWidget* canvas,
                  const auto&... context) {
    while (cards.size() > faces.size()) {
        cards.back()->hide();
        cards.back()->deleteLater();
        cards.pop_back();
    }
    for (size_t i = 0; i < faces.size(); ++i) {
        if (i == cards.size()) {
            cards.push_back(new CardType(session, canvas));
            cards.back()->show();
        }
        cards[i]->setGeometry(places[i]);
        cards[i]->present(faces[i], context...);
    }
}

} // namespace

ClusterPage::ClusterPage(Session& session)
    : SessionWidget(session), scroller_(new QScrollArea), canvas_(new QWidget),
      inbound_(new TrafficLane(canvas_)), outbound_(new TrafficLane(canvas_)), hint_(new NoTopics(session)),
      quorumHeading_(makeHeading()), producersHeading_(makeHeading(tr("Clients that write appear here."))),
      brokersHeading_(makeHeading()), consumersHeading_(makeHeading(tr("Consumer groups appear here."))) {
    setObjectName("clusterPage");
    hint_->setParent(canvas_);
    scroller_->setWidget(canvas_);
    scroller_->setFocusPolicy(Qt::NoFocus);
    column(0, this)->addWidget(scroller_);
    connect(scroller_->verticalScrollBar(), &QScrollBar::valueChanged, this, &ClusterPage::refresh,
            Qt::QueuedConnection);
}

ClusterPage::Heading ClusterPage::makeHeading(const QString& absence) {
    const Heading heading{Label::caption({}), Label::paragraph(absence)};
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
    const ClusterScene scene(session());
    ClusterLayout layout(scene.shape(), size());
    if (layout.size.height() > height()) {
        const int bar = scroller_->verticalScrollBar()->sizeHint().width() + 2;
        layout = ClusterLayout(scene.shape(), size() - QSize(bar, 0));
    }
    canvas_->resize(layout.size);
    layout.keepSidesInSight(scroller_->verticalScrollBar()->value());

    place(quorumHeading_, scene.quorumCaption, layout.quorum, false);
    place(brokersHeading_, tr("Brokers"), layout.brokerColumn, false);
    place(producersHeading_, scene.producersCaption, layout.producerColumn, scene.producers.empty());
    place(consumersHeading_, scene.consumersCaption, layout.consumerColumn, scene.consumers.empty());
    presentCards(controllers_, scene.controllers, layout.controllers, session(), canvas_);
    presentCards(brokers_, scene.brokers, layout.brokers, session(), canvas_, layout);
    presentCards(producers_, scene.producers, layout.producers, session(), canvas_);
    presentCards(consumers_, scene.consumers, layout.consumers, session(), canvas_);
    hint_->setGeometry(layout.hint);
    hint_->setVisible(layout.hint.isValid());

    inbound_->setGeometry(layout.inbound);
    outbound_->setGeometry(layout.outbound);
    inbound_->setCurves(curvesOf(scene, layout, true));
    outbound_->setCurves(curvesOf(scene, layout, false));
}

std::vector<Curve> ClusterPage::curvesOf(const ClusterScene& scene, const ClusterLayout& layout,
                                         bool inbound) const {
    const Selection& selection = session().selection();
    const bool tileSelected =
        std::holds_alternative<GroupName>(selection) || std::holds_alternative<ClientName>(selection);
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

void ClusterPage::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ClusterPage::mousePressEvent(QMouseEvent* /*event*/) {
    session().select({});
}

} // namespace vitrine::ui
