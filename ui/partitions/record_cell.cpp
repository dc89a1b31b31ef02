#include "ui/partitions/record_cell.h"

#include "ui/model/format.h"

namespace vitrine::ui {

SpanStyle::SpanStyle(RecordSpan::Kind kind, const QColor& epochColor, bool alive)
    : color(kind == RecordSpan::Kind::Diverged ? colors().bad : epochColor) {
    const bool solid = kind == RecordSpan::Kind::Committed;
    fill = faded(color, !solid ? 0.18 : alive ? 1 : 0.35);
    outline = solid ? QPen(Qt::NoPen) : kind == RecordSpan::Kind::Diverged ? QPen(color, 1) : dashed(color);
    ink = !solid ? color : alive ? colors().panel : faded(colors().text, 0.75);
}

std::optional<CellMark> RecordCell::mark() const {
    using enum inspect::RecordKind;
    if (record == nullptr) {
        return isGap ? std::optional(CellMark::Gap) : std::nullopt;
    }
    if (!record->isData()) {
        return record->kind == AbortMarker ? CellMark::Abort : CellMark::Commit;
    }
    return record->kind == Aborted ? CellMark::Aborted
           : isOpen                ? CellMark::Open
           : !record->value        ? std::optional(CellMark::Tombstone)
                                   : std::nullopt;
}

void RecordCell::paintContent(Painter& painter, const QColor& ink) const {
    const QString key = Format::text(record->key.value_or(""));
    if (area.width() < 50) {
        // A part of a key would be taken for another key, or for an offset.
        const QFont small = sans(area.width() < 20 ? 10 : 11, QFont::DemiBold);
        painter.text(area, textWidth(key, small) <= area.width() ? key : QString(), small, ink,
                     Qt::AlignHCenter);
        return;
    }
    const QRectF inner = area.adjusted(2, 0, -2, 0);
    const QFont bold = sans(12, QFont::DemiBold);
    const bool hasValue = record->value && (key.isEmpty() || area.height() >= 30);
    const double apart = hasValue && !key.isEmpty() ? 7 : 0;
    painter.text(inner.translated(0, -apart),
                 QFontMetricsF(bold).elidedText(key, Qt::ElideLeft, inner.width()), bold, ink,
                 Qt::AlignHCenter);
    painter.text(inner.translated(0, apart), hasValue ? Format::content(*record->value) : QString(), sans(10),
                 ink, Qt::AlignHCenter);
}

void RecordCell::paint(Painter& painter, const SpanStyle& style) const {
    using Kind = inspect::RecordKind;
    const QPointF center = area.center();
    const auto write = [&](const QString& text, const QColor& ink) {
        painter.text(area, text, sans(area.width() < 20 ? 10 : 11, QFont::DemiBold), ink, Qt::AlignHCenter);
    };
    if (isGap) {
        painter.dot(center, 1.5, colors().faint);
    } else if (kind == RecordSpan::Kind::Diverged) {
        painter.box(area, 3, style.fill, style.outline);
        write(area.width() < 10 ? QString() : "×", style.ink);
    } else if (record != nullptr && !record->isData()) {
        const double reach = std::min(area.width() / 2, 11.0);
        const double rise = std::min((area.height() / 2) + 1, 12.0);
        const QColor color = record->kind == Kind::AbortMarker ? colors().bad : colors().good;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{center + QPointF(0, -rise), center + QPointF(reach, 0),
                                      center + QPointF(0, rise), center + QPointF(-reach, 0)});
        write(area.width() < 12 || rise < 9       ? QString()
              : record->kind == Kind::AbortMarker ? "A"
                                                  : "C",
              colors().panel);
    } else {
        const bool aborted = record != nullptr && record->kind == Kind::Aborted;
        const bool tombstone = record != nullptr && !record->value;
        painter.box(area, tombstone ? std::min(area.width(), area.height()) / 2 : 3,
                    aborted || tombstone ? faded(colors().faint, 0.25) : style.fill,
                    tombstone ? QPen(style.color, 1.5) : style.outline);
        if (record != nullptr && area.width() >= 12) {
            paintContent(painter, aborted || tombstone ? colors().muted : style.ink);
        }
        if (aborted) {
            painter.line(area.bottomLeft() + QPointF(1, -1), area.topRight() + QPointF(-1, 1),
                         QPen(colors().bad, 1.3));
        }
        if (isOpen) {
            painter.fillRect(QRectF(area.left() - 1, area.top() - 4, area.width() + 2, 3), colors().warning);
        }
    }
}

} // namespace vitrine::ui
