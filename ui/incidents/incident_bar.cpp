#include "ui/incidents/incident_bar.h"

namespace vitrine::ui {

IncidentBar::IncidentBar(OnCall& onCall) {
    setHidden(!onCall.isOpen());
}

} // namespace vitrine::ui
