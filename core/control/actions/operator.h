#pragma once

#include "core/control/actions/action.h"
#include "core/data/registry/rest_api.h"
#include "core/env/env.h"
#include "core/kafka/node/command.h"
#include "core/kafka/protocol/constants.h"
#include "core/observe/view/fold.h"

namespace vitrine::cluster {

using protocol::operatorClientId;

class Machine;

/// For an Action that has nothing to tell.
Callback<Result<>> withoutOutcome(Callback<Result<Outcome>> done);

/// Performs the Actions that need a Kafka client, and runs the demo shop and the built-in applications. It
/// holds no connection while idle. Destroying it stops the shop.
class Operator {
public:
    /// How long each step waits for a leader, a coordinator or a controller.
    static constexpr Duration patience = 15s;

    using SendCommand = std::function<void(NodeId, node::Command, Callback<Result<>>)>;

    struct Options {
        std::vector<Endpoint> bootstrap;
        /// Passes on the node's answer. For a node that is not running, it may fail with any of
        /// `RewindGroup`'s retriable codes or `BrokerNotAvailable`, or never answer.
        SendCommand sendCommand;
        /// The nodes, for `Age`. Null where they are not ours.
        Machine* machine = nullptr;
        /// The shop has started or stopped, or the applications have reported.
        std::function<void(Update)> onUpdate = [](const Update&) {};
        std::function<void(const workload::Assignment&)> onAssignment = [](const workload::Assignment&) {};
    };

    Operator(Env& env, Options options);
    ~Operator();

    /// Several may be under way at once.
    void perform(ClientAction action, Callback<Result<Outcome>> done);
    void askRegistry(registry::Request request, Callback<registry::Reply> done);

    bool isDemoRunning() const;
    /// The applications' part of `Recover`.
    void recover();

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace vitrine::cluster
