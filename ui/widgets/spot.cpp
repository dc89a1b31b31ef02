#include "ui/widgets/spot.h"

#include <QAbstractItemView>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace vitrine::ui {

namespace {

/// How far to scroll so that a stretch lies between 0 and `room`, with a margin for its outline if that fits.
int distanceToShow(int from, int to, int room) {
    const int margin = std::clamp((room - (to - from)) / 2, 0, 6);
    return std::min(from - margin, std::max(0, to + margin - room));
}

void scrollToShow(QAbstractScrollArea& scroller, const QRect& wanted) {
    const QSize room = scroller.viewport()->size();
    if (auto* table = qobject_cast<QAbstractItemView*>(&scroller)) {
        if (wanted.top() < 0 || (wanted.top() > 0 && wanted.bottom() >= room.height())) {
            const QModelIndex first = table->indexAt(wanted.topLeft());
            table->scrollTo(table->indexAt(wanted.bottomLeft()));
            table->scrollTo(first);
        }
    } else if (qobject_cast<QScrollArea*>(&scroller) != nullptr) {
        QScrollBar* down = scroller.verticalScrollBar();
        QScrollBar* across = scroller.horizontalScrollBar();
        down->setValue(down->value() + distanceToShow(wanted.top(), wanted.bottom() + 1, room.height()));
        across->setValue(across->value() + distanceToShow(wanted.left(), wanted.right() + 1, room.width()));
    }
}

} // namespace

QRectF Spot::visibleWithin(const QWidget& outer) const {
    QRectF seen = on->isVisibleTo(&outer) ? within(outer) & outer.rect() : QRectF();
    for (const QWidget* holder = on; holder != &outer; holder = holder->parentWidget()) {
        seen &= of(holder).within(outer);
    }
    return seen;
}

void bringIntoView(const std::vector<Spot>& spots) {
    std::vector<std::pair<QAbstractScrollArea*, QRectF>> wanted;
    for (const Spot& spot : spots) {
        for (const QWidget* holder = spot.on; !holder->isWindow(); holder = holder->parentWidget()) {
            auto* scroller = qobject_cast<QAbstractScrollArea*>(holder->parentWidget());
            if (scroller != nullptr && scroller->viewport() == holder) {
                const auto known =
                    std::ranges::find(wanted, scroller, [](const auto& each) { return each.first; });
                (known != wanted.end() ? *known : wanted.emplace_back(scroller, QRectF())).second |=
                    spot.within(*holder);
            }
        }
    }
    for (const auto& [scroller, area] : wanted) {
        scrollToShow(*scroller, area.toRect());
    }
}

} // namespace vitrine::ui
