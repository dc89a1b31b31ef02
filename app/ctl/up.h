#pragma once

#include "app/ctl/invocation.h"
#include "app/ctl/output.h"

namespace vitrine::ctl {

void bringUp(const Context& context, const commands::Up& up);

using ClusterUser = std::function<int(const Context&, live::BlockingCluster&, const cluster::ClusterView&)>;

/// Runs a cluster for as long as `use` takes, and returns what that returns. Unless `--dir` was given, the
/// cluster is a new one in a temporary directory, which `use` finds in its context.
int withOwnCluster(Context context, live::OpenOptions options, const ClusterUser& use);

/// Returns the command's exit status.
int runBesideCluster(const Context& context, const commands::Exec& exec);

} // namespace vitrine::ctl
