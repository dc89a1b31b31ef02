#include "core/kafka/coordinator/partition_for.h"
#include "core/kafka/protocol/messages/alter_replica_log_dirs.h"
#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/create_topics.h"
#include "core/kafka/protocol/messages/delegation_tokens.h"
#include "core/kafka/protocol/messages/describe_log_dirs.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"
#include "core/kafka/protocol/messages/list_config_resources.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::protocol;
using test::Stage;

/// The smaller requests of Kafka 4.4. tests/interop holds their answers against Kafka's own.
class AdvertisedTest : public QObject {
    Q_OBJECT

    static constexpr NodeId one{1};
    static constexpr NodeId two{2};

    static void configure(Stage& stage, NodeId via, int8_t type, const std::string& resource,
                          const std::string& name, const std::optional<std::string>& value) {
        const int8_t operation = value ? 0 : 1;
        const auto response =
            stage.call(via, IncrementalAlterConfigsRequest{{{type, resource, {{name, operation, value}}}}});
        QCOMPARE(response.responses.at(0).errorCode, ErrorCode::None);
        stage.world.runFor(500ms);
    }

private Q_SLOTS:
    void aBrokerLacksOnlySaslScramAndQuotas() {
        Stage stage({.brokers = 1, .controllers = 1});
        const auto served = stage.call(one, ApiVersionsRequest{}, 0).apiKeys;
        const std::set<int> lacking{17, 36, 48, 49, 50, 51};
        QCOMPARE(served.size() + lacking.size(), 77U);
        QVERIFY(std::ranges::none_of(served, [&](const auto& api) { return lacking.contains(api.apiKey); }));
    }

    void aClientAtTheWrongNodeIsToldToBootstrapAgain() {
        Stage stage({.brokers = 2, .controllers = 1});
        const std::string cluster = stage.call(one, MetadataRequest{}).clusterId.value();
        const auto hello = [&](std::optional<std::string> clusterId, NodeId node) {
            return stage.call(one, ApiVersionsRequest{"test", "1", std::move(clusterId), node}).errorCode;
        };
        QCOMPARE(hello(cluster, one), ErrorCode::None);
        QCOMPARE(hello({}, noNode), ErrorCode::None);
        QCOMPARE(hello(cluster, two), ErrorCode::RebootstrapRequired);
        QCOMPARE(hello("other", one), ErrorCode::RebootstrapRequired);
        QCOMPARE(hello(cluster, noNode), ErrorCode::InvalidRequest);
    }

    void aShareCoordinatorIsFoundByItsKey() {
        Stage stage({.controllers = 1, .settings = {{"share.coordinator.state.topic.num.partitions", "5"}}});
        const auto find = [&](const std::string& key, Version version = 6) {
            return stage.call(one, FindCoordinatorRequest{.keyType = 2, .coordinatorKeys = {key}}, version)
                .coordinators.at(0);
        };
        const std::string prefix = "a:b:" + Uuid{1, 2}.toString() + ":";
        QCOMPARE(find(prefix + "0", 5).errorCode, ErrorCode::InvalidRequest);
        for (const std::string& key : {std::string(), std::string("g"), prefix, prefix + "x"}) {
            QCOMPARE(find(key).errorCode, ErrorCode::InvalidRequest);
        }
        QCOMPARE(find(prefix + "0").errorCode, ErrorCode::CoordinatorNotAvailable);
        stage.world.runFor(1s);
        for (const char* index : {"0", "1", "2"}) {
            const int32_t partition = coordinator::partitionFor(prefix + index, 5);
            QCOMPARE(find(prefix + "0" + index).nodeId,
                     stage.partition({std::string(shareStateTopic), partition}).leader);
        }
    }

    void resourcesWithSettingsAreListed() {
        Stage stage({.brokers = 2, .controllers = 1});
        stage.createTopic("t", {{1}});
        const auto list = [&](std::vector<int8_t> types) {
            std::string names;
            for (const auto& each :
                 stage.call(one, ListConfigResourcesRequest{std::move(types)}).configResources) {
                names += each.resourceName + " ";
            }
            return names;
        };
        configure(stage, one, 32, "g", "share.auto.offset.reset", "earliest");
        QCOMPARE(list({2, 32, 4}), "g 1 2 t ");
        configure(stage, one, 32, "g", "share.auto.offset.reset", std::nullopt);
        QCOMPARE(list({32}), "");
        QCOMPARE(stage.call(one, ListConfigResourcesRequest{{3}}).errorCode, ErrorCode::UnsupportedVersion);
    }

    void aCordonedBrokerGetsNoNewReplicas() {
        Stage stage(
            {.controllers = 1, .settings = {{"metadata.log.max.record.bytes.between.snapshots", "512"}}});
        const auto create = [&](const char* name, int16_t replicas) {
            return stage.call(one, CreateTopicsRequest{.topics = {{name, 6, replicas}}}).topics.at(0);
        };
        configure(stage, two, 4, "2", "cordoned.log.dirs", "*");
        QVERIFY(stage.call(two, DescribeLogDirsRequest{}).results.at(0).isCordoned);
        QCOMPARE(create("t", 2).errorCode, ErrorCode::None);
        stage.kill(NodeId{101});
        stage.recover();
        stage.awaitHealthy();
        QVERIFY(stage.call(two, DescribeLogDirsRequest{}).results.at(0).topics.empty());
        const auto refused = create("u", 3);
        QCOMPARE(refused.errorCode, ErrorCode::InvalidReplicationFactor);
        QVERIFY(refused.errorMessage->contains("cordoned.log.dirs"));
        const CreateTopicsRequest byHand{.topics = {{"u", -1, -1, {{0, {one, two}}}}}};
        QCOMPARE(stage.call(one, byHand).topics.at(0).errorCode, ErrorCode::InvalidReplicaAssignment);

        configure(stage, two, 4, "2", "cordoned.log.dirs", std::nullopt);
        QCOMPARE(create("u", 3).errorCode, ErrorCode::None);
    }

    void whatIsOffSaysSo() {
        Stage stage({.brokers = 2, .controllers = 1});
        stage.createTopic("t", {{1}, {2}});
        const auto token = stage.call(one, CreateDelegationTokenRequest{});
        QCOMPARE(token.errorCode, ErrorCode::DelegationTokenRequestNotAllowed);
        QCOMPARE(token.principalName, "ANONYMOUS");

        const std::string own = stage.call(one, DescribeLogDirsRequest{}).results.at(0).logDir;
        const auto move = [&](const std::string& path, int32_t index) {
            const AlterReplicaLogDirsRequest request{{{path, {{"t", {index}}}}}};
            return stage.call(one, request).results.at(0).partitions.at(0).errorCode;
        };
        QCOMPARE(move(own, 0), ErrorCode::None);
        QCOMPARE(move(own, 1), ErrorCode::ReplicaNotAvailable);
        QCOMPARE(move(own, 2), ErrorCode::UnknownTopicOrPartition);
        QCOMPARE(move("/elsewhere", 0), ErrorCode::LogDirNotFound);

        const ListOffsetsRequest pending{.replicaId = noNode, .topics = {{"t", {{.timestamp = -6}}}}};
        const auto found = stage.call(one, pending).topics.at(0).partitions.at(0);
        QCOMPARE(std::pair(found.errorCode, found.offset), std::pair(ErrorCode::None, noOffset));
        QCOMPARE(stage.call(one, pending, 10).topics.at(0).partitions.at(0).errorCode,
                 ErrorCode::UnsupportedVersion);
    }
};

VITRINE_TEST(AdvertisedTest)
#include "advertised_test.moc"
