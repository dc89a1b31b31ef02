#pragma once

#include "core/events/wire.h"
#include "core/observe/inspect/field.h"

namespace vitrine::inspect {

/// Fails for one that was too large to keep, or does not follow its format.
Result<Decoded> decode(const WireMessage& message);

} // namespace vitrine::inspect
