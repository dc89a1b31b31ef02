#pragma once

#include "app/ctl/output.h"

namespace vitrine::ctl {

/// Performs it, and prints what has expired or would expire.
void makeOlder(const Context& context, const cluster::actions::Age& age);

} // namespace vitrine::ctl
