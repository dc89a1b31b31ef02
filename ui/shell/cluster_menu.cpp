#include "ui/shell/cluster_menu.h"

#include "core/worlds/attach/shape.h"
#include "ui/dialogs/attach_dialog.h"
#include "ui/dialogs/checkpoint_dialog.h"
#include "ui/dialogs/saving.h"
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
    menu_.addAction(tr("Copy this cluster’s shape…"), this, &ClusterMenu::copyShape)
        ->setEnabled(session_.attached() != nullptr);
    menu_
        .addAction(
            tr("Checkpoints…"), this,
            [this] {
                (new CheckpointDialog(session_, menu_.parentWidget(), launcher_.cluster()->directory()))
                    ->open();
            })
        ->setEnabled(session_.hasLiveCluster() && launcher_.cluster() != nullptr);
}

void ClusterMenu::copyShape() {
    auto* chooser = new QFileDialog(Dialog::hostOf(menu_.parentWidget()), tr("Copy this cluster’s shape"),
                                    "cluster.yaml", tr("Cluster files (*.yaml *.yml)"));
    chooser->setObjectName("shapeChooser");
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix("yaml");
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &QFileDialog::fileSelected, &session_,
            [&session = session_, view = session_.sharedView()](const QString& path) {
                Saving::write(session, path, attach::shapeOf(*view));
            });
    chooser->open();
}

void ClusterMenu::chooseFile() {
    auto* chooser = new QFileDialog(Dialog::hostOf(menu_.parentWidget()), tr("Open a cluster file"), {},
                                    tr("Cluster files (*.yaml *.yml)"));
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &QFileDialog::fileSelected, &launcher_, &Launcher::startFile);
    chooser->open();
}

} // namespace vitrine::ui
