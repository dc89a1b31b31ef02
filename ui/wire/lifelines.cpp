#include "ui/wire/lifelines.h"

#include "core/kafka/protocol/api_key.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QHelpEvent>
#include <cmath>

namespace vitrine::ui {

QString nameOf(const cluster::ClusterView& view, const Party& party) {
    const auto* node = std::get_if<NodeId>(&party);
    return node != nullptr ? Wording::node(view, *node) : Wording::client(std::get<std::string>(party));
}

QString apiOf(const WireMessage& message) {
    return Format::text(protocol::apiName(protocol::ApiKey{message.apiKey}));
}

std::vector<Party> inDiagramOrder(const std::set<Party>& parties) {
    std::vector<Party> ordered(parties.begin(), parties.end());
    std::ranges::stable_partition(
        ordered, [](const Party& party) { return std::holds_alternative<std::string>(party); });
    return ordered;
}

void Arrow::paint(Shapes& painter, const QRectF& area) const {
    const auto x = [&](size_t party) {
        return std::round(area.left() + (area.width() * (static_cast<double>(party) + 0.5) /
                                         static_cast<double>(parties))) +
               0.5;
    };
    for (size_t party = 0; party < parties; ++party) {
        painter.fill(QRectF(x(party) - 0.5, area.top(), 1, area.height()),
                     faded(colors().border, party == from || party == to ? 1 : 0.45));
    }
    const QColor color = colorOf(tone);
    const double y = std::round(area.bottom()) - 6.5;
    painter.arrow({x(from) + (from == to ? 24 : 0), y}, {x(to), y},
                  isResponse ? dashed(color) : QPen(color, 1));
    const double wide = std::min(textWidth(label, sans(11)), area.width());
    const double left = std::min(((x(from) + x(to)) / 2) - (wide / 2), area.right() - wide);
    painter.text(QRectF(std::max(left, area.left()), area.top() + 3, wide, 15), label, sans(11), color);
}

PartyHeader::PartyHeader() {
    setObjectName("parties");
    setAccessibleName(tr("Parties"));
}

void PartyHeader::present(const cluster::ClusterView& view, const std::vector<Party>& parties, int indent) {
    indent_ = indent;
    names_.clear();
    QStringList spoken;
    for (const Party& party : parties) {
        const auto* node = std::get_if<NodeId>(&party);
        spoken << names_.emplace_back(nameOf(view, party), node != nullptr ? Format::id(*node) : QString())
                      .whole;
    }
    setAccessibleDescription(Format::dotted(spoken));
    resizeEvent(nullptr);
    update();
}

void PartyHeader::resizeEvent(QResizeEvent* /*event*/) {
    setFixedHeight(isStaggered() ? 46 : 30);
}

double PartyHeader::share() const {
    constexpr int scrollBar = 10;
    return (width() - indent_ - scrollBar) / static_cast<double>(std::max<size_t>(names_.size(), 1));
}

QRectF PartyHeader::placeOf(size_t index) const {
    const QRectF place(indent_ + (share() * static_cast<double>(index)) + 1, 2, share() - 2, 24);
    if (!isStaggered()) {
        return place;
    }
    return QRectF(place.left() - (share() / 2), index % 2 == 0 ? 1 : 23, place.width() + share(), 20)
        .intersected(rect());
}

bool PartyHeader::event(QEvent* event) {
    for (size_t index = 0; event->type() == QEvent::ToolTip && index < names_.size(); ++index) {
        if (placeOf(index).contains(static_cast<QHelpEvent*>(event)->pos())) {
            setToolTip(Format::tooltip(names_[index].whole));
        }
    }
    return QWidget::event(event);
}

void PartyHeader::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    for (size_t index = 0; index < names_.size(); ++index) {
        const auto& [whole, brief] = names_[index];
        const QRectF place = placeOf(index);
        const QFont font = sans(isStaggered() ? 10 : 12, QFont::Medium);
        const bool fits = textWidth(whole, font) <= place.width() - 4;
        painter.box(place, 6, brief.isEmpty() ? colors().selected : colors().raised);
        // Clients of one family differ at the end of their names.
        painter.text(place,
                     fits || brief.isEmpty()
                         ? QFontMetricsF(font).elidedText(whole, Qt::ElideLeft, place.width() - 4)
                         : brief,
                     font, colors().text, Qt::AlignHCenter);
    }
}

} // namespace vitrine::ui
