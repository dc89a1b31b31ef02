#include "core/kafka/protocol/messages/api_versions.h"
#include "core/kafka/protocol/messages/describe_groups.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/list_groups.h"
#include "core/kafka/protocol/messages/metadata.h"
#include "core/kafka/protocol/messages/offset_fetch.h"
#include "core/kafka/protocol/messages/sasl.h"
#include "core/observe/inspect/records.h"
#include "core/worlds/attach/remote_logs.h"
#include "core/worlds/attach/surveyor.h"
#include "tests/support/test.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <future>

using namespace vitrine;

/// Attaching to a broker that does what Vitrine's own never do.
class AttachBrokerTest : public QObject {
    Q_OBJECT

    using ApiKey = protocol::ApiKey;

    /// It coordinates the groups `a` and `bb`, and has three records in `t`.
    struct MockBroker {
        /// With 1, a login has run out after its first request.
        int64_t sessionLifetimeMs = 0;
        int32_t throttleMs = 0;
        int16_t newestOffsetFetch = 9;

        int logins = 0;
        int fetches = 0;
        int requestsWhileThrottled = 0;
        QDeadlineTimer throttled{0, Qt::PreciseTimer};
        QTcpServer server{nullptr};

        Endpoint endpoint() const { return {"127.0.0.1", server.serverPort()}; }

        /// Serves while `client` runs on another thread.
        auto serve(auto client) {
            server.listen(QHostAddress::LocalHost);
            connect(&server, &QTcpServer::newConnection, [this] {
                QTcpSocket* socket = server.nextPendingConnection();
                connect(socket, &QTcpSocket::readyRead, [this, socket] { read(*socket); });
            });
            const attach::Target target{.bootstrap = {endpoint()},
                                        .login = attach::Target::Login{.user = "u", .password = "p"}};
            auto result = std::async(std::launch::async, [&] {
                attach::Caller caller(target);
                return client(caller, target.bootstrap[0]);
            });
            while (result.wait_for(1ms) != std::future_status::ready) {
                QCoreApplication::processEvents();
            }
            return result.get();
        }

        void read(QTcpSocket& socket) {
            while (socket.bytesAvailable() >= 4 &&
                   socket.bytesAvailable() >= 4 + loadBigEndian<uint32_t>(socket.peek(4).constData())) {
                const Bytes frame =
                    socket.read(loadBigEndian<uint32_t>(socket.read(4).constData())).toStdString();
                const auto [header, body] = protocol::splitRequest(frame);
                if (socket.property("expired").toBool()) {
                    socket.abort();
                    return;
                }
                if (sessionLifetimeMs == 1 && header.apiKey != ApiKey::SaslHandshake &&
                    header.apiKey != ApiKey::SaslAuthenticate) {
                    socket.setProperty("expired", true);
                    QThread::msleep(2);
                }
                requestsWhileThrottled += throttled.hasExpired() ? 0 : 1;
                Bytes reply;
                appendInteger(reply, header.correlationId);
                reply += answer(header, body);
                Bytes size;
                appendInteger(size, static_cast<int32_t>(reply.size()));
                socket.write(QByteArray::fromStdString(size + reply));
            }
        }

        template <typename Response>
        Bytes encoded(Response response, protocol::Version version) {
            if constexpr (requires { response.throttleTimeMs; } &&
                          !std::same_as<Response, protocol::ApiVersionsResponse>) {
                response.throttleTimeMs = throttleMs;
                throttled.setRemainingTime(throttleMs, Qt::PreciseTimer);
            }
            return Bytes(version >= Response::flexibleSince ? 1 : 0, '\0') +
                   protocol::encode(response, version);
        }

        Bytes answer(const protocol::RequestHeader& header, ByteView body) {
            using namespace protocol;
            const Version version = header.version;
            switch (header.apiKey) {
            case ApiKey::SaslHandshake:
                return encoded(SaslHandshakeResponse(), version);
            case ApiKey::SaslAuthenticate:
                ++logins;
                return encoded(SaslAuthenticateResponse{.sessionLifetimeMs = sessionLifetimeMs}, version);
            case ApiKey::ApiVersions:
                return encoded(
                    ApiVersionsResponse{.apiKeys = {{raw(ApiKey::Metadata), 0, 9},
                                                    {raw(ApiKey::ListGroups), 0, 3},
                                                    {raw(ApiKey::DescribeGroups), 0, 5},
                                                    {raw(ApiKey::Fetch), 0, 11},
                                                    {raw(ApiKey::OffsetFetch), 0, newestOffsetFetch}}},
                    version);
            case ApiKey::Metadata:
                return encoded(MetadataResponse{.brokers = {{NodeId{1}, endpoint().host, endpoint().port}}},
                               version);
            case ApiKey::ListGroups:
                return encoded(ListGroupsResponse{.groups = {{.groupId = "a"}, {.groupId = "bb"}}}, version);
            case ApiKey::DescribeGroups:
                return encoded(DescribeGroupsResponse(), version);
            case ApiKey::OffsetFetch:
                return encoded(offsetsFor(readBody<OffsetFetchRequest>(body, version)), version);
            default:
                return encoded(recordsFor(readBody<FetchRequest>(body, version)), version);
            }
        }

        /// A group has committed the length of its name.
        static protocol::OffsetFetchResponse offsetsFor(const protocol::OffsetFetchRequest& request) {
            protocol::OffsetFetchResponse response{
                .topics = {{"t", {{0, Offset{std::ssize(request.groupId)}}}}}};
            for (const auto& group : request.groups) {
                response.groups.push_back({group.groupId, {{"t", {{0, Offset{std::ssize(group.groupId)}}}}}});
            }
            return response;
        }

        /// One record at a time. As Kafka does for a client over its quota, it leaves every other answer
        /// empty.
        protocol::FetchResponse recordsFor(const protocol::FetchRequest& request) {
            if (++fetches % 2 == 1) {
                return {};
            }
            protocol::FetchResponse response{
                .responses = {{.topic = "t", .partitions = {{.highWatermark = Offset{3}}}}}};
            if (const Offset offset = request.topics[0].partitions[0].fetchOffset; offset < Offset{3}) {
                response.responses[0].partitions[0].records.bytes = SharedBytes(batchAt(offset));
            }
            return response;
        }

        static Bytes batchAt(Offset offset) {
            protocol::BatchBuilder builder;
            builder.add(1, std::nullopt, "v");
            Bytes batch(builder.finish());
            storeBigEndian(batch.data(), static_cast<uint64_t>(raw(offset)));
            return batch;
        }
    };

    static attach::Survey survey(attach::Caller& caller, const Endpoint& broker) {
        attach::Surveyor surveyor(caller, {broker});
        return surveyor.look() ? surveyor.survey() : attach::Survey();
    }

    static bool isWhole(const attach::Survey& found) {
        using Offsets = std::map<TopicPartition, Offset>;
        return found.groups.size() == 2 && found.nodes.at(NodeId{1}).answers &&
               found.groups.at("a").report.offsets == Offsets{{{"t", 0}, Offset{1}}} &&
               found.groups.at("bb").report.offsets == Offsets{{{"t", 0}, Offset{2}}};
    }

private Q_SLOTS:
    void offsetsComeFromOldBrokersToo() {
        for (const int16_t version : std::to_array<int16_t>({5, 7, 9})) {
            MockBroker broker{.sessionLifetimeMs = INT64_MAX, .newestOffsetFetch = version};
            QVERIFY(isWhole(broker.serve(survey)));
            QCOMPARE(broker.logins, 1);
        }
    }

    void aLoginIsRenewedBeforeItRunsOut() {
        MockBroker broker{.sessionLifetimeMs = 1};
        QVERIFY(isWhole(broker.serve(survey)));
        QVERIFY(broker.logins > 1);
    }

    void aRenewalWaitsForTheAnswerThatIsDue() {
        MockBroker broker{.sessionLifetimeMs = 1};
        QCOMPARE(broker.serve([](attach::Caller& caller, const Endpoint& endpoint) {
            rpc::Client client(caller.env(), endpoint, "test");
            std::vector<bool> outcomes;
            const auto ask = [&] {
                client.send(
                    protocol::ListGroupsRequest(), 60s,
                    [&](const auto& outcome) { outcomes.push_back(outcome.has_value()); }, 3);
            };
            ask();
            caller.waitUntil([&] { return client.queuedBytes() == 0; });
            std::this_thread::sleep_for(1ms);
            ask();
            caller.waitUntil([&] { return outcomes.size() == 2; });
            return std::ranges::count(outcomes, true);
        }),
                 2);
    }

    void nothingIsSentWhileThrottled() {
        MockBroker broker{.throttleMs = 30};
        QVERIFY(isWhole(broker.serve(survey)));
        QCOMPARE(broker.requestsWhileThrottled, 0);
    }

    void aThrottledReadGoesOnToTheEnd() {
        MockBroker broker{.throttleMs = 5};
        QCOMPARE(broker.serve([](attach::Caller& caller, const Endpoint& endpoint) {
            attach::RemoteLogs logs(caller, endpoint);
            return inspect::readRecords(logs, {{"t", 0}}).records.size();
        }),
                 3U);
    }
};

VITRINE_TEST(AttachBrokerTest)
#include "attach_broker_test.moc"
