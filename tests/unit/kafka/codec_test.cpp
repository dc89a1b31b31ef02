#include "core/base/pack.h"
#include "core/base/random.h"
#include "core/events/events.h"
#include "core/kafka/protocol/codec.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/join_group.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::protocol;

class CodecTest : public QObject {
    Q_OBJECT

    /// Fills every field of a message, from its description.
    struct Filler {
        Random& random;

        void operator()(const char* /*name*/, auto& value, Versions /*versions*/ = always) { fill(value); }
        void tagged(uint32_t /*tag*/, const char* /*name*/, auto& value, auto... /*rest*/) { fill(value); }

        template <typename T>
        void fill(T& value) {
            if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
                value = static_cast<T>(random.between(-1, 100));
            } else if constexpr (std::is_same_v<T, std::string>) {
                value.assign(random.index(200), 's');
            } else if constexpr (std::is_same_v<T, Blob>) {
                fill(value.bytes);
            } else if constexpr (std::is_same_v<T, Uuid>) {
                value = random.uuid();
            } else if constexpr (isA<T, std::optional>) {
                if (random.chance(0.7)) {
                    fill(*(value = typename T::value_type{}));
                }
            } else if constexpr (isA<T, std::vector>) {
                value.resize(random.index(3));
                std::ranges::for_each(value, [&](auto& element) { fill(element); });
            } else if constexpr (!std::is_same_v<T, Records>) {
                value.describe(*this);
            }
        }
    };

    template <typename Message>
    static void checkEveryVersion(Versions versions) {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const auto version = static_cast<Version>(random.between(versions.min, versions.max));
            Message message;
            Filler{random}.fill(message);
            const Bytes bytes = encode(message, version);
            QCOMPARE(encode(decode<Message>(bytes, version), version), bytes);
            QVERIFY_THROWS_EXCEPTION(
                DecodeError, decode<Message>(ByteView(bytes).substr(0, random.index(bytes.size())), version));
        }
    }

private Q_SLOTS:
    void messagesSurviveARoundTripAndNotATruncation() {
        checkEveryVersion<FetchRequest>(FetchRequest::versions);
        checkEveryVersion<FetchResponse>(FetchRequest::versions);
        checkEveryVersion<MetadataResponse>(MetadataRequest::versions);
        checkEveryVersion<JoinGroupRequest>(JoinGroupRequest::versions);
    }

    void bothEncodingsAreKafkas() {
        const MetadataRequest request{std::vector<MetadataRequest::Topic>{{.name = "ab"}}};
        QCOMPARE(QByteArray::fromStdString(encode(request, 4)).toHex(), "000000010002616201");
        QCOMPARE(QByteArray::fromStdString(encode(request, 9)).toHex(), "020361620001000000");
    }

    void anArrayCannotClaimMoreThanItsBytes() {
        QVERIFY_THROWS_EXCEPTION(DecodeError, decode<MetadataRequest>("\x7f\xff\xff\xff", 4));
    }

    void uuidsHaveKafkasSpelling() {
        QCOMPARE(metadataTopicId.toString(), std::string("AAAAAAAAAAAAAAAAAAAAAQ"));
        const Uuid id = Random(3).uuid();
        QCOMPARE(Uuid::parse(id.toString()), std::optional(id));
        QVERIFY(!Uuid::parse("AAAAAAAAAAAAAAAAAAAAA="));
    }

    void eventsSurviveTheSideChannel() {
        const Event event{7, 1234, NodeId{2}, events::IsrChanged{{"t", 1}, {NodeId{1}}, {}},
                          causes::Timeout{"x.ms", -5}};
        QCOMPARE(unpack<Event>(pack(event)), event);
    }
};

VITRINE_TEST(CodecTest)
#include "codec_test.moc"
