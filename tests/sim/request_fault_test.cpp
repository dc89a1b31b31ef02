#include "core/control/scenario/action_format.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "tests/sim/stage.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::protocol;

class RequestFaultTest : public QObject {
    Q_OBJECT

    using Values = std::vector<std::string>;
    static constexpr NodeId one{1};

    static cluster::Action actionOf(const std::string& yaml) {
        return scenario::readAction(
            scenario::Tree::parse(yaml).entries().front(),
            [](const scenario::Tree& given) { return given.number(INT32_MIN, INT32_MAX); });
    }

    /// Broker 1 leads `t-0` and `u-0`.
    struct Scene : test::Stage {
        explicit Scene(int32_t brokers = 1) : Stage({.brokers = brokers, .controllers = 1}) {
            createTopic("t", {{1}});
            createTopic("u", {{1}});
        }

        void order(const std::string& yaml) { act(actionOf(yaml)).value(); }
        std::string refusalOf(const std::string& yaml) {
            const auto outcome = act(actionOf(yaml));
            return outcome ? "" : outcome.error().message;
        }
        const cluster::Faults& faults() { return view().faults; }
        void awaitHeld(size_t count) {
            await([&] { return faults().held.size() == count; }, 1s);
        }
    };

    /// A connection whose writes nobody waits for.
    struct Caller {
        Caller(Scene& scene, const std::string& clientId = "app", size_t broker = 1)
            : client(scene.newClient(), scene.spec().bootstrap().at(broker - 1), clientId) {}

        void write(const std::string& value, const Values& topics = {"t"}, int16_t acks = -1) {
            ProduceRequest request{.acks = acks, .timeoutMs = 2000};
            for (const std::string& topic : topics) {
                BatchBuilder batch;
                batch.add(0, std::nullopt, value);
                request.topicData.push_back(
                    {.name = topic, .partitionData = {{0, {SharedBytes(batch.finish())}}}});
            }
            if (acks == 0) {
                return client.write(request, 12);
            }
            client.send(
                request, 1h,
                [this](const rpc::Outcome<ProduceResponse>& response) {
                    if (!response) {
                        return answers.push_back("closed");
                    }
                    for (const auto& topic : response->responses) {
                        const auto& partition = topic.partitionResponses.at(0);
                        answers.push_back(fmt::format("{} {} {}", topic.name, errorName(partition.errorCode),
                                                      partition.baseOffset));
                    }
                },
                12);
        }

        rpc::Client client;
        Values answers;
    };

    struct EmptyProduce : ProduceRequest {
        void describe(auto& /*fields*/) {}
    };

    static Values answersTo(Scene& scene, const std::string& value, const Values& topics = {"t"},
                            const std::string& clientId = "app") {
        Caller caller(scene, clientId);
        caller.write(value, topics);
        scene.await([&] { return !caller.answers.empty(); });
        return caller.answers;
    }

private Q_SLOTS:
    void aFailedWriteIsStoredOnlyWithAfter() {
        Scene scene;
        scene.order("fail-request: {api: produce, error: NOT_ENOUGH_REPLICAS, topic: t}");
        QCOMPARE(answersTo(scene, "a", {"u"}), Values{"u NONE 0"});
        QCOMPARE(answersTo(scene, "b", {"t", "u"}), (Values{"u NONE 1", "t NOT_ENOUGH_REPLICAS -1"}));
        QCOMPARE(answersTo(scene, "c"), Values{"t NONE 0"});

        scene.order("fail-request: {api: produce, error: NOT_ENOUGH_REPLICAS_AFTER_APPEND, topic: u}");
        scene.order("fail-request: {api: produce, error: REQUEST_TIMED_OUT, after: true}");
        QCOMPARE(answersTo(scene, "d", {"missing"}), Values{"missing UNKNOWN_TOPIC_OR_PARTITION -1"});
        QCOMPARE(answersTo(scene, "e", {"u", "t"}),
                 (Values{"t NONE 1", "u NOT_ENOUGH_REPLICAS_AFTER_APPEND -1"}));
        QCOMPARE(answersTo(scene, "f"), Values{"t REQUEST_TIMED_OUT -1"});
        QCOMPARE(scene.consume({"t", 0}), (Values{"c", "e", "f"}));
        QCOMPARE(scene.consume({"u", 0}), (Values{"a", "b", "e"}));
        QCOMPARE(scene.eventsOf<events::RequestFaulted>().size(), 3U);
    }

    void aFailedWriteWithoutAcksClosesItsConnection() {
        Scene scene;
        scene.order("fail-request: {api: produce, error: NOT_LEADER_OR_FOLLOWER, topic: t}");
        Caller caller(scene);
        caller.write("a", {"t", "u"}, 0);
        caller.write("b");
        scene.world.runFor(1s);
        QCOMPARE(caller.answers, Values{"closed"});
        QCOMPARE(scene.consume({"t", 0}), Values{});
        QCOMPARE(scene.consume({"u", 0}), Values{"a"});
    }

    void aFetchSessionSurvivesAFailedTopic() {
        Scene scene;
        FetchRequest request{.maxWaitMs = 100, .minBytes = 1, .sessionEpoch = 0};
        for (const auto& topic : scene.call(one, MetadataRequest{}).topics) {
            request.topics.push_back({.topicId = topic.topicId, .partitions = {{.partitionMaxBytes = 1000}}});
        }
        const Uuid t = request.topics.at(0).topicId;
        const auto fetch = [&] {
            const FetchResponse response = scene.call(one, request);
            request = {.maxWaitMs = 100,
                       .minBytes = 1,
                       .sessionId = response.sessionId,
                       .sessionEpoch = request.sessionEpoch + 1};
            std::set<std::string> found{errorName(response.errorCode)};
            for (const auto& topic : response.responses) {
                const auto& partition = topic.partitions.at(0);
                found.insert(
                    fmt::format("{} {}", topic.topicId == t ? "t" : "u",
                                partition.records.size() > 0 ? "records" : errorName(partition.errorCode)));
            }
            return found;
        };
        using Found = std::set<std::string>;
        scene.order("fail-request: {api: fetch, error: INVALID_FETCH_SESSION_EPOCH, client: stage}");
        QCOMPARE(fetch(), (Found{"NONE", "t NONE", "u NONE"}));
        scene.order("heal:");

        // From here on, only the session names the topics.
        scene.order("fail-request: {api: fetch, error: KAFKA_STORAGE_ERROR, topic: missing}");
        scene.order("fail-request: {api: fetch, error: NOT_LEADER_OR_FOLLOWER, topic: t, count: 2}");
        QCOMPARE(fetch(), (Found{"NONE", "t NOT_LEADER_OR_FOLLOWER"}));
        answersTo(scene, "a", {"t", "u"});
        QCOMPARE(fetch(), (Found{"NONE", "t NOT_LEADER_OR_FOLLOWER", "u records"}));
        QCOMPARE(fetch(), (Found{"NONE", "t records", "u records"}));
        QCOMPARE(scene.faults().requests.front().fired, 0);

        scene.order("fail-request: {api: fetch, error: FETCH_SESSION_ID_NOT_FOUND}");
        QCOMPARE(fetch(), Found{"FETCH_SESSION_ID_NOT_FOUND"});
    }

    void onlyTheMatchingGroupFails() {
        Scene scene;
        scene.order("fail-request: {api: describe-groups, error: GROUP_AUTHORIZATION_FAILED, group: g}");
        const auto failed = [&](const Values& groups) {
            const auto response = scene.call(one, DescribeGroupsRequest{groups});
            Values found;
            for (const auto& group : response.groups) {
                found.push_back(group.groupId +
                                (group.errorCode == ErrorCode::GroupAuthorizationFailed ? " failed" : ""));
            }
            return found;
        };
        QCOMPARE(failed({"h"}), Values{"h"});
        QCOMPARE(failed({"g", "h"}), (Values{"h", "g failed"}));
    }

    void aCountIsTheWholeClusters() {
        Scene scene(3);
        scene.order("hold-request: {api: produce, count: all}");
        std::deque<Caller> callers;
        for (size_t broker = 1; broker <= 3; ++broker) {
            callers.emplace_back(scene, "app", broker).write("a");
        }
        scene.awaitHeld(3);
        // All three brokers meet this fault at the same instant.
        scene.order("drop-request: produce");
        scene.order("release:");
        scene.world.runFor(1s);
        QCOMPARE(std::ranges::count(callers, Values{"closed"}, &Caller::answers), 1);
        QCOMPARE(std::ranges::count(callers, Values{}, &Caller::answers), 0);
        QCOMPARE(scene.faults().requests.size(), 1U);
        QCOMPARE(scene.faults().requests.at(0).fired, 1);
        QCOMPARE(
            std::get<events::RequestsReleased>(scene.eventsOf<events::RequestsReleased>().at(0).body).count,
            3);
    }

    void othersNeverMatch() {
        Scene scene(2);
        scene.createTopic("copied", {{1, 2}});
        scene.order("drop-request: {api: fetch, count: all}");
        scene.order("drop-request: {api: metadata, count: all}");
        scene.order("drop-request: {api: produce, client: other}");
        scene.order("drop-request: {api: produce, broker: 2}");
        QCOMPARE(answersTo(scene, "a", {"copied"}), Values{"copied NONE 0"});
        scene.order("send: {topic: t, value: b}");
        Caller command(scene, std::string(commandClientId));
        std::optional<bool> answered;
        command.client.send(MetadataRequest{}, 1s,
                            [&](const auto& response) { answered = response.has_value(); });
        scene.world.runFor(2s);
        QCOMPARE(answered, true);
        QCOMPARE(std::ranges::count(scene.faults().requests, 0, &cluster::ArmedFault::fired), 4);
        QCOMPARE(answersTo(scene, "c", {"t"}, "other"), Values{"closed"});
    }

    void aDroppedWriteIsStoredOnlyWithAfter() {
        Scene scene;
        scene.order("drop-request: produce");
        scene.order("drop-request: {api: produce, after: true}");
        QCOMPARE(answersTo(scene, "a"), Values{"closed"});
        QCOMPARE(answersTo(scene, "b"), Values{"closed"});
        QCOMPARE(scene.consume({"t", 0}), Values{"b"});
    }

    void aSlowedWriteLandsEvenIfItsClientHasGivenUp() {
        Scene scene;
        scene.order("slow-request: {api: produce, by: 2000, count: 3}");
        const Instant start = scene.world.now();
        QCOMPARE(answersTo(scene, "a"), Values{"t NONE 0"});
        QVERIFY(scene.world.now() - start >= 2s && scene.world.now() - start < 2100ms);

        Caller caller(scene);
        caller.write("b");
        scene.world.runFor(100ms);
        caller.client.reset();
        QCOMPARE(scene.consume({"t", 0}), Values{"a"});
        scene.world.runFor(2s);
        QCOMPARE(scene.consume({"t", 0}), (Values{"a", "b"}));

        caller.write("c");
        scene.world.runFor(100ms);
        scene.order("heal:");
        scene.world.runFor(100ms);
        QCOMPARE(caller.answers, Values{"t NONE 2"});
    }

    void writesWithoutAcksBehindASlowedOneOutlastTheirClient() {
        Scene scene;
        scene.order("slow-request: {api: produce, by: 1000, count: 2}");
        Caller caller(scene);
        for (const char* value : {"a", "b", "c", "d"}) {
            caller.write(value, {"t"}, 0);
        }
        scene.world.runFor(100ms);
        caller.client.reset();
        scene.world.runFor(3s);
        QCOMPARE(scene.consume({"t", 0}), (Values{"a", "b", "c", "d"}));
        scene.await(
            [&] {
                return std::ranges::count(scene.view().clients, "app", &cluster::ClientView::clientId) == 0;
            },
            1s);
    }

    void aHeldRequestWaitsForItsRelease() {
        Scene scene;
        scene.order("hold-request: produce");
        scene.order("hold-request: {api: produce, after: true}");
        Caller first(scene, "first");
        first.write("a");
        first.write("c");
        scene.awaitHeld(1);
        Caller second(scene, "second");
        second.write("b");
        scene.awaitHeld(2);
        QCOMPARE(scene.consume({"t", 0}), Values{"b"});
        QCOMPARE(first.answers.size() + second.answers.size(), 0U);

        const cluster::HeldRequest held = scene.faults().held.at(0);
        QVERIFY(!held.after && scene.faults().held.at(1).after);
        const auto [header, body] = splitRequest(held.request.bytes);
        QCOMPARE(header.clientId, "first");
        QCOMPARE(readBody<ProduceRequest>(body, header.version).topicData.at(0).name, "t");

        scene.order("release:");
        QCOMPARE(scene.faults(), cluster::Faults());
        QCOMPARE(scene.consume({"t", 0}), (Values{"b", "a", "c"}));
        QCOMPARE(first.answers, (Values{"t NONE 1", "t NONE 2"}));
        QCOMPARE(second.answers, Values{"t NONE 0"});
    }

    void aHeldFetchKeepsItsRecords() {
        Scene scene;
        answersTo(scene, "a");
        scene.order("hold-request: {api: fetch, after: true, topic: t}");
        Caller caller(scene);
        size_t bytes = 0;
        caller.client.send(
            FetchRequest{.topics = {{.topic = "t", .partitions = {{.partitionMaxBytes = 1000}}}}}, 1h,
            [&](const auto& response) { bytes = response->responses.at(0).partitions.at(0).records.size(); },
            12);
        scene.awaitHeld(1);
        const size_t stored = scene.storedBytes(one, "t-0").size();
        scene.order("delete-topic: t");
        scene.world.runFor(1s);
        scene.order("recover:");
        scene.world.runFor(100ms);
        QCOMPARE(bytes, stored);
    }

    void aHeldRequestEndsWithItsConnection() {
        Scene scene;
        scene.order("hold-request: produce");
        Caller caller(scene);
        for (int count = 0; count < 5; ++count) {
            caller.write(std::string(100'000, 'a'));
        }
        scene.awaitHeld(1);
        scene.world.runFor(100ms);
        caller.client.reset();
        scene.awaitHeld(0);
        scene.order("release:");
        QCOMPARE(scene.consume({"t", 0}), Values{});
    }

    void faultsOutliveABrokerButHeldRequestsDoNot() {
        Scene scene;
        scene.order("hold-request: {api: produce, count: 3}");
        for (const char* ending : {"kill: 1", "stop: 1"}) {
            Caller caller(scene);
            caller.write("a");
            scene.awaitHeld(1);
            scene.order(ending);
            QCOMPARE(scene.faults().held.size(), 0U);
            scene.order("start: 1");
            scene.awaitHealthy();
        }
        Caller caller(scene);
        caller.write("b");
        scene.awaitHeld(1);
        scene.order("heal:");
        QCOMPARE(scene.faults(), cluster::Faults());
        QCOMPARE(scene.consume({"t", 0}), Values{"b"});
    }

    void aMalformedRequestThatWasHeldClosesOnlyItsConnection() {
        Scene scene;
        scene.order("hold-request: produce");
        Caller caller(scene);
        std::optional<bool> answered;
        caller.client.send(EmptyProduce(), 1h,
                           [&](const auto& response) { answered = response.has_value(); });
        scene.awaitHeld(1);
        scene.order("release:");
        scene.world.runFor(100ms);
        QCOMPARE(answered, false);
        QCOMPARE(answersTo(scene, "a"), Values{"t NONE 0"});
    }

    void frequentFiringsAreCountedButNotAllTold() {
        Scene scene;
        scene.order("fail-request: {api: produce, error: NOT_ENOUGH_REPLICAS, count: all}");
        Caller caller(scene);
        for (int count = 0; count < 50; ++count) {
            caller.write("a");
        }
        scene.world.runFor(1s);
        QCOMPARE(scene.faults().requests.at(0).fired, 50);
        QCOMPARE(scene.eventsOf<events::RequestFaulted>().size(), 10U);
    }

    void whatCannotHappenIsRefused() {
        Scene scene;
        for (const auto& [action, refusal] : std::vector<std::pair<std::string, std::string>>{
                 {"fail-request: {api: fetch, error: NOT_ENOUGH_REPLICAS}", "OFFSET_OUT_OF_RANGE"},
                 {"fail-request: {api: produce, error: NONE}", "does not fail produce"},
                 {"drop-request: vote", "do not serve vote"},
                 {"drop-request: {api: produce, group: g}", "cannot match a group"},
                 {"drop-request: {api: end-txn, topic: t}", "cannot match a topic"},
                 {"drop-request: {api: produce, topic: ''}", "name is empty"},
                 {"drop-request: {api: produce, client: vitrine-admin}", "own clients"},
                 {"drop-request: {api: produce, broker: 7}", "no node 7"},
                 {"drop-request: {api: produce, broker: 101}", "is a controller"},
                 {"drop-request: {api: produce, count: 0}", "A count is"},
                 {"drop-request: {api: produce, pid: 7}", "no processes"},
                 {"slow-request: {api: produce, by: 3600001}", "can be slowed by"},
             }) {
            QVERIFY2(scene.refusalOf(action).contains(refusal), action.c_str());
        }
        QCOMPARE(scene.faults(), cluster::Faults());

        for (size_t count = 0; count < cluster::Faults::maxRequestFaults; ++count) {
            scene.order("drop-request: produce");
        }
        QVERIFY(scene.refusalOf("drop-request: fetch").contains("at most 100"));
        answersTo(scene, "a");
        QCOMPARE(scene.refusalOf("drop-request: fetch"), "");
    }

    void filesHoldEveryField() {
        const char* const whole =
            "fail-request: {api: offset-commit, error: NOT_COORDINATOR, after: true, client: '', "
            "pid: 7, topic: t, group: g, broker: 2, count: all}";
        for (const char* yaml :
             {whole, "slow-request: {api: produce, by: 5, count: 3}", "drop-request: fetch",
              "hold-request: {api: end-txn, after: true}", "release:"}) {
            const cluster::Action action = actionOf(yaml);
            const scenario::Tree written = scenario::writeAction(action);
            scenario::Tree file;
            file.add(written.key, written);
            QVERIFY2(actionOf(file.toYaml()) == action, yaml);
        }
        QVERIFY_THROWS_EXCEPTION(scenario::Mistake, actionOf("drop-request: send"));
        QVERIFY_THROWS_EXCEPTION(scenario::Mistake, actionOf("fail-request: {api: fetch, error: OOPS}"));
        QVERIFY_THROWS_EXCEPTION(scenario::Mistake, actionOf("hold-request: {api: fetch, by: 5}"));
    }
};

VITRINE_TEST(RequestFaultTest)
#include "request_fault_test.moc"
