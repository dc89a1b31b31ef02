#pragma once

#include "ui/lessons/guide.h"
#include "ui/model/playback.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// A cause and its cure, side by side, as both stood at the moment that the window shows.
class ComparisonPanel : public QWidget {
    Q_OBJECT

public:
    ComparisonPanel(Playback& playback, Guide& guide);

private:
    void rebuild();
    void showFigures();
    void askForValue();

    Playback& playback_;
    Guide& guide_;
    QWidget* table_ = nullptr;
    /// For each of the two runs, one in each row.
    std::array<std::vector<Label*>, 2> cells_;
    /// What the table was built for.
    QStringList headings_;
};

} // namespace vitrine::ui
