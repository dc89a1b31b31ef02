#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

// The commands on the user's own applications. Each has a file, with its text and its JSON.

namespace vitrine::ctl {

void listClients(const Context& context);
void listRequests(const Context& context, const commands::Requests& command);
void showLedger(const Context& context);
void traceRecords(const Context& context, const commands::Trace& command);
/// Returns whether it found an error.
bool consultDoctor(const Context& context, const commands::Doctor& command);
/// For the end of `exec`: prints the doctor's errors on standard error, and returns how many there are.
Result<size_t> tellErrors(live::BlockingCluster& cluster);

/// With all that had happened when it was called.
Result<cluster::Applications> examine(live::BlockingCluster& cluster);

} // namespace vitrine::ctl
