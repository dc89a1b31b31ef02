#include "ui/lessons/scenario_files.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/saving.h"
#include <QFileInfo>

namespace vitrine::ui {

void ScenarioFiles::open(QWidget* parent, Guide& guide, const std::string& liveDirectory) {
    const auto play = [parent, &guide, liveDirectory](const QString& path) {
        if (liveDirectory.empty()) {
            guide.openFile(path);
            return;
        }
        Dialog::confirm(
            parent, "playLiveDialog", tr("Play %1 on the live cluster?").arg(QFileInfo(path).fileName()),
            tr("The scenario’s faults also affect your own clients. Whatever it deletes or wipes is gone for "
               "good."),
            tr("Play it"), [&guide, path, liveDirectory] { guide.openFile(path, liveDirectory); });
    };
    Dialog::chooseFile(parent, Dialog::Wanted::File, tr("Open a scenario"),
                       tr("Scenario files (*.yaml *.yml)"), play);
}

void ScenarioFiles::save(QWidget* parent, Session& session) {
    Dialog::chooseFile(parent, Dialog::Wanted::NewYamlFile, tr("Save what I did"),
                       tr("Scenario files (*.yaml *.yml)"),
                       [&session](const QString& path) { saveAs(path, session); });
}

void ScenarioFiles::saveAs(const QString& path, Session& session) {
    session.playback.simulation()->record(
        [path, &session](const std::string& yaml) { Saving::write(session.performer, path, yaml); });
}

} // namespace vitrine::ui
