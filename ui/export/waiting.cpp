#include "ui/export/waiting.h"

#include "ui/export/output.h"
#include "ui/lessons/other_run.h"
#include "ui/model/inquiry.h"

#include <QAbstractAnimation>
#include <QTimer>

namespace vitrine::ui {

namespace {

/// Notices what may change a page's picture, or lead to another such event.
class Stirrings : public QObject {
public:
    explicit Stirrings(const QObject& page) : page_(&page) { qApp->installEventFilter(this); }

    bool takeAny() { return std::exchange(any_, false); }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::MetaCall || type == QEvent::LayoutRequest || type == QEvent::Resize) {
            for (const QObject* each = receiver; each != nullptr; each = each->parent()) {
                any_ |= each == page_;
            }
        }
        return false;
    }

private:
    const QObject* page_;
    bool any_ = false;
};

/// A timer of more than a second ends something, such as a notice, rather than completing the picture.
bool isAtWork(const QWidget& page, const Viewer& viewer) {
    return Inquiry::isAnyBusy(viewer) ||
           std::ranges::any_of(page.findChildren<OtherRun*>(),
                               [](const OtherRun* run) {
                                   return run->isVisible() && (!run->session().playback.hasCaughtUp() ||
                                                               Inquiry::isAnyBusy(run->session().viewer));
                               }) ||
           std::ranges::any_of(page.findChildren<QTimer*>(),
                               [](const QTimer* timer) {
                                   return timer->isSingleShot() && timer->isActive() &&
                                          timer->interval() <= 1000;
                               }) ||
           std::ranges::any_of(page.findChildren<QAbstractAnimation*>(), [](const QAbstractAnimation* each) {
               return each->state() == QAbstractAnimation::Running && each->totalDuration() >= 0;
           });
}

void handleEvents(const Viewer& viewer, QEventLoop::ProcessEventsFlags flags, const std::stop_token& stop) {
    if (!stop.stop_requested()) {
        QCoreApplication::processEvents(flags);
    }
    if (stop.stop_requested()) {
        throw ExportCancelled();
    }
    if (viewer.feed().cluster == nullptr) {
        throw ExportError(QCoreApplication::translate("Export", "The cluster has ended."));
    }
}

} // namespace

void waitUntil(const Viewer& viewer, const std::function<bool()>& condition, const std::stop_token& stop) {
    handleEvents(viewer, QEventLoop::AllEvents, stop);
    while (!condition()) {
        handleEvents(viewer, QEventLoop::WaitForMoreEvents, stop);
    }
}

void travel(Session& session, Timestamp time, const std::stop_token& stop) {
    Playback& playback = session.playback;
    playback.goTo(time);
    const auto hasArrived = [&] {
        const Transport& transport = playback.transport();
        return playback.simulation() == nullptr || (!transport.playing && !transport.progress &&
                                                    transport.now == std::max(time, transport.start));
    };
    waitUntil(session.viewer, hasArrived, stop);
}

void settle(QWidget& page, const Viewer& viewer, const std::stop_token& stop) {
    const bool isSimulated = viewer.feed().transport.start != 0;
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(isSimulated ? 120s : 5s);
    Stirrings stirrings(page);
    do {
        waitUntil(viewer, [&] { return !isAtWork(page, viewer) || !patience.isActive(); }, stop);
    } while (stirrings.takeAny() && patience.isActive());
    if (isSimulated && !patience.isActive()) {
        throw ExportError(
            QCoreApplication::translate("Export", "The page did not finish reading within two minutes."));
    }
}

void paintSettled(QWidget& page, const Viewer& viewer, const std::function<void()>& paint,
                  const std::stop_token& stop) {
    constexpr int mostRounds = 4;
    int rounds = 0;
    do {
        settle(page, viewer, stop);
        paint();
        // A spotlight looks for its subject after every painting, so only its first look counts.
    } while (++rounds == 1 ? isAtWork(page, viewer) : rounds < mostRounds && Inquiry::isAnyBusy(viewer));
}

} // namespace vitrine::ui
