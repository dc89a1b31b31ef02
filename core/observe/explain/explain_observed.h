#pragma once

#include "core/observe/explain/explain.h"

namespace vitrine::cluster {

/// An attached cluster's event, told without what the protocol keeps to itself: who decided, why, and how
/// long it took. `usual` is how one of our own would be told.
Explanation asObserved(const Event& event, Explanation usual);

} // namespace vitrine::cluster
