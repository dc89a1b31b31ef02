#include "ui/widgets/label.h"

#include "ui/model/format.h"
#include "ui/theme/painter.h"

#include <QEvent>
#include <QTextLayout>

namespace vitrine::ui {

Label::Label(const QString& text, const QFont& font, Tone tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(font);
    setTone(tone);
}

Label* Label::paragraph(const QString& text, Tone tone) {
    auto* label = new Label(text, sans(13), tone);
    label->setWordWrap(true);
    return label;
}

void Label::setTone(Tone tone) {
    if (std::exchange(tone_, tone) != tone) {
        update();
    }
}

// QLabel sets lines too close to read well, and cannot break a long path.
int Label::wrap(int width, QPainter* painter) const {
    constexpr int paragraphGap = 6;
    const int lineHeight = font().pixelSize() * 7 / 5;
    QTextOption option(alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    int y = 0;
    for (const QString& paragraph : text().split('\n')) {
        QTextLayout layout(paragraph, font());
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            line.setPosition(QPointF(0, y + 1));
            y += lineHeight;
        }
        layout.endLayout();
        if (painter != nullptr) {
            layout.draw(painter, contentsRect().topLeft());
        }
        y += paragraphGap;
    }
    return y - paragraphGap;
}

int Label::heightForWidth(int width) const {
    const QMargins margins = contentsMargins();
    return wordWrap()
               ? wrap(width - margins.left() - margins.right(), nullptr) + margins.top() + margins.bottom()
               : -1;
}

QSize Label::sizeHint() const {
    const QSize hint = QLabel::sizeHint() + QSize(2, 0);
    return wordWrap() ? QSize(hint.width(), heightForWidth(std::max(hint.width(), minimumWidth()))) : hint;
}

QSize Label::minimumSizeHint() const {
    return {0, wordWrap() && minimumWidth() > 0 ? heightForWidth(minimumWidth())
                                                : QLabel::minimumSizeHint().height()};
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && !wordWrap()) {
        setToolTip(Format::tooltip(
            ((sizeHint().width() > width() ? text() : QString()) + '\n' + meaning_).trimmed()));
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    Painter painter(this);
    if (wordWrap()) {
        painter.setPen(colorOf(tone_));
        wrap(contentsRect().width(), &painter);
    } else {
        painter.text(contentsRect(), text(), font(), colorOf(tone_), alignment());
    }
}

Note::Note() : Label({}, sans(12)) {
    setWordWrap(true);
    setContentsMargins(12, 10, 12, 10);
    hide();
}

void Note::say(const QString& text, Tone tone) {
    setText(text);
    setTone(tone);
    setVisible(!text.isEmpty());
}

void Note::paintEvent(QPaintEvent* event) {
    {
        Painter painter(this);
        const QColor color = colorOf(tone());
        painter.box(rect(), 8, colors().panel);
        painter.box(rect(), 8, faded(color, 0.08), QPen(faded(color, 0.7), 1));
    }
    Label::paintEvent(event);
}

} // namespace vitrine::ui
