#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

namespace vitrine::ctl {

/// Returns the exit status.
int runDrill(const Context& context, const commands::Drill& command);

} // namespace vitrine::ctl
