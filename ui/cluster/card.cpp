#include "ui/cluster/card.h"

#include "ui/model/format.h"
#include "ui/widgets/lag_scale.h"

#include <QMouseEvent>

namespace vitrine::ui {

Card::Card(Selector& selector, QWidget* page) : QAbstractButton(page), selector_(selector) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    connect(this, &Card::clicked, this, [this] { selector_.select(subject_); });
}

void Card::standFor(Selection subject, const QString& name, const QString& description) {
    subject_ = std::move(subject);
    if (name != accessibleName() || description != accessibleDescription()) {
        setAccessibleName(name);
        setAccessibleDescription(description);
    }
    const bool selected = selector_.selection() == subject_;
    const bool touched = selector_.isTouched(subject_);
    if (selected != selected_ || touched != touched_) {
        selected_ = selected;
        touched_ = touched;
        update();
    }
}

void Card::paintFrame(Painter& painter, const QColor& outline, bool alive) const {
    QColor color = underMouse() && outline == colors().border ? colors().faint : outline;
    color = selected_ && alive ? colors().accent : color;
    color = hasFocus() ? colors().text : color;
    const double width = selected_ ? 2 : 1;
    painter.box(rect(), 10, alive ? colors().card : colors().panel,
                alive ? QPen(color, width) : dashed(color, width));
    if (touched_) {
        painter.highlight(rect(), 10);
    }
}

void Card::mousePressEvent(QMouseEvent* event) {
    selector_.select(subjectAt(event->pos()));
}

void Card::mouseDoubleClickEvent(QMouseEvent* event) {
    selector_.reveal(subjectAt(event->pos()));
}

void TileCard::present(const TileFace& face) {
    standFor(face.subject, face.title, Format::dotted({face.subtitle.text, face.figure}));
    if (face != face_) {
        face_ = face;
        setObjectName((std::holds_alternative<GroupName>(face.subject) ? "group-" : "client-") + face.title);
        setToolTip(Format::tooltip(face.title));
        update();
    }
}

void TileCard::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    paintFrame(painter, colors().border);
    const QRectF line(12, height() < 72 ? 5 : 9, width() - 22, 20);
    painter.name(line, face_.title, sans(13, QFont::DemiBold), colors().text);
    QRectF subtitle = line.translated(0, 18);
    if (face_.outside) {
        const double wide = textWidth(tr("yours"), sans(10, QFont::Medium)) + 10;
        const QRectF tag(subtitle.right() - wide + 2, subtitle.top() + 2, wide, 16);
        painter.box(tag, 8, colors().selected);
        painter.text(tag, tr("yours"), sans(10, QFont::Medium), colors().glow, Qt::AlignHCenter);
        subtitle.setRight(tag.left() - 2);
    }
    painter.text(subtitle, face_.subtitle.text, sans(width() < 140 ? 11 : 12), colorOf(face_.subtitle.tone));
    if (std::holds_alternative<GroupName>(face_.subject)) {
        paintLag(painter, QRectF(12, 49, width() - 24, height() - 49 - 11));
    } else {
        painter.text(line.translated(0, 36), face_.figure, sans(12, QFont::Medium), face_.color);
    }
}

void TileCard::paintLag(Painter& painter, const QRectF& area) const {
    const QRectF figure(area.left(), area.top(), area.width(), 26);
    const double label =
        painter.text(figure.translated(0, 2), face_.unit, sans(12), colors().muted, Qt::AlignRight);
    painter.text(figure.adjusted(0, 0, -label - 4, 0), face_.figure,
                 sans(area.height() < 70 ? 19 : 23, QFont::Bold), face_.color);
    const QRectF chart = area.adjusted(0, area.height() < 70 ? 28 : 34, 0, 0);
    if (chart.height() >= 12 && !face_.lag.empty()) {
        const LagScale scale(face_.lag, face_.lag.front().time, face_.lag.back().time, chart,
                             ordinaryLag / 2);
        painter.area(scale.points(), chart.bottom(), face_.color);
    }
}

} // namespace vitrine::ui
