#pragma once

#include "core/control/scenario/glossary.h"
#include "ui/theme/theme.h"

#include <QTextDocument>
#include <QWidget>

namespace vitrine::ui {

/// A lesson's sentences, with their emphasis and their code. A click on one of the glossary's terms explains
/// it.
class Narration : public QWidget {
    Q_OBJECT

public:
    Narration(const QString& name, int pixels);

    /// The text is never read as HTML. Without any, the widget is hidden.
    void say(const QString& text, const scenario::Glossary& glossary, Tone tone = Tone::Plain);

    /// Its type is the largest in that range at which the text is no taller than `height`, which it keeps
    /// even for a shorter text.
    void fit(int smallest, int largest, int height);
    void setPixels(int pixels) { fit(pixels, pixels, 0); }

    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void compose(int pixels) const;
    void layOut(int width) const;
    void invalidate();
    /// Empty where there is no term.
    QString meaningAt(QPointF point) const;

    QString text_;
    Tone tone_ = Tone::Plain;
    /// Only the terms that the text uses, since the course may be read anew meanwhile.
    scenario::Glossary terms_;
    int smallest_ = 0;
    int largest_ = 0;
    int room_ = 0;
    mutable QTextDocument document_;
    /// What the document is laid out for.
    mutable std::optional<int> width_;
};

} // namespace vitrine::ui
