#pragma once

#include "core/base/bytes.h"
#include "core/worlds/os/local_socket.h"
#include "core/worlds/store/data_directory.h"

// The Unix socket in a data directory on which its supervisor listens.

namespace vitrine::live {

/// Only the directory's user may open it.
Opened<Descriptor> listenAsSupervisor(const DataDirectory& directory);
/// What a supervisor says first.
Bytes greeting();

/// A socket that blocks.
Opened<Descriptor> connectToSupervisor(const std::filesystem::path& directory);
/// Returns the supervisor's process id.
Opened<int64_t> readGreeting(const Descriptor& socket, const std::filesystem::path& directory);

/// Stops the cluster cleanly, whichever build runs it, and waits. False if none was running.
Opened<bool> stopCluster(const std::filesystem::path& directory);

} // namespace vitrine::live
