#include "core/worlds/supervisor/fleet.h"

#include <algorithm>
#include <csignal>

namespace vitrine::live {

Fleet::Fleet(LiveEnv& env, Site& site, Watchers& watchers) : env_(env), site_(site), watchers_(watchers) {
    configureNodes();
    survey();
    watchers_.collectNotes = [this] { collectNotes(); };
    env_.loop().onSignal(SIGCHLD, lifetime_.guard([this] {
        for (auto& [id, node] : nodes_) {
            node.checkFrozen();
        }
    }));
}

Fleet::~Fleet() {
    watchers_.collectNotes = [] {};
}

void Fleet::collectNotes() {
    std::vector<notes::NotebookReader*> notebooks;
    for (auto& [id, node] : nodes_) {
        if (raw(id) <= spec().brokers) {
            notebooks.push_back(&node.notes());
        }
    }
    notes::NotebookReader::collect(
        notebooks, env_.wallClock(),
        [this](NodeId node, const notes::OfRanges& notes) { watchers_.examiner().take(node, notes); });
}

void Fleet::configureNodes() {
    const Gate::Rules rules{site_.users, spec().endpoints()};
    env_.gate().setRules(rules);
    for (const NodeId id : spec().nodeIds()) {
        nodes_.try_emplace(id, env_, *this, id, watchers_, site_.directory);
        nodes_.at(id).configure(capturing_, rules);
    }
}

Result<> Fleet::adopt(cluster::ClusterSpec changed) {
    const int32_t brokers = spec().brokers;
    Descriptor newPort;
    if (changed.brokers > brokers) {
        if (const auto possible = checkDescriptorLimit(changed); !possible) {
            return possible;
        }
        auto claim = claimNextBrokerPort(changed);
        if (!claim) {
            return fail(claim.error().message);
        }
        newPort = std::move(*claim);
    }
    if (const auto saved = site_.save({changed, site_.record.demo}); !saved) {
        return saved;
    }
    if (changed.brokers > brokers) {
        site_.ports.insert(site_.ports.begin() + brokers, std::move(newPort));
    } else if (changed.brokers < brokers) {
        site_.ports.erase(site_.ports.begin() + changed.brokers);
    }
    configureNodes();
    return {};
}

// Controllers have the higher ids, and go first so that the brokers find them.
std::vector<cluster::ManagedNode*> Fleet::managedNodes() {
    std::vector<cluster::ManagedNode*> all;
    for (const NodeId id : spec().nodeIds()) {
        all.insert(all.begin(), &nodes_.at(id));
    }
    return all;
}

void Fleet::tell(NodeId node, events::Body event, Cause cause) {
    watchers_.onEvent(
        {.time = env_.wallClock(), .node = node, .body = std::move(event), .cause = std::move(cause)});
}

void Fleet::setCapturing(bool on) {
    capturing_ = on;
    configureNodes();
}

void Fleet::killAll() {
    for (auto& [id, node] : nodes_) {
        node.kill(causes::Requested{});
    }
}

void Fleet::survey() {
    for (const NodeId id : spec().nodeIds()) {
        nodes_.at(id).survey();
    }
    nextSurvey_.start(1s, [this] { survey(); });
}

} // namespace vitrine::live
