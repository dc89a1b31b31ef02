#pragma once

#include "core/worlds/os/held_directory.h"

#include <expected>

// Unix sockets between Vitrine's own processes. An error is an `errno`.

namespace vitrine::live {

/// Takes the place of any file of that name. Only this user may open it.
std::expected<Descriptor, int> listenIn(const std::filesystem::path& handle, const std::string& name);
/// A socket that blocks.
std::expected<Descriptor, int> connectIn(const std::filesystem::path& directory, const std::string& name);
/// Holds a name that no other process of this machine can then take. It is freed however its holder ends.
std::expected<Descriptor, int> claimName(const std::string& name);

/// Whether the other end runs as this user, or as root.
bool isTrustedPeer(const Descriptor& socket);
/// Tells the other end that nothing more will come.
void hangUp(const Descriptor& socket);
void awaitHangUp(const Descriptor& socket);

} // namespace vitrine::live
