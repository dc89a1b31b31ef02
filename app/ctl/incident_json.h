#pragma once

#include "app/ctl/json.h"
#include "core/control/scenario/results.h"

namespace vitrine::ctl {

inline void addToll(Json& object, const scenario::Toll& toll) {
    object["mended_after_ms"] = toll.mendedAfterMs ? Json(*toll.mendedAfterMs) : Json();
    object["lost"] = toll.lost;
    object["duplicated"] = toll.duplicated;
    object["skipped"] = toll.skipped;
}

} // namespace vitrine::ctl
