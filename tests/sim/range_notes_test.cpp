#include "core/kafka/protocol/messages/fetch.h"
#include "tests/sim/stage.h"

#include <fmt/ranges.h>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using notes::RangeKind;

namespace {

const TopicPartition notedPartition{"t", 0};

/// A cluster with one partition, which broker 1 leads, and all that its brokers note.
struct NotingStage : test::Stage {
    explicit NotingStage(const std::vector<int32_t>& replicas = {1, 2, 3}) {
        createTopic("t", {replicas});
        examiner();
        onRanges = [this](NodeId broker, const notes::OfRanges& some) {
            for (const notes::Range& range : some.ranges) {
                ranges.emplace_back(broker, range);
            }
            commits.insert(commits.end(), some.commits.begin(), some.commits.end());
        };
    }

    /// Such as "1:0-2 3:0-2", by broker.
    QString noted(RangeKind kind) {
        examiner();
        std::multiset<std::string> words;
        for (const auto& [broker, range] : ranges) {
            if (range.kind == kind) {
                words.insert(fmt::format("{}:{}-{}", broker, range.from, range.to));
            }
        }
        return QString::fromStdString(fmt::format("{}", fmt::join(words, " ")));
    }

    /// One record to broker 1, with no wait for the reply.
    void send(int16_t acks, int32_t timeoutMs = 30'000) {
        protocol::BatchBuilder batch;
        batch.add(world.wallClock(), std::nullopt, ByteView("v"));
        const protocol::ProduceRequest request{
            .acks = acks,
            .timeoutMs = timeoutMs,
            .topicData = {{.name = "t", .partitionData = {{0, {SharedBytes(batch.finish())}}}}}};
        client.send(request, 60s, [](const auto& /*outcome*/) {}, 9);
        world.runFor(50ms);
    }

    rpc::Client client{newClient(), spec().bootstrap().front(), "writer"};
    std::vector<std::pair<NodeId, notes::Range>> ranges;
    std::vector<notes::Commit> commits;
};

} // namespace

class RangeNotesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWriteAndItsRetryAreNoted() {
        NotingStage stage;
        for (int attempt = 0; attempt < 2; ++attempt) {
            stage.produce(NodeId{1}, notedPartition, {"a", "b"}, -1, {ProducerId{5}, 0, 0});
        }
        QCOMPARE(stage.noted(RangeKind::Written), "1:0-2");
        QCOMPARE(stage.noted(RangeKind::Retried), "1:0-2");
        QCOMPARE(stage.noted(RangeKind::Replicated), "2:0-2 3:0-2");
        QCOMPARE(stage.noted(RangeKind::Visible), "1:0-2");
        QCOMPARE(stage.noted(RangeKind::Acknowledged), "1:0-2 1:0-2");
        stage.world.runFor(1s);
        QCOMPARE(stage.noted(RangeKind::Doubted) + stage.noted(RangeKind::Unanswered), "");
    }

    void aFetchIsNotedUpToItsLastBatch() {
        NotingStage stage({1});
        // More than a segment finds without reading its file.
        for (int batch = 0; batch < 140; ++batch) {
            stage.produce(NodeId{1}, notedPartition, {"a", "b"});
        }
        for (const int64_t offset : {3, 270, 278, 280}) {
            const protocol::FetchRequest::Partition wanted{.fetchOffset = Offset{offset},
                                                           .partitionMaxBytes = 1};
            stage.call(NodeId{1}, protocol::FetchRequest{.topics = {{.topic = "t", .partitions = {wanted}}}},
                       12);
        }
        QCOMPARE(stage.noted(RangeKind::Fetched), "1:270-272 1:278-280 1:3-4");
    }

    void aReplyThatNeverLeavesIsNoAcknowledgement() {
        NotingStage stage;
        stage.act(LoseReplies{NodeId{1}, {1, protocol::ApiKey::Produce}}).value();
        stage.send(1);
        QCOMPARE(stage.noted(RangeKind::Unanswered), "1:0-1");

        stage.act(DelayLink{NodeId{1}, std::nullopt, 300}).value();
        stage.send(1);
        QCOMPARE(stage.noted(RangeKind::Acknowledged), "");
        stage.world.runFor(300ms);
        stage.send(1);
        stage.kill(NodeId{1});
        QCOMPARE(stage.noted(RangeKind::Written), "1:0-1 1:1-2 1:2-3");
        QCOMPARE(stage.noted(RangeKind::Acknowledged), "1:1-2");
    }

    void anErrorAfterTheAppendIsNoted() {
        NotingStage stage;
        stage.setFrozen(NodeId{2}, true);
        stage.send(-1, 10);
        QCOMPARE(stage.noted(RangeKind::Unanswered), "1:0-1");
        QCOMPARE(stage.ranges.back().second.error, ErrorCode::RequestTimedOut);
        QCOMPARE(stage.noted(RangeKind::Acknowledged), "");
    }

    void aReplyToAClientThatHasLeftIsDoubted() {
        NotingStage stage;
        stage.setFrozen(NodeId{1}, true);
        stage.send(1);
        stage.client.reset();
        stage.world.runFor(10ms);
        stage.setFrozen(NodeId{1}, false);
        stage.world.runFor(50ms);
        QCOMPARE(stage.noted(RangeKind::Doubted), "1:0-1");
    }

    void aNewLeaderSaysWhatItHolds() {
        NotingStage stage;
        stage.produce(NodeId{1}, notedPartition, {"kept"});
        stage.isolate(NodeId{1});
        stage.send(1);
        stage.await([&] { return stage.partition(notedPartition).leader == NodeId{2}; });
        stage.world.runFor(100ms);
        QCOMPARE(stage.noted(RangeKind::Inherited), "2:0-1");
        QCOMPARE(stage.noted(RangeKind::Led), "2:1-1");
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.noted(RangeKind::Truncated), "1:1-2");

        stage.wipe(NodeId{3});
        stage.world.runFor(100ms);
        stage.recover();
        stage.awaitHealthy();
        QCOMPARE(stage.noted(RangeKind::Opened), "3:0-0");
    }

    void commitsAndRewindsAreNotedButNoInternalTopic() {
        NotingStage stage;
        stage.produce(NodeId{1}, notedPartition, {"a", "b"});
        stage.act(AddApp{{"reader", workload::AppKind::Consumer, {{"topic", "t"}, {"commit", "after"}}}})
            .value();
        stage.await([&] { return !stage.commits.empty(); });
        const notes::Commit first = stage.commits.front();
        QVERIFY(first.kind == notes::Commit::Kind::ByMember && first.group == "reader" &&
                first.partition == notedPartition);
        QVERIFY(first.from == noOffset && first.to == Offset{2});
        QVERIFY(first.member.starts_with("reader") && first.generation > 0 && first.connection);

        stage.act(Rewind{"reader", RewindTarget::ShiftBy, -1}).value();
        stage.examiner();
        QVERIFY(stage.commits.at(1).kind == notes::Commit::Kind::Rewind);
        QVERIFY(stage.commits.at(1).from == Offset{2} && stage.commits.at(1).to == Offset{1});
        QCOMPARE(stage.noted(RangeKind::Written), "1:0-2");
    }
};

VITRINE_TEST(RangeNotesTest)
#include "range_notes_test.moc"
