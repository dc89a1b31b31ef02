#pragma once

#include "ui/timeline/time_strip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/session_widget.h"

class QMenu;

namespace vitrine::ui {

/// The controls of time: a player's in the simulator, and a way back to now on a live cluster.
class TransportBar : public SessionWidget {
    Q_OBJECT

public:
    explicit TransportBar(Session& session);

    TimeStrip& strip() const { return *strip_; }

protected:
    void refresh() override;

private:
    QPushButton* addControl(const QString& name, const QString& text, const QString& explanation,
                            const QKeySequence& key, const std::function<void(Simulation&)>& act);
    void addSpeeds();
    void listBranches(QMenu& menu);
    Simulation::MessageTest messageTest() const;

    QWidget* player_;
    QPushButton* play_ = nullptr;
    QPushButton* speed_;
    QPushButton* branch_;
    QPushButton* now_;
    TimeStrip* strip_;
    Label* clock_;
};

} // namespace vitrine::ui
