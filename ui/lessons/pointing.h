#pragma once

#include "core/control/scenario/play.h"
#include "ui/model/selection.h"
#include "ui/model/viewer.h"

#include <QString>

namespace vitrine::ui {

/// What the window selects for a pointer: its subject, or the partition, topic or group that holds that.
Selection selectionFor(const scenario::Pointer& pointer, const cluster::ClusterView& view);

/// The same, but for an event it is the partition, topic, group, client or else node that the event is about.
Selection subjectOf(const scenario::Pointer& pointer, const Viewer& viewer);

/// That group, or the one in which that client reads. Null if there is none.
const cluster::GroupView* groupOf(const Selection& subject, const cluster::ClusterView& view);

/// The object name of the control that a cue asks the learner to use, or points at. Empty if there is none.
QString controlOf(const scenario::Cue& cue);

} // namespace vitrine::ui
