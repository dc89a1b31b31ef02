#include "ui/lessons/course_card.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

CourseCard::CourseCard(const std::string& name, int number, const QString& title, const QString& summary)
    : number_(number) {
    setObjectName(QString::fromStdString(name));
    setText(title.isEmpty() ? Format::text(name) : title);
    setAccessibleName(text());
    setAccessibleDescription(summary);
    setToolTip(Format::tooltip(summary));
    setCheckable(true);
    setFixedHeight(48);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void CourseCard::setNote(const QString& note) {
    note_ = note;
    update();
}

void CourseCard::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    if (underMouse() || hasFocus()) {
        painter.box(rect(), 8, colors().raised, hasFocus() ? QPen(colors().text, 1) : QPen(Qt::NoPen));
    }
    painter.dot({22, 24}, 13, isChecked() ? faded(colors().good, 0.2) : colors().card);
    painter.text({9, 11, 26, 26}, isChecked() ? "✓" : QString::number(number_), sans(12, QFont::DemiBold),
                 isChecked() ? colors().good : colors().muted, Qt::AlignHCenter);
    const double noteWidth =
        painter.text({width() - 128.0, 6, 120, 19}, note_, sans(11), colors().muted, Qt::AlignRight);
    painter.text({46, 6, width() - noteWidth - 60, 19}, text(), sans(13, QFont::Medium), colors().text);
    painter.text({46, 25, width() - 52.0, 17}, accessibleDescription(), sans(12), colors().muted);
}

} // namespace vitrine::ui
