#include "ui/shell/cluster_menu.h"

#include "ui/dialogs/checkpoint_dialog.h"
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
        entry->setChecked(file == launcher_.file());
    }
    menu_.addAction(tr("Open a cluster file…"), this, &ClusterMenu::chooseFile);
    menu_.addSeparator();
    menu_
        .addAction(
            tr("Checkpoints…"), this,
            [this] {
                (new CheckpointDialog(session_, menu_.parentWidget(), launcher_.cluster()->directory()))
                    ->open();
            })
        ->setEnabled(session_.isAttached());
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
