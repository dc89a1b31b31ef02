#pragma once

#include "core/control/scenario/pointer.h"
#include "ui/widgets/session_widget.h"

class QPushButton;
class QScrollBar;

namespace vitrine::ui {

class Choice;
class TopicPicture;

/// One topic at a time, with all its partitions.
class TopicPage : public SessionWidget {
    Q_OBJECT

public:
    explicit TopicPage(Session& session);

    /// Brings what a lesson speaks of into view, and keeps it there until the user moves away.
    void pointAt(const scenario::Pointer& pointer);

protected:
    void refresh() override;

private:
    bool choose();

    Choice* topics_;
    QPushButton* send_;
    TopicPicture* picture_;
    QScrollBar* lanes_;
    QWidget* content_;
    QWidget* empty_;
    std::string chosen_;
    scenario::Pointer pointer_;
    /// The pointer's lane may not be in view yet.
    bool isSeeking_ = false;
};

} // namespace vitrine::ui
