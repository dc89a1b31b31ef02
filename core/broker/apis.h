#pragma once

#include "core/broker/services.h"
#include "core/rpc/router.h"

// The families of requests that need no state of their own.

namespace vitrine::broker {

class Forwarder;

void serveProduce(rpc::Router& router, const Services& services);
/// ListOffsets and OffsetForLeaderEpoch.
void serveOffsets(rpc::Router& router, const Services& services);
/// Metadata, FindCoordinator, DescribeCluster and DescribeTopicPartitions.
void serveMetadata(rpc::Router& router, const Services& services, Forwarder& forwarder);
void serveDescribeConfigs(rpc::Router& router, const Services& services);

} // namespace vitrine::broker
