#pragma once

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

    std::vector<Spot> spots() const override;

protected:
    bool dimsItself() const override { return true; }
    void seek() override;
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
    /// The pointer's lane may not be in view yet.
    bool isSeeking_ = false;
};

} // namespace vitrine::ui
