#include "core/data/registry/registry.h"
#include "core/kafka/metadata/image.h"
#include "tests/sim/client_rig.h"

using namespace vitrine;
using namespace vitrine::test;

class SchemasTopicTest : public QObject {
    Q_OBJECT

    struct Bench {
        ClientRig rig{1, 1};
        client::Admin admin{rig.env(), rig.clientConfig()};
        std::optional<registry::Registry> server{std::in_place, rig.env(), rig.clientConfig()};

        std::string ask(registry::Request request) {
            std::optional<std::string> body;
            server->ask(std::move(request), [&](const registry::Reply& reply) { body = reply.body; });
            rig.eventually([&] { return body.has_value(); }, 10min);
            return body.value();
        }

        std::string add(const std::string& subject, const std::string& type) {
            return ask(registry::Request::registering(subject, '"' + type + '"'));
        }
    };

private Q_SLOTS:
    void askingForItCreatesItCompacted() {
        Bench bench;
        bench.rig.call(NodeId{1}, protocol::MetadataRequest{.topics = {{{.name = "_schemas"}}},
                                                            .allowAutoTopicCreation = true});
        bench.rig.await([&] { return bench.rig.view().topic("_schemas") != nullptr; });
        const auto configs = bench.rig.resultOf<Settings>(
            [&](auto done) { bench.admin.describeConfigs("_schemas", std::move(done)); });
        QCOMPARE(configs.value().at("cleanup.policy"), "compact");
    }

    void noOtherPolicyIsTaken() {
        Bench bench;
        const auto create = [&](const Settings& configs) {
            return bench.rig.resultOf<void>(
                [&](auto done) { bench.admin.createTopic({"_schemas", -1, -1, configs}, std::move(done)); });
        };
        const auto created = create({{"cleanup.policy", "compact,delete"}});
        QVERIFY(!created && created.error().code == ErrorCode::InvalidConfig);
        QVERIFY(create({}));
        const auto altered = bench.rig.resultOf<void>([&](auto done) {
            bench.admin.alterConfigs(client::ConfigOwner::Topic, "_schemas", {{"cleanup.policy", "delete"}},
                                     std::move(done));
        });
        QVERIFY(!altered && altered.error().code == ErrorCode::InvalidConfig);
    }

    void aStoredPolicyOfDeletionNoLongerHolds() {
        metadata::Image image;
        metadata::Delta delta;
        image.apply(protocol::TopicRecord{"_schemas", Uuid{1, 2}}, delta);
        for (const auto& policy : {std::optional<std::string>("delete"), std::optional<std::string>()}) {
            image.apply(protocol::ConfigRecord{raw(metadata::ConfigResource::Topic), "_schemas",
                                               "cleanup.policy", policy},
                        delta);
            QCOMPARE(image.topic("_schemas")->configs.at("cleanup.policy"), "compact");
        }
    }

    void readsGoOnBesideAndAfterAFailingWrite() {
        Bench bench;
        QCOMPARE(bench.add("a", "int"), "{\"id\":1}");
        bench.rig.stop(NodeId{1}, false);
        int status = 0;
        bench.server->ask(registry::Request::registering("b", "\"long\""),
                          [&](const registry::Reply& reply) { status = reply.status; });
        QCOMPARE(bench.ask({.path = {"subjects"}}), "[\"a\"]");
        QCOMPARE(status, 0);
        QVERIFY(bench.rig.eventually([&] { return status == 500; }, 10min));
        QCOMPARE(bench.ask({.path = {"schemas", "ids", "1", "schema"}}), "\"int\"");
        QCOMPARE(bench.ask({.path = {"subjects"}}), "[\"a\"]");
        bench.rig.start(NodeId{1});
        bench.rig.awaitHealthy();
        QCOMPARE(bench.add("b", "long"), "{\"id\":2}");
    }
};

VITRINE_TEST(SchemasTopicTest)
#include "schemas_topic_test.moc"
