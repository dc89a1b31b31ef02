#pragma once

#include "ui/model/performer.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// Settings or a command for the user's own program, with a button that copies them. It hides while empty.
class CodeLine : public QWidget {
    Q_OBJECT

public:
    /// `copying` names its button for screen readers.
    CodeLine(Performer& performer, const QString& name, const QString& copying);

    void present(const std::string& code);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* text_;
    std::string code_;
};

} // namespace vitrine::ui
