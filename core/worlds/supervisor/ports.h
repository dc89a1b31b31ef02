#pragma once

#include "core/worlds/store/data_directory.h"

namespace vitrine::live {

/// Keeps other Vitrine clusters off this one's ports, also before a node listens and while it is stopped. The
/// brokers' come first, in order.
using PortClaims = std::vector<Descriptor>;

/// Gives the spec ports that are free now, and keeps those that it has where it can.
/// `wanted` is `OpenOptions::port`.
Opened<PortClaims> assignPorts(cluster::ClusterSpec& spec, std::optional<uint16_t> wanted);

/// The same for the registry and the containers' listener. Their defaults go with the brokers'.
Opened<void> assignOtherPorts(cluster::ClusterSpec& spec, const OpenOptions& options, PortClaims& claims);

/// Gives the spec's last broker the port after its neighbour's, or else a free one.
Opened<Descriptor> claimNextBrokerPort(cluster::ClusterSpec& spec);

} // namespace vitrine::live
