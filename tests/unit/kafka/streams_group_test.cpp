#include "core/kafka/group/streams/topology.h"
#include "core/kafka/protocol/messages/delete_groups.h"
#include "core/kafka/protocol/messages/streams_group_describe.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/group_bench.h"

#include <fmt/ranges.h>

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

namespace {

using StreamsResponse = StreamsGroupHeartbeatResponse;

const Settings streamsAtOnce{{"group.streams.initial.rebalance.delay.ms", "0"},
                             {"group.streams.assignment.interval.ms", "0"},
                             {"group.streams.num.standby.replicas", "1"}};

/// Three tasks, whose changelog is their own source.
StreamsTopology paymentsTable() {
    return {1,
            {{.subtopologyId = "0", .sourceTopics = {"payments"}, .stateChangelogTopics = {{"payments"}}}}};
}

/// It regroups the orders, and joins them with the payments.
StreamsTopology ordersJoinedWithPayments() {
    return {1,
            {{.subtopologyId = "0", .sourceTopics = {"orders"}, .repartitionSinkTopics = {"regrouped"}},
             {.subtopologyId = "1",
              .sourceTopics = {"payments"},
              .stateChangelogTopics = {{"store", 0, 2, {{"cleanup.policy", "compact"}}}},
              .repartitionSourceTopics = {{"regrouped"}},
              .copartitionGroups = {{.sourceTopics = {0}, .repartitionSourceTopics = {0}}}}}};
}

std::vector<StreamsStatusCode> statusesOf(const StreamsResponse& response) {
    std::vector<StreamsStatusCode> codes;
    std::ranges::transform(response.status.value(), std::back_inserter(codes), &StreamsStatus::statusCode);
    return codes;
}

/// A thread in group `shop`.
struct StreamsPeer : GroupPeer {
    StreamsTopology topology = paymentsTable();
    std::string process;
    group::streams::Tasks told;

    StreamsPeer(GroupBench& on, const std::string& name) : GroupPeer(on, name), process(name) { id = name; }

    StreamsGroupHeartbeatRequest request() const {
        return {.groupId = "shop", .memberId = id, .memberEpoch = generation, .instanceId = instanceId};
    }
    StreamsGroupHeartbeatRequest owning(const group::streams::Tasks& tasks) const {
        StreamsGroupHeartbeatRequest listing = request();
        listing.activeTasks = group::streams::bySubtopology(tasks.active);
        listing.standbyTasks = group::streams::bySubtopology(tasks.standby);
        listing.warmupTasks.emplace();
        return listing;
    }
    StreamsGroupHeartbeatRequest joining() const {
        StreamsGroupHeartbeatRequest first = owning({});
        first.memberEpoch = 0;
        first.rebalanceTimeoutMs = 10'000;
        first.topology = topology;
        first.processId = process;
        return first;
    }

    StreamsResponse beat(const StreamsGroupHeartbeatRequest& sent) {
        StreamsResponse response = send(sent).get();
        generation = response.errorCode == ErrorCode::None ? response.memberEpoch : generation;
        if (response.activeTasks) {
            told = {group::streams::toTaskSet(*response.activeTasks),
                    group::streams::toTaskSet(response.standbyTasks.value())};
        }
        return response;
    }
    StreamsResponse beat() { return beat(request()); }
    StreamsResponse join() { return beat(joining()); }
    StreamsResponse confirm() { return beat(owning(told)); }
    StreamsResponse leave(int32_t epoch = -1) {
        generation = epoch;
        return beat();
    }

    /// The partitions of its active tasks, and in brackets those of its standby tasks.
    std::string tasks() const {
        std::vector<std::string> words;
        for (const TaskId& task : told.active) {
            words.push_back(std::to_string(task.partition));
        }
        for (const TaskId& task : told.standby) {
            words.push_back(fmt::format("({})", task.partition));
        }
        return fmt::format("{}", fmt::join(words, " "));
    }
    auto described() { return send(StreamsGroupDescribeRequest{{"shop"}}).get().groups.at(0); }

    ErrorCode commitAt(int32_t epoch, int32_t partition) {
        OffsetCommitRequest commit{"shop", epoch, id};
        commit.topics.emplace_back().name = "payments";
        commit.topics[0].partitions.push_back({partition, Offset{7}});
        return errorOf(send(commit, 9).get());
    }
    ErrorCode commitInTransactionAt(int32_t epoch, int32_t partition) {
        TxnOffsetCommitRequest commit{"txn", "shop", ProducerId{1}, 0, epoch, id};
        commit.topics.emplace_back().name = "payments";
        commit.topics[0].partitions.push_back({partition, Offset{7}});
        return send(commit, 5).get().topics.at(0).partitions.at(0).errorCode;
    }
};

/// `first` ends with tasks 0 and 1, and `second` with task 2.
void shareTasks(StreamsPeer& first, StreamsPeer& second) {
    first.join();
    second.join();
    first.beat();
    first.confirm();
    second.beat();
}

} // namespace

class StreamsGroupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTaskMovesOnlyOnceItsOwnerHasGivenItUp() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        QCOMPARE(first.join().memberEpoch, 2);
        QCOMPARE(first.tasks(), "0 1 2");
        second.join();
        QCOMPARE(second.tasks(), "(0) (1)");
        QCOMPARE(first.beat().memberEpoch, 2);
        QCOMPARE(first.tasks(), "0 1 (2)");
        first.beat();
        bench.failOver();
        second.beat();
        QCOMPARE(second.tasks(), "(0) (1)");
        QCOMPARE(second.described().groupState, "Reconciling");
        QCOMPARE(first.confirm().memberEpoch, 3);
        second.beat();
        QCOMPARE(second.tasks(), "2 (0) (1)");
        QCOMPARE(second.described().groupState, "Stable");

        first.leave();
        second.beat();
        QCOMPARE(second.tasks(), "0 1 2");
    }

    void aMemberThatKeepsItsTasksOrFallsSilentIsRemoved() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        first.join();
        second.join();
        first.beat();
        bench.world.runFor(11s);
        QCOMPARE(first.beat().errorCode, ErrorCode::UnknownMemberId);
        second.beat();
        QCOMPARE(second.tasks(), "0 1 2");
        bench.world.runFor(46s);
        QCOMPARE(second.described().groupState, "Empty");
    }

    void aMemberThatMissedAnAnswerIsToldAgain() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        first.join();
        second.join();
        first.beat();
        first.confirm();
        QVERIFY(second.send(second.request()).get().activeTasks);
        second.confirm();
        QCOMPARE(second.tasks(), "2 (0) (1)");
        QVERIFY(!second.confirm().activeTasks);

        first.generation = 2;
        QCOMPARE(first.beat(first.owning({{{"0", 2}}})).errorCode, ErrorCode::FencedMemberEpoch);
        QCOMPARE(first.confirm().memberEpoch, 3);
    }

    void itWaitsForSourcesAndCreatesInternalTopics() {
        GroupBench bench(streamsAtOnce);
        bench.removeTopic("orders");
        StreamsPeer member(bench, "a");
        member.topology = ordersJoinedWithPayments();
        QVERIFY(statusesOf(member.join()) == std::vector{StreamsStatusCode::MissingSourceTopics});
        QCOMPARE(member.described().groupState, "NotReady");
        QVERIFY(bench.wantedTopics.empty());
        QCOMPARE(bench.coordinator.takeReports().at(0).topology->notReady,
                 "These source topics do not exist: orders.");

        bench.setTopic("orders", {1, 1}, 6);
        bench.creation = fail(ErrorCode::InvalidReplicationFactor, "Too few brokers.");
        QVERIFY(statusesOf(member.beat()) == std::vector{StreamsStatusCode::MissingInternalTopics});
        QCOMPARE(std::ssize(bench.wantedTopics), 2);
        const coordinator::WantedTopic store = bench.wantedTopics[1];
        // As many as the payments, with which it is joined.
        QVERIFY(bench.wantedTopics[0].partitions == 3 && bench.wantedTopics[0].replicationFactor == -1);
        QVERIFY(store.partitions == 3 && store.replicationFactor == 2);
        QCOMPARE(store.configs.at("cleanup.policy"), "compact");
        bench.world.runFor(1s);
        QCOMPARE(member.beat().status->at(0).statusDetail,
                 "Internal topic store could not be created. Too few brokers.");
        QCOMPARE(std::ssize(bench.wantedTopics), 2);
        bench.world.runFor(10s);
        member.beat();
        QCOMPARE(std::ssize(bench.wantedTopics), 4);

        bench.setTopic("regrouped", {3, 3}, 3);
        bench.setTopic("store", {4, 4}, 3);
        QVERIFY(statusesOf(member.beat()).empty());
        QCOMPARE(std::ssize(member.told.active), 9);
        const GroupReport report = bench.coordinator.takeReports().at(0);
        QVERIFY(report.topology->notReady.empty() && report.topology->subtopologies.at(1).tasks == 3);
        QCOMPARE(std::ssize(report.members.at(0).assignment), 12);

        bench.setTopic("store", {5, 5}, 2);
        QVERIFY(statusesOf(member.beat()) == std::vector{StreamsStatusCode::IncorrectlyPartitionedTopics});
        QCOMPARE(member.tasks(), "");
    }

    void topologiesThatCannotWorkAreRefused() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer member(bench, "a");
        const std::vector<std::function<void(StreamsSubtopology&)>> mistakes{
            [](auto& each) { each.subtopologyId = "0"; },
            [](auto& each) { each.sourceTopics = {"__consumer_offsets"}; },
            [](auto& each) { each.repartitionSinkTopics = {"../up"}; },
            [](auto& each) { each.stateChangelogTopics[0].partitions = 3; },
            [](auto& each) { each.repartitionSourceTopics[0].partitions = -3; },
            [](auto& each) { each.repartitionSourceTopics[0].name = "unwritten"; },
            [](auto& each) { each.copartitionGroups[0].sourceTopics = {-1}; },
            [](auto& each) { each = {.subtopologyId = "1"}; },
            [](auto& each) {
                each = {.subtopologyId = "1", .repartitionSourceTopics = {{"vast", INT32_MAX}}};
            },
        };
        for (const auto& mistake : mistakes) {
            member.topology = ordersJoinedWithPayments();
            mistake(member.topology.subtopologies[1]);
            QCOMPARE(member.join().errorCode, ErrorCode::StreamsInvalidTopology);
        }
        QCOMPARE(member.described().errorCode, ErrorCode::GroupIdNotFound);
    }

    void theTopologyStaysUntilTheGroupIsDeleted() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer member(bench, "a");
        member.join();
        member.leave();
        bench.failOver();
        QCOMPARE(member.described().topology->subtopologies->at(0).stateChangelogTopics.at(0).partitions, 3);
        member.topology = ordersJoinedWithPayments();
        QCOMPARE(member.join().errorCode, ErrorCode::InvalidRequest);
        member.topology.epoch = 0;
        QVERIFY(statusesOf(member.join()) == std::vector{StreamsStatusCode::StaleTopology});
        member.leave();
        QCOMPARE(member.send(DeleteGroupsRequest{{"shop"}}).get().results.at(0).errorCode, ErrorCode::None);
        bench.failOver();
        QVERIFY(statusesOf(member.join()) == std::vector{StreamsStatusCode::MissingInternalTopics});
    }

    void membersThatStartTogetherShareTheFirstAssignment() {
        GroupBench bench(Settings{});
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        QVERIFY(statusesOf(first.join()) == std::vector{StreamsStatusCode::AssignmentDelayed});
        bench.world.runFor(2s);
        second.join();
        QCOMPARE(second.described().groupState, "Assigning");
        bench.world.runFor(1100ms);
        first.beat();
        second.beat();
        QVERIFY(first.tasks() == "0 2" && second.tasks() == "1");

        StreamsPeer third(bench, "c");
        QVERIFY(statusesOf(third.join()) == std::vector{StreamsStatusCode::AssignmentDelayed});
        bench.world.runFor(1s);
        QVERIFY(statusesOf(third.beat()).empty());
    }

    void anOldEpochCommitsOnlyForTasksHeldEverSince() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        shareTasks(first, second);
        bench.failOver();
        QCOMPARE(first.commitAt(2, 0), ErrorCode::None);
        QCOMPARE(first.commitAt(2, 2), ErrorCode::StaleMemberEpoch);
        QCOMPARE(first.commitAt(4, 0), ErrorCode::StaleMemberEpoch);
        QCOMPARE(second.commitAt(2, 2), ErrorCode::StaleMemberEpoch);
        QCOMPARE(first.commitInTransactionAt(2, 2), ErrorCode::IllegalGeneration);
        QCOMPARE(first.commitInTransactionAt(2, 1), ErrorCode::None);
        first.leave();
        QCOMPARE(first.commitInTransactionAt(3, 1), ErrorCode::UnknownMemberId);
    }

    void offsetsExpireOnlyWithoutMembers() {
        Settings settings = streamsAtOnce;
        settings["offsets.retention.minutes"] = "1";
        settings["offsets.retention.check.interval.ms"] = "10000";
        GroupBench bench(settings);
        StreamsPeer member(bench, "a");
        member.join();
        QCOMPARE(member.commitAt(2, 0), ErrorCode::None);
        for (int beat = 0; beat < 4; ++beat) {
            bench.world.runFor(30s);
            member.beat();
        }
        QCOMPARE(member.committed("payments"), 7);
        member.leave();
        bench.world.runFor(20s);
        QCOMPARE(member.described().errorCode, ErrorCode::GroupIdNotFound);
    }

    void aStaticMemberRestartsWithoutARebalance() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer old(bench, "a");
        StreamsPeer restarted(bench, "b");
        old.instanceId = restarted.instanceId = "i";
        restarted.process = old.process;
        old.join();
        QCOMPARE(restarted.join().errorCode, ErrorCode::UnreleasedInstanceId);
        old.leave(-2);
        QCOMPARE(restarted.join().memberEpoch, 2);
        QCOMPARE(restarted.tasks(), "0 1 2");
        old.generation = 2;
        QCOMPARE(old.beat().errorCode, ErrorCode::FencedInstanceId);
    }

    void membersHearOfEndpointsAndOfAShutdown() {
        GroupBench bench(streamsAtOnce);
        StreamsPeer first(bench, "a");
        StreamsPeer second(bench, "b");
        shareTasks(first, second);
        StreamsGroupHeartbeatRequest request = second.request();
        request.userEndpoint = StreamsEndpoint{"host", 7070};
        request.shutdownApplication = true;
        second.beat(request);
        const StreamsResponse heard = first.beat();
        QVERIFY(statusesOf(heard) == std::vector{StreamsStatusCode::ShutdownApplication});
        const auto& endpoint = heard.partitionsByUserEndpoint.value().at(0);
        QCOMPARE(endpoint.userEndpoint.port, 7070);
        QCOMPARE(endpoint.activePartitions.at(0).partitions, std::vector{2});
        QCOMPARE(endpoint.standbyPartitions.at(0).partitions, (std::vector{0, 1}));
        request = first.request();
        request.endpointInformationEpoch = heard.endpointInformationEpoch;
        QVERIFY(!first.beat(request).partitionsByUserEndpoint);

        first.leave();
        second.leave();
        QVERIFY(statusesOf(first.join()).empty());
    }
};

VITRINE_TEST(StreamsGroupTest)
#include "streams_group_test.moc"
