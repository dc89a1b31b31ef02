#include "core/kafka/group/partition_ids.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "core/kafka/protocol/messages/share_group_heartbeat.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "tests/sim/client_rig.h"

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

/// The group coordinator's side of share groups, with the real share coordinators and leaders.
class ShareMembershipTest : public QObject {
    Q_OBJECT

    /// Asks the brokers in turn, until `isDone` likes an answer.
    template <typename Request, typename IsDone>
    static Request::Response askAround(ClientRig& rig, const Request& request, IsDone isDone) {
        const auto brokers = rig.spec().bootstrap();
        for (size_t attempt = 0; attempt < 300; ++attempt) {
            const auto response = rig.call(brokers.at(attempt % brokers.size()), request);
            if (response && isDone(*response)) {
                return *response;
            }
            rig.world.runFor(50ms);
        }
        throw std::runtime_error("no broker gave the answer");
    }

    static bool succeeded(const auto& response) { return response.errorCode == ErrorCode::None; }

    static void joinUntilAssigned(ClientRig& rig, size_t partitions) {
        askAround(rig, ShareGroupHeartbeatRequest{"g", "m", 0, {}, {{"jobs"}}}, [&](const auto& response) {
            return response.assignment &&
                   group::toPartitionIds(response.assignment->topicPartitions).size() == partitions;
        });
    }

    static auto offsets(ClientRig& rig) {
        const auto isWhole = [](const DescribeShareGroupOffsetsResponse& response) {
            const auto& group = response.groups.at(0);
            return succeeded(group) && std::ranges::all_of(group.topics, [](const auto& topic) {
                       return std::ranges::all_of(topic.partitions,
                                                  [](const auto& each) { return succeeded(each); });
                   });
        };
        return askAround(rig, DescribeShareGroupOffsetsRequest{{{"g"}}}, isWhole).groups.at(0).topics;
    }

private Q_SLOTS:
    void stateIsInitializedThoughTheCoordinatorDiesMeanwhile() {
        ClientRig rig(1);
        rig.addTopic("jobs", 4);
        rig.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"g"}});
        joinUntilAssigned(rig, 0);
        const auto found = rig.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"g"}});
        rig.kill(found.coordinators.at(0).nodeId);
        rig.world.runFor(1s);
        rig.recover();
        joinUntilAssigned(rig, 4);
        QCOMPARE(offsets(rig).at(0).partitions.size(), 4U);
        QVERIFY(rig.eventually([&] { return rig.group("g").members.size() == 1; }));
    }

    void lagCountsFromTheStartOffsetUntilTheGroupIsDeleted() {
        ClientRig rig(2);
        rig.addTopic("jobs", 3);
        rig.fill("jobs", 10);
        rig.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"g"}});
        const AlterShareGroupOffsetsRequest alter{
            "g", {{"jobs", {{0, Offset{4}}, {1, Offset{10}}, {2, noOffset}}}}};
        askAround(rig, alter, [](const auto& response) { return succeeded(response); });
        const auto partitions = offsets(rig).at(0).partitions;
        QVERIFY(partitions.at(0).lag == 6 && partitions.at(1).lag == 0 && partitions.at(2).lag == -1);

        askAround(rig, DeleteGroupsRequest{{"g"}},
                  [](const auto& response) { return succeeded(response.results.at(0)); });
        QVERIFY(offsets(rig).empty());
        joinUntilAssigned(rig, 3);
        QCOMPARE(offsets(rig).at(0).partitions.at(0).startOffset, noOffset);
    }
};

VITRINE_TEST(ShareMembershipTest)
#include "share_membership_test.moc"
