#include "ui/dialogs/settings_dialog.h"

#include "core/kafka/metadata/config.h"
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

QString ConfigureDialog::introductionFor(const cluster::ClusterView& view, bool isOfTopic) {
    if (!view.attachment) {
        return isOfTopic ? tr("Changes take effect at once. A setting that the topic does not set comes from "
                              "the cluster, or is Kafka’s default.")
                         : tr("Changes take effect at once, on this broker only. To change a setting that is "
                              "read at start, start the cluster with vitrinectl up --set.");
    }
    return isOfTopic
               ? tr("The cluster tells which settings are at their default. The defaults shown are those "
                    "of Kafka 4.1, so another version’s may differ.")
               : tr("Vitrine asks one of the brokers, and only for the settings that decide how a "
                    "failure goes. Another broker may have other values.");
}

ConfigureDialog::ConfigureDialog(Performer& performer, QWidget* parent, const QString& title,
                                 const std::variant<std::string, NodeId>& subject)
    : SettingsDialog(
          performer, parent, "configureDialog", tr("Settings of %1").arg(title),
          introductionFor(performer.viewer().view(), std::holds_alternative<std::string>(subject))) {
    // The present, since that is what would be changed.
    const cluster::ClusterView& now = *performer.viewer().feed().view;
    const auto* topic = std::get_if<std::string>(&subject);
    const cluster::ClusterView& view =
        topic != nullptr && now.topic(*topic) == nullptr ? performer.viewer().view() : now;
    addTable(topic != nullptr ? SettingLists::ofTopic(view, view.topic(*topic)->configs)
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
    if (view.attachment && topic == nullptr) {
        offerClose();
        return;
    }
    connect(addMainButton("apply", tr("Apply")), &QPushButton::clicked, this, [this, subject] {
        const cluster::actions::Configure action{subject, table().changes()};
        action.changes.empty() ? accept()
                               : submitChecked(action, std::holds_alternative<NodeId>(subject)
                                                           ? metadata::validateDynamicSettings(table().own())
                                                           : metadata::validateTopicConfigs(table().own()));
    });
    warnIfReadOnly(performer);
}

} // namespace vitrine::ui
