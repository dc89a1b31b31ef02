#pragma once

#include "ui/incidents/on_call.h"

#include <QFrame>

namespace vitrine::ui {

/// Above the pages while an incident is open. It hides itself otherwise.
class IncidentBar : public QFrame {
    Q_OBJECT

public:
    explicit IncidentBar(OnCall& onCall);
};

} // namespace vitrine::ui
