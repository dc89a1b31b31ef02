#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

namespace vitrine::ctl {

void bringUp(const Context& context, const commands::Up& up);

/// Returns the command's exit status.
int runBesideCluster(const Context& given, const commands::Exec& exec);

} // namespace vitrine::ctl
