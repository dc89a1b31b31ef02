#pragma once

#include "ui/dialogs/dialog.h"
#include "ui/widgets/table.h"

#include <QTimer>

class QComboBox;
class QDateTimeEdit;
class QDoubleSpinBox;
class QStackedWidget;

namespace vitrine::ui {

/// Moves a group's offsets. While the user chooses, a dry run shows where they would go.
class RewindDialog : public Dialog {
    Q_OBJECT

public:
    RewindDialog(Session& session, QWidget* parent, std::string group);

private:
    void addTargets();
    void addScopes();
    QDoubleSpinBox* addAmount(const QString& name, double minimum, double value);
    cluster::actions::Rewind action() const;
    void targetChanged();
    void inputChanged();
    void preview();
    void showMoves(const std::vector<cluster::OffsetMove>& moves);
    void rewind();

    Session& session_;
    std::string group_;
    /// For each choice of scope but the first: a topic, with a partition or -1.
    std::vector<TopicPartition> scopes_;
    Switch* target_;
    QComboBox* scope_;
    QStackedWidget* amounts_;
    Label* amountLabel_ = nullptr;
    QDoubleSpinBox* offset_ = nullptr;
    QDateTimeEdit* time_ = nullptr;
    QDoubleSpinBox* seconds_ = nullptr;
    QDoubleSpinBox* shift_ = nullptr;
    Table* moves_;
    Label* summary_;
    QTimer previewTimer_;
    /// Counts dry runs, so that a late answer does not replace a newer one.
    int previews_ = 0;
};

} // namespace vitrine::ui
