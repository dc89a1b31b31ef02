#pragma once

#include "ui/lessons/guide.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

namespace vitrine::ui {

/// Above the picture of a cause or of its cure: its setting, and its figures at the moment that is shown.
class RunHeading : public QWidget {
    Q_OBJECT

public:
    RunHeading(Playback& playback, Guide& guide);

    /// The guide must have two takes.
    void present(size_t take, bool isBesideOther);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    struct Tile {
        Label* value;
        Label* label;
    };

    /// On one line if that has the room, or else on two.
    void arrange();
    void fillMenu(QMenu& menu);
    void showFigures();
    /// Of that take, for each row. A dash stands for what is not known.
    QStringList figuresOf(size_t take) const;
    /// How far the window's run is from its start.
    Milliseconds elapsed() const;
    void askForValue();

    Playback& playback_;
    Guide& guide_;
    size_t take_ = 0;
    bool isBesideOther_ = false;
    QPushButton* setting_;
    Label* role_;
    Label* age_;
    QHBoxLayout* figures_;
    std::vector<Tile> tiles_;
};

} // namespace vitrine::ui
