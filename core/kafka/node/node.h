#pragma once

#include "core/env/env.h"
#include "core/kafka/node/command.h"
#include "core/kafka/node/node_spec.h"

namespace vitrine::node {

/// A broker, a controller or both. Destroying it between two callbacks is a kill: nothing more is written.
class Node {
public:
    /// Takes its ports, recovers its logs and joins the cluster. Fails on a port in use or a wrong setting.
    static Result<std::unique_ptr<Node>> start(Env& env, const NodeSpec& spec);
    virtual ~Node() = default;

    virtual void perform(const Command& command, Callback<Result<>> done) = 0;
    /// The changes that wait for its next report, if there are any. Taking them early changes nothing else.
    virtual std::optional<NodeReport> takeUnreported() = 0;
};

} // namespace vitrine::node
