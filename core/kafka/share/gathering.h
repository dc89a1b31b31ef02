#pragma once

#include "core/env/env.h"

namespace vitrine::share {

/// Splits a request for the share coordinator. `visit` gets each partition's topic id, its data, and a
/// callback for its result. Once all have been called, `done` gets the results in the request's order.
template <typename Request, typename Visit>
void forEachPartition(Env& env, const Request& request, Callback<typename Request::Response> done,
                      Visit visit) {
    using Response = typename Request::Response;
    using Result = typename Response::PartitionResult;
    struct Gathering {
        Callback<Response> done;
        Response response;
        size_t missing = 0;
    };
    const auto gathering = std::make_shared<Gathering>();
    gathering->done = std::move(done);
    auto& results = gathering->response.results;
    for (const auto& [topicId, partitions] : request.topics) {
        results.push_back({topicId, std::vector<Result>(partitions.size())});
        gathering->missing += partitions.size();
    }
    if (gathering->missing == 0) {
        env.post([gathering] { gathering->done(std::move(gathering->response)); });
    }
    for (size_t topic = 0; topic < results.size(); ++topic) {
        Result* slot = results[topic].partitions.data();
        for (const auto& data : request.topics[topic].partitions) {
            visit(results[topic].topicId, data,
                  [gathering, slot = slot++, partition = data.partition](Result result) {
                      *slot = std::move(result);
                      slot->partition = partition;
                      if (--gathering->missing == 0) {
                          gathering->done(std::move(gathering->response));
                      }
                  });
        }
    }
}

} // namespace vitrine::share
