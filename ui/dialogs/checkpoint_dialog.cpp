#include "ui/dialogs/checkpoint_dialog.h"

#include "ui/model/format.h"

namespace vitrine::ui {

CheckpointDialog::CheckpointDialog(Session& session, QWidget* parent, std::filesystem::path directory)
    : Dialog(parent, "checkpointDialog", tr("Checkpoints"),
             tr("A checkpoint keeps all records, offsets and schemas. Saving or restoring one restarts every "
                "node."),
             500),
      session_(session), directory_(std::move(directory)), inquiry_(session),
      table_(new Table("checkpoints", tr("Checkpoints"),
                       {{tr("Name")}, {tr("Saved"), 150}, {tr("Size"), 90, 0, Qt::AlignRight}})),
      name_(new QLineEdit("default")) {
    session.showWorld(World::Live);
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
    connect(table_, &Table::chosen, this,
            [this](size_t index) { name_->setText(QString::fromStdString(all_.at(index).name)); });
    name_->setFocus();
    list();
}

void CheckpointDialog::list() {
    inquiry_.compute(
        [directory = directory_] { return live::checkpoints::list(directory); },
        [this](const Result<std::vector<live::checkpoints::Summary>>& found) {
            all_ = found.value_or(all_);
            table_->setRows(all_.size(), [all = all_](size_t index) {
                return TableRow{{{Format::text(all[index].name)},
                                 {QLocale().toString(Format::dateTime(all[index].time), QLocale::ShortFormat),
                                  Tone::Muted},
                                 {Format::bytes(all[index].bytes), Tone::Muted}}};
            });
        });
}

void CheckpointDialog::ask(Verb verb) {
    if (std::ranges::count(all_, name_->text().toStdString(), &live::checkpoints::Summary::name) == 0) {
        perform(verb);
        return;
    }
    const std::array<std::array<QString, 3>, 3> words{
        {{tr("Replace %1?"), tr("What it keeps now is gone for good."), tr("Replace")},
         {tr("Return to %1?"),
          tr("All that happened after it is gone for good. Restart your own clients afterwards."),
          tr("Restore")},
         {tr("Delete %1?"), tr("What it keeps now is gone for good."), tr("Delete")}}};
    const auto& [question, consequence, button] = words.at(std::to_underlying(verb));
    confirm(this, "checkpointQuestion", question.arg(name_->text()), consequence, button,
            [this, verb] { perform(verb); });
}

void CheckpointDialog::perform(Verb verb) {
    submit(session_, cluster::actions::Checkpoint{verb, name_->text().toStdString()},
           [this, verb](const cluster::Outcome&) {
               say({}, Tone::Plain);
               verb == Verb::Restore ? accept() : list();
           });
}

} // namespace vitrine::ui
