#include "core/spec/faults.h"

#include "core/base/callback.h"
#include "core/kafka/injection/catalog.h"
#include "core/spec/cluster_spec.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

template <typename Key>
int64_t delayAt(const std::map<Key, int64_t>& delays, const Key& key) {
    const auto found = delays.find(key);
    return found != delays.end() ? found->second : 0;
}

template <typename Key>
void setDelay(std::map<Key, int64_t>& delays, const Key& key, int64_t ms) {
    delays[key] = ms;
    if (ms == 0) {
        delays.erase(key);
    }
}

std::pair<NodeId, NodeId> linkOf(NodeId a, NodeId b) {
    return {std::min(a, b), std::max(a, b)};
}

Result<> checkBroker(NodeId node, const ClusterSpec& spec) {
    if (const auto known = spec.checkNode(node); !known || raw(node) <= spec.brokers) {
        return known;
    }
    return fail(
        fmt::format("Node {} is a controller, which has no clients and no replicas. Choose a broker.", node));
}

Result<> checkFault(const actions::Fault& fault, const ClusterSpec& spec) {
    using namespace actions;
    const auto link = [&](NodeId a, NodeId b) -> Result<> {
        if (const auto known = spec.checkNode(a); !known || a != b) {
            return known ? spec.checkNode(b) : known;
        }
        return fail(fmt::format("A link joins two nodes, but both ends are node {}.", a));
    };
    const auto broker = [&](NodeId node) { return checkBroker(node, spec); };
    const auto delayed = [](const Result<>& target, int64_t ms) {
        return !target || (ms >= 0 && ms <= Faults::longestDelayMs)
                   ? target
                   : fail(fmt::format("A delay is from 0 to {} ms, not {}.", Faults::longestDelayMs, ms));
    };
    return std::visit(Overloaded{
                          [&](const CutLink& cut) { return link(cut.from, cut.to); },
                          [&](const DelayLink& delay) {
                              return delayed(delay.peer ? link(delay.node, *delay.peer) : broker(delay.node),
                                             delay.ms);
                          },
                          [&](const SlowReplica& slow) { return delayed(broker(slow.broker), slow.ms); },
                          [&](const LoseReplies& lose) {
                              return lose.replies.count < 0 ? fail("The number of replies is negative.")
                                                            : broker(lose.broker);
                          },
                          [](const Heal&) { return Result<>(); },
                          [&](const auto& other) { return spec.checkNode(other.node); },
                      },
                      fault);
}

} // namespace

Result<Faults::Effect> Faults::inflict(const actions::Fault& fault, const ClusterSpec& spec) {
    using namespace actions;
    if (const auto valid = checkFault(fault, spec); !valid) {
        return std::unexpected(valid.error());
    }
    const Faults before = *this;
    const auto nodes = spec.nodeIds();
    Effect effect = std::visit(
        Overloaded{
            [&](const Isolate& isolate) -> Effect {
                for (const NodeId other : nodes) {
                    if (other != isolate.node) {
                        cuts.insert({{isolate.node, other}, {other, isolate.node}});
                    }
                }
                return {{}, isolate.node, events::NodeIsolated{}};
            },
            [&](const CutLink& cut) -> Effect {
                cuts.emplace(cut.from, cut.to);
                if (!cut.oneWay) {
                    cuts.emplace(cut.to, cut.from);
                }
                return {{}, cut.from, events::LinkCut{cut.to, cut.oneWay}};
            },
            [&](const DelayLink& delay) -> Effect {
                delay.peer ? setDelay(linkDelaysMs, linkOf(delay.node, *delay.peer), delay.ms)
                           : setDelay(clientDelaysMs, delay.node, delay.ms);
                return {{}, delay.node, events::LinkDelayed{delay.peer.value_or(noNode), delay.ms}};
            },
            [&](const SlowReplica& slow) -> Effect {
                setDelay(replicaDelaysMs, slow.broker, slow.ms);
                return {{}, slow.broker, events::ReplicaSlowed{slow.ms}};
            },
            [&](const FillDisk& fill) -> Effect {
                fullDisks.insert(fill.node);
                return {{}, fill.node, events::DiskFilled{}};
            },
            [&](const LoseReplies& lose) -> Effect { return {{{lose.broker, lose.replies}}}; },
            [&](const Heal&) {
                *this = {};
                Effect healing{.event = events::FaultsHealed{}};
                for (const NodeId node : nodes) {
                    healing.changes.emplace_back(node, faults::LostReplies{});
                }
                return healing;
            },
        },
        fault);
    if (*this == before) {
        effect.event.reset();
        return effect;
    }
    for (const NodeId node : nodes) {
        effect.changes.emplace_back(node, around(node, spec));
    }
    return effect;
}

Result<> Faults::arm(int64_t id, rpc::RequestFault fault, const ClusterSpec& spec) {
    if (const auto valid = injection::checkFault(fault); !valid) {
        return valid;
    }
    if (const auto known = fault.broker ? checkBroker(*fault.broker, spec) : Result<>(); !known) {
        return known;
    }
    if (fault.fate == events::RequestFate::Fail) {
        fault.after |= fault.error == ErrorCode::NotEnoughReplicasAfterAppend;
        // A fetch changes nothing, so there is no work to do first.
        fault.after &= fault.api != protocol::ApiKey::Fetch;
    } else {
        fault.error = ErrorCode::None;
    }
    if (requests.size() == maxRequestFaults) {
        const auto idle = std::ranges::find_if(requests, [this](const ArmedFault& armed) {
            return armed.isSpent() && std::ranges::count(held, armed.id, &HeldRequest::fault) == 0;
        });
        if (idle == requests.end()) {
            return fail(fmt::format("A cluster takes at most {} faults on requests. Heal it first.",
                                    maxRequestFaults));
        }
        requests.erase(idle);
    }
    requests.push_back({id, std::move(fault)});
    return {};
}

faults::NodeFaults Faults::around(NodeId node, const ClusterSpec& spec) const {
    faults::NodeFaults found{.clientDelayMs = delayAt(clientDelaysMs, node),
                             .diskFull = fullDisks.contains(node)};
    const auto add = [&](NodeId peer, uint16_t port, int64_t slowness) {
        const int64_t delay = delayAt(linkDelaysMs, linkOf(node, peer));
        const faults::LinkFault link{{spec.host, port},
                                     cuts.contains({node, peer}),
                                     cuts.contains({peer, node}),
                                     delay,
                                     delay + slowness};
        if (peer != node && link != faults::LinkFault{link.peer}) {
            found.links.push_back(link);
        }
    };
    for (int32_t index = 0; index < spec.brokers; ++index) {
        add(NodeId{1 + index}, spec.brokerPorts.at(index), delayAt(replicaDelaysMs, node));
    }
    for (int32_t index = 0; index < spec.controllers; ++index) {
        add(spec.controllerId(index), spec.controllerPorts.at(index), 0);
    }
    return found;
}

} // namespace vitrine::cluster
