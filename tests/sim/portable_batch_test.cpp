#include "tests/sim/stage.h"

using namespace vitrine;
using namespace vitrine::test;

class PortableBatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSecondLz4FrameIsRefused() {
        using namespace protocol;
        Stage stage({.brokers = 1, .controllers = 1});
        stage.createTopic("t", {{1}});
        for (const bool hasTwo : {true, false}) {
            BatchBuilder builder({Compression::Lz4});
            builder.add(stage.world.wallClock(), std::nullopt, "value");
            Bytes batch = builder.finish() + (hasTwo ? compress(Compression::Lz4, "") : "");
            Bytes length;
            appendInteger(length, static_cast<uint32_t>(batch.size() - 12));
            batch.replace(8, 4, length);
            // For the CRC.
            BatchEditor(batch).setProducer({});
            const ProduceRequest request{
                .acks = -1,
                .timeoutMs = 2000,
                .topicData = {{.name = "t", .partitionData = {{0, {SharedBytes(batch)}}}}}};
            QCOMPARE(stage.call(NodeId{1}, request, 12).responses.at(0).partitionResponses.at(0).errorCode,
                     hasTwo ? ErrorCode::InvalidRecord : ErrorCode::None);
        }
        QCOMPARE(stage.consume({"t", 0}).size(), 1);
    }
};

VITRINE_TEST(PortableBatchTest)
#include "portable_batch_test.moc"
