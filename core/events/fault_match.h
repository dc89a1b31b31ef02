#pragma once

#include "core/base/ids.h"

namespace vitrine::notes {

/// A broker has a request that a fault matches. A fault's count is the whole cluster's, so the broker does
/// not decide alone whether it fires.
struct FaultMatch {
    int64_t fault = 0;
    uint64_t connection = 0;
    VITRINE_FIELDS(FaultMatch, fault, connection)
};

} // namespace vitrine::notes
