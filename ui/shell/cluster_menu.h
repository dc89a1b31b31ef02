#pragma once

#include "ui/model/session.h"
#include "ui/shell/launcher.h"
#include <QMenu>

namespace vitrine::ui {

/// What can be done with the live cluster as a whole: another one in its place, or its own past.
class ClusterMenu : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`. `recent` holds the cluster files that were opened, and must outlive it.
    ClusterMenu(QMenu& menu, Session& session, Launcher& launcher, const QStringList& recent);

Q_SIGNALS:
    void drillWanted();

private:
    void fill();
    void chooseFile();
    void copyShape();

    QMenu& menu_;
    Session& session_;
    Launcher& launcher_;
    const QStringList& recent_;
};

} // namespace vitrine::ui
