#pragma once

#include "ui/model/worlds.h"
#include "ui/shell/launcher.h"
#include "ui/widgets/label.h"

#include <QPushButton>

namespace vitrine::ui {

/// Stands in for the pages while there is no cluster: it is starting, could not start, or has ended.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(Worlds& worlds, Launcher& launcher);

private:
    void present(const QString& title, const QString& message, const std::vector<QPushButton*>& offered);
    void showFailure(const live::OpenError& error);
    void chooseDirectory();

    Launcher& launcher_;
    Label* title_;
    Label* message_;
    QPushButton* freePorts_;
    QPushButton* otherDirectory_;
    QPushButton* restart_;
    QPushButton* retry_;
    QPushButton* attach_;
};

} // namespace vitrine::ui
