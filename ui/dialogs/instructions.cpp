#include "ui/dialogs/instructions.h"

#include "ui/dialogs/dialog.h"

#include <QApplication>

namespace vitrine::ui {
namespace {

// By both corners, since presenter mode magnifies.
QRect areaOnScreen(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.mapToGlobal(widget.rect().bottomRight())};
}

} // namespace

// Where they are magnified, they are no children of the window.
Instructions::Instructions(const QWidget& window) : window_(areaOnScreen(window)) {
    static const QStringList bars{"guide", "incident"};
    std::map<QString, QString> said{{"text", {}}, {"advice", {}}};
    for (QWidget* each : QApplication::allWidgets()) {
        const bool isMarked = each->isVisible() && bars.contains(each->objectName());
        if (!isMarked || Dialog::hostOf(each) != &window) {
            continue;
        }
        areas_ << areaOnScreen(*each);
        for (auto& [name, text] : said) {
            if (const auto* words = each->findChild<QWidget*>(name); words != nullptr && words->isVisible()) {
                text = words->accessibleDescription();
            }
        }
    }
    prompt_ = (said["text"] + '\n' + said["advice"]).trimmed();
    std::ranges::sort(areas_, {}, &QRect::top);
}

QRect Instructions::room() const {
    QRect best;
    int top = window_.top();
    for (const QRect& next : areas_ + QList{QRect(window_.bottomLeft(), QSize(1, 1))}) {
        if (next.top() - top > best.height()) {
            best = {window_.left(), top, window_.width(), next.top() - top};
        }
        top = std::max(top, next.bottom() + 1);
    }
    return best;
}

bool Instructions::areCoveredBy(const QRect& area) const {
    return std::ranges::any_of(areas_, [&](const QRect& each) { return each.intersects(area); });
}

} // namespace vitrine::ui
