#pragma once

#include "ui/model/diagnosis.h"
#include "ui/model/session.h"
#include "ui/widgets/code_line.h"
#include "ui/widgets/controls.h"

namespace vitrine::ui {

/// One finding: its headline and, unless it is folded, its cause, its cure and where to go from there.
class FindingCard : public QWidget {
    Q_OBJECT

public:
    explicit FindingCard(Performer& performer);

    /// With `withSubject` it says whom it concerns, and with `hasClient` it offers to go there.
    void present(const cluster::Finding& finding, bool unfolded, bool withSubject, bool hasClient);
    const cluster::Finding& finding() const { return finding_; }
    bool isUnfolded() const { return !body_->isHidden(); }

Q_SIGNALS:
    void toggled();
    void recordsWanted();
    void lessonWanted();
    void clientWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Viewer& viewer_;
    cluster::Finding finding_;
    Label* what_;
    Label* code_;
    QPushButton* toggle_;
    QWidget* body_;
    Label* subject_;
    Label* why_;
    Label* cure_;
    CodeLine* settings_;
    QPushButton* records_;
    QPushButton* lesson_;
    QPushButton* client_;
};

/// The findings of one client, or of all. The first is unfolded until the user says otherwise.
class FindingList : public QWidget {
    Q_OBJECT

public:
    static constexpr size_t maxShown = 30;

    explicit FindingList(Performer& performer);

    void present(const std::vector<const cluster::Finding*>& findings, bool withSubjects);
    void setUnfolded(const cluster::Finding& finding, bool unfolded);

Q_SIGNALS:
    void recordsWanted(const vitrine::cluster::Finding& finding);
    void clientWanted(const vitrine::cluster::Finding& finding);
    void lessonWanted(const std::string& lesson);
    void foldingChanged();

private:
    FindingCard* makeCard();

    Performer& performer_;
    QVBoxLayout* list_;
    Label* more_;
    std::vector<FindingCard*> cards_;
    /// What the user has unfolded or folded lately.
    std::vector<std::pair<cluster::Finding, bool>> folding_;
};

} // namespace vitrine::ui
