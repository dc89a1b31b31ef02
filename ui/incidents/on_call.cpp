#include "ui/incidents/on_call.h"

namespace vitrine::ui {

OnCall::OnCall(Session& /*session*/, Guide& /*guide*/) {}

void OnCall::close() {
    isOpen_ = false;
    Q_EMIT changed();
}

} // namespace vitrine::ui
