#include "ui/lessons/scenario_files.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/saving.h"
#include <QFileDialog>
#include <QFileInfo>

namespace vitrine::ui {

namespace {

QFileDialog* scenarioChooser(QWidget* parent, const QString& title) {
    auto* chooser = new QFileDialog(Dialog::hostOf(parent), title, {},
                                    ScenarioFiles::tr("Scenario files (*.yaml *.yml)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    return chooser;
}

} // namespace

void ScenarioFiles::open(QWidget* parent, Guide& guide, const std::string& liveDirectory) {
    QFileDialog* chooser = scenarioChooser(parent, tr("Open a scenario"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(
        chooser, &QFileDialog::fileSelected, parent, [parent, &guide, liveDirectory](const QString& path) {
            if (liveDirectory.empty()) {
                guide.openFile(path);
                return;
            }
            Dialog::confirm(
                parent, "playLiveDialog", tr("Play %1 on the live cluster?").arg(QFileInfo(path).fileName()),
                tr("Its faults hit your own clients too, and what it deletes or wipes is gone for good."),
                tr("Play it"), [&guide, path, liveDirectory] { guide.openFile(path, liveDirectory); });
        });
    chooser->open();
}

void ScenarioFiles::save(QWidget* parent, Session& session) {
    QFileDialog* chooser = scenarioChooser(parent, tr("Save what I did"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("yaml");
    QObject::connect(chooser, &QFileDialog::fileSelected, &session,
                     [&session](const QString& path) { saveAs(path, session); });
    chooser->open();
}

void ScenarioFiles::saveAs(const QString& path, Session& session) {
    session.simulation()->record(
        [path, &session](const std::string& yaml) { Saving::write(session, path, yaml); });
}

} // namespace vitrine::ui
