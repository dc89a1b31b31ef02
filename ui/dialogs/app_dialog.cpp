#include "ui/dialogs/app_dialog.h"

#include "core/control/workload/app_config.h"
#include "ui/dialogs/send_dialog.h"
#include "ui/model/format.h"
#include "ui/settings/settings_table.h"

namespace vitrine::ui {

QString AppDialog::titleFor(const workload::AppSpec& app) {
    return app.name.empty() ? QStringList{tr("Add a producer"), tr("Add a consumer"), tr("Add a processor"),
                                          tr("Add a share consumer")}
                                  .at(raw(app.kind))
                            : tr("Edit %1").arg(Format::text(app.name));
}

AppDialog::AppDialog(Performer& performer, QWidget* parent, const workload::AppSpec& app)
    : SettingsDialog(performer, parent, "appDialog", titleFor(app),
                     app.name.empty()
                         ? tr("It runs inside Vitrine, and the ledger follows each of its records.")
                         : tr("It stops, and starts again with these settings.")) {
    std::string first = app.name;
    for (int number = 1;
         first.empty() || (app.name.empty() && performer.viewer().view().workload.app(first) != nullptr);
         ++number) {
        first = std::string(workload::nameOf(app.kind)) + '-' + std::to_string(number);
    }
    auto* name = new QLineEdit(QString::fromStdString(first));
    name->setEnabled(app.name.empty());
    Choice* topic = topicChoice(performer.viewer().view(), app.setting("topic"));
    topic->setEditable(true);
    topic->setCurrentText(app.settings.contains("topic") ? Format::text(app.setting("topic"))
                                                         : topic->currentText());
    QBoxLayout* line = addLine();
    addField(line, "name", tr("Name and client id"), name);
    addField(line, "topic", tr("Topic"), topic);
    addTable(SettingLists::ofApp(app), 338);
    connect(addMainButton("start", app.name.empty() ? tr("Start it") : tr("Restart it")),
            &QPushButton::clicked, this, [this, name, topic, kind = app.kind] {
                workload::AppSpec spec{name->text().trimmed().toStdString(), kind, table().own()};
                if (const QString chosen = topic->currentText().trimmed(); !chosen.isEmpty()) {
                    spec.settings["topic"] = chosen.toStdString();
                }
                const auto checked = workload::AppConfig::parse(spec, {});
                submitChecked(cluster::actions::AddApp{spec},
                              checked ? Result<>() : std::unexpected(checked.error()));
            });
    app.name.empty() ? name->setFocus() : table().setFocus();
}

NewRunDialog::NewRunDialog(Worlds& worlds, QWidget* parent)
    : Dialog(parent, "newRunDialog", tr("Start a new run"),
             tr("The current run and its branches are discarded. The same seed and the same actions always "
                "give the same run.")) {
    constexpr int64_t most = cluster::ClusterSpec::maxNodesPerRole;
    auto* brokers = new NumberField(1, most, 3);
    auto* controllers = new NumberField(1, most, 3);
    auto* racks = new NumberField(0, most, 0);
    auto* seed =
        new NumberField(0, NumberField::largest, static_cast<int64_t>(worlds.simulated().transport.seed) + 1);
    racks->setSpecialValueText(tr("none"));
    QBoxLayout* line = addLine();
    addField(line, "brokers", tr("Brokers"), brokers);
    addField(line, "controllers", tr("Controllers"), controllers);
    addField(line, "racks", tr("Racks"), racks);
    addField(line, "seed", tr("Seed"), seed);
    connect(addMainButton("start", tr("Start")), &QPushButton::clicked, this, [=, this, &worlds] {
        sim::Player::Scene scene =
            Simulation::firstScene(static_cast<uint64_t>(seed->number()), howMany(brokers->number()),
                                   howMany(controllers->number()));
        for (int rack = 0; rack < std::min(racks->number(), brokers->number()); ++rack) {
            scene.spec.racks.emplace_back(1, static_cast<char>('a' + rack));
        }
        worlds.simulate(std::move(scene));
        accept();
    });
    brokers->setFocus();
}

} // namespace vitrine::ui
