#include "core/spec/cluster_spec.h"
#include "tests/support/test.h"

using namespace vitrine;
using cluster::ClusterSpec;

class ClusterSpecTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsBrokersAndThenControllers() {
        const ClusterSpec spec{
            .brokers = 2, .controllers = 1, .brokerPorts = {9092, 9093}, .controllerPorts = {9000}};
        const auto nodes = spec.nodes();
        QCOMPARE(nodes.size(), 3U);
        QCOMPARE(nodes[1].id, NodeId{2});
        QCOMPARE(nodes[1].broker().value().port, 9093);
        QCOMPARE(nodes[2].id, NodeId{101});
        QVERIFY(!nodes[2].broker());
        QCOMPARE(nodes[0].voters.at(NodeId{101}).port, 9000);
        QCOMPARE(nodes[0].settings.at("default.replication.factor"), "2");
        QCOMPARE(nodes[0].settings.at("min.insync.replicas"), "1");
    }

    void theShareStateFollowsTheFirstSize() {
        const auto sizesIn = [](ClusterSpec spec) {
            spec.brokerPorts.resize(spec.brokers);
            spec.controllerPorts.resize(spec.controllers);
            const Settings settings = spec.nodes().front().settings;
            return settings.at("share.coordinator.state.topic.replication.factor") + " " +
                   settings.at("share.coordinator.state.topic.min.isr");
        };
        QCOMPARE(sizesIn({.brokers = 1}), "1 1");
        QCOMPARE(sizesIn({.brokers = 5}), "3 2");
        QCOMPARE(sizesIn(ClusterSpec{.brokers = 2}.withBrokers(4)), "2 1");
        // As an earlier version stored a cluster that had grown from one broker.
        QCOMPARE(sizesIn({.brokers = 3, .settings = {{"offsets.topic.replication.factor", "1"}}}), "1 1");
    }

    void combinesRolesAndKeepsTheUsersSettings() {
        const ClusterSpec spec{.brokers = 4,
                               .combined = true,
                               .settings = {{"default.replication.factor", "1"}},
                               .brokerPorts = {1, 2, 3, 4},
                               .controllerPorts = {5, 6, 7}};
        const auto nodes = spec.nodes();
        QCOMPARE(nodes.size(), 4U);
        QVERIFY(nodes[3].voters.contains(NodeId{3}) && !nodes[3].voters.contains(NodeId{4}));
        QCOMPARE(nodes[0].settings.at("default.replication.factor"), "1");
        QCOMPARE(nodes[0].settings.at("offsets.topic.replication.factor"), "3");
        QCOMPARE(nodes[0].settings.at("min.insync.replicas"), "2");
    }

    void namesWhatIsWrong() {
        QVERIFY(ClusterSpec{}.validate().value().empty());
        QVERIFY(ClusterSpec{.brokers = 10}.validate().error().message.contains("10 brokers"));
        QVERIFY(ClusterSpec{.controllers = 0}.validate().error().message.contains("0 controllers"));
        QVERIFY((ClusterSpec{.brokers = 1, .combined = true}.validate().error().message.contains(
            "fewer controllers")));
        QVERIFY((ClusterSpec{.settings = {{"no.such.thing", "1"}}}.validate().error().message.contains(
            "no.such.thing")));
    }
};

VITRINE_TEST(ClusterSpecTest)
#include "cluster_spec_test.moc"
