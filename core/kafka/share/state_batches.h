#pragma once

#include "core/kafka/protocol/messages/share_state.h"

#include <span>

namespace vitrine::share {

using StateBatches = std::vector<protocol::ShareStateBatch>;

/// The fewest sorted batches that say what both lists say from `start` on. Where two overlap, the one with
/// more deliveries wins, and then the later state. So a write that comes late or twice changes nothing.
/// Batches with impossible offsets are left out.
StateBatches combine(std::span<const protocol::ShareStateBatch> stored,
                     std::span<const protocol::ShareStateBatch> added, Offset start);

} // namespace vitrine::share
