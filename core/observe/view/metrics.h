#pragma once

#include "core/observe/view/backlog.h"

namespace vitrine::cluster {

/// In Prometheus's text format. docs/registry.md lists them.
std::string metricsOf(const ClusterView& view, const RecordsToRead& toRead = {});

} // namespace vitrine::cluster
