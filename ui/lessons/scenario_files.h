#pragma once

#include "ui/lessons/guide.h"
#include "ui/model/session.h"
#include <QWidget>

namespace vitrine::ui {

/// The dialogs through which scenario files come and go.
class ScenarioFiles {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFiles)

public:
    /// With a `liveDirectory`, the file plays on the cluster that runs there, after a warning.
    static void open(QWidget* parent, Guide& guide, const std::string& liveDirectory = {});
    /// The simulated run, up to the moment that is shown.
    static void save(QWidget* parent, Session& session);
    static void saveAs(const QString& path, Session& session);
};

} // namespace vitrine::ui
