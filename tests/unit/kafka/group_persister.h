#pragma once

#include "core/env/env.h"
#include "core/kafka/group/assignors.h"
#include "core/kafka/share/persister.h"

#include <map>

namespace vitrine::test {

/// The share coordinators, as the group coordinator sees them, for one group.
struct FakePersister final : share::Persister {
    struct State {
        int32_t epoch = 0;
        Offset start{};
        bool operator==(const State&) const = default;
    };

    Env& env;
    std::map<group::PartitionId, State> states;
    ErrorCode refusal = ErrorCode::None;
    /// How long a request takes to arrive.
    Duration delay = 1ms;
    int rewinds = 0;

    explicit FakePersister(Env& on) : env(on) {}

    void initialize(protocol::InitializeShareGroupStateRequest request,
                    Callback<protocol::InitializeShareGroupStateResponse> done) override {
        serve(std::move(request), std::move(done), [this](group::PartitionId id, auto& data, auto& result) {
            if (states[id].epoch > data.stateEpoch) {
                result.errorCode = ErrorCode::FencedStateEpoch;
            } else {
                states[id] = {data.stateEpoch, data.startOffset};
            }
        });
    }
    void rewind(protocol::InitializeShareGroupStateRequest request,
                Callback<protocol::InitializeShareGroupStateResponse> done) override {
        ++rewinds;
        initialize(std::move(request), std::move(done));
    }
    void remove(protocol::DeleteShareGroupStateRequest request,
                Callback<protocol::DeleteShareGroupStateResponse> done) override {
        serve(std::move(request), std::move(done),
              [this](group::PartitionId id, auto&, auto&) { states.erase(id); });
    }
    void readSummary(protocol::ReadShareGroupStateSummaryRequest request,
                     Callback<protocol::ReadShareGroupStateSummaryResponse> done) override {
        serve(std::move(request), std::move(done), [this](group::PartitionId id, auto&, auto& result) {
            result.startOffset = states.contains(id) ? states.at(id).start : noOffset;
        });
    }
    void read(protocol::ReadShareGroupStateRequest /*request*/,
              Callback<protocol::ReadShareGroupStateResponse> /*done*/) override {
        throw std::logic_error("only leaders read share state");
    }
    void write(protocol::WriteShareGroupStateRequest /*request*/,
               Callback<protocol::WriteShareGroupStateResponse> /*done*/) override {
        throw std::logic_error("only leaders write share state");
    }

private:
    template <typename Request, typename Each>
    void serve(Request request, Callback<typename Request::Response> done, Each each) {
        env.schedule(delay, [this, request = std::move(request), done = std::move(done), each]() mutable {
            typename Request::Response response;
            for (const auto& [topic, partitions] : request.topics) {
                response.results.push_back({topic});
                for (const auto& data : partitions) {
                    response.results.back().partitions.push_back({data.partition, refusal});
                    if (refusal == ErrorCode::None) {
                        each({topic, data.partition}, data, response.results.back().partitions.back());
                    }
                }
            }
            done(std::move(response));
        });
    }
};

} // namespace vitrine::test
