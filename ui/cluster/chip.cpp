#include "ui/cluster/chip.h"

#include "ui/model/format.h"

namespace vitrine::ui {

namespace {

struct ChipStyle {
    QBrush fill;
    QPen outline;
    QColor strong;
    QColor weak;
};

ChipStyle chipStyleOf(ReplicaState state, const QColor& color) {
    const Colors& c = colors();
    switch (state) {
    case ReplicaState::Leader:
        return {color, Qt::NoPen, c.window, c.window};
    case ReplicaState::InSync:
        return {faded(color, 0.09), QPen(faded(color, 0.55), 1), color, c.muted};
    case ReplicaState::StaleLeader:
        return {c.warning, dashed(c.bad, 2), c.window, c.window};
    case ReplicaState::OutOfSync:
    case ReplicaState::Throttled:
        return {faded(c.warning, 0.1), dashed(c.warning), c.warning, c.warning};
    case ReplicaState::Frozen:
    case ReplicaState::Offline:
        break;
    }
    return {Qt::NoBrush, dashed(c.faint), c.muted, c.muted};
}

} // namespace

void paintChipBox(Painter& painter, const QRectF& rect, ReplicaState state, const QColor& color) {
    const ChipStyle style = chipStyleOf(state, color);
    painter.box(rect, rect.width() < 16 ? 1.5 : rect.height() < 16 ? 4 : 5, style.fill, style.outline);
}

void paintChip(Painter& painter, const QRectF& rect, const Chip& chip, const QColor& color) {
    const ChipStyle style = chipStyleOf(chip.state, color);
    paintChipBox(painter, rect, chip.state, color);
    // Without its letter, "0 in sync" would read as "none in sync".
    const QString number = (rect.width() < 26 ? "" : "P") + QString::number(chip.partition);
    const QFont bold = sans(rect.width() < 40 ? 10 : 12, QFont::DemiBold);
    const double numberWidth = textWidth(number, bold);
    const QString state = Wording::replica(chip.state).text;
    const QFont small = sans(11, chip.state == ReplicaState::Leader ? QFont::Medium : QFont::Normal);
    QRectF inner = rect.adjusted(7, 0, -6, 0);
    // Measured against one text for all states, so that neighbours look alike.
    if (numberWidth + 5 + textWidth(Wording::replica(ReplicaState::InSync).text, sans(11)) > inner.width()) {
        if (numberWidth + 2 <= rect.width()) {
            painter.text(rect, number, bold, style.strong, Qt::AlignHCenter);
        }
        return;
    }
    painter.text(inner, number, bold, style.strong);
    inner.adjust(numberWidth + 5, 0, 0, 0);
    inner.adjust(painter.text(inner, state, small, style.weak) + 3, 0, 0, 0);
    const QString end = chip.logEnd ? Format::number(*chip.logEnd) : QString();
    if (rect.width() >= 100 && textWidth(end, mono(10)) <= inner.width()) {
        painter.text(inner, end, mono(10), style.weak, Qt::AlignRight);
    }
}

} // namespace vitrine::ui
