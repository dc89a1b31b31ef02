#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::broker {

/// A controller's listener serves it too.
void serveDescribeConfigs(rpc::Router& router, NodeId self, const metadata::Config& config,
                          const metadata::Image& image);

} // namespace vitrine::broker
