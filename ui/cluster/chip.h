#pragma once

#include "ui/cluster/cluster_scene.h"
#include "ui/theme/painter.h"

namespace vitrine::ui {

/// Only the box, whose fill and outline tell the state.
void paintChipBox(Painter& painter, const QRectF& rect, ReplicaState state, const QColor& color);
/// The partition, its state and its log end, as far as there is room.
void paintChip(Painter& painter, const QRectF& rect, const Chip& chip, const QColor& color);

} // namespace vitrine::ui
