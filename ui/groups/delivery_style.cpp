#include "ui/groups/delivery_style.h"

#include "ui/model/format.h"
#include "ui/model/wording.h"

#include <QPainterPath>

#include <algorithm>

namespace vitrine::ui {

namespace {

constexpr double deliveryLineHeight = 15;

QColor colorOfLook(DeliveryLook look) {
    const Colors& c = colors();
    return std::array{c.muted, c.accent, c.warning, c.good, c.bad, c.bad, c.faint, c.muted}.at(raw(look));
}

/// The greens come last, since green also means accepted.
QColor colorOfNthHolder(size_t index) {
    constexpr std::array<size_t, Colors::topicCount> order{0, 1, 3, 5, 2, 4};
    return colors().topics.at(order.at(index % order.size()));
}

/// Within a square from -1 to 1. Empty for a look that has none.
QPainterPath signOf(DeliveryLook look) {
    QPainterPath sign;
    const auto stroke = [&sign](const QPolygonF& points) { sign.addPolygon(points); };
    if (look == DeliveryLook::Accepted) {
        stroke({{-0.9, 0.05}, {-0.3, 0.65}, {0.9, -0.65}});
    } else if (look == DeliveryLook::Archived) {
        stroke({{-0.7, -0.7}, {0.7, 0.7}});
        stroke({{-0.7, 0.7}, {0.7, -0.7}});
    } else if (look == DeliveryLook::Archiving) {
        stroke({{-0.9, 0}, {0.9, 0}});
        stroke({{0.2, -0.7}, {0.9, 0}, {0.2, 0.7}});
    } else if (look == DeliveryLook::Skipped) {
        stroke({{-0.7, 0}, {0.7, 0}});
    } else if (look == DeliveryLook::Returned) {
        const QRectF ring(-0.85, -0.85, 1.7, 1.7);
        sign.arcMoveTo(ring, 200);
        sign.arcTo(ring, 200, 310);
        stroke({{-0.9, -1}, {-0.8, -0.35}, {-0.15, -0.4}});
    }
    return sign;
}

void paintSign(Painter& painter, QPointF center, double radius, DeliveryLook look) {
    const QTransform place(radius, 0, 0, radius, center.x(), center.y());
    painter.strokePath(place.map(signOf(look)), QPen(colorOfLook(look), radius < 5 ? 1.4 : 2, Qt::SolidLine,
                                                     Qt::RoundCap, Qt::RoundJoin));
}

void paintPadlock(Painter& painter, QPointF center, const QColor& color) {
    painter.box({center.x() - 2.8, center.y() - 5, 5.6, 8}, 2.2, Qt::NoBrush, QPen(color, 1.2));
    painter.box({center.x() - 4, center.y() - 1, 8, 5.5}, 1.2, color);
}

void paintDeliveryPill(Painter& painter, const QRectF& area, const QString& text, const QColor& color) {
    painter.box(area, area.height() / 2, color);
    painter.text(area, text, sans(10, QFont::Bold), colors().panel, Qt::AlignHCenter);
}

} // namespace

DeliveryStyle::DeliveryStyle(const cluster::GroupView& group, Timestamp now) : now_(now) {
    for (const MemberReport& member : group.members) {
        holders_.push_back({member.memberId, Wording::member(group.members, member)});
    }
    std::ranges::stable_sort(holders_, {}, &Holder::name);
    for (const cluster::GroupPartitionView& progress : group.partitions) {
        if (progress.window && progress.window->lockMs > 0) {
            lockMs_ = progress.window->lockMs;
            deliveryLimit_ = progress.window->deliveryLimit;
        }
    }
}

QString DeliveryStyle::nameOf(const std::string& memberId) const {
    const auto found = std::ranges::find(holders_, memberId, &Holder::memberId);
    return found != holders_.end() ? found->name : QString();
}

QColor DeliveryStyle::colorOfHolder(const std::string& memberId) const {
    const auto found = std::ranges::find(holders_, memberId, &Holder::memberId);
    return found != holders_.end() ? colorOfNthHolder(static_cast<size_t>(found - holders_.begin()))
                                   : colors().muted;
}

QString DeliveryStyle::lockLeft(const DeliveryRun& run) const {
    return tr("%L1 s").arg((std::max<int64_t>(run.lockedUntil - now_, 0) + 999) / 1000);
}

void DeliveryStyle::paint(Painter& painter, const DeliveryCell& cell) const {
    const bool isHeld = cell.look == DeliveryLook::Held;
    const QColor color = isHeld ? colorOfHolder(cell.run.member) : colorOfLook(cell.look);
    paintGround(painter, cell.area, cell.look, color);
    if (cell.area.width() >= 11) {
        paintWords(painter, cell, isHeld ? colors().card : color);
    }
    if (isHeld && lockMs_ > 0) {
        paintLock(painter, cell);
    }
    paintDeliveries(painter, cell);
}

void DeliveryStyle::paintGround(Painter& painter, const QRectF& area, DeliveryLook look,
                                const QColor& color) {
    using enum DeliveryLook;
    // Too thin for a sign, so its height tells the state: what is finished sinks, and what is not stands.
    if (area.width() < 11) {
        const double top = look == Accepted || look == Skipped ? 0.82 : look >= Archiving ? 0.5 : 0;
        const double bottom = look == Returned ? 0.5 : 0;
        painter.fill(area.adjusted(0, area.height() * top, 0, -area.height() * bottom),
                     look == Waiting ? faded(color, 0.3) : color);
        return;
    }
    const double radius = std::min({7.0, area.width() / 4, area.height() / 4});
    // Or the window's tint would show through.
    painter.box(area, radius, colors().card);
    if (look == Held) {
        painter.box(area, radius, color);
    } else if (look == Unknown) {
        painter.box(area, radius, Qt::NoBrush, dashed(color));
    } else if (look == Waiting) {
        painter.box(area, radius, faded(color, 0.1), QPen(faded(color, 0.55), 1));
    } else if (look == Returned || look == Archiving) {
        painter.box(area, radius, faded(color, 0.14), dashed(color, 1.5));
    } else {
        painter.box(area, radius, faded(color, 0.14), look == Archived ? QPen(color, 1) : QPen(Qt::NoPen));
    }
}

// The lines that fit, in the order of their importance.
void DeliveryStyle::paintWords(Painter& painter, const DeliveryCell& cell, const QColor& color) const {
    const bool isHeld = cell.look == DeliveryLook::Held;
    const QRectF room = cell.area.adjusted(2, 0, -2, isHeld ? -std::min(6.0, cell.area.height() / 6) : 0);
    const QFont strong = sans(room.height() < 16 ? 9 : room.width() < 62 ? 11 : 12, QFont::DemiBold);
    const auto fitting = [&](const QStringList& texts, const QFont& font) {
        const auto found = std::ranges::find_if(
            texts, [&](const QString& text) { return textWidth(text, font) <= room.width(); });
        return found != texts.end() ? *found : QString();
    };
    const QString name = nameOf(cell.run.member);
    const QString count =
        cell.count() == 1
            ? QString()
            : fitting({tr("%Ln record(s)", nullptr, howMany(cell.count())), Format::number(cell.count()),
                       cell.look == DeliveryLook::Waiting ? "…" : ""},
                      sans(11));
    std::vector<std::function<void(const QRectF&)>> lines;
    const auto addText = [&](const QString& text, const QFont& font, const QColor& ink) {
        if (!text.isEmpty()) {
            lines.emplace_back(
                [=, &painter](const QRectF& line) { painter.text(line, text, font, ink, Qt::AlignHCenter); });
        }
    };
    if (isHeld && room.width() >= 26) {
        // The members of a group differ at the end of their names.
        addText(QFontMetricsF(strong).elidedText(name, Qt::ElideLeft, room.width()), strong, color);
    } else if (!signOf(cell.look).isEmpty()) {
        lines.emplace_back([&](const QRectF& line) {
            paintSign(painter, line.center(), std::min({5.5, room.width() / 3, room.height() / 4}),
                      cell.look);
        });
    }
    addText(count, sans(11), isHeld ? color : colors().text);
    if (const double wide = textWidth(lockLeft(cell.run), sans(11)) + 12; isHeld && wide <= room.width()) {
        lines.emplace_back([&, wide](const QRectF& line) {
            const double left = line.center().x() - (wide / 2);
            paintPadlock(painter, {left + 4, line.center().y()}, color);
            painter.text({left + 12, line.top(), wide, line.height()}, lockLeft(cell.run), sans(11), color);
        });
    } else if (cell.look == DeliveryLook::Unknown) {
        addText(fitting({tr("state unknown"), "?"}, sans(11)), sans(11), color);
    } else if (!isHeld && room.height() >= 36) {
        addText(fitting({name}, sans(10)), sans(10), colors().muted);
    }
    lines.resize(std::min(lines.size(), static_cast<size_t>(std::max(1.0, room.height() / 14))));
    const auto height = static_cast<double>(lines.size());
    const double pitch = std::min(deliveryLineHeight + 3, room.height() / std::max(height, 1.0));
    QRectF line(room.left(), room.center().y() - (pitch * height / 2), room.width(), pitch);
    for (const auto& paintLine : lines) {
        paintLine(line);
        line.translate(0, pitch);
    }
}

void DeliveryStyle::paintLock(Painter& painter, const DeliveryCell& cell) const {
    const QRectF& area = cell.area;
    if (area.width() < 11) {
        return;
    }
    const double inset = area.width() < 30 || area.height() < 30 ? 2 : 5;
    QRectF bar(area.left() + inset, area.bottom() - (inset < 5 ? 3 : 8.5), area.width() - (2 * inset),
               inset < 5 ? 2 : 4);
    painter.box(bar, bar.height() / 2, faded(colors().card, 0.3));
    bar.setWidth(bar.width() *
                 std::clamp(static_cast<double>(cell.run.lockedUntil - now_) / lockMs_, 0.0, 1.0));
    painter.box(bar, bar.height() / 2, colors().card);
}

// A first delivery is the usual, so it has no pill.
void DeliveryStyle::paintDeliveries(Painter& painter, const DeliveryCell& cell) const {
    const int count = cell.run.deliveryCount;
    if (count < (cell.look == DeliveryLook::Returned ? 1 : 2) || cell.area.width() < 11) {
        return;
    }
    const QColor color = deliveryLimit_ > 0 && count >= deliveryLimit_ ? colors().bad : colors().warning;
    const QString text =
        deliveryLimit_ > 0 ? QString("%1/%2").arg(count).arg(deliveryLimit_) : QString::number(count) + "×";
    const double wide = textWidth(text, sans(10, QFont::Bold)) + 9;
    if (wide > cell.area.width() || cell.area.height() < 36) {
        painter.dot(cell.area.topRight() + QPointF(-2, 1), 4, colors().card);
        painter.dot(cell.area.topRight() + QPointF(-2, 1), 2.8, color);
        return;
    }
    const QRectF pill(cell.area.right() - wide + 1, cell.area.top() - 6, wide, 14);
    painter.box(pill.adjusted(-1.5, -1.5, 1.5, 1.5), 8.5, colors().card);
    paintDeliveryPill(painter, pill, text, color);
}

QString DeliveryStyle::describe(const DeliveryRun& run, DeliveryLook look) const {
    const QString name = nameOf(run.member);
    const QString deliveries = run.deliveryCount == 0 ? QString()
                               : deliveryLimit_ > 0
                                   ? tr("delivery %1 of %2").arg(run.deliveryCount).arg(deliveryLimit_)
                                   : tr("delivery %1").arg(run.deliveryCount);
    const QString last = name.isEmpty() ? QString() : tr("last with %1").arg(name);
    switch (look) {
    case DeliveryLook::Held:
        return Format::dotted(
            {name.isEmpty() ? tr("held by a member that has left") : tr("held by %1").arg(name), deliveries,
             tr("the lock ends in %1").arg(lockLeft(run))});
    case DeliveryLook::Returned:
        return Format::dotted({tr("available again"), deliveries, last});
    case DeliveryLook::Accepted:
        return Format::dotted({name.isEmpty() ? tr("accepted") : tr("accepted by %1").arg(name), deliveries});
    case DeliveryLook::Archiving:
        return Format::dotted({tr("on the way to the dead-letter topic"), deliveries, last});
    case DeliveryLook::Archived:
        return Format::dotted({tr("archived"), deliveries, last});
    case DeliveryLook::Skipped:
        return tr("nothing to deliver: a marker, an aborted record or a gap");
    case DeliveryLook::Unknown:
        return tr("the state is not known");
    case DeliveryLook::Waiting:
        break;
    }
    return tr("waiting");
}

std::vector<Legend::Entry> DeliveryStyle::legend() const {
    const auto swatch = [](DeliveryLook look) {
        return [look](Painter& painter, const QRectF& area) {
            paintGround(painter, area, look, colorOfLook(look));
            look == DeliveryLook::Held ? paintPadlock(painter, area.center(), colors().card)
                                       : paintSign(painter, area.center(), 3.5, look);
        };
    };
    const auto pill = [](Painter& painter, const QRectF& area) {
        paintDeliveryPill(painter, area, "2/5", colors().warning);
    };
    std::vector<Legend::Entry> entries{
        {tr("waiting"), swatch(DeliveryLook::Waiting), tr("No member has been given it yet."), 16},
        {tr("held"), swatch(DeliveryLook::Held),
         tr("One member has acquired it. The bar shows how much of its lock is left."), 16},
        {tr("accepted"), swatch(DeliveryLook::Accepted),
         tr("A member has finished it. It stays in the log, but this group does not get it again."), 16},
        {tr("available again"), swatch(DeliveryLook::Returned),
         tr("Its member released it, or its lock ran out. The next member that fetches gets it."), 16},
        {tr("archived"), swatch(DeliveryLook::Archived),
         tr("The group gave up on it: a member rejected it, or it reached the limit of deliveries."), 16},
        {tr("deliveries"), pill,
         tr("How often it has been delivered, and the limit. A small cell has a dot instead."), 26}};
    // With more members than colours, only the names in the cells tell them apart.
    for (size_t index = 0; holders_.size() <= Colors::topicCount && index < holders_.size(); ++index) {
        entries.push_back({holders_[index].name,
                           [index](Painter& painter, const QRectF& area) {
                               painter.dot(area.center(), 4.5, colorOfNthHolder(index));
                           },
                           tr("The colour of the records that this member holds."), 9});
    }
    return entries;
}

} // namespace vitrine::ui
