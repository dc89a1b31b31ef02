#pragma once

#include <string>

namespace vitrine::live {

/// This machine's IPv4 address on the bridge of Docker or Podman, or 127.0.0.1 where there is none.
/// If `containerHost` is the address of such a bridge, or of the loopback, it is that one.
std::string containerBridgeAddress(const std::string& containerHost);

} // namespace vitrine::live
