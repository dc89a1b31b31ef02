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
    CheckpointDialog(Session& session, QWidget* parent, std::filesystem::path directory);

private:
    using Verb = cluster::actions::Checkpoint::Verb;

    void list();
    void ask(Verb verb);
    void perform(Verb verb);

    Session& session_;
    std::filesystem::path directory_;
    Inquiry inquiry_;
    Table* table_;
    QLineEdit* name_;
    std::vector<live::checkpoints::Summary> all_;
};

} // namespace vitrine::ui
