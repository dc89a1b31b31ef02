#include "ui/dialogs/checkpoint_dialog.h"

#include "ui/model/format.h"

namespace vitrine::ui {

CheckpointDialog::CheckpointDialog(Performer& performer, QWidget* parent, std::filesystem::path directory)
    : Dialog(parent, "checkpointDialog", tr("Checkpoints"),
             tr("A checkpoint keeps all records, offsets and schemas. Saving or restoring one restarts every "
                "node."),
             500),
      performer_(performer), directory_(std::move(directory)), inquiry_(performer.viewer()),
      table_(new Table<Summary>("checkpoints", tr("Checkpoints"))), name_(new QLineEdit("default")) {
    table_->setFixedHeight(160);
    table_->setPlaceholder(tr("None has been saved yet."));
    body().addWidget(table_);
    addField(addLine(), "name", tr("Name"), name_);
    offerClose();
    connect(addButton("delete", tr("Delete"), Look::Danger), &QPushButton::clicked, this,
            [this] { ask(Verb::Delete); });
    connect(addButton("restore", tr("Restore"), Look::Normal), &QPushButton::clicked, this,
            [this] { ask(Verb::Restore); });
    connect(addMainButton("save", tr("Save")), &QPushButton::clicked, this, [this] { ask(Verb::Save); });
    table_->addColumn({tr("Name")}, [](const Summary& row) { return Cell{Format::text(row.name)}; });
    table_->addColumn(
        {tr("Saved"), 150},
        [](const Summary& row) {
            return Cell{QLocale().toString(Format::dateTime(row.time), QLocale::ShortFormat), Tone::Muted};
        },
        &Summary::time);
    table_->addColumn(
        {tr("Size"), 90, 0, Qt::AlignRight},
        [](const Summary& row) { return Cell{Format::bytes(row.bytes), Tone::Muted}; }, &Summary::bytes);
    table_->keyOf = [](const Summary& row) { return RowKey{row.name}; };
    table_->onChosen = [this](const Summary& row) { name_->setText(QString::fromStdString(row.name)); };
    name_->setFocus();
    list();
}

void CheckpointDialog::list() {
    inquiry_.compute([directory = directory_] { return live::checkpoints::list(directory); },
                     [this](const Result<std::vector<Summary>>& found) {
                         table_->setRows(found.value_or(table_->rows()));
                     });
}

void CheckpointDialog::ask(Verb verb) {
    if (std::ranges::count(table_->rows(), name_->text().toStdString(), &Summary::name) == 0) {
        perform(verb);
        return;
    }
    const std::array<std::array<QString, 3>, 3> words{
        {{tr("Replace %1?"), tr("The data in that checkpoint is deleted for good."), tr("Replace")},
         {tr("Return to %1?"),
          tr("Everything that happened after the checkpoint is lost for good. Restart your own clients "
             "afterwards."),
          tr("Restore")},
         {tr("Delete %1?"), tr("The data in that checkpoint is deleted for good."), tr("Delete")}}};
    const auto& [question, consequence, button] = words.at(std::to_underlying(verb));
    confirm(this, "checkpointQuestion", question.arg(name_->text()), consequence, button,
            [this, verb] { perform(verb); });
}

void CheckpointDialog::perform(Verb verb) {
    submit(performer_, cluster::actions::Checkpoint{verb, name_->text().toStdString()},
           [this, verb](const cluster::Outcome&) {
               say({}, Tone::Plain);
               verb == Verb::Restore ? accept() : list();
           });
}

} // namespace vitrine::ui
