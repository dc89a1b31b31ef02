#pragma once

#include "ui/widgets/label.h"

#include <QTimer>

namespace vitrine::ui {

/// A message that floats over the foot of its parent. Good news goes by itself, and bad news stays until it
/// is dismissed or taken back.
class Toast : public Note {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);
    void announce(const QString& text, Tone tone);
    void place();

private:
    QWidget* dismiss_;
    QTimer timeout_;
};

} // namespace vitrine::ui
