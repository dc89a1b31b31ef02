#include "core/base/random.h"
#include "core/kafka/protocol/crc32c.h"
#include "core/kafka/protocol/record_batch.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::protocol;

class RecordBatchTest : public QObject {
    Q_OBJECT

    static constexpr std::array codecs = {Compression::None, Compression::Gzip, Compression::Snappy,
                                          Compression::Lz4, Compression::Zstd};

    static Bytes fromHex(const char* hex) { return QByteArray::fromHex(hex).toStdString(); }

    static Bytes noise(Random& random, size_t size) {
        Bytes bytes(size, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>('a' + random.index(4)); });
        return bytes;
    }

    static Bytes sample(Compression codec) {
        BatchBuilder builder({.compression = codec, .producer = {ProducerId{7}, 2, 40}});
        builder.add(1000, "key", "value", std::array{RecordHeader{"trace", "1"}, RecordHeader{"empty"}});
        builder.add(int64_t{1} << 40, std::nullopt, "");
        builder.add(5, "gone", std::nullopt);
        return builder.finish();
    }

    static int32_t countRecords(BatchView batch) {
        int32_t count = 0;
        for (RecordReader reader(batch); reader.next() != nullptr;) {
            ++count;
        }
        return count;
    }

private Q_SLOTS:
    void computesTheStandardCrc() {
        QCOMPARE(crc32c("123456789"), 0xe3069283U);
        QCOMPARE(crc32c(""), 0U);
    }

    void roundTripsEveryCodec() {
        Random random(1);
        for (const Compression codec : codecs) {
            QCOMPARE(parseCompression(compressionName(codec)), codec);
            for (const size_t size : {0, 1, 255, 32'768, 32'769, 300'000}) {
                for (const Bytes& plain : {noise(random, size), Bytes(size, 'x')}) {
                    QVERIFY(decompress(codec, compress(codec, plain)) == plain);
                }
            }
        }
    }

    void readsOtherClientsFramings() {
        QCOMPARE(decompress(Compression::Snappy, fromHex("051068656c6c6f")), "hello");
        // A zstd frame that does not state its size.
        QCOMPARE(decompress(Compression::Zstd, fromHex("28b52ffd005829000068656c6c6f")), "hello");
        for (const Compression codec : {Compression::Gzip, Compression::Lz4, Compression::Zstd}) {
            QCOMPARE(decompress(codec, compress(codec, "one ") + compress(codec, "two")), "one two");
        }
    }

    void framingsThatJavaCannotReadAreToldApart() {
        for (const Compression codec : codecs) {
            checkPortable(codec, compress(codec, Bytes(200'000, 'x')));
        }
        // With its size, and with checksums of the block and of the content.
        checkPortable(Compression::Lz4,
                      fromHex("04224d187c400500000000000000030500008068656c6c6ff97700fb00000000f97700fb"));
        for (const auto& [codec, packed] :
             {std::pair(Compression::Lz4, fromHex("04224d184040c00500008068656c6c6f00000000")),
              {Compression::Lz4, compress(Compression::Lz4, "hel") + compress(Compression::Lz4, "lo")},
              {Compression::Lz4, fromHex("502a4d1800000000") + compress(Compression::Lz4, "hello")},
              {Compression::Zstd, fromHex("28b52ffd009029000068656c6c6f")},
              {Compression::Snappy, fromHex("82534e4150505900000000000000000000000007051068656c6c6f")}}) {
            // A log may hold them already.
            QCOMPARE(decompress(codec, packed), "hello");
            QVERIFY_THROWS_EXCEPTION(DecodeError, checkPortable(codec, packed));
        }
    }

    void refusesWhatIsCutOrExpandsTooFar() {
        const Bytes plain(100'000, 'x');
        for (const Compression codec : std::span(codecs).subspan(1)) {
            const Bytes packed = compress(codec, plain);
            QCOMPARE(decompress(codec, packed, plain.size()).size(), plain.size());
            QVERIFY_THROWS_EXCEPTION(DecodeError, decompress(codec, packed, plain.size() - 1));
            QVERIFY_THROWS_EXCEPTION(DecodeError, decompress(codec, packed.substr(0, packed.size() - 1)));
        }
    }

    void readsWhatItBuilds() {
        for (const Compression codec : codecs) {
            Bytes bytes = sample(codec);
            BatchEditor(bytes).stamp(Offset{100}, LeaderEpoch{3});
            const BatchView batch(bytes);
            QVERIFY(batch.hasPlausibleHeader() && batch.hasValidCrc());
            QCOMPARE(batch.size(), bytes.size());
            QCOMPARE(batch.compression(), codec);
            QCOMPARE(batch.lastOffset(), Offset{102});
            QCOMPARE(batch.lastSequence(), 42);
            QCOMPARE(batch.maxTimestamp(), int64_t{1} << 40);

            RecordReader reader(batch);
            const Record* record = reader.next();
            QVERIFY(record->key == "key" && record->value == "value" && record->headers.size() == 2);
            QVERIFY(record->headers[0].value == "1" && !record->headers[1].value);
            record = reader.next();
            QVERIFY(!record->key && record->value == "" && record->timestamp == int64_t{1} << 40);
            record = reader.next();
            QVERIFY(!record->value && record->timestamp == 5 && record->offset == Offset{102});
            QVERIFY(reader.next() == nullptr);
        }
    }

    void writesATransactionMarkerAsKafkaDoes() {
        BatchBuilder builder({.producer = {ProducerId{1}, 0, -1}, .transactional = true});
        builder.addControl(0, ControlType::Commit, fromHex("000000000005"));
        const Bytes bytes = builder.finish();
        const BatchView batch(bytes);
        QVERIFY(batch.isControl() && batch.isTransactional());
        QCOMPARE(bytes.substr(BatchView::headerSize), fromHex("2000000008000000010c00000000000500"));
        QCOMPARE(controlTypeOf(*RecordReader(batch).next()), ControlType::Commit);
    }

    void leavesOutAPartialBatch() {
        const Bytes one = sample(Compression::None);
        for (size_t extra = 0; extra < one.size(); ++extra) {
            QCOMPARE(splitBatches(one + one + one.substr(0, extra)).size(), 2U);
        }
        QVERIFY_THROWS_EXCEPTION(DecodeError, splitBatches(one + Bytes(100, '\0')));
    }

    void survivesAnyDamage() {
        Random random(2);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            Bytes bytes = sample(codecs.at(random.index(codecs.size())));
            bytes[21 + random.index(bytes.size() - 21)] ^= static_cast<char>(random.between(1, 255));
            const BatchView batch(bytes);
            QVERIFY(!batch.hasValidCrc());
            try {
                QCOMPARE(countRecords(batch), batch.recordCount());
            } catch (const DecodeError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 0);
    }
};

VITRINE_TEST(RecordBatchTest)
#include "record_batch_test.moc"
