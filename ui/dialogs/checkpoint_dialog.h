#pragma once

#include "core/worlds/store/checkpoints.h"
#include "ui/dialogs/dialog.h"
#include "ui/model/inquiry.h"
#include "ui/widgets/table.h"
#include <QLineEdit>

namespace vitrine::ui {

/// Lists the live cluster's checkpoints, and saves, restores and deletes them.
class CheckpointDialog : public Dialog {
    Q_OBJECT

public:
    CheckpointDialog(Performer& performer, QWidget* parent, std::filesystem::path directory);

private:
    using Verb = cluster::actions::Checkpoint::Verb;
    using Summary = live::checkpoints::Summary;

    void list();
    void ask(Verb verb);
    void perform(Verb verb);

    Performer& performer_;
    std::filesystem::path directory_;
    Inquiry inquiry_;
    Table<Summary>* table_;
    QLineEdit* name_;
};

} // namespace vitrine::ui
