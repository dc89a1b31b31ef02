#pragma once

#include "core/observe/clients/roster.h"

namespace vitrine::clients {

/// Names the library of a client that has not named it, if a sign is sure. `run` is not in its times yet.
void inferLibrary(Known& known, const notes::Requests& run);

} // namespace vitrine::clients
