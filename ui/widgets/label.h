#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace vitrine::ui {

/// Plain text, never markup. Unless it wraps, it is elided to fit and whole in its tooltip.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, const QFont& font = sans(13), Tone tone = Tone::Plain);
    /// The small capitals above a section.
    static Label* caption(const QString& text) { return new Label(text, captionFont(), Tone::Muted); }
    static Label* paragraph(const QString& text = {}, Tone tone = Tone::Muted);

    Tone tone() const { return tone_; }
    void setTone(Tone tone);
    /// What its text means, for its tooltip.
    void explain(const QString& meaning) { meaning_ = meaning; }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Wraps the text, paints it if there is a painter, and returns its height.
    int wrap(int width, QPainter* painter) const;

    Tone tone_ = Tone::Plain;
    QString meaning_;
};

/// A tinted box with a few sentences, such as a forecast or an error. It is hidden while it has none.
class Note : public Label {
    Q_OBJECT

public:
    Note();
    void say(const QString& text, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace vitrine::ui
