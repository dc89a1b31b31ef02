#include "ui/lessons/narration.h"

#include "core/control/scenario/markup.h"
#include "ui/lessons/guide.h"
#include "ui/model/format.h"
#include "ui/model/language.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QTextCursor>
#include <QToolTip>

#include <cmath>

namespace vitrine::ui {

Narration::Narration(const QString& name, int pixels) {
    setObjectName(name);
    setAccessibleName(tr("The lesson’s text"));
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    document_.setDocumentMargin(0);
    document_.setUndoRedoEnabled(false);
    setPixels(pixels);
}

void Narration::fit(int smallest, int largest, int height) {
    smallest_ = smallest;
    largest_ = largest;
    room_ = height;
    invalidate();
}

void Narration::say(const QString& text, const scenario::Glossary& glossary, Tone tone) {
    text_ = text;
    tone_ = tone;
    terms_ = {};
    for (const scenario::TextRun& run : scenario::runsOf(text.toStdString(), glossary, language())) {
        if (!run.term.empty() && terms_.find(run.term) == nullptr) {
            terms_.terms.push_back(*glossary.find(run.term));
        }
    }
    setHidden(text.isEmpty());
    invalidate();
}

void Narration::invalidate() {
    width_.reset();
    compose(largest_);
    setAccessibleDescription(document_.toPlainText());
    updateGeometry();
    update();
}

void Narration::layOut(int width) const {
    if (std::exchange(width_, width) == width) {
        return;
    }
    for (int pixels = largest_; pixels >= smallest_; --pixels) {
        compose(pixels);
        document_.setTextWidth(width);
        if (document_.size().height() <= room_) {
            break;
        }
    }
}

void Narration::compose(int pixels) const {
    document_.clear();
    document_.setDefaultFont(sans(pixels));
    QTextCursor cursor(&document_);
    std::set<std::string> linked;
    for (const scenario::TextRun& run : scenario::runsOf(text_.toStdString(), terms_, language())) {
        QTextCharFormat format;
        format.setForeground(run.isEmphasis ? colors().warning : colorOf(tone_));
        if (run.isCode) {
            format.setFont(mono(pixels - 1));
        }
        if (run.isEmphasis) {
            format.setFontWeight(QFont::DemiBold);
        }
        // Only its first mention, or half the sentence would be underlined.
        if (!run.term.empty() && linked.insert(run.term).second) {
            format.setAnchor(true);
            format.setAnchorHref(QString::fromStdString(run.term));
            format.setFontUnderline(true);
            if (!run.isEmphasis && tone_ == Tone::Plain) {
                format.setForeground(colors().accent);
            }
        }
        cursor.insertText(QString::fromStdString(run.text), format);
    }
}

int Narration::heightForWidth(int width) const {
    layOut(width);
    return std::max(room_, static_cast<int>(std::ceil(document_.size().height())));
}

void Narration::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        invalidate();
    }
}

void Narration::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    layOut(width());
    document_.drawContents(&painter);
}

QString Narration::meaningAt(QPointF point) const {
    layOut(width());
    const scenario::Term* term = terms_.find(document_.documentLayout()->anchorAt(point).toStdString());
    return term != nullptr ? plainWordsOf(term->means) : QString();
}

void Narration::mouseMoveEvent(QMouseEvent* event) {
    setCursor(meaningAt(event->position()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void Narration::mouseReleaseEvent(QMouseEvent* event) {
    const QString meaning = meaningAt(event->position());
    QToolTip::showText(event->globalPosition().toPoint(),
                       meaning.isEmpty() ? meaning : Format::tooltip(meaning), this);
}

} // namespace vitrine::ui
