#include "core/kafka/protocol/forwarded.h"
#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/describe_cluster.h"
#include "core/kafka/protocol/messages/describe_configs.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

/// What a client gets that talks to the controllers themselves (KIP-919).
class ControllerListenerTest : public QObject {
    Q_OBJECT

    template <typename Request>
    static auto ask(Stage& stage, NodeId controller, const Request& request) {
        const uint16_t port = stage.spec().controllerPorts.at(raw(controller) - 101);
        return stage.call(Endpoint{stage.spec().host, port}, request).value();
    }

    static NodeId standbyFor(NodeId active) { return active == NodeId{101} ? NodeId{102} : NodeId{101}; }

private Q_SLOTS:
    void anyControllerNamesTheActiveOne() {
        Stage stage({.brokers = 1});
        const NodeId first = stage.awaitController();
        const NodeId standby = standbyFor(first);
        const DescribeClusterRequest request{.endpointType = DescribeClusterRequest::ofControllers};
        const auto described = ask(stage, standby, request);
        QCOMPARE(described.controllerId, first);
        QCOMPARE(described.brokers.size(), 3U);
        QCOMPARE(described.brokers.at(1).port, stage.spec().controllerPorts.at(1));
        QCOMPARE(ask(stage, standby, DescribeClusterRequest{}).errorCode, ErrorCode::MismatchedEndpointType);

        stage.kill(first);
        stage.world.runFor(5s);
        QCOMPARE(ask(stage, standby, request).controllerId, stage.awaitController());
        QVERIFY(stage.awaitController() != first);
    }

    void onlyTheActiveOneDecides() {
        Stage stage({.brokers = 1});
        const NodeId active = stage.awaitController();
        const NodeId standby = standbyFor(active);
        const CreateTopicsRequest create{.topics = {{"t", 1, 1, {}, {{"segment.ms", "12345"}}}}};
        QCOMPARE(ask(stage, standby, create).topics.at(0).errorCode, ErrorCode::NotController);
        QCOMPARE(ask(stage, standby, UpdateFeaturesRequest{}).errorCode, ErrorCode::NotController);
        QCOMPARE(ask(stage, standby, RemoveRaftVoterRequest{}).errorCode, ErrorCode::NotLeaderOrFollower);
        const DescribeQuorumRequest quorum{{{std::string(metadataTopic), {{0}}}}};
        QCOMPARE(ask(stage, standby, quorum).topics.at(0).partitions.at(0).errorCode,
                 ErrorCode::NotLeaderOrFollower);

        QCOMPARE(ask(stage, active, quorum).topics.at(0).partitions.at(0).leaderId, active);
        QCOMPARE(ask(stage, active, create).topics.at(0).errorCode, ErrorCode::None);
        stage.world.runFor(1s);
        const auto configs = ask(stage, standby, DescribeConfigsRequest{{{2, "t", {{"segment.ms"}}}}});
        QCOMPARE(configs.results.at(0).configs.at(0).value.value(), "12345");
    }

    void aChangeThatCannotBeCommittedIsNotAcknowledged() {
        Stage stage({.brokers = 1});
        const NodeId active = stage.awaitController();
        for (const NodeId other : test::ids({101, 102, 103})) {
            if (other != active) {
                stage.world.wires().cut(active, other);
            }
        }
        const auto created = ask(stage, active, CreateTopicsRequest{.topics = {{"t", 1, 1}}});
        QCOMPARE(created.topics.at(0).errorCode, ErrorCode::NotController);
    }

    void theVotersNeverChange() {
        Stage stage({.brokers = 1});
        const NodeId active = stage.awaitController();
        const Uuid directory{1, 2};
        const std::vector<VoterListener> listeners{{"CONTROLLER", "elsewhere", 9093}};
        const AddRaftVoterRequest add{
            .voterId = NodeId{7}, .voterDirectoryId = directory, .listeners = listeners};
        QCOMPARE(stage.call(NodeId{1}, add).errorCode, ErrorCode::UnsupportedVersion);
        QCOMPARE(stage.call(NodeId{1}, RemoveRaftVoterRequest{{}, active, directory}).errorCode,
                 ErrorCode::UnsupportedVersion);
        QCOMPARE(stage.call(NodeId{1}, UnregisterControllerRequest{NodeId{7}}).errorCode,
                 ErrorCode::ControllerIdNotRegistered);

        UpdateRaftVoterRequest update{
            .voterId = NodeId{7}, .voterDirectoryId = directory, .listeners = listeners};
        const auto outdated = ask(stage, active, update);
        QCOMPARE(outdated.errorCode, ErrorCode::FencedLeaderEpoch);
        update.currentLeaderEpoch = outdated.currentLeader.leaderEpoch;
        QCOMPARE(ask(stage, active, update).errorCode, ErrorCode::VoterNotFound);
    }

    void everyNodeHasTheSameFeaturesForGood() {
        Stage stage({.brokers = 1});
        const auto update = [&](const char* feature, int16_t level) {
            const UpdateFeaturesRequest request{
                .featureUpdates = {
                    {feature, level, false, UpdateFeaturesRequest::UpgradeType::SafeDowngrade}}};
            return stage.call(NodeId{1}, request).errorCode;
        };
        QCOMPARE(update("share.version", 2), ErrorCode::None);
        QCOMPARE(update("share.version", 0), ErrorCode::InvalidUpdateVersion);
        QCOMPARE(update("absent.version", 0), ErrorCode::InvalidUpdateVersion);

        const ApiVersionsRequest hello{"test", "1"};
        const auto features = stage.call(NodeId{1}, hello).finalizedFeatures;
        QVERIFY(features == ask(stage, standbyFor(stage.awaitController()), hello).finalizedFeatures);
        std::map<std::string, int> levels;
        for (const auto& feature : features) {
            levels[feature.name] = feature.maxVersionLevel;
        }
        QCOMPARE(std::tuple(levels["metadata.version"], levels["share.version"], levels["streams.version"]),
                 std::tuple(33, 2, 1));
    }
};

VITRINE_TEST(ControllerListenerTest)
#include "controller_listener_test.moc"
