#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/consumer_group_describe.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/init_producer_id.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/leave_group.h"
#include "core/observe/clients/clients.h"
#include "tests/sim/client_rig.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

class WhoIsWhoTest : public QObject {
    Q_OBJECT

    using Change = clients::MemberChange;

    static constexpr NodeId broker{1};

    /// Once the brokers have told all that has happened.
    static const clients::Clients& seenBy(Stage& stage) {
        stage.world.runFor(200ms);
        return stage.examiner().clients();
    }

    static cluster::Client clientNamed(Stage& stage, const std::string& id) {
        const auto all = seenBy(stage).list();
        const auto found = std::ranges::find(all, id, &cluster::Client::clientId);
        return found != all.end() ? *found : cluster::Client();
    }

    static ProduceRequest writeOf(size_t bytes, int16_t acks) {
        BatchBuilder batch;
        batch.add(0, std::nullopt, Bytes(bytes, 'v'));
        return {.acks = acks,
                .timeoutMs = 2000,
                .topicData = {{.name = "t", .partitionData = {{0, {SharedBytes(batch.finish())}}}}}};
    }

    static client::ConsumerConfig readerOf(ClientRig& rig, const char* id, bool consumerProtocol) {
        return {.client = rig.clientConfig(id),
                .groupId = "g",
                .offsetReset = client::OffsetReset::Earliest,
                .sessionTimeout = 7s,
                .heartbeatInterval = 1s,
                .rebalanceTimeout = 20s,
                .isolation = client::Isolation::ReadCommitted,
                .groupProtocol =
                    consumerProtocol ? client::GroupProtocol::Consumer : client::GroupProtocol::Classic};
    }

    static void addProtocols() {
        QTest::addColumn<bool>("consumerProtocol");
        QTest::newRow("classic") << false;
        QTest::newRow("consumer") << true;
    }

private Q_SLOTS:
    void requestsRevealAClientsSettings_data() { addProtocols(); }

    void requestsRevealAClientsSettings() {
        QFETCH(bool, consumerProtocol);
        ClientRig rig(1, 1);
        rig.addTopic("t", 2);
        rig.addTopic("quiet", 1);
        client::Producer producer(rig.env(), {.client = rig.clientConfig("writer"),
                                              .acks = client::Acks::Leader,
                                              .compression = Compression::Gzip});
        QVERIFY(producer.send({.topic = "t", .value = Bytes(1000, 'v')}));
        EagerReader reader(rig.env(), readerOf(rig, "reader", consumerProtocol));
        reader.consumer.subscribe({"t", "quiet"});
        QVERIFY(rig.eventually([&] { return reader.records.size() == 1; }));
        rig.world.runFor(7s);

        const cluster::Client writer = clientNamed(rig, "writer");
        QCOMPARE(writer.settings,
                 (Settings{{"acks", "1"}, {"compression.type", "gzip"}, {"enable.idempotence", "false"}}));
        QCOMPARE(writer.writesTo, std::set<std::string>{"t"});
        QCOMPARE(writer.times.at("produce").requests, 1);
        QVERIFY(writer.process.kind == cluster::ClientProcess::Kind::BuiltIn);

        const cluster::Client seen = clientNamed(rig, "reader");
        QCOMPARE(seen.settings.at("isolation.level"), "read_committed");
        QCOMPARE(seen.settings.at("max.poll.interval.ms"), "20000");
        QCOMPARE(seen.settings.at("group.protocol"), consumerProtocol ? "consumer" : "classic");
        if (!consumerProtocol) {
            QCOMPARE(seen.settings.at("session.timeout.ms"), "7000");
            QCOMPARE(seen.settings.at("partition.assignment.strategy"), "range");
        }
        QCOMPARE(seen.readsFrom, (std::set<std::string>{"quiet", "t"}));
        QCOMPARE(seen.groups, std::set<std::string>{"g"});
        QCOMPARE_GT(seen.requestsPerSecond, 1.0);
        // An idle Fetch waits for fetch.max.wait.ms.
        QCOMPARE_LE(std::abs(seen.times.at("fetch").medianUs - 500'000), 500'000 / 8);
        QCOMPARE(seenBy(rig).groupOf(seen.key, "t"), "g");
        QVERIFY(!seenBy(rig).mayReadFor(writer.key, "g"));
        QCOMPARE(rig.group("g").members.at(0).subscription, (std::vector<std::string>{"quiet", "t"}));
        // Vitrine's own administration has made the topics.
        QCOMPARE(seenBy(rig).list().size(), 2U);
    }

    void mergesRunsOfLikeRequestsAndIsSilentWhileIdle() {
        Stage stage({.brokers = 1, .controllers = 1});
        stage.createTopic("t", {{1}});
        int told = 0;
        stage.world.onClients = [&told, pass = stage.world.onClients](NodeId node,
                                                                      const notes::OfClients& notes) {
            ++told;
            pass(node, notes);
        };
        rpc::Client client(stage.newClient(), stage.spec().bootstrap().at(0), "busy");
        const Instant start = stage.world.now();
        int answered = 0;
        client.send(ApiVersionsRequest{"my-library", "1.2"}, 5s, [](const auto&) {});
        for (int left = 300; left > 0; --left) {
            client.send(writeOf(10, 1), 5s, [&](const auto&) { ++answered; }, 9);
        }
        stage.await([&] { return answered == 300; });
        const auto lines = seenBy(stage).requests({.clientId = "busy", .api = ApiKey::Produce, .topic = "t"});
        int64_t requests = 0;
        for (const clients::RequestLine& line : lines) {
            requests += line.count;
        }
        QCOMPARE(requests, 300);
        QCOMPARE_LE(told, 2 + ((stage.world.now() - start) / 100ms));
        QCOMPARE_LE(std::ssize(lines), told);
        const int before = told;
        stage.world.runFor(10s);
        QCOMPARE(told, before);
        QCOMPARE(clientNamed(stage, "busy").library, "my-library");
        QCOMPARE(clientNamed(stage, "busy").libraryVersion, "1.2");

        stage.kill(broker);
        QCOMPARE(clientNamed(stage, "busy").connections, 0);
    }

    void aRunMissesNoTopicNoErrorAndNoRequestBeforeAClose() {
        Stage stage({.brokers = 1, .controllers = 1});
        stage.createTopic("t", {{1}}, {{"max.message.bytes", "1000"}});
        stage.createTopic("u", {{1}});
        rpc::Client client(stage.newClient(), stage.spec().bootstrap().at(0), "busy");
        int answered = 0;
        for (int index = 0; index < 60; ++index) {
            ProduceRequest request = writeOf(index == 40 ? 2000 : 10, 1);
            request.topicData.at(0).name = index == 20 ? "u" : "t";
            client.send(request, 5s, [&](const auto&) { ++answered; }, 9);
        }
        stage.await([&] { return answered == 60; });
        client.reset();
        stage.world.runFor(1s);

        const auto lines = seenBy(stage).requests({.clientId = "busy", .api = ApiKey::Produce});
        std::map<ErrorCode, int64_t> counts;
        for (const clients::RequestLine& line : lines) {
            counts[line.error] += line.count;
            if (line.error == ErrorCode::None) {
                QCOMPARE(line.bytesIn, line.count * (lines.front().bytesIn / lines.front().count));
                QCOMPARE(line.bytesOut, line.count * (lines.front().bytesOut / lines.front().count));
            }
        }
        QCOMPARE(counts[ErrorCode::None], 59);
        QCOMPARE(counts[ErrorCode::MessageTooLarge], 1);
        QCOMPARE(clientNamed(stage, "busy").writesTo, (std::set<std::string>{"t", "u"}));
    }

    void aRefusalNamesItsLimit_data() {
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("acks");
        QTest::addColumn<QString>("limit");
        QTest::addColumn<int>("value");
        QTest::newRow("a record") << 2000 << -1 << "max.message.bytes" << 1000;
        QTest::newRow("a record with acks=0") << 2000 << 0 << "max.message.bytes" << 1000;
        QTest::newRow("a request") << 20'000 << 1 << "socket.request.max.bytes" << 10'000;
    }

    void aRefusalNamesItsLimit() {
        QFETCH(int, bytes);
        QFETCH(int, acks);
        QFETCH(QString, limit);
        QFETCH(int, value);
        Stage stage({.brokers = 1, .controllers = 1, .settings = {{"socket.request.max.bytes", "10000"}}});
        stage.createTopic("t", {{1}}, {{"max.message.bytes", "1000"}});
        for (int left = 5; left > 0; --left) {
            std::ignore =
                stage.call(stage.spec().bootstrap().at(0), writeOf(bytes, static_cast<int16_t>(acks)), 7);
        }
        const auto told = stage.eventsOf<events::RequestRefused>();
        QCOMPARE(told.size(), 1U);
        const auto& refused = std::get<events::RequestRefused>(told[0].body);
        QCOMPARE(refused.clientId + ' ' + refused.api + ' ' + refused.error,
                 "stage produce MESSAGE_TOO_LARGE");
        QVERIFY(told[0].cause == Cause(causes::Limit{limit.toStdString(), value}));
        QCOMPARE_LE(stage.eventsOf<events::ConnectionDropped>().size(), 1U);

        const clients::Refusal refusal = seenBy(stage).evidence().refusals.at(0);
        QCOMPARE(refusal.count, 5);
        QCOMPARE(refusal.problem.topic, value == 1000 ? "t" : "");
        QVERIFY(refusal.problem.size > bytes && refusal.problem.size < bytes + 200);
        QVERIFY(refusal.problem.message.contains(limit.toStdString()));
        QCOMPARE(clientNamed(stage, "stage").refused, 5);
    }

    void otherRefusalsNameTheirSubjectAndTheBrokersWords() {
        Stage stage({.brokers = 1, .controllers = 1});
        stage.call(broker, JoinGroupRequest{.groupId = "g", .sessionTimeoutMs = 30'000});
        stage.call(broker, InitProducerIdRequest{"tx", 5'000'000});
        stage.call(broker, CreateTopicsRequest{
                               .topics = {{.name = "wide", .numPartitions = 1, .replicationFactor = 9}}});
        const auto& refusals = seenBy(stage).evidence().refusals;
        QCOMPARE(refusals.size(), 3U);
        // The group has no coordinator yet.
        QVERIFY(refusals[0].group == "g" && refusals[0].problem.kind == notes::ErrorKind::Retriable);
        QCOMPARE(refusals[1].transactionalId + ' ' + refusals[1].problem.limit,
                 "tx transaction.max.timeout.ms");
        QCOMPARE(refusals[1].problem.size, 5'000'000);
        QCOMPARE(refusals[2].problem.topic, "wide");
        QVERIFY(!refusals[2].problem.message.empty());
        QCOMPARE(flatten(stage.eventsOf<events::RequestRefused>().at(1).cause).detail,
                 refusals[2].problem.message);
    }

    void neitherNormalTalkNorAnInjectedErrorIsARefusal() {
        ClientRig rig(2);
        rig.addTopic("t", 3);
        EagerReader first(rig.env(), readerOf(rig, "first", false));
        EagerReader second(rig.env(), readerOf(rig, "second", false));
        first.consumer.subscribe({"t"});
        QVERIFY(rig.eventually([&] { return !first.consumer.assignment().empty(); }));
        second.consumer.subscribe({"t"});
        rig.call(broker, ConsumerGroupDescribeRequest{.groupIds = {"g"}});
        rig.call(broker,
                 CreateTopicsRequest{.topics = {{.name = "t", .numPartitions = 1, .replicationFactor = 1}}});
        rig.kill(rig.group("g").coordinator);
        rig.fill("t", 5);
        rig.recover();
        rig.awaitHealthy();
        for (const int16_t acks : {int16_t{1}, int16_t{0}}) {
            QVERIFY(rig.act(cluster::actions::FaultRequests{{.error = ErrorCode::MessageTooLarge}}));
            std::ignore =
                rig.call(rig.spec().bootstrap().at(raw(rig.leaderOf({"t", 0})) - 1), writeOf(10, acks), 9);
        }
        QVERIFY(rig.eventually([&] { return first.records.size() + second.records.size() >= 15; }));

        QCOMPARE(rig.eventsOf<events::RequestRefused>().size(), 0U);
        QVERIFY(clientNamed(rig, "first").errors.contains(ErrorCode::MemberIdRequired));
        const cluster::Client asker = clientNamed(rig, "stage");
        QVERIFY(asker.errors.contains(ErrorCode::TopicAlreadyExists) &&
                asker.errors.contains(ErrorCode::MessageTooLarge));
        for (const clients::Refusal& each : seenBy(rig).evidence().refusals) {
            QCOMPARE(each.problem.kind == notes::ErrorKind::Final, each.problem.injected);
        }
    }

    void aRemovalIsToldBeforeItsRebalance_data() { addProtocols(); }

    void aRemovalIsToldBeforeItsRebalance() {
        QFETCH(bool, consumerProtocol);
        ClientRig rig(3, 1);
        rig.addTopic("t", 3);
        std::map<std::string, EagerReader> readers;
        for (const char* id : {"leaves", "dies", "expelled"}) {
            readers.try_emplace(id, rig.env(), readerOf(rig, id, consumerProtocol))
                .first->second.consumer.subscribe({"t"});
        }
        const auto settlesAt = [&](size_t members) {
            return rig.eventually([&] {
                return rig.group("g").members.size() == members &&
                       rig.group("g").state == (members > 0 ? GroupState::Stable : GroupState::Empty);
            });
        };
        QVERIFY(settlesAt(3));
        readers.at("leaves").consumer.close([] {});
        QVERIFY(settlesAt(2));
        readers.erase("dies");
        QVERIFY(settlesAt(1));
        readers.erase("expelled");
        rig.call(broker,
                 LeaveGroupRequest{.groupId = "g",
                                   .members = {{rig.group("g").members.at(0).memberId, {}, "too slow"}}});

        const auto& all = rig.world.events();
        std::vector<std::string> told;
        for (auto event = all.begin(); event != all.end(); ++event) {
            if (const auto* removed = std::get_if<events::MemberRemoved>(&event->body)) {
                told.push_back(removed->clientId + ' ' + flatten(event->cause).kind + ' ' + removed->reason);
                QVERIFY(is<events::RebalanceStarted>(std::next(event)->body));
            }
        }
        QCOMPARE(told, (std::vector<std::string>{"leaves member_left ", "dies timeout ",
                                                 "expelled member_left too slow"}));

        const auto& changes = seenBy(rig).evidence().members;
        QCOMPARE(std::ranges::count(changes, Change::Kind::Joined, &Change::kind), 3);
        const Change died = *std::ranges::find(changes, Change::Kind::SessionExpired, &Change::kind);
        QVERIFY(died.disconnected && died.rebalanceTimeoutMs == 20'000);
        QVERIFY(died.client == clientNamed(rig, "dies").key);
    }

    void aMemberThatDoesNotRejoinInTimeIsTold() {
        ClientRig rig(4, 1);
        rig.addTopic("t", 2);
        client::ConsumerConfig config = readerOf(rig, "gone", false);
        config.sessionTimeout = 60s;
        std::optional<EagerReader> gone(std::in_place, rig.env(), config);
        gone->consumer.subscribe({"t"});
        QVERIFY(rig.eventually([&] { return !gone->consumer.assignment().empty(); }));
        gone.reset();
        EagerReader next(rig.env(), readerOf(rig, "next", false));
        next.consumer.subscribe({"t"});
        QVERIFY(rig.eventually([&] { return next.consumer.assignment().size() == 2; }));
        const auto& changes = seenBy(rig).evidence().members;
        const auto late = std::ranges::find(changes, Change::Kind::RebalanceTimedOut, &Change::kind);
        QVERIFY(late != changes.end() && late->clientId == "gone" && late->sessionTimeoutMs == 60'000);
    }

    void keepsMissingTopicsAndWhoTookATransactionalId() {
        ClientRig rig(5, 1);
        rig.call(broker, MetadataRequest{.topics = {{{.name = "typo"}}}, .allowAutoTopicCreation = false});
        rig.call(broker, MetadataRequest{.topics = {{{.name = "accident"}}}});
        rig.call(broker, FindCoordinatorRequest{.keyType = 1, .coordinatorKeys = {"tx"}});
        rig.world.runFor(2s);
        const auto first = rig.call(broker, InitProducerIdRequest{"tx", 5000});
        rig.call(broker, InitProducerIdRequest{"tx", 5000, first.producerId, first.producerEpoch});
        rig.call(broker, InitProducerIdRequest{"tx", 5000});

        const clients::Evidence& evidence = seenBy(rig).evidence();
        QCOMPARE(evidence.missingTopics.size(), 2U);
        QVERIFY(evidence.missingTopics[0].topic == "typo" && !evidence.missingTopics[0].created);
        QVERIFY(evidence.missingTopics[1].topic == "accident" && evidence.missingTopics[1].created);
        QCOMPARE(evidence.takeovers.size(), 3U);
        QVERIFY(evidence.takeovers[0].producer == first.producerId && evidence.takeovers[1].resumed);
        const cluster::Client client = clientNamed(rig, "stage");
        QCOMPARE(client.settings.at("transactional.id") + ' ' + client.settings.at("transaction.timeout.ms"),
                 "tx 5000");
    }
};

VITRINE_TEST(WhoIsWhoTest)
#include "who_is_who_test.moc"
