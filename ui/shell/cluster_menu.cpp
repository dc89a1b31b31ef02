#include "ui/shell/cluster_menu.h"

#include "core/worlds/attach/shape.h"
#include "ui/dialogs/age_dialog.h"
#include "ui/dialogs/attach_dialog.h"
#include "ui/dialogs/checkpoint_dialog.h"
#include "ui/dialogs/saving.h"
#include "ui/dialogs/topic_table.h"
#include <QDir>
#include <QFileDialog>

namespace vitrine::ui {

ClusterMenu::ClusterMenu(QMenu& menu, Session& session, Launcher& launcher, const QStringList& recent)
    : QObject(&menu), menu_(menu), session_(session), launcher_(launcher), recent_(recent) {
    connect(&menu, &QMenu::aboutToShow, this, &ClusterMenu::fill);
    fill();
}

void ClusterMenu::fill() {
    menu_.clear();
    for (const QString& file : QStringList{QString()} + recent_) {
        const QString name =
            file.isEmpty() ? tr("The first cluster") : file.section('/', -2).replace('&', "&&");
        QAction* entry = menu_.addAction(name, this, [this, file] { launcher_.startFile(file); });
        entry->setCheckable(true);
        entry->setChecked(file == launcher_.file() && launcher_.cluster() != nullptr);
    }
    menu_.addAction(tr("Open a cluster file…"), this, &ClusterMenu::chooseFile);
    menu_.addAction(tr("Attach to Apache Kafka…"), this,
                    [this] { (new AttachDialog(launcher_, menu_.parentWidget()))->open(); });
    menu_.addSeparator();
    menu_.addAction(tr("All topics…"), this,
                    [this] { (new TopicTableDialog(session_, menu_.parentWidget()))->open(); });
    menu_.addAction(tr("Drill a program…"), this, &ClusterMenu::drillWanted);
    menu_.addSeparator();
    menu_.addAction(tr("Copy this cluster’s shape…"), this, &ClusterMenu::copyShape)
        ->setEnabled(session_.worlds.attached() != nullptr);
    menu_
        .addAction(tr("Checkpoints…"), this,
                   [this] {
                       session_.worlds.showWorld(World::Live);
                       (new CheckpointDialog(session_.performer, menu_.parentWidget(),
                                             launcher_.cluster()->directory()))
                           ->open();
                   })
        ->setEnabled(session_.worlds.live().cluster != nullptr && launcher_.cluster() != nullptr);
    menu_
        .addAction(tr("Make everything older…"), this,
                   [this] { (new AgeDialog(session_.performer, menu_.parentWidget()))->open(); })
        ->setEnabled(session_.viewer.capabilities().controlsNodes);
}

void ClusterMenu::copyShape() {
    const auto save = [this, view = session_.viewer.sharedView()](const QString& path) {
        Saving::write(session_.performer, path, attach::shapeOf(*view));
    };
    QFileDialog* chooser =
        Dialog::chooseFile(menu_.parentWidget(), Dialog::Wanted::NewYamlFile, tr("Copy this cluster’s shape"),
                           tr("Cluster files (*.yaml *.yml)"), save);
    chooser->setObjectName("shapeChooser");
    chooser->selectFile("cluster.yaml");
}

void ClusterMenu::chooseFile() {
    Dialog::chooseFile(menu_.parentWidget(), Dialog::Wanted::File, tr("Open a cluster file"),
                       tr("Cluster files (*.yaml *.yml)"),
                       [this](const QString& path) { launcher_.startFile(path); });
}

} // namespace vitrine::ui
