#include "ui/dialogs/settings_dialog.h"

#include "ui/model/format.h"
#include "ui/settings/settings_table.h"

namespace vitrine::ui {

SettingsDialog::SettingsDialog(Performer& performer, QWidget* parent, const QString& name,
                               const QString& title, const QString& introduction)
    : Dialog(parent, name, title, introduction, SettingRow::fullWidth), performer_(performer) {}

void SettingsDialog::addTable(std::vector<Setting> settings, int height) {
    table_ = new SettingsTable(std::move(settings));
    addList(table_, height);
}

void SettingsDialog::submitChecked(const cluster::Action& action, const Result<>& checked,
                                   const std::function<void()>& succeeded) {
    // Another Kafka may have other settings and other limits.
    if (!checked && !performer_.viewer().view().attachment) {
        return showRefusal(checked.error());
    }
    submit(performer_, action, [this, succeeded](const cluster::Outcome&) {
        succeeded ? succeeded() : void();
        accept();
    });
}

void SettingsDialog::showRefusal(const Error& error) {
    const bool isOfName =
        error.code == ErrorCode::InvalidTopicException || error.code == ErrorCode::TopicAlreadyExists;
    !isOfName && table_->showRefusal(error) ? say({}, Tone::Plain) : Dialog::showRefusal(error);
}

QString ConfigureDialog::introductionFor(const cluster::ClusterView& view, const Subject& subject) {
    if (std::holds_alternative<cluster::actions::GroupId>(subject)) {
        return view.attachment
                   ? tr("Vitrine does not ask an attached cluster for its groups’ settings, so this shows "
                        "Kafka’s defaults. Only what you change is sent.")
                   : tr("Changes take effect at once. A group uses only the settings of its own kind: "
                        "consumer, share or streams.");
    }
    const bool isOfTopic = std::holds_alternative<std::string>(subject);
    if (!view.attachment) {
        return isOfTopic ? tr("Changes take effect at once. A setting that the topic does not set comes from "
                              "the cluster, or is Kafka’s default.")
                         : tr("Changes take effect at once, on this broker only. To change a setting that is "
                              "read at start, start the cluster with vitrinectl up --set.");
    }
    return isOfTopic
               ? tr("The cluster tells which settings are at their default. The defaults shown are those "
                    "of Kafka 4.4, so another version’s may differ.")
               : tr("Vitrine asks one of the brokers, and only for the settings that decide how a "
                    "failure goes. Another broker may have other values.");
}

ConfigureDialog::ConfigureDialog(Performer& performer, QWidget* parent, const QString& title,
                                 const Subject& subject)
    : SettingsDialog(performer, parent, "configureDialog", tr("Settings of %1").arg(title),
                     introductionFor(performer.viewer().view(), subject)) {
    // The present, since that is what would be changed.
    const cluster::ClusterView& now = *performer.viewer().feed().view;
    const auto* topic = std::get_if<std::string>(&subject);
    const auto* group = std::get_if<cluster::actions::GroupId>(&subject);
    const cluster::ClusterView& view =
        topic != nullptr && now.topic(*topic) == nullptr ? performer.viewer().view() : now;
    addTable(topic != nullptr   ? SettingLists::ofTopic(view, view.topic(*topic)->configs)
             : group != nullptr ? SettingLists::ofGroup(view, group->id)
                                : SettingLists::ofBroker(view, std::get<NodeId>(subject)),
             450);
    table().setFocus();
    if (view.attachment) {
        for (const std::string& problem : view.attachment->problems) {
            if (problem.contains("settings")) {
                body().addWidget(Label::paragraph(
                    tr("The cluster has refused to tell some settings, so these may be wrong."),
                    Tone::Warning));
                break;
            }
        }
    }
    if (view.attachment && std::holds_alternative<NodeId>(subject)) {
        offerClose();
        return;
    }
    connect(addMainButton("apply", tr("Apply")), &QPushButton::clicked, this, [this, &performer, subject] {
        const cluster::actions::Configure action{subject, table().changes()};
        action.changes.empty() ? accept()
                               : submitChecked(action, SettingLists::check(*performer.viewer().feed().view,
                                                                           subject, table().own()));
    });
    warnIfReadOnly(performer);
}

} // namespace vitrine::ui
