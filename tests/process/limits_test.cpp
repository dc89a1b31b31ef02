#include "core/kafka/protocol/crc32c.h"
#include "core/kafka/protocol/messages/all.h"
#include "core/kafka/protocol/record_batch.h"
#include "core/kafka/rpc/client.h"
#include "core/worlds/store/event_file.h"
#include "tests/process/kafka.h"
#include "tests/process/rig.h"
#include "tests/support/test.h"

#include <list>

#include <sys/resource.h>

using namespace vitrine;
using namespace vitrine::test;
using namespace vitrine::protocol;

/// docs/limits.md, on a broker that may have 1 GiB.
class LimitsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> sandbox_;
    Endpoint broker_;
    int64_t pid_ = 0;

    template <typename Request>
    rpc::Outcome<typename Request::Response> call(const Request& request, Version version) const {
        LiveRig rig;
        rpc::Client client(rig.env(), broker_, "limits");
        std::optional<rpc::Outcome<typename Request::Response>> outcome;
        client.send(request, 60s, [&](auto answer) { outcome = std::move(answer); }, version);
        rig.runUntil([&] { return outcome.has_value(); });
        return outcome.value();
    }

    template <typename Request>
    static Bytes frameOf(const Request& request, Version version) {
        Writer writer(version, version >= Request::flexibleSince);
        writeRequest(writer, {Request::apiKey, version}, request);
        Bytes frame;
        appendInteger(frame, static_cast<int32_t>(writer.out().size()));
        return frame + writer.takeBytes();
    }

    int64_t residentMegabytes() const {
        QFile pages(QString("/proc/%1/statm").arg(pid_));
        return pages.open(QIODevice::ReadOnly) ? pages.readAll().split(' ').at(1).toLongLong() / 256 : -1;
    }

    bool droppedBecause(const QString& cause) const {
        return eventually([&] {
            return std::ranges::any_of(sandbox_->events("connection_dropped"), [&](const QJsonObject& event) {
                return event["why"].toString().contains(cause);
            });
        });
    }

private Q_SLOTS:
    void initTestCase() {
        sandbox_.emplace().up({"--brokers", "1", "--controllers", "1"});
        broker_ = {"127.0.0.1", static_cast<uint16_t>(sandbox_->node(1)["port"].toInt())};
        pid_ = sandbox_->node(1)["pid"].toInteger();
        const rlimit cap{1 << 30, 1 << 30};
        QCOMPARE(::prlimit(static_cast<pid_t>(pid_), RLIMIT_DATA, &cap, nullptr), 0);
        kafka::Producer producer(sandbox_->bootstrap(), "t");
        for (int left = 20; left > 0; --left) {
            producer.send({.value = Bytes(500'000, 'v')});
        }
        producer.flush();
    }

    void cleanup() {
        QCOMPARE(kafka::readAll(sandbox_->bootstrap(), "t", 1).size(), 20U);
        QCOMPARE(sandbox_->node(1)["pid"].toInteger(), pid_);
    }

    void cleanupTestCase() { sandbox_.reset(); }

    void clientsThatNeverReadOrOnlyTrickleCostLittle() {
        const int64_t before = residentMegabytes();
        LiveRig rig;
        std::list<Peer> peers;
        const Bytes fetch =
            frameOf(FetchRequest{.topics = {{"t", {}, {{.partitionMaxBytes = 50 << 20}}}}}, 12);
        for (int left = 100; left > 0; --left) {
            // The first bytes of a request of 100 MiB.
            peers.emplace_back(rig.env().network().connect(broker_)).send(Bytes("\x06\x40\0\0\0", 5));
        }
        for (int left = 10; left > 0; --left) {
            Peer& deaf = peers.emplace_back(rig.env().network().connect(broker_));
            deaf.stream->pauseReceiving(true);
            for (int requests = 1000; requests > 0; --requests) {
                deaf.send(fetch);
            }
        }
        QVERIFY(rig.runUntil([&] { return std::ranges::all_of(peers, &Peer::connected); }));
        std::ranges::for_each(peers, [](Peer& peer) { peer.send(Bytes(1, '\0')); });
        QCOMPARE(kafka::readAll(sandbox_->bootstrap(), "t", 1).size(), 20U);
        QCOMPARE_LT(residentMegabytes(), before + 16);
    }

    void aBatchMayNotExpandWithoutEnd() {
        BatchBuilder builder({.compression = Compression::Zstd});
        builder.add(live::wallClockNow(), std::nullopt, "v");
        Bytes batch = builder.finish().substr(0, BatchView::headerSize);
        const Bytes frame = compress(Compression::Zstd, Bytes(1 << 20, '\0'));
        for (int megabytes = 0; megabytes < 4096; ++megabytes) {
            batch += frame;
        }
        storeBigEndian(&batch[8], static_cast<int32_t>(batch.size() - 12));
        storeBigEndian(&batch[17], crc32c(ByteView(batch).substr(21)));
        const auto answer =
            call(ProduceRequest{.acks = 1, .topicData = {{"t", {}, {{0, {SharedBytes(batch)}}}}}}, 12)
                .value()
                .responses.at(0)
                .partitionResponses.at(0);
        QCOMPARE(answer.errorCode, ErrorCode::InvalidRecord);
        VITRINE_CONTAINS(answer.errorMessage.value().c_str(), "expand to more than 268435456 bytes");
    }

    void aRequestHasAtMostTwoMillionElements() {
        QVERIFY(!call(DeleteGroupsRequest{std::vector<std::string>(2'000'001)}, 2));
        QVERIFY(droppedBecause("more than 2000000 array elements"));
    }

    void anAnswerHasAtMostAMillionSettings() {
        DescribeConfigsRequest request;
        request.resources.resize(100'000, {4, "1"});
        QVERIFY(!call(request, 4));
        QVERIFY(droppedBecause("more than a million settings"));
    }

    void aRequestMakesAtMostTenThousandPartitions() {
        const auto answer =
            call(CreateTopicsRequest{.topics = {{"wide", INT32_MAX, 1}}}, 7).value().topics.at(0);
        QCOMPARE(answer.errorCode, ErrorCode::PolicyViolation);
        VITRINE_CONTAINS(answer.errorMessage.value().c_str(), "at most 10000 partitions");
    }

    void aTopicsNameCannotLeaveTheDirectory() {
        for (const std::string& name :
             {Bytes("../out"), Bytes(".."), Bytes("/tmp/x"), Bytes("a\0b", 3), Bytes(250, 'a')}) {
            QCOMPARE(call(CreateTopicsRequest{.topics = {{name, 1, 1}}}, 7).value().topics.at(0).errorCode,
                     ErrorCode::InvalidTopicException);
        }
    }

    void theEventsLogRotatesAndKeepsToItsLines() {
        const QTemporaryDir directory;
        for (int life = 0; life < 100; ++life) {
            live::EventFile(directory.path().toStdString(), 1000)
                .add({.time = 1500, .node = NodeId{2}, .body = events::TopicDeleted{"a\n\x1b[31m"}});
        }
        for (const char* name : {"events.log", "events.log.1"}) {
            QFile file(directory.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly) && file.size() > 0 && file.size() <= 1000);
            while (!file.atEnd()) {
                QVERIFY(file.readLine().startsWith(
                    "1970-01-01T00:00:01.500Z [node 2] Topic a\\x0a\\x1b[31m was deleted. "));
            }
        }
        QFile live(sandbox_->directory() + "/events.log");
        QVERIFY(live.open(QIODevice::ReadOnly));
        VITRINE_EVENTUALLY(live.seek(0) && live.readAll().contains("Topic t was created"));
    }
};

VITRINE_TEST(LimitsTest)
#include "limits_test.moc"
