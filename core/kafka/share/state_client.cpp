#include "core/kafka/share/state_client.h"

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/share_acknowledge.h"
#include "core/kafka/share/gathering.h"
#include "core/kafka/share/state_coordinator.h"

namespace vitrine::share {

using namespace protocol;

namespace {

/// As long as Kafka's five attempts take.
constexpr Duration statePatience = 15s;
constexpr Duration stateBackoff = 25ms;
/// Longer than a coordinator waits for its commit.
constexpr Duration stateTimeout = 7s;

/// The requests of one kind. A connection serves one request at a time, so each broker gets one, and what
/// comes meanwhile goes into the next.
template <typename Request>
class Lane {
public:
    using Response = typename Request::Response;

    Lane(const Services& services, StateCoordinator& local, coordinator::Peers& peers)
        : services_(services), local_(local), peers_(peers) {}

    void add(const Request& request, Callback<Response> done) {
        forEachPartition(
            services_.env, request, std::move(done), [&](Uuid topicId, const auto& data, auto answer) {
                waiting_.push_back({request.groupId, topicId, data, services_.env.now(), std::move(answer)});
            });
        sendSoon();
    }

private:
    using Answer = typename Response::PartitionResult;

    struct Call {
        std::string group;
        Uuid topicId;
        typename Request::PartitionData data;
        Instant since;
        Callback<Answer> done;
    };

    void sendSoon() {
        if (!waiting_.empty() && !sender_.isActive()) {
            sender_.start(0ms, [this] { sendWaiting(); });
        }
    }

    NodeId coordinatorOf(const Call& call) const {
        const metadata::Topic* topic = services_.image.topic(shareStateTopic);
        if (topic == nullptr) {
            services_.createTopic({.name = std::string(shareStateTopic)}, nullptr);
            return noNode;
        }
        const std::string key = coordinatorKey(call.group, call.topicId, call.data.partition);
        return topic->partitions[coordinator::partitionFor(key, topic->partitions.size())].leader;
    }

    void sendWaiting() {
        std::map<NodeId, std::vector<Call>> bundles;
        for (Call& call : std::exchange(waiting_, {})) {
            const NodeId broker = coordinatorOf(call);
            if (broker == noNode) {
                retry(std::move(call), {.errorCode = ErrorCode::CoordinatorNotAvailable});
            } else if (sent_.contains(broker) ||
                       (bundles.contains(broker) && bundles[broker].front().group != call.group)) {
                waiting_.push_back(std::move(call));
            } else {
                bundles[broker].push_back(std::move(call));
            }
        }
        for (auto& [broker, calls] : bundles) {
            send(broker, std::move(calls));
        }
    }

    void send(NodeId broker, std::vector<Call> calls) {
        Request request{.groupId = calls.front().group};
        for (const Call& call : calls) {
            request.topics.push_back({call.topicId, {call.data}});
        }
        sent_[broker] = std::move(calls);
        auto done = lifetime_.guard(
            [this, broker](rpc::Outcome<Response> response) { onResponse(broker, std::move(response)); });
        if (broker == services_.self) {
            local_.handle(request, std::move(done));
        } else {
            peers_[broker].send(request, stateTimeout, std::move(done));
        }
    }

    void onResponse(NodeId broker, rpc::Outcome<Response> response) {
        std::vector<Call> calls = std::move(sent_.extract(broker).mapped());
        for (size_t index = 0; index < calls.size(); ++index) {
            Answer answer{.errorCode = ErrorCode::CoordinatorNotAvailable};
            if (response && index < response->results.size() &&
                !response->results[index].partitions.empty()) {
                answer = std::move(response->results[index].partitions.front());
            }
            if (isPassing(answer.errorCode, calls[index])) {
                retry(std::move(calls[index]), std::move(answer));
            } else {
                calls[index].done(std::move(answer));
            }
        }
        sendSoon();
    }

    bool isPassing(ErrorCode error, const Call& call) const {
        if (error == ErrorCode::UnknownTopicOrPartition) {
            // The coordinator may not have heard of a new partition yet.
            const metadata::Topic* topic = services_.image.topic(call.topicId);
            return topic != nullptr && topic->partition(call.data.partition) != nullptr;
        }
        return error == ErrorCode::NotCoordinator || error == ErrorCode::CoordinatorNotAvailable ||
               error == ErrorCode::CoordinatorLoadInProgress;
    }

    void retry(Call call, Answer answer) {
        if (services_.env.now() - call.since >= statePatience) {
            answer.errorCode = ErrorCode::CoordinatorNotAvailable;
            call.done(std::move(answer));
            return;
        }
        resting_.push_back(std::move(call));
        if (!backoff_.isActive()) {
            backoff_.start(stateBackoff, [this] {
                std::ranges::move(resting_, std::back_inserter(waiting_));
                resting_.clear();
                sendWaiting();
            });
        }
    }

    const Services& services_;
    StateCoordinator& local_;
    coordinator::Peers& peers_;
    std::vector<Call> waiting_;
    std::vector<Call> resting_;
    std::map<NodeId, std::vector<Call>> sent_;
    Timer sender_{services_.env};
    Timer backoff_{services_.env};
    Lifetime lifetime_;
};

class StateClient final : public Persister {
public:
    StateClient(const Services& services, StateCoordinator& local) : services_(services), local_(local) {}

    void initialize(InitializeShareGroupStateRequest request,
                    Callback<InitializeShareGroupStateResponse> done) override {
        initializes_.add(request, std::move(done));
    }
    void rewind(InitializeShareGroupStateRequest request,
                Callback<InitializeShareGroupStateResponse> done) override {
        initializes_.add(request, [this, request, done = std::move(done)](auto response) mutable {
            tellLeaders(request, [done = std::move(done), response = std::move(response)]() mutable {
                done(std::move(response));
            });
        });
    }
    void read(ReadShareGroupStateRequest request, Callback<ReadShareGroupStateResponse> done) override {
        reads_.add(request, std::move(done));
    }
    void write(WriteShareGroupStateRequest request, Callback<WriteShareGroupStateResponse> done) override {
        writes_.add(request, std::move(done));
    }
    void remove(DeleteShareGroupStateRequest request, Callback<DeleteShareGroupStateResponse> done) override {
        removals_.add(request, std::move(done));
    }
    void readSummary(ReadShareGroupStateSummaryRequest request,
                     Callback<ReadShareGroupStateSummaryResponse> done) override {
        summaries_.add(request, std::move(done));
    }

private:
    // Kafka has no request for this. So it is a ShareAcknowledge under the brokers' own client id, with the
    // new state epoch in place of the session's. All brokers get it, since the leaders may just have changed.
    void tellLeaders(const InitializeShareGroupStateRequest& rewound, Task done) {
        ShareAcknowledgeRequest notice{.groupId = rewound.groupId};
        for (const auto& [topicId, partitions] : rewound.topics) {
            notice.topics.push_back({topicId});
            for (const auto& data : partitions) {
                notice.shareSessionEpoch = std::max(notice.shareSessionEpoch, data.stateEpoch);
                notice.topics.back().partitions.push_back({data.partition});
            }
        }
        const auto missing = std::make_shared<std::pair<size_t, Task>>(0, std::move(done));
        for (const auto& [id, broker] : services_.image.brokers()) {
            if (!broker.fenced || id == services_.self) {
                ++missing->first;
                peers_[id].send(notice, stateTimeout, [missing](const auto& /*response*/) {
                    if (--missing->first == 0) {
                        missing->second();
                    }
                });
            }
        }
    }

    const Services& services_;
    StateCoordinator& local_;
    coordinator::Peers peers_{services_.env, services_.image, shareClientId};
    Lane<InitializeShareGroupStateRequest> initializes_{services_, local_, peers_};
    Lane<ReadShareGroupStateRequest> reads_{services_, local_, peers_};
    Lane<WriteShareGroupStateRequest> writes_{services_, local_, peers_};
    Lane<DeleteShareGroupStateRequest> removals_{services_, local_, peers_};
    Lane<ReadShareGroupStateSummaryRequest> summaries_{services_, local_, peers_};
};

} // namespace

std::unique_ptr<Persister> makeStateClient(const Services& services, StateCoordinator& local) {
    return std::make_unique<StateClient>(services, local);
}

} // namespace vitrine::share
