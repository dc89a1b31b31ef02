#include "ui/drill/strike_row.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"
#include "ui/widgets/fields.h"

#include <QAbstractButton>

namespace vitrine::ui {

class StrikeRow::Head : public QAbstractButton {
public:
    Head() {
        setObjectName("head");
        setFixedHeight(25);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

    void present(const DrillRound& round) {
        mark_ = round.mark;
        state_ = round.state;
        setAccessibleName(round.label);
        setAccessibleDescription(round.state.text);
        setToolTip(Format::tooltip((round.title + '\n' + round.whyNot).trimmed()));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Painter painter(this);
        painter.box(rect(), 7, underMouse() ? QBrush(colors().raised) : QBrush(),
                    hasFocus() ? QPen(colors().text) : QPen(Qt::NoPen));
        paintMark(painter, QPointF(15, height() / 2.0));
        const QRectF line = QRectF(rect()).adjusted(30, 0, -8, 0);
        const double taken = painter.text(line, state_.text, sans(11), colorOf(state_.tone), Qt::AlignRight);
        const bool isIdle = mark_ == DrillRound::Mark::Waiting || mark_ == DrillRound::Mark::Missed;
        painter.name(line.adjusted(0, 0, -taken - 6, 0), accessibleName(),
                     sans(12, mark_ == DrillRound::Mark::Running ? QFont::DemiBold : QFont::Normal),
                     isIdle ? colors().muted : colors().text);
    }

private:
    void paintMark(Painter& painter, QPointF at) const {
        const QColor color = mark_ == DrillRound::Mark::Waiting ? colors().faint : colorOf(state_.tone);
        const QPen pen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        switch (mark_) {
        case DrillRound::Mark::Waiting:
            painter.box(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 5, Qt::NoBrush, QPen(color, 1.2));
            break;
        case DrillRound::Mark::Running:
            painter.dot(at, 7, faded(color, 0.3));
            painter.dot(at, 4, color);
            break;
        case DrillRound::Mark::Held:
            painter.line(at + QPointF(-4.5, 0.5), at + QPointF(-1.5, 3.5), pen);
            painter.line(at + QPointF(-1.5, 3.5), at + QPointF(4.5, -3.5), pen);
            break;
        case DrillRound::Mark::Broken:
            painter.line(at + QPointF(-4, -4), at + QPointF(4, 4), pen);
            painter.line(at + QPointF(-4, 4), at + QPointF(4, -4), pen);
            break;
        case DrillRound::Mark::Missed:
            painter.line(at + QPointF(-4, 0), at + QPointF(4, 0), pen);
            break;
        }
    }

    DrillRound::Mark mark_ = DrillRound::Mark::Waiting;
    Status state_;
};

StrikeRow::StrikeRow()
    : head_(new Head), body_(new QWidget), title_(Label::paragraph()), story_(new Story(sans(12))),
      whyNot_(named(Label::paragraph({}, Tone::Plain), "whyNot", {})) {
    title_->setFont(sans(12));
    whyNot_->setFont(sans(12));
    QVBoxLayout* body = column(7, body_);
    body->setContentsMargins(10, 1, 8, 9);
    body->addWidget(title_);
    body->addWidget(story_);
    body->addWidget(whyNot_);
    QVBoxLayout* layout = column(0, this);
    layout->addWidget(head_);
    layout->addWidget(body_);
    connect(head_, &QAbstractButton::clicked, this, &StrikeRow::toggled);
}

void StrikeRow::present(const DrillRound& round, bool unfolded) {
    setObjectName(Format::text(round.name));
    head_->present(round);
    title_->setText(round.title);
    story_->present(round.steps, round.mark == DrillRound::Mark::Broken ? Tone::Bad : Tone::Accent);
    whyNot_->setText(round.whyNot);
    whyNot_->setHidden(round.whyNot.isEmpty());
    body_->setVisible(unfolded);
    update();
}

void StrikeRow::paintEvent(QPaintEvent* /*event*/) {
    if (isUnfolded()) {
        Painter(this).box(rect(), 7, colors().card, QPen(colors().border));
    }
}

} // namespace vitrine::ui
