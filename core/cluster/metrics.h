#pragma once

#include "core/cluster/view.h"

namespace vitrine::cluster {

/// In Prometheus's text format. docs/registry.md lists them.
std::string metricsOf(const ClusterView& view);

} // namespace vitrine::cluster
