#include "ui/dialogs/app_dialog.h"

#include "ui/dialogs/send_dialog.h"
#include "ui/model/format.h"

#include <QGridLayout>

namespace vitrine::ui {

QString AppDialog::titleFor(const workload::AppSpec& app) {
    return app.name.empty()
               ? QStringList{tr("Add a producer"), tr("Add a consumer"), tr("Add a processor")}.at(
                     raw(app.kind))
               : tr("Edit %1").arg(Format::text(app.name));
}

AppDialog::AppDialog(Performer& performer, QWidget* parent, const workload::AppSpec& app)
    : Dialog(parent, "appDialog", titleFor(app),
             app.name.empty() ? tr("It runs inside Vitrine, and the ledger follows each of its records.")
                              : tr("It stops, and starts again with these settings."),
             540) {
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
    body().addWidget(makeSettings(app));
    settings_["topic"] = [topic] { return topic->currentText(); };
    addSubmit(performer, "start", app.name.empty() ? tr("Start it") : tr("Restart it"),
              [this, name, kind = app.kind] {
                  workload::AppSpec spec{name->text().trimmed().toStdString(), kind};
                  for (const auto& [setting, read] : settings_) {
                      if (const QString value = read().trimmed(); !value.isEmpty()) {
                          spec.settings[setting] = value.toStdString();
                      }
                  }
                  return cluster::actions::AddApp{spec};
              });
    name->setFocus();
}

QWidget* AppDialog::makeSettings(const workload::AppSpec& app) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(1, 200);
    std::vector<workload::AppSettingHelp> all = workload::appSettings(app.kind);
    std::erase_if(all, [](const auto& setting) { return setting.name == "topic"; });
    // Those that all kinds have matter least, and a processor cannot start without its output.
    std::ranges::stable_sort(all, {}, [](const auto& setting) {
        return setting.name == "output.topic"                                    ? 0
               : setting.name.starts_with("re") && setting.name.ends_with(".ms") ? 2
                                                                                 : 1;
    });
    for (const auto& [setting, values] : all) {
        const QString label = Format::text(setting);
        const QString given = QString::fromStdString(app.setting(setting));
        QWidget* field = nullptr;
        if (values.contains('|')) {
            auto* choice = new Choice(QStringList{tr("default")} + Format::text(values).split('|'));
            choice->setCurrentText(given);
            settings_[std::string(setting)] = [choice] {
                return choice->currentIndex() > 0 ? choice->currentText() : QString();
            };
            field = choice;
        } else {
            auto* edit = new QLineEdit(given);
            edit->setPlaceholderText(tr("default"));
            settings_[std::string(setting)] = [edit] { return edit->text(); };
            field = edit;
        }
        const int line = grid->rowCount();
        grid->addWidget(new Label(label, mono(12), Tone::Muted), line, 0);
        grid->addWidget(named(field, label, label), line, 1);
    }
    QWidget* area = scrolling(form);
    area->setFixedHeight(270);
    return area;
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
