#pragma once

#include "core/kafka/coordinator/runtime.h"
#include "core/kafka/share/state_shard.h"

namespace vitrine::rpc {
class Router;
}

namespace vitrine::share {

/// One broker's share coordinator, over the partitions of `__share_group_state` that it leads.
class StateCoordinator : public coordinator::Runtime<StateShard, StateServices> {
public:
    explicit StateCoordinator(StateServices services) : Runtime(shareStateTopic, std::move(services)) {}

    void serve(rpc::Router& router);
    /// For each of the five requests. The results are in the request's order.
    template <typename Request>
    void handle(const Request& request, Callback<typename Request::Response> done);
    void onTopicsDeleted();
    void report(std::vector<SharePartitionReport>& reports);
};

} // namespace vitrine::share
