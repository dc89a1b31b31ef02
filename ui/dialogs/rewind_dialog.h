#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/model/inquiry.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/table.h"

class QStackedWidget;

namespace vitrine::ui {

/// Moves a group's offsets. While the user chooses, a preview shows where they would go.
class RewindDialog : public Dialog {
    Q_OBJECT

public:
    RewindDialog(Performer& performer, QWidget* parent, std::string group);

    void propose(const TopicPartition& partition, Offset offset);

private:
    static QString introductionFor(const Viewer& viewer, const std::string& group);
    void addTargets();
    void addScopes();
    void addColumns();
    NumberField* addAmount(const QString& name, int64_t lowest, int64_t first);
    cluster::actions::Rewind action() const;
    void targetChanged();
    void inputChanged();
    void preview();
    void findTimes();
    bool covers(const TopicPartition& partition) const;
    void showMoves(const std::vector<cluster::OffsetMove>& moves);

    Performer& performer_;
    std::string group_;
    /// For each choice of scope but the first: a topic, with a partition or -1.
    std::vector<TopicPartition> scopes_;
    Switch* target_;
    QComboBox* scope_;
    QStackedWidget* amounts_;
    Label* amountLabel_ = nullptr;
    NumberField* offset_ = nullptr;
    TimeField* time_ = nullptr;
    NumberField* seconds_ = nullptr;
    NumberField* shift_ = nullptr;
    Table<cluster::OffsetMove>* moves_;
    Label* summary_;
    /// For a target in time: each partition's first offset from then on, as last found.
    std::map<TopicPartition, Offset> atTime_;
    Inquiry inquiry_;
    size_t nextToFind_ = 0;
};

} // namespace vitrine::ui
