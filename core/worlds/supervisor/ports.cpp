#include "core/worlds/supervisor/ports.h"

#include "core/worlds/os/live_env.h"
#include "core/worlds/os/local_socket.h"

#include <numeric>
#include <thread>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

constexpr int64_t lowestPickedPort = 12'000;
constexpr int64_t highestPort = 65'535;
constexpr int maxPicks = 1000;

Opened<Descriptor> claimPort(const Endpoint& endpoint, std::string_view flag) {
    auto claimed = claimName(fmt::format("vitrine-port-{}", endpoint.port));
    const auto trial = claimed ? listenOn(endpoint) : std::unexpected(claimed.error());
    if (trial) {
        return std::move(*claimed);
    }
    const std::string cure = fmt::format("choose other ports with {0} ({0} 0 picks free ones)", flag);
    const bool taken = trial.error() == EADDRINUSE;
    return std::unexpected(
        OpenError{taken || trial.error() == EACCES ? OpenError::Kind::PortInUse : OpenError::Kind::Failed,
                  taken ? fmt::format("Port {} is in use by {}. Stop that, or {}.", endpoint.port,
                                      claimed ? "another program" : "another Vitrine cluster", cure)
                        : fmt::format("Cannot listen on {}: {}. Mend that, or {}.", endpoint.toString(),
                                      errorText(trial.error()), cure),
                  endpoint.port});
}

class PortPicker {
public:
    explicit PortPicker(std::string host, std::string_view flag = "--port")
        : host_(std::move(host)), flag_(flag) {
        std::tie(firstEphemeral_, lastEphemeral_) = ephemeralPorts();
    }

    PortClaims claims;

    /// All of them or none.
    Opened<std::vector<uint16_t>> claim(std::vector<uint16_t> ports) {
        const size_t before = claims.size();
        for (const uint16_t port : ports) {
            auto claimed = claimPort({host_, port}, flag_);
            if (!claimed) {
                claims.resize(before);
                return std::unexpected(claimed.error());
            }
            claims.push_back(std::move(*claimed));
        }
        return ports;
    }

    Opened<std::vector<uint16_t>> claimFrom(int64_t first, int32_t count) {
        if (first + count - 1 > highestPort) {
            return refuse(OpenError::Kind::WrongOptions,
                          fmt::format("{} brokers from port {} would pass {}. Choose a lower {}.", count,
                                      first, highestPort, flag_));
        }
        std::vector<uint16_t> ports(static_cast<size_t>(count));
        std::iota(ports.begin(), ports.end(), static_cast<uint16_t>(first));
        return claim(std::move(ports));
    }

    /// The `usual` ones if they are free, or else any in a row.
    Opened<std::vector<uint16_t>> pick(const std::vector<uint16_t>& usual, int32_t count) {
        auto ports = usual.empty() ? claimFrom(candidate(count), count) : claim(usual);
        for (int picks = 0; !ports && ports.error().kind == OpenError::Kind::PortInUse && picks < maxPicks;
             ++picks) {
            ports = claimFrom(candidate(count), count);
        }
        return ports;
    }

private:
    /// Away from the ports that the kernel gives to outgoing connections, unless it gives them all.
    int64_t candidate(int32_t count) {
        int64_t first = 0;
        for (int picks = 0; picks < maxPicks; ++picks) {
            first = random_.between(lowestPickedPort, highestPort - count);
            if (first + count <= firstEphemeral_ || first > lastEphemeral_) {
                break;
            }
        }
        return first;
    }

    std::string host_;
    std::string_view flag_;
    Random random_ = systemRandom();
    int64_t firstEphemeral_ = 0;
    int64_t lastEphemeral_ = 0;
};

} // namespace

Opened<PortClaims> assignPorts(cluster::ClusterSpec& spec, std::optional<uint16_t> wanted) {
    PortPicker picker(spec.host);
    const auto brokers = [&] {
        if (wanted == 0) {
            return picker.pick(spec.brokerPorts, spec.brokers);
        }
        // A cluster whose directory was just deleted takes a moment to end, as in `rm -rf DIR; vitrinectl
        // up`.
        const Instant deadline = Loop::now() + 2s;
        for (;; std::this_thread::sleep_for(20ms)) {
            auto ports = wanted || spec.brokerPorts.empty()
                             ? picker.claimFrom(wanted.value_or(OpenOptions::defaultPort), spec.brokers)
                             : picker.claim(spec.brokerPorts);
            if (ports || ports.error().kind != OpenError::Kind::PortInUse || Loop::now() > deadline) {
                return ports;
            }
        }
    }();
    if (!brokers) {
        return std::unexpected(brokers.error());
    }
    spec.brokerPorts = *brokers;
    spec.controllerPorts.resize(static_cast<size_t>(spec.controllers));
    for (uint16_t& port : spec.controllerPorts) {
        const auto picked = picker.pick(port == 0 ? std::vector<uint16_t>() : std::vector{port}, 1);
        if (!picked) {
            return std::unexpected(picked.error());
        }
        port = picked->front();
    }
    return std::move(picker.claims);
}

Opened<void> assignOtherPorts(cluster::ClusterSpec& spec, const OpenOptions& options, PortClaims& claims) {
    // Only a port that was asked for is worth failing over.
    const auto assign = [&](PortPicker picker, uint16_t& port, std::optional<uint16_t> wanted, uint16_t usual,
                            int32_t count) -> Opened<void> {
        const bool isUsual = spec.brokerPorts.front() == OpenOptions::defaultPort && !wanted;
        const uint16_t first = wanted > 0 ? *wanted : port == 0 && isUsual ? usual : port;
        auto ports = first != 0 ? picker.claimFrom(first, count) : picker.pick({}, count);
        ports = ports || wanted > 0 ? ports : picker.pick({}, count);
        if (!ports) {
            return std::unexpected(ports.error());
        }
        port = ports->front();
        std::ranges::move(picker.claims, std::back_inserter(claims));
        return {};
    };
    const bool hasContainers = !spec.containerHost.empty();
    const auto registry =
        assign(PortPicker(hasContainers ? spec.containerAddress : spec.host, "--registry-port"),
               spec.registryPort, options.registryPort, OpenOptions::defaultRegistryPort, 1);
    return registry && hasContainers
               ? assign(PortPicker(spec.containerAddress, "--container-port"), spec.containerPort,
                        options.containerPort, OpenOptions::defaultContainerPort, spec.brokers)
               : registry;
}

Opened<Descriptor> claimNextBrokerPort(cluster::ClusterSpec& spec) {
    PortPicker picker(spec.host);
    const int64_t next = std::min<int64_t>(spec.brokerPorts.at(spec.brokerPorts.size() - 2) + 1, highestPort);
    const auto picked = picker.pick({static_cast<uint16_t>(next)}, 1);
    if (!picked) {
        return std::unexpected(picked.error());
    }
    spec.brokerPorts.back() = picked->front();
    return std::move(picker.claims.front());
}

} // namespace vitrine::live
