#pragma once

#include "core/control/scenario/play.h"
#include "ui/model/selection.h"

#include <QString>

namespace vitrine::ui {

/// What the window selects for a pointer: its subject, or the partition, topic or group that holds that.
Selection selectionFor(const scenario::Pointer& pointer, const cluster::ClusterView& view);

/// The object name of the control that a cue asks the learner to use, or points at. Empty if there is none.
QString controlOf(const scenario::Cue& cue);

} // namespace vitrine::ui
