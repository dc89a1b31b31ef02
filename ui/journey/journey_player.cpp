#include "ui/journey/journey_player.h"

#include "ui/journey/step_badge.h"
#include "ui/model/format.h"
#include "ui/widgets/fields.h"

#include <QPainterPath>

namespace vitrine::ui {
namespace {

constexpr int journeyStepMs = 3200;
constexpr double travelShare = 0.3;

/// From the side of one card that faces the other. Between two brokers, it swings out to the right.
QPainterPath routeBetween(const QRectF& from, const QRectF& to) {
    const bool rightward = to.left() >= from.right();
    const bool leftward = to.right() <= from.left();
    const QPointF start(leftward ? from.left() : from.right(), from.center().y());
    const QPointF end(rightward ? to.left() : to.right(), to.center().y());
    const double bend = rightward || leftward ? (start.x() + end.x()) / 2 : std::max(start.x(), end.x()) + 60;
    QPainterPath route(start);
    route.cubicTo({bend, start.y()}, {bend, end.y()}, end);
    return route;
}

} // namespace

class JourneyPlayer::Overlay final : public QWidget {
public:
    Overlay(const JourneyPlayer& player, QWidget* canvas) : QWidget(canvas), player_(player) {
        setObjectName("journeyOverlay");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { player_.paintOver(*this); }

private:
    const JourneyPlayer& player_;
};

JourneyPlayer::JourneyPlayer(QWidget* canvas)
    : overlay_(new Overlay(*this, canvas)), badge_(new StepBadge),
      title_(named(new Label({}, sans(12), Tone::Muted), "place", {})),
      what_(named(new Label({}, sans(14, QFont::DemiBold)), "what", {})),
      why_(named(Label::paragraph(), "why", {})),
      previous_(named(smallButton({}, "‹"), "previousStep", tr("The step before"))),
      pause_(smallButton("pauseJourney", tr("Pause"))),
      next_(named(smallButton({}, "›"), "nextStep", tr("The next step"))) {
    setObjectName("journeyPlayer");
    setAccessibleName(tr("The journey of a record"));
    QPushButton* back = smallButton("backToJourney", tr("All steps"));
    QPushButton* close =
        named(smallButton({}, tr("Close"), Look::Quiet), "closePlayer", tr("Close the journey"));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    what_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Two lines, whatever the step says, so that the cards below stay where they are.
    why_->setFixedHeight(36);
    why_->setContentsMargins(30, 0, 0, 0);
    body().setContentsMargins(14, 8, 8, 4);
    body().setSpacing(2);
    heading().setSpacing(5);
    heading().addWidget(title_, 1);
    for (QPushButton* control : {previous_, pause_, next_, back, close}) {
        heading().addWidget(control);
    }
    QHBoxLayout* line = row(10);
    line->addWidget(badge_);
    line->addWidget(what_, 1);
    body().addLayout(line);
    body().addWidget(why_);
    hide();

    progress_.setDuration(journeyStepMs);
    progress_.setStartValue(0.0);
    progress_.setEndValue(1.0);
    connect(&progress_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (value.toDouble() < 2 * travelShare) {
            overlay_->update();
        }
    });
    connect(&progress_, &QVariantAnimation::finished, this,
            [this] { playing_&& step_ + 1 < map_.moves.size() ? turnTo(step_ + 1) : setPlaying(false); });
    for (const auto& [control, by] : {std::pair(previous_, -1), {next_, 1}}) {
        connect(control, &QPushButton::clicked, this, [this, by] {
            setPlaying(false);
            turnTo(static_cast<size_t>(std::clamp(static_cast<int>(step_) + by, 0, howMany(map_.moves) - 1)));
        });
    }
    connect(pause_, &QPushButton::clicked, this, [this] {
        setPlaying(!playing_);
        if (playing_) {
            turnTo((step_ + 1) % map_.moves.size());
        }
    });
    connect(back, &QPushButton::clicked, this, [this] {
        stop();
        Q_EMIT backWanted();
    });
    connect(close, &QPushButton::clicked, this, &JourneyPlayer::stop);
}

void JourneyPlayer::play(const trace::Journey& journey) {
    map_ = JourneyMap(journey);
    places_.assign(map_.parties.size(), {});
    step_ = 0;
    show();
    overlay_->show();
    Q_EMIT moved({});
    setPlaying(true);
    turnTo(0);
}

void JourneyPlayer::stop() {
    hide();
    overlay_->hide();
    Q_EMIT moved({});
}

// Also when the user turns to another page.
void JourneyPlayer::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void JourneyPlayer::setPlaying(bool playing) {
    playing_ = playing;
    pause_->setText(playing ? tr("Pause") : tr("Play"));
    pause_->setAccessibleName(pause_->text());
}

void JourneyPlayer::turnTo(size_t step) {
    step_ = step;
    const trace::Step& shown = map_.journey.steps.at(step);
    badge_->present(step, toneOf(shown.tone));
    title_->setText(
        Format::dotted({map_.recordName(), tr("step %1 of %2").arg(step + 1).arg(map_.moves.size()),
                        Format::preciseClock(shown.time)}));
    what_->setText(Format::phrase(shown.what));
    why_->setText(Format::phrase(shown.why));
    why_->setToolTip(Format::tooltip(why_->text()));
    overlay_->setAccessibleDescription(JourneyMap::nameOf(map_.parties[map_.moves[step].at]));
    progress_.stop();
    progress_.start();
    overlay_->update();
    Q_EMIT moved(places_[map_.moves[step].at]);
}

void JourneyPlayer::place(const Places& places) {
    std::vector<QRect> found;
    std::ranges::transform(map_.parties, std::back_inserter(found), places);
    overlay_->setGeometry(overlay_->parentWidget()->rect());
    if (overlay_->parentWidget()->children().last() != overlay_) {
        overlay_->raise();
    }
    if (std::exchange(places_, found) != found) {
        overlay_->update();
    }
}

void JourneyPlayer::paintOver(QWidget& overlay) const {
    Painter painter(&overlay);
    const JourneyMap::Move& move = map_.moves[step_];
    const Tone tone = toneOf(map_.journey.steps[step_].tone);
    const QRectF at = places_[move.at];
    const QRectF from = move.from ? places_[*move.from] : places_[move.at];

    // The cards show the present, so all but those of this step stand back.
    QPainterPath veil;
    veil.addRect(overlay.rect());
    QPainterPath clear;
    clear.setFillRule(Qt::WindingFill);
    clear.addRoundedRect(at, 8, 8);
    clear.addRoundedRect(from, 8, 8);
    painter.fillPath(veil - clear, faded(colors().window, 0.6));

    const double share = std::min(progress_.currentValue().toDouble() / travelShare, 1.0);
    const double way = QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(share);
    QPointF record(at.right(), at.center().y());
    if (move.from) {
        const QPainterPath route = routeBetween(from, at);
        painter.strokePath(route, map_.journey.steps[step_].type == trace::StepType::Unanswered
                                      ? dashed(colorOf(tone), 2)
                                      : QPen(faded(colorOf(tone), 0.8), 2));
        painter.box(from, 8, Qt::NoBrush, QPen(colors().muted, 1));
        record = route.pointAtPercent(way);
    }
    record.setX(std::min(record.x(), overlay.width() - StepBadge::radius));
    painter.box(at, 8, faded(colorOf(tone), 0.1 * way), QPen(faded(colorOf(tone), way), 2.5));
    painter.dot(record, StepBadge::radius + 5, faded(colorOf(tone), 0.25));
    StepBadge::paint(painter, record, step_, tone);
}

} // namespace vitrine::ui
