#pragma once

#include "ui/drill/drill_run.h"
#include "ui/drill/strike_row.h"

class QProgressBar;
class QScrollArea;

namespace vitrine::ui {

/// How a drill stands, beside the pages: its counts, its rounds, and the steps of the one that runs.
class DrillPanel : public Panel {
    Q_OBJECT

public:
    explicit DrillPanel(const DrillRun& run);

    /// Whether it has a button for the verdict, once there is one.
    void offerVerdict(bool offered);

Q_SIGNALS:
    void leaveWanted();
    void verdictWanted();

private:
    void present();
    DrillRound calmRound() const;
    DrillRound roundOf(const drill::StrikeResult& strike) const;
    /// Marks a round that is over by the findings that name it.
    void judge(DrillRound& round, const QString& otherwise) const;
    void listRounds(const std::vector<DrillRound>& rounds);

    const DrillRun& run_;
    Label* title_;
    QPushButton* leave_;
    Label* status_;
    Label* time_;
    QProgressBar* progress_;
    Label* counts_;
    QPushButton* verdict_;
    QScrollArea* scroller_;
    QVBoxLayout* list_;
    std::vector<StrikeRow*> rows_;
    bool offersVerdict_ = false;
    /// The rows that the user has unfolded or folded. Otherwise only the one that runs is unfolded.
    std::map<size_t, bool> folding_;
    /// The row that runs, and its steps, when it was last scrolled into sight.
    std::pair<size_t, size_t> followed_;
};

} // namespace vitrine::ui
