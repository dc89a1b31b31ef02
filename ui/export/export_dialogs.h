#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/export/film.h"

class QComboBox;
class QDoubleSpinBox;
class QProgressBar;

namespace vitrine::ui {

class Guide;

/// Asks for a file that ends in `suffix`, and calls `chosen` once the chooser has gone.
void chooseExportFile(QWidget& window, const QString& name, const QString& suffix, const QString& filter,
                      const std::function<void(const QString&)>& chosen);

/// Keeps the user's hands off the run while an export is made. Closing it cancels that.
class ExportProgressDialog : public Dialog {
    Q_OBJECT

public:
    ExportProgressDialog(QWidget* parent, const QString& title, const QString& introduction);
    ~ExportProgressDialog() override { cancelled_.request_stop(); }

    void advance(int done, int total);
    std::stop_token cancellation() const { return cancelled_.get_token(); }
    void whenClosed(std::function<void()> act);

private:
    QProgressBar* bar_;
    std::stop_source cancelled_;
    std::optional<std::stop_callback<std::function<void()>>> onClosed_;
};

/// Asks for a stretch of the run and a speed, and then films the page.
class AnimationDialog : public Dialog {
    Q_OBJECT

public:
    AnimationDialog(QWidget& window, Session& session, QWidget& page, const QString& name);

private:
    Film film() const;
    void preview();
    static void shoot(QWidget& window, Session& session, QWidget& page, const Film& film,
                      const QString& path);

    /// The fields count seconds from here: on from a simulated run's zero, or back from a live cluster's
    /// present.
    Timestamp origin_;
    int direction_;
    std::pair<Timestamp, Timestamp> reach_;
    QDoubleSpinBox* from_;
    QDoubleSpinBox* to_;
    QComboBox* speed_;
    QPushButton* save_ = nullptr;
};

/// Asks for a lesson, and has `vitrine export` write its handout. In a process of its own, that takes the
/// light theme and a simulated clock without the window changing its own.
class HandoutDialog : public Dialog {
    Q_OBJECT

public:
    HandoutDialog(QWidget& window, Performer& performer, Guide& guide);

private:
    struct Offer {
        QString name;
        std::string source;
    };

    static void write(QWidget& window, Performer& performer, const Offer& lesson, const QString& course,
                      const QString& path);

    std::vector<Offer> offers_;
};

} // namespace vitrine::ui
