#pragma once

#include "core/worlds/os/allowed_users.h"
#include "core/worlds/supervisor/ports.h"

namespace vitrine::live {

/// All that a supervisor must hold before it starts a node.
struct Site {
    DataDirectory directory;
    ClusterRecord record;
    AllowedUsers users;
    PortClaims ports;
    Descriptor controlSocket;

    /// Takes `changed` as the record, once it is on disk.
    Result<> save(const ClusterRecord& changed);

    /// Checks the directory, the options and the ports, and only then creates or changes anything.
    static Opened<Site> claim(const OpenOptions& options);
};

/// Fails if the nodes would have too few descriptors to connect to each other.
Result<> checkDescriptorLimit(const cluster::ClusterSpec& spec);

} // namespace vitrine::live
