#include "core/data/registry/registry.h"
#include "core/data/registry/rest_api.h"
#include "core/kafka/metadata/image.h"
#include "tests/sim/client_rig.h"

using namespace vitrine;
using namespace vitrine::test;

class SchemasTopicTest : public QObject {
    Q_OBJECT

    static registry::Request registering(const std::string& subject, const std::string& type) {
        return {"POST", {"subjects", subject, "versions"}, {}, "{\"schema\":\"\\\"" + type + "\\\"\"}"};
    }

    struct Bench {
        ClientRig rig{1, 1};
        client::Admin admin{rig.env(), rig.clientConfig()};
        std::optional<registry::Registry> server{std::in_place, rig.env(), rig.clientConfig()};

        std::string ask(registry::Request request) {
            std::optional<std::string> body;
            registry::serve(*server, std::move(request),
                            [&](const registry::Reply& reply) { body = reply.body; });
            rig.eventually([&] { return body.has_value(); }, 10min);
            return body.value();
        }

        std::string add(const std::string& subject, const std::string& type) {
            return ask(registering(subject, type));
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

    void typedCallsAndRestShareOneRegistry() {
        Bench bench;
        registry::Registry& server = *bench.server;
        const auto add = [&](const std::string& text) {
            return bench.rig.resultOf<void>(
                [&](auto done) { server.registerSchema({"s", text}, std::move(done)); });
        };
        const auto setLevel = [&](const std::string& name) {
            return bench.rig.resultOf<void>([&](auto done) { server.setLevel("s", name, std::move(done)); });
        };
        const auto encode = [&](const std::string& subject, const std::optional<Bytes>& json) {
            return bench.rig.resultOf<std::optional<Bytes>>(
                [&](auto done) { server.encode(subject, json, std::move(done)); });
        };
        QVERIFY(add("\"long\""));
        QVERIFY(add("\"int\"").error().message.starts_with("The schema is incompatible"));
        QVERIFY(add("{").error().message.starts_with("The schema is invalid"));
        QVERIFY(setLevel("sideways").error().message.contains("BACKWARD"));
        QVERIFY(setLevel("none"));
        QVERIFY(add("\"int\""));
        QCOMPARE(bench.ask({.path = {"subjects", "s", "versions"}}), "[1,2]");
        QCOMPARE(bench.ask({.path = {"config", "s"}}), "{\"compatibilityLevel\":\"NONE\"}");
        QVERIFY(encode("s", "1").value() == Bytes("\0\0\0\0\2\2", 6));
        QVERIFY(!encode("s", std::nullopt).value().has_value());
        QVERIFY(encode("s", "true").error().code == ErrorCode::InvalidRecord);
        QCOMPARE(encode("t", "1").error().message, "Subject 't' not found.");
    }

    void readsGoOnBesideAndAfterAFailingWrite() {
        Bench bench;
        QCOMPARE(bench.add("a", "int"), "{\"id\":1}");
        bench.rig.stop(NodeId{1}, false);
        int status = 0;
        registry::serve(*bench.server, registering("b", "long"),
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
