#include "core/kafka/protocol/crc32c.h"
#include "core/kafka/protocol/marker.h"
#include "core/observe/inspect/segment_file.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/log_bench.h"

using namespace vitrine;
using namespace vitrine::inspect;
using namespace vitrine::protocol;
using vitrine::test::LogBench;

class AnatomyTest : public QObject {
    Q_OBJECT

    static Bytes sample(Compression codec = Compression::None) {
        BatchBuilder builder({.compression = codec,
                              .producer = {ProducerId{7}, 3, 20},
                              .transactional = true,
                              .baseOffset = Offset{40},
                              .leaderEpoch = LeaderEpoch{5}});
        builder.add(1000, "order-7", "paid", std::vector<RecordHeader>{{"trace", "ab"}});
        builder.add(1300, std::nullopt, std::nullopt);
        return builder.finish();
    }

    /// A line for each part: its start, its length, its name and its value.
    static QString listed(const Anatomy& anatomy, size_t from = 0) {
        std::string text;
        for (const Part& part : std::span(anatomy.parts).subspan(from)) {
            text += fmt::format("{}+{} {}{}={}\n", part.start, part.length,
                                std::string(static_cast<size_t>(part.depth), '>'), part.name, part.value);
        }
        return QString::fromStdString(text);
    }

    static QStringList faultsIn(const Anatomy& anatomy) {
        QStringList names;
        for (const Part& part : anatomy.parts) {
            names += part.isFaulty ? QStringList(QString::fromStdString(part.name)) : QStringList();
        }
        return names;
    }

    /// Whether the outermost parts cover every byte once, and each part has a meaning.
    static bool isTiled(const Anatomy& anatomy) {
        std::array<size_t, 2> covered{};
        for (const Part& part : anatomy.parts) {
            size_t& end = covered.at(part.isUnpacked ? 1 : 0);
            if (part.meaning.text.empty() ||
                (part.depth == 0 ? part.start != end : part.start + part.length > end)) {
                return false;
            }
            end += part.depth == 0 ? part.length : 0;
        }
        return covered == std::array{anatomy.bytes.size(), anatomy.unpacked.size()};
    }

    static void fill(LogBench& bench, int batches) {
        for (int number = 0; number < batches; ++number) {
            bench.append(test::batchOf({{.key = "a", .value = Bytes(400, 'v')}, {.key = "b"}})).value();
        }
        bench.stopCleanly();
    }

    static int64_t baseOf(const StoredBatch& batch) {
        return raw(BatchView(batch.anatomy.bytes).baseOffset());
    }

private Q_SLOTS:
    void everyFieldIsWhereKafkaHasIt() {
        const Bytes bytes = sample();
        const Anatomy anatomy = dissect(bytes);
        QCOMPARE(
            listed(anatomy),
            QString("0+8 baseOffset=40\n8+4 batchLength=84\n12+4 partitionLeaderEpoch=5\n"
                    "16+1 magic=2\n17+4 crc=0x%1\n21+2 attributes=0x0010\n"
                    "22+1 >compression=.....000 none\n22+1 >timestampType=....0... CreateTime\n"
                    "22+1 >isTransactional=...1.... true\n22+1 >isControlBatch=..0..... false\n"
                    "22+1 >hasDeleteHorizonMs=.0...... false\n"
                    "23+4 lastOffsetDelta=1\n27+8 baseTimestamp=1000\n35+8 maxTimestamp=1300\n"
                    "43+8 producerId=7\n51+2 producerEpoch=3\n53+4 baseSequence=20\n57+4 recordsCount=2\n"
                    "61+27 record=offset 40\n61+1 >length=26\n62+1 >attributes=0\n63+1 >timestampDelta=0\n"
                    "64+1 >offsetDelta=0\n65+1 >keyLength=7\n66+7 >key=order-7\n73+1 >valueLength=4\n"
                    "74+4 >value=paid\n78+1 >headersCount=1\n79+1 >headerKeyLength=5\n"
                    "80+5 >headerKey=trace\n85+1 >headerValueLength=2\n86+2 >headerValue=ab\n"
                    "88+8 record=offset 41\n88+1 >length=7\n89+1 >attributes=0\n90+2 >timestampDelta=300\n"
                    "92+1 >offsetDelta=1\n93+1 >keyLength=-1\n94+1 >valueLength=-1\n95+1 >headersCount=0\n")
                .arg(crc32c(ByteView(bytes).substr(21)), 8, 16, QChar('0')));
        QCOMPARE(anatomy.parts.at(anatomy.partAt(22, false).value()).name, "attributes");
        QVERIFY(
            cluster::toText(anatomy.parts.at(anatomy.partAt(91, false).value()).meaning).ends_with("1300."));
        QVERIFY(!anatomy.partAt(96, false));
    }

    void compressedRecordsAreListedInTheirDecompressedBytes() {
        const Anatomy plain = dissect(sample());
        for (const auto codec :
             {Compression::Gzip, Compression::Snappy, Compression::Lz4, Compression::Zstd}) {
            const Anatomy packed = dissect(sample(codec));
            QVERIFY(isTiled(packed) && faultsIn(packed).isEmpty());
            QCOMPARE(packed.unpacked, plain.bytes.substr(BatchView::headerSize));
            QCOMPARE(packed.parts.at(packed.partAt(70, false).value()).name, "records");
            QCOMPARE(packed.parts.at(packed.partAt(5, true).value()).value, "order-7");
        }
    }

    void aMarkerSaysHowItsTransactionEnded() {
        const QString text = listed(dissect(Marker{ProducerId{7}, 3, true, 9}.toBatch(0)));
        QVERIFY2(text.contains("66+4 >key=\n66+2 >>version=0\n68+2 >>type=1 COMMIT\n") &&
                     text.contains("73+4 >>coordinatorEpoch=9\n") && text.contains("..1..... true"),
                 qPrintable(text));
    }

    void anyBytesAreAccountedFor() {
        Random random(1);
        for (const Bytes& sound : {sample(), sample(Compression::Gzip), Marker{}.toBatch(0)}) {
            for (size_t length = 0; length < sound.size(); ++length) {
                QVERIFY(isTiled(dissect(sound.substr(0, length), Condition::Torn)));
            }
            for (int round = 0; round < 3000; ++round) {
                Bytes bytes = sound;
                for (int64_t left = random.between(1, 4); left > 0; --left) {
                    bytes[static_cast<size_t>(random.between(0, std::ssize(bytes) - 1))] =
                        static_cast<char>(random.between(0, 255));
                }
                QVERIFY(isTiled(dissect(bytes, Condition::BadCrc)));
            }
        }
    }

    void recordsThatBreakTheFormatAreFaultedDespiteTheirCrc() {
        Bytes bytes = sample();
        bytes[65] = 100;
        const Anatomy anatomy = dissect(bytes);
        QCOMPARE(anatomy.condition, Condition::BadRecords);
        QCOMPARE(faultsIn(anatomy), (QStringList{"record", "?"}));
    }

    void aSegmentIsWalkedInBothDirectionsWithOrWithoutItsIndex() {
        LogBench bench;
        fill(bench, 100);
        for (int round = 0; round < 2; ++round) {
            const SegmentFile file(bench.disk(), bench.partition, Offset{0});
            StoredBatch batch = file.atByte(0);
            for (int64_t base = 2; base < 200; base += 2) {
                batch = file.atByte(batch.position + batch.size);
                QCOMPARE(baseOf(batch), base);
                QCOMPARE(batch.anatomy.condition, Condition::Sound);
                QCOMPARE(baseOf(file.atByte(batch.position - 1)), base - 2);
                QCOMPARE(baseOf(file.atOffset(Offset{base + 1})), base);
            }
            QCOMPARE(batch.position + batch.size, batch.fileSize);
            QCOMPARE(baseOf(file.atByte(INT64_MAX)), 198);
            QCOMPARE(baseOf(file.atOffset(Offset{5000})), 198);
            bench.disk().remove(bench.path(0, ".index"));
        }
        QVERIFY(!SegmentFile(bench.disk(), bench.partition, Offset{7}).exists());
        bench.disk().open(bench.path(200, ".log"));
        QCOMPARE(SegmentFile(bench.disk(), bench.partition, Offset{200}).atOffset(Offset{200}).size, 0);
    }

    void damageIsNamedAndPassed() {
        LogBench bench;
        fill(bench, 40);
        const std::string path = bench.path(0, ".log");
        const SegmentFile file(bench.disk(), bench.partition, Offset{0});
        const int64_t size = file.atByte(0).size;
        bench.disk().overwrite(path, 100, "x");
        bench.disk().overwrite(path, size + 16, "\x07");
        bench.disk().open(path)->truncate((40 * size) - 30);

        QCOMPARE(file.atByte(0).anatomy.condition, Condition::BadCrc);
        QCOMPARE(faultsIn(file.atByte(0).anatomy), QStringList{"crc"});
        const StoredBatch garbled = file.atByte(size + 500);
        QCOMPARE(garbled.position, size);
        QCOMPARE(garbled.anatomy.condition, Condition::BadHeader);
        QCOMPARE(faultsIn(garbled.anatomy), (QStringList{"magic", "?"}));
        const StoredBatch after = file.atByte(garbled.position + garbled.size);
        QVERIFY(after.anatomy.condition == Condition::Sound && baseOf(after) < 30);

        const StoredBatch torn = file.atByte(INT64_MAX);
        QCOMPARE(torn.anatomy.condition, Condition::Torn);
        QCOMPARE(torn.size, size - 30);
        QCOMPARE(faultsIn(torn.anatomy), (QStringList{"batchLength", "record", "?"}));
        bench.disk().open(path)->truncate((39 * size) + 10);
        QCOMPARE(listed(file.atByte(INT64_MAX).anatomy), "0+8 baseOffset=78\n8+2 ?=2 B\n");
    }

    void aHugeBatchTakesBoundedMemory() {
        sim::Disk disk;
        const auto anatomyOf = [&](Compression codec, int records, size_t bytes) {
            BatchBuilder builder({.compression = codec});
            for (int number = 0; number < records; ++number) {
                builder.add(0, "k", Bytes(bytes, 'v'));
            }
            disk.replace("t-0/00000000000000000000.log", builder.finish());
            return SegmentFile(disk, {"t", 0}, Offset{0}).atByte(0).anatomy;
        };
        for (const Anatomy& anatomy :
             {anatomyOf(Compression::None, 50'000, 1), anatomyOf(Compression::None, 9, 1 << 20),
              anatomyOf(Compression::Zstd, 20, 1 << 20)}) {
            QCOMPARE(anatomy.condition, Condition::Sound);
            QVERIFY(isTiled(anatomy) && faultsIn(anatomy).isEmpty());
            QVERIFY(anatomy.parts.size() < Anatomy::maxParts + 20);
            QVERIFY(anatomy.bytes.size() <= Anatomy::maxBytes && anatomy.unpacked.empty());
        }
    }

    void aGigabyteIsNotReadToReachItsEnd() {
        /// The same batch over and over, made when it is read.
        struct Repeating final : File {
            Bytes batch = sample();
            mutable size_t bytesRead = 0;

            int64_t size() const override { return std::ssize(batch) * 11'200'000; }
            void read(int64_t position, std::span<char> target) const override {
                bytesRead += target.size();
                for (char& byte : target) {
                    byte = batch[static_cast<size_t>(position++) % batch.size()];
                }
            }
            void append(ByteView /*bytes*/) override {}
            void truncate(int64_t /*size*/) override {}
            void sync(Task /*done*/) override {}
        };
        const auto log = std::make_shared<Repeating>();
        sim::Disk disk;
        log::IndexFile index(sizeof(int32_t));
        index.open(disk.open("index"));
        for (int64_t position = 0; position < log->size(); position += std::ssize(log->batch) * 43) {
            index.stage({41, static_cast<int32_t>(position)});
        }
        index.commit();
        const StoredBatch last = SegmentFile(log, disk.open("index"), Offset{0}).atByte(INT64_MAX);
        QCOMPARE(last.anatomy.bytes, log->batch);
        QVERIFY(last.position > 1 << 30 && log->bytesRead < 64 * size_t{1024});
    }
};

VITRINE_TEST(AnatomyTest)
#include "anatomy_test.moc"
