#include "ui/lessons/choice_button.h"

#include "ui/theme/painter.h"
#include "ui/widgets/controls.h"

#include <QShortcut>

namespace vitrine::ui {

ChoiceButton::ChoiceButton(int number) : number_(number), words_(Label::paragraph({}, Tone::Plain)) {
    setObjectName(QString("choice%1").arg(number));
    setAccessibleName(tr("Answer %1").arg(number));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    words_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QVBoxLayout* layout = column(0, this);
    layout->setContentsMargins(38, 8, 8, 8);
    layout->addStretch();
    layout->addWidget(words_);
    layout->addStretch();
    connect(new QShortcut(Qt::Key_0 + number, this), &QShortcut::activated, this, &QPushButton::click);
}

void ChoiceButton::offer(QString words) {
    words_->setText(words);
    setAccessibleName(words);
    setText(words.replace('&', "&&"));
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    painter.box(rect(), 8, underMouse() ? colors().raised : colors().card,
                QPen(hasFocus()     ? colors().text
                     : underMouse() ? colors().accent
                                    : colors().border,
                     1));
    const QPointF center(20, height() / 2.0);
    painter.dot(center, 10, faded(colors().accent, 0.18));
    painter.text({center - QPointF(10, 10), QSizeF(20, 20)}, QString::number(number_),
                 sans(12, QFont::DemiBold), colors().accent, Qt::AlignHCenter);
}

} // namespace vitrine::ui
