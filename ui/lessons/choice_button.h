#pragma once

#include "ui/widgets/label.h"

#include <QPushButton>

namespace vitrine::ui {

/// One answer to a question, with the number of the key that gives it. Its text wraps, and is never cut.
class ChoiceButton : public QPushButton {
    Q_OBJECT

public:
    /// From 1.
    explicit ChoiceButton(int number);

    void offer(QString words);
    void setPixels(int pixels) { words_->setFont(sans(pixels, QFont::Medium)); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    Label* words_;
};

} // namespace vitrine::ui
