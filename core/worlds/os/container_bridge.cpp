#include "core/worlds/os/container_bridge.h"

#include <algorithm>
#include <array>
#include <map>

#include <arpa/inet.h>
#include <ifaddrs.h>

namespace vitrine::live {
namespace {

/// The bridges of the default networks. Docker's `host-gateway` is the first, on all of its networks.
constexpr std::array defaultBridges{"docker0", "podman0", "cni-podman0"};

/// Not any bridge, since `br0` is often the machine's way to the world.
bool isContainerBridge(std::string_view name) {
    const bool isDockerNetwork = name.starts_with("br-") && name.size() == 15 &&
                                 name.find_first_not_of("0123456789abcdef", 3) == std::string_view::npos;
    return isDockerNetwork || name == "docker0" || name.starts_with("podman") ||
           name.starts_with("cni-podman");
}

std::map<std::string, std::string> addressesOfBridges() {
    std::map<std::string, std::string> bridges;
    ifaddrs* all = nullptr;
    ::getifaddrs(&all);
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            isContainerBridge(each->ifa_name)) {
            std::array<char, INET_ADDRSTRLEN> text{};
            ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                        text.size());
            bridges.emplace(each->ifa_name, text.data());
        }
    }
    ::freeifaddrs(all);
    return bridges;
}

} // namespace

std::string containerBridgeAddress(const std::string& containerHost) {
    const auto bridges = addressesOfBridges();
    in_addr parsed{};
    if ((containerHost.starts_with("127.") && ::inet_pton(AF_INET, containerHost.c_str(), &parsed) == 1) ||
        std::ranges::any_of(bridges, [&](const auto& bridge) { return bridge.second == containerHost; })) {
        return containerHost;
    }
    for (const char* name : defaultBridges) {
        if (const auto found = bridges.find(name); found != bridges.end()) {
            return found->second;
        }
    }
    return "127.0.0.1";
}

} // namespace vitrine::live
