#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/heartbeat.h"
#include "core/kafka/protocol/messages/produce.h"
#include "core/kafka/rpc/client.h"
#include "core/kafka/rpc/router.h"
#include "core/kafka/rpc/server.h"
#include "core/worlds/sim/world.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::protocol;

class RpcTest : public QObject {
    Q_OBJECT

    struct Stage {
        Endpoint address{"127.0.0.1", 9092};
        sim::World world{1};
        sim::Process serverProcess{world, NodeId{1}};
        sim::Process clientProcess{world, NodeId{2}};
        rpc::Router router;
        rpc::Server server{serverProcess, router, {.maxRequestBytes = 10'000'000}};
        rpc::Client client{clientProcess, address, "tester"};

        Stage() {
            server.listen("PLAINTEXT", address).value();
            server.startServing();
        }

        template <typename Request>
        auto call(const Request& request, Version version = Request::versions.max) {
            std::optional<rpc::Outcome<typename Request::Response>> outcome;
            client.send(request, 5s, [&](auto result) { outcome = std::move(result); }, version);
            world.runUntil([&] { return outcome.has_value(); });
            return outcome.value();
        }
    };

    static ProduceRequest produceOf(size_t size) {
        return {.topicData = {{.partitionData = {{.records = {.bytes = SharedBytes(Bytes(size, 'x'))}}}}}};
    }

private Q_SLOTS:
    void advertisesItsHandlers() {
        Stage stage;
        stage.router.answer<HeartbeatRequest>([](auto&, auto&) { return HeartbeatResponse{}; },
                                              between(1, 3));
        QCOMPARE(stage.call(ApiVersionsRequest{"a test", "1"}).value().errorCode, ErrorCode::InvalidRequest);
        const auto keys = stage.call(ApiVersionsRequest{"a-test", "1.0"}).value().apiKeys;
        QCOMPARE(keys.size(), 2U);
        QCOMPARE(std::tuple(keys[0].apiKey, keys[0].minVersion, keys[0].maxVersion), std::tuple(12, 1, 3));
    }

    void answersATooNewApiVersionsInVersionZero() {
        struct FromTheFuture : ApiVersionsRequest {
            struct Response {
                enum : Version { flexibleSince = neverFlexible };
                ErrorCode errorCode{};
                std::vector<ApiVersionsResponse::ApiVersion> apiKeys;
                void describe(Reader& f) {
                    f("ErrorCode", errorCode);
                    f("ApiKeys", apiKeys);
                }
            };
        };
        const auto response = Stage().call(FromTheFuture{}, 99).value();
        QCOMPARE(response.errorCode, ErrorCode::UnsupportedVersion);
        QCOMPARE(response.apiKeys.at(0).maxVersion, ApiVersionsRequest::versions.max);
    }

    void servesOneRequestAtATime() {
        Stage stage;
        std::deque<rpc::Reply<HeartbeatResponse>> parked;
        stage.router.on<HeartbeatRequest>([&](auto, auto reply) { parked.push_back(std::move(reply)); });
        std::vector<ErrorCode> answers;
        for (int i = 0; i < 2; ++i) {
            stage.client.send(HeartbeatRequest{}, 5s,
                              [&](auto reply) { answers.push_back(reply->errorCode); });
        }
        stage.world.runFor(1s);
        QCOMPARE(parked.size(), 1U);
        parked[0]({.errorCode = ErrorCode::RebalanceInProgress});
        stage.world.runFor(1s);
        parked.at(1)({});
        stage.world.runFor(1s);
        QCOMPARE(answers, (std::vector{ErrorCode::RebalanceInProgress, ErrorCode::None}));
    }

    void closesTheConnectionOfAnUnansweredRequest() {
        Stage stage;
        std::optional<rpc::Reply<HeartbeatResponse>> parked;
        stage.router.on<ProduceRequest>([](auto, auto) {});
        stage.router.on<HeartbeatRequest>([&](auto, auto reply) { parked = std::move(reply); });
        QCOMPARE(stage.call(produceOf(1)).error(), rpc::Failure::Closed);

        std::optional<rpc::Failure> failure;
        rpc::Client other{stage.clientProcess, stage.address, "other"};
        other.send(HeartbeatRequest{}, 60s, [&](auto outcome) { failure = outcome.error(); });
        stage.world.runFor(1s);
        QCOMPARE(stage.call(HeartbeatRequest{}).error(), rpc::Failure::TimedOut);
        QVERIFY2(failure == rpc::Failure::Closed, "the second reply took the place of the first");
    }

    void tellsHandlersWhoAsks() {
        Stage stage;
        const Endpoint outer{"127.0.0.1", 19092};
        stage.server.listen("OUTER", outer).value();
        std::vector<rpc::Context> seen;
        stage.router.answer<HeartbeatRequest>([&](auto&, const rpc::Context& context) {
            seen.push_back(context);
            return HeartbeatResponse{};
        });
        QVERIFY(stage.call(ApiVersionsRequest{"a-test", "1.0"}) && stage.call(HeartbeatRequest{}));
        rpc::Client other{stage.clientProcess, outer, "other"};
        other.send(HeartbeatRequest{}, 5s, [](auto) {});
        stage.world.runFor(1s);
        const auto words = [](const rpc::Context& each) {
            return std::vector{each.listener, each.principal, each.clientId, each.softwareName,
                               each.softwareVersion};
        };
        using Words = std::vector<std::string>;
        QCOMPARE(words(seen.at(0)), (Words{"PLAINTEXT", "User:ANONYMOUS", "tester", "a-test", "1.0"}));
        QCOMPARE(words(seen.at(1)), (Words{"OUTER", "User:ANONYMOUS", "other", "", ""}));
        QVERIFY(seen[0].connectionId != seen[1].connectionId);
    }

    void runsItsPoliciesInOrderBeforeTheHandler() {
        Stage stage;
        std::string steps;
        Timer delay(stage.serverProcess);
        stage.router.answer<HeartbeatRequest>(
            [&](auto&, auto&) { return steps += 'H', HeartbeatResponse{}; });
        stage.router.addPolicy([&](rpc::Incoming incoming, const rpc::Router::Next& next) {
            steps += '1';
            delay.start(1s, [next, incoming = std::move(incoming)]() mutable { next(std::move(incoming)); });
        });
        stage.router.addPolicy([&](rpc::Incoming incoming, const rpc::Router::Next& next) {
            steps += '2';
            if (incoming.responder.context().version > 0) {
                next(std::move(incoming));
            }
        });
        const Instant start = stage.world.now();
        QVERIFY(stage.call(HeartbeatRequest{}));
        QVERIFY(stage.world.now() - start >= 1s);
        QCOMPARE(stage.call(HeartbeatRequest{}, 0).error(), rpc::Failure::Closed);
        QCOMPARE(steps, "12H12");
    }

    void carriesFramesOfEverySize() {
        Stage stage;
        size_t received = 0;
        stage.router.answer<ProduceRequest>([&](const ProduceRequest& request, auto&) {
            received = std::ranges::count(request.topicData[0].partitionData[0].records.bytes.view(), 'x');
            return ProduceResponse{};
        });
        for (const size_t size : {1, 16'300, 16'384, 100'000, 9'000'000, 7}) {
            QVERIFY(stage.call(produceOf(size)));
            QCOMPARE(received, size);
        }
    }

    void dropsOnlyTheConnectionThatMisbehaves() {
        Stage stage;
        stage.router.answer<ProduceRequest>([](auto&, auto&) { return ProduceResponse{}; });
        QCOMPARE(stage.call(produceOf(10'000'001)).error(), rpc::Failure::Closed);
        QCOMPARE(stage.call(HeartbeatRequest{}).error(), rpc::Failure::Closed);
        QCOMPARE(stage.world.events().size(), 2U);
        QVERIFY(flatten(stage.world.events()[0].cause).detail.contains("larger than the limit of 10000000"));
        QVERIFY(stage.call(ApiVersionsRequest{}));
    }

    void tellsRefusalFromSilence() {
        Stage stage;
        stage.serverProcess.setFrozen(true);
        QCOMPARE(stage.call(ApiVersionsRequest{}).error(), rpc::Failure::TimedOut);
        stage.serverProcess.setFrozen(false);
        QVERIFY(stage.call(ApiVersionsRequest{}));
        stage.server.stop();
        QCOMPARE(stage.call(ApiVersionsRequest{}).error(), rpc::Failure::Closed);
        QCOMPARE(stage.call(ApiVersionsRequest{}).error(), rpc::Failure::Refused);
        stage.world.wires().cut(NodeId{1}, NodeId{2});
        QCOMPARE(stage.call(ApiVersionsRequest{}).error(), rpc::Failure::TimedOut);
    }
};

VITRINE_TEST(RpcTest)
#include "rpc_test.moc"
