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
    document_.setDefaultFont(sans(pixels));
    document_.setUndoRedoEnabled(false);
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
    compose();
}

void Narration::compose() {
    document_.clear();
    QTextCursor cursor(&document_);
    std::set<std::string> linked;
    for (const scenario::TextRun& run : scenario::runsOf(text_.toStdString(), terms_, language())) {
        QTextCharFormat format;
        format.setForeground(run.isEmphasis ? colors().warning : colorOf(tone_));
        if (run.isCode) {
            format.setFont(mono(document_.defaultFont().pixelSize() - 1));
        }
        if (run.isEmphasis) {
            format.setFontWeight(QFont::DemiBold);
        }
        // Only its first mention, or half the sentence would be underlined.
        if (!run.term.empty() && linked.insert(run.term).second) {
            format.setAnchor(true);
            format.setAnchorHref(QString::fromStdString(run.term));
            format.setUnderlineStyle(QTextCharFormat::DotLine);
            format.setUnderlineColor(colors().accent);
        }
        cursor.insertText(QString::fromStdString(run.text), format);
    }
    setAccessibleDescription(document_.toPlainText());
    updateGeometry();
    update();
}

int Narration::heightForWidth(int width) const {
    document_.setTextWidth(width);
    return static_cast<int>(std::ceil(document_.size().height()));
}

void Narration::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        compose();
    }
}

void Narration::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    document_.setTextWidth(width());
    document_.drawContents(&painter);
}

QString Narration::meaningAt(QPointF point) const {
    document_.setTextWidth(width());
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
