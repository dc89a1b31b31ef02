#include "core/control/actions/node_control.h"

#include <algorithm>

// The part of `NodeControl` that sets faults on requests, counts them down, and lists what they hold.

namespace vitrine::cluster {

using events::RequestFate;

namespace {

/// A fault that fires more often is then told only now and then.
constexpr int64_t firingsAlwaysTold = 10;
constexpr Duration firingTellInterval = 5s;
constexpr Duration firingPublishInterval = 100ms;
/// Every view has a copy of them.
constexpr size_t maxHeldBytesShown = size_t{1024} * 1024;

} // namespace

void NodeControl::run(const actions::FaultRequests& set, Done done) {
    const rpc::RequestFault& fault = set.fault;
    if (const auto armed = faults_.arm(++lastFault_, fault, machine_.spec()); !armed) {
        return done(armed);
    }
    machine_.tell(
        fault.broker.value_or(noNode),
        events::RequestFaultSet{fault.fate, apiWord(fault.api), fault.clientId.value_or(""), fault.count},
        causes::Requested{});
    publishFaults();
    order(requestFaultOrders(), std::move(done));
}

void NodeControl::run(const actions::Release& /*release*/, Done done) {
    if (std::erase_if(faults_.requests,
                      [](const ArmedFault& armed) { return armed.fault.fate == RequestFate::Hold; }) == 0) {
        return done({});
    }
    machine_.tell(noNode, events::RequestsReleased{static_cast<int32_t>(faults_.held.size())},
                  causes::Requested{});
    faults_.held.clear();
    publishFaults();
    order(requestFaultOrders(), std::move(done));
}

void NodeControl::onMatch(NodeId broker, const notes::FaultMatch& match, int64_t pid) {
    if (match.ended) {
        return forgetHeld([&](const HeldRequest& held) {
            return held.request.node == broker && held.ticket == match.ticket;
        });
    }
    ManagedNode* node = find(broker);
    if (node == nullptr) {
        return;
    }
    const auto armed = std::ranges::find(faults_.requests, match.fault, &ArmedFault::id);
    const bool fires =
        armed != faults_.requests.end() && !armed->isSpent() && armed->fault.pid.value_or(pid) == pid;
    node->perform(node::DecideFault{match.ticket, fires}, [](const Result<>&) {});
    if (fires) {
        fire(*armed, broker, match);
    }
}

void NodeControl::fire(ArmedFault& armed, NodeId broker, const notes::FaultMatch& match) {
    const rpc::RequestFault& fault = armed.fault;
    if (++armed.fired <= firingsAlwaysTold || env_.now() >= firingTold_[armed.id] + firingTellInterval) {
        std::erase_if(firingTold_,
                      [this](const auto& told) { return env_.now() >= told.second + firingTellInterval; });
        firingTold_[armed.id] = env_.now();
        machine_.tell(
            broker,
            events::RequestFaulted{fault.fate, apiWord(fault.api), match.request.clientId, fault.after,
                                   fault.fate == RequestFate::Fail ? errorName(fault.error) : "", fault.ms},
            causes::Requested{});
    }
    if (fault.fate == RequestFate::Hold) {
        faults_.held.push_back({armed.id, fault.after, match.request, match.ticket});
        size_t bytes = 0;
        for (const HeldRequest& held : faults_.held) {
            bytes += held.request.bytes.size();
        }
        if (bytes > maxHeldBytesShown) {
            faults_.held.back().request.bytes.clear();
        }
    }
    if (armed.isSpent() || armed.fired <= firingsAlwaysTold) {
        publishFaults();
    } else if (!publish_.isActive()) {
        publish_.start(firingPublishInterval, [this] { publishFaults(); });
    }
    if (armed.isSpent()) {
        order(requestFaultOrders(), [](const Result<>&) {});
    }
}

void NodeControl::forgetHeld(const std::function<bool(const HeldRequest&)>& isGone) {
    if (std::erase_if(faults_.held, isGone) > 0) {
        publishFaults();
    }
}

void NodeControl::publishFaults() {
    publish_.stop();
    machine_.apply(updates::FaultsChanged{faults_});
}

NodeControl::Orders NodeControl::requestFaultOrders() const {
    Orders orders;
    for (int32_t broker = 1; broker <= machine_.spec().brokers; ++broker) {
        orders.emplace_back(NodeId{broker}, node::SetRequestFaults{faults_.requests});
    }
    return orders;
}

} // namespace vitrine::cluster
