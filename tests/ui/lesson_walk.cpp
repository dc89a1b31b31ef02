#include "tests/ui/lesson_walk.h"

#include "ui/lessons/control_ring.h"
#include "ui/lessons/narration.h"
#include "ui/model/inquiry.h"
#include "ui/model/language.h"
#include "ui/theme/painter.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

#include <QPushButton>

namespace vitrine::test {

namespace {

constexpr std::array walkedSizes{QSize(1366, 768), QSize(1024, 768)};
/// Anything smaller has no room for a word or a number.
constexpr QSizeF leastSpot{24, 14};
constexpr double leastCellWidth = 40;

QString placeText(const QRectF& area) {
    return QString("%1×%2 at %3,%4").arg(area.width()).arg(area.height()).arg(area.x()).arg(area.y());
}

/// Null unless something lies over the spot that is no part of it.
const QWidget* coverOf(const ui::Spot& spot, const QWidget& window) {
    const QRect area = spot.within(window).toRect();
    const QRect inner = area.adjusted(3, 3, -3, -3);
    for (const QPoint point :
         {inner.center(), inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()}) {
        const QWidget* top = window.childAt(point);
        if (top == nullptr || spot.on->isAncestorOf(top) || top->isAncestorOf(spot.on)) {
            continue;
        }
        // A spot may stand for its siblings, as one does for all brokers' cards.
        if (!spot.on->parentWidget()->isAncestorOf(top) ||
            !area.contains(ui::Spot::of(top).within(window).toRect())) {
            return top;
        }
    }
    return nullptr;
}

QStringList flawsOfSpot(const QString& what, const ui::Spot& spot, const QWidget& window) {
    const QRectF area = spot.within(window);
    const QRectF seen = spot.visibleWithin(window);
    if (area.width() < leastSpot.width() || area.height() < leastSpot.height()) {
        return {what + " is squeezed: " + placeText(area)};
    }
    if (!seen.adjusted(-1, -1, 1, 1).contains(area)) {
        return {what + " is off screen: of " + placeText(area) + ", " + placeText(seen) + " shows"};
    }
    if (const QWidget* cover = coverOf(spot, window)) {
        return {what + " is covered by " + cover->metaObject()->className() + ' ' + cover->objectName()};
    }
    return {};
}

bool isClipped(const ui::Label& label) {
    return label.wordWrap() ? label.heightForWidth(label.width()) > label.height()
                            : ui::textWidth(label.text(), label.font()) > label.width();
}

QStringList flawsOfButton(const QString& what, const QWidget& control, const QWidget& window) {
    const auto* button = qobject_cast<const QPushButton*>(&control);
    const auto* words = control.findChild<ui::Label*>();
    const bool fits = words != nullptr ? !isClipped(*words)
                                       : button == nullptr || ui::textWidth(button->text(), button->font()) <=
                                                                  button->width() - 4;
    return fits ? flawsOfSpot(what, ui::Spot::of(&control), window) : QStringList{what + " is clipped"};
}

/// How many cells a pointer at a range of offsets needs, at the least.
int64_t cellsNeededBy(const scenario::Pointer& pointer, const cluster::ClusterView& view) {
    const cluster::TopicView* topic = view.topic(pointer.name.substr(0, pointer.name.rfind('-')));
    const bool hasGaps = topic == nullptr || (topic->configs.contains("cleanup.policy") &&
                                              topic->configs.at("cleanup.policy").contains("compact"));
    return pointer.from && pointer.to && !pointer.key && !pointer.with && !hasGaps
               ? *pointer.to - *pointer.from + 1
               : 1;
}

} // namespace

void WalkTest::addRows(size_t part) {
    QTest::addColumn<QString>("lesson");
    QTest::addColumn<QString>("language");
    const auto lessons = scenario::Course::builtIn().lessons();
    for (const char* language : {"en", "pt_BR"}) {
        for (size_t index = part; index < lessons.size(); index += parts) {
            QTest::addRow("%s/%s", lessons[index]->name.c_str(), language)
                << QString::fromStdString(lessons[index]->name) << QString(language);
        }
    }
}

void WalkTest::checkRow() {
    QFETCH(QString, lesson);
    QFETCH(QString, language);
    if (ui::language() != language.toStdString()) {
        walk_.window().setLanguage(language);
    }
    walk_.guide().openLesson(lesson.toStdString());
    const QStringList found = walk_.walk();
    QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
}

QStringList LessonWalk::walk() {
    QStringList found;
    // The window arrives at each step in the size that it last had, so both sizes are tried both ways.
    auto sizes = walkedSizes;
    window().resize(sizes.front());
    for (arrive();; arrive(), std::ranges::reverse(sizes)) {
        for (const QSize size : sizes) {
            window().resize(size);
            const QString name = QString("%1-%2-step%3-%4")
                                     .arg(guide().lesson().c_str(), guide().shown() == 0 ? "cause" : "cure")
                                     .arg(guide().position())
                                     .arg(size.width());
            const QStringList wrong =
                look() + (window().size() == size ? QStringList() : QStringList{"the window does not fit"});
            for (const QString& flaw : wrong) {
                found << name + ": " + flaw;
            }
            if (onLook) {
                onLook(name, wrong);
            }
        }
        if (guide().phase() == ui::Guide::Phase::AtCue) {
            // A wrong answer makes the next step's text longest.
            const scenario::Cue& cue = *guide().cue();
            cue.choices.empty() ? guide().next() : guide().predict((cue.answer + 1) % cue.choices.size());
        } else if (guide().shown() + 1 < guide().takes().size()) {
            guide().watch(guide().shown() + 1);
        } else {
            for (const std::string& failure : guide().take().rehearsal.report.failures) {
                found << QString::fromStdString(failure);
            }
            return found;
        }
    }
}

QStringList LessonWalk::look() {
    if (!guide().isLive()) {
        settle();
    }
    QStringList found;
    int calmRounds = 0;
    // Twice in a row, so that it is not the layout of a moment ago that passes.
    const auto isRight = [&] {
        QCoreApplication::processEvents();
        const bool isReading =
            guide().phase() == ui::Guide::Phase::AtCue && ui::Inquiry::isAnyBusy(window().session().viewer);
        found = flaws();
        calmRounds = found.isEmpty() && !isReading ? calmRounds + 1 : 0;
        return calmRounds >= 2;
    };
    // Two rounds to a call, since `qWaitFor` sleeps between its calls.
    const auto isRightSoon = [&] {
        isRight();
        return isRight();
    };
    std::ignore = QTest::qWaitFor(isRightSoon, waitMs);
    return found;
}

QStringList LessonWalk::flaws() {
    const scenario::Cue* cue = guide().phase() == ui::Guide::Phase::AtCue ? guide().cue() : nullptr;
    return flawsOfTexts() + (cue != nullptr ? flawsOfSubject(cue->pointer) : QStringList()) +
           (cue != nullptr && cue->action ? flawsOfControl() : QStringList());
}

QStringList LessonWalk::flawsOfSubject(const scenario::Pointer& pointer) {
    std::vector<ui::Spot> spots;
    for (const auto* page : window().workspace().findChildren<ui::SessionWidget*>()) {
        // A page that is disabled shows the other run, of which the text does not speak.
        if (page->isVisible() && page->isEnabled() && page->pointer() == pointer) {
            std::ranges::copy(page->subject(), std::back_inserter(spots));
        }
    }
    if (spots.empty()) {
        return {pointer.kind == scenario::Pointer::Kind::Nothing ? "it points at nothing"
                                                                 : "its subject is not shown"};
    }
    QStringList found;
    for (const ui::Spot& spot : spots) {
        found += flawsOfSpot("its subject", spot, window());
    }
    // A page may report adjacent records as one spot.
    const auto shown = spots.size() > 1
                           ? std::ssize(spots)
                           : std::max<int64_t>(1, qFloor(spots.front().area.width() / leastCellWidth));
    if (const int64_t needed = cellsNeededBy(pointer, view()); shown < needed) {
        found << QString("only %1 of its %2 records are shown").arg(shown).arg(needed);
    }
    return found.mid(0, 2);
}

QStringList LessonWalk::flawsOfControl() {
    const auto* ring = window().findChild<ui::ControlRing*>();
    const QWidget* control = ring->control();
    if (control == nullptr || !control->isEnabled() || !ring->isVisible() ||
        !ui::Spot::of(ring).within(window()).contains(ui::Spot::of(control).visibleWithin(window()))) {
        return {"its control is not ringed"};
    }
    return flawsOfButton("its control", *control, window());
}

QStringList LessonWalk::flawsOfTexts() {
    QStringList found;
    bool hasText = false;
    for (const auto* text : window().workspace().findChildren<ui::Narration*>()) {
        if (text->isVisible()) {
            hasText = true;
            const QString what = "the " + text->objectName();
            found += text->heightForWidth(text->width()) > text->height()
                         ? QStringList{what + " is clipped"}
                         : flawsOfSpot(what, ui::Spot::of(text), window());
        }
    }
    for (const char* name : {"choice1", "choice2", "choice3", "choice4", "next"}) {
        if (const QWidget* control = find(name)) {
            found += flawsOfButton(QString("the button ") + name, *control, window());
        }
    }
    for (const QWidget* heading : {find("cause"), find("cure")}) {
        for (const auto* label :
             heading != nullptr ? heading->findChildren<ui::Label*>() : QList<ui::Label*>()) {
            if (label->isVisible() && isClipped(*label)) {
                found << "the figure " + label->text() + " is clipped";
            }
        }
    }
    return hasText ? found : QStringList{"it has no text"};
}

} // namespace vitrine::test
