#include "ui/export/film.h"

#include "ui/cluster/traffic_lane.h"
#include "ui/export/gif.h"
#include "ui/export/picture.h"
#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <cmath>

namespace vitrine::ui {

namespace {

/// So that the end can be read before the loop begins again.
constexpr Milliseconds lastFrameTime = 2s;

/// Puts a session back where it was, unless that or its page is gone by then.
class Excursion : public QObject {
public:
    Excursion(Session& session, const QWidget& page, std::stop_source ending)
        : session_(session), past_(session.viewer.showsThePast() ? session.viewer.sharedView() : nullptr) {
        const auto giveUp = [this, ending]() mutable {
            isGone_ = true;
            ending.request_stop();
        };
        connect(&page, &QObject::destroyed, this, giveUp);
        connect(&session.viewer, &Viewer::replaced, this, giveUp);
        if (Simulation* run = session.playback.simulation()) {
            run->leaveBookmark();
        }
    }

    ~Excursion() override {
        if (!isGone_) {
            Simulation* run = session_.playback.simulation();
            run != nullptr ? run->returnToBookmark() : session_.viewer.showPast(past_);
        }
    }

private:
    Session& session_;
    ViewPtr past_;
    bool isGone_ = false;
};

} // namespace

double Film::speedFor(Timestamp from, Timestamp to) {
    const auto found = std::ranges::find_if(
        speeds, [&](double each) { return each >= 1 && Film{from, to, each}.length() <= 30s; });
    return found != speeds.end() ? *found : speeds.back();
}

Milliseconds Film::length() const {
    return Milliseconds(std::llround(static_cast<double>(to - from) / speed));
}

QString Film::objection() const {
    if (to <= from) {
        return tr("The stretch must end after it begins.");
    }
    if (length() > longest) {
        return tr("The animation would last %1, and may last two minutes at most. Choose a shorter stretch "
                  "or a "
                  "higher speed.")
            .arg(Format::elapsed(length().count()));
    }
    return {};
}

QImage Film::frameOf(QWidget& page, QSize size, Timestamp time) const {
    QImage frame(size, QImage::Format_RGB32);
    frame.fill(colors().window);
    Painter painter(&frame);
    painter.drawImage(0, 0, imageOf(page, 1));
    const QRectF strip(pictureMargin, size.height() - stripHeight - 6, size.width() - (2 * pictureMargin),
                       stripHeight);
    const double left = painter.text(strip, Format::preciseClock(time), mono(13), colors().text) + 14;
    const double right =
        painter.text(strip, QLocale().toString(speed) + "×", mono(13), colors().muted, Qt::AlignRight) + 14;
    QRectF bar(strip.left() + left, strip.center().y() - 2, strip.width() - left - right, 4);
    painter.box(bar, 2, colors().border);
    bar.setWidth(bar.width() * static_cast<double>(time - from) / static_cast<double>(to - from));
    painter.box(bar, 2, colors().accent);
    return frame;
}

void Film::shoot(Session& session, QWidget& page, Output& output, const ExportProgress& progress,
                 const std::stop_token& stop) const {
    std::stop_source ending;
    const std::stop_callback passOn(stop, [&] { ending.request_stop(); });
    const Excursion excursion(session, page, ending);
    const QSize size = page.size() + QSize(2 * pictureMargin, (2 * pictureMargin) + stripHeight);
    const double step = static_cast<double>(frameTime.count()) * speed;
    const int last = static_cast<int>(std::ceil(static_cast<double>(to - from) / step));
    Gif gif(output.device(), size);
    for (int index = 0; index <= last; ++index) {
        const Timestamp time = std::min<Timestamp>(to, from + std::llround(index * step));
        travel(session, time, ending.get_token());
        for (TrafficLane* lane : page.findChildren<TrafficLane*>()) {
            lane->moveDots(std::chrono::duration<double>(frameTime).count());
        }
        QImage frame;
        paintSettled(page, session.viewer, [&] { frame = frameOf(page, size, time); }, ending.get_token());
        gif.add(frame, index < last ? frameTime : lastFrameTime);
        progress(index + 1, last + 1);
    }
    gif.finish();
    output.finish();
}

} // namespace vitrine::ui
