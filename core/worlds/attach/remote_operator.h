#pragma once

#include "core/control/actions/operator.h"
#include "core/kafka/client/connections.h"

namespace vitrine::attach {

/// Performs those Actions that Kafka's protocol has a request for, and refuses the others.
class RemoteOperator {
public:
    /// `brokers` is where the cluster's brokers are at any time. It must outlive this.
    RemoteOperator(Env& env, const std::vector<Endpoint>& bootstrap,
                   const std::map<NodeId, Endpoint>& brokers);

    void perform(cluster::Action action, Callback<Result<cluster::Outcome>> done);

private:
    void commit(NodeId coordinator, const node::RewindGroup& rewind, client::Done<> done);

    void failLater(Error error, auto done) {
        env_.post(lifetime_.guard([error = std::move(error), done = std::move(done)]() mutable {
            done(std::unexpected(std::move(error)));
        }));
    }

    Env& env_;
    const std::map<NodeId, Endpoint>& brokers_;
    client::Connections connections_;
    cluster::Operator operator_;
    Lifetime lifetime_;
};

} // namespace vitrine::attach
