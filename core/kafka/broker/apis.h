#pragma once

#include "core/kafka/broker/services.h"
#include "core/kafka/rpc/router.h"

// The families of requests that need no state of their own.

namespace vitrine::group {
class GroupCoordinator;
}

namespace vitrine::txn {
class AddPartitionsManager;
}

namespace vitrine::broker {

class Forwarder;

void serveProduce(rpc::Router& router, const Services& services, txn::AddPartitionsManager& addPartitions);
/// WriteTxnMarkers and DescribeProducers.
void serveMarkers(rpc::Router& router, const Services& services, group::GroupCoordinator& groups);
/// ListOffsets and OffsetForLeaderEpoch.
void serveOffsets(rpc::Router& router, const Services& services);
/// Metadata, FindCoordinator, DescribeCluster and DescribeTopicPartitions.
void serveMetadata(rpc::Router& router, const Services& services, Forwarder& forwarder);
/// DeleteRecords, DescribeLogDirs and AlterReplicaLogDirs.
void serveLogAdmin(rpc::Router& router, const Services& services);
/// ListConfigResources.
void serveConfigResources(rpc::Router& router, const Services& services);

} // namespace vitrine::broker
