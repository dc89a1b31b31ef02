#include "core/kafka/client/partitioner.h"
#include "tests/sim/client_rig.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::client;

class ProducerTest : public QObject {
    Q_OBJECT

    static Result<Delivery> deliver(test::ClientRig& rig, Producer& producer, ProducerRecord record) {
        return rig.resultOf<Delivery>([&](auto done) { producer.send(std::move(record), done).value(); });
    }

    /// A process whose peers take nothing while it is `clogged`. The simulator's own never fall behind.
    struct CloggedEnv final : Env, Network {
        struct Pipe final : vitrine::Stream {
            Pipe(CloggedEnv& owner, std::unique_ptr<vitrine::Stream> stream)
                : env(owner), inner(std::move(stream)) {}

            void start(StreamHandler& handler) override { inner->start(handler); }
            void send(Payload payload) override {
                for (const auto& piece : payload) {
                    unsent += env.clogged ? std::get<SharedBytes>(piece).size() : 0;
                }
                inner->send(std::move(payload));
            }
            size_t queuedBytes() const override { return env.clogged ? unsent : 0; }
            void pauseReceiving(bool paused) override { inner->pauseReceiving(paused); }
            Endpoint peer() const override { return inner->peer(); }

            CloggedEnv& env;
            std::unique_ptr<vitrine::Stream> inner;
            size_t unsent = 0;
        };

        explicit CloggedEnv(Env& process) : inner(process) {}

        Instant now() const override { return inner.now(); }
        Timestamp wallClock() const override { return inner.wallClock(); }
        Random random(std::string_view component) override { return inner.random(component); }
        TimerId schedule(Duration delay, Task task) override {
            return inner.schedule(delay, std::move(task));
        }
        void cancel(TimerId id) override { inner.cancel(id); }
        Network& network() override { return *this; }
        FileSystem& files() override { return inner.files(); }
        EventSink& events() override { return inner.events(); }
        Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                                 Callback<std::unique_ptr<vitrine::Stream>> accept) override {
            return inner.network().listen(endpoint, std::move(accept));
        }
        std::unique_ptr<vitrine::Stream> connect(const Endpoint& endpoint) override {
            return std::make_unique<Pipe>(*this, inner.network().connect(endpoint));
        }

        Env& inner;
        bool clogged = true;
    };

    /// Sends numbered records at a steady pace, and remembers where each was acknowledged.
    struct Stream {
        test::ClientRig& rig;
        Producer producer;
        int sent = 0;
        int failed = 0;
        std::map<std::pair<int32_t, Offset>, std::string> acknowledged;

        void runFor(Duration duration) {
            for (const Instant end = rig.world.now() + duration; rig.world.now() < end;
                 rig.world.runFor(sent % 8 == 0 ? 150ms : 100us)) {
                const std::string value = std::to_string(sent);
                producer
                    .send({.topic = "t", .partition = sent++ % 2, .value = value},
                          [this, value](const Result<Delivery>& delivery) {
                              if (delivery) {
                                  acknowledged[{delivery->partition.partition, delivery->offset}] = value;
                              } else {
                                  ++failed;
                              }
                          })
                    .value();
            }
        }

        /// Every record that is there is there once, in order, and where it was acknowledged.
        void verify() {
            QVERIFY(rig.eventually([&] { return producer.bufferedBytes() == 0; }));
            QCOMPARE(std::ssize(acknowledged), sent - failed);
            const auto log = rig.readAll("t");
            for (const auto& [place, value] : acknowledged) {
                QCOMPARE(log.at(place.first).at(raw(place.second)), value);
            }
            for (const auto& values : log) {
                QVERIFY(std::ranges::adjacent_find(values, [](auto& a, auto& b) {
                            return std::stoi(a) >= std::stoi(b);
                        }) == values.end());
            }
        }
    };

private Q_SLOTS:
    void carriesRecordsInEveryCodec() {
        test::ClientRig rig(1);
        rig.addTopic("t", 5);
        const TopicPartition partition{"t", partitionForKey("k", 5)};
        const std::vector<Header> headers{{"h", "v"}, {"null", std::nullopt}};
        test::EagerReader reader(rig.env(),
                                 {.client = rig.clientConfig(), .offsetReset = OffsetReset::Earliest});
        reader.consumer.assign({partition});
        for (size_t codec = 0; codec < 5; ++codec) {
            Producer producer(rig.env(), {.client = rig.clientConfig(),
                                          .compression = static_cast<protocol::Compression>(codec)});
            const Delivery delivery =
                deliver(rig, producer, {.topic = "t", .key = "k", .headers = headers, .timestamp = 77})
                    .value();
            QCOMPARE(delivery.partition, partition);
            QVERIFY(rig.eventually([&] { return reader.records.size() > codec; }));
            const ConsumerRecord& record = reader.records.back();
            QCOMPARE(record.offset, delivery.offset);
            QVERIFY(record.key == "k" && !record.value && record.headers == headers &&
                    record.timestamp == 77);
        }
    }

    void writesWithEachLevelOfAcks() {
        test::ClientRig rig(2);
        rig.addTopic("t", 1);
        for (const Acks acks : {Acks::None, Acks::Leader, Acks::All}) {
            Producer producer(rig.env(), {.client = rig.clientConfig(), .acks = acks});
            QCOMPARE(
                deliver(rig, producer, {.topic = "t", .value = std::to_string(raw(acks))}).value().offset ==
                    noOffset,
                acks == Acks::None);
            rig.world.runFor(1s);
        }
        QCOMPARE(rig.readAll("t")[0], (std::vector<std::string>{"0", "1", "-1"}));
    }

    void neitherLosesNorRepeatsThroughFaults() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            test::ClientRig rig(seed);
            rig.addTopic("t", 2);
            Stream stream{rig, {rig.env(), {.client = rig.clientConfig(), .linger = 0s}}};
            stream.runFor(1s);
            const NodeId killed = rig.leaderOf({"t", 0});
            rig.kill(killed);
            stream.runFor(2s);
            rig.start(killed);
            stream.runFor(3s);
            // The leader writes, but its answers are lost: every retry is a duplicate.
            rig.world.wires().cutOneWay(rig.leaderOf({"t", 1}), rig.env().host());
            stream.runFor(7s);
            rig.world.wires().heal();
            const NodeId frozen = rig.leaderOf({"t", 0});
            rig.setFrozen(frozen, true);
            stream.runFor(8s);
            rig.setFrozen(frozen, false);
            stream.runFor(1s);
            stream.verify();
            QCOMPARE(stream.failed, 0);
        }
    }

    void repeatsRecordsWithoutIdempotence() {
        test::ClientRig rig(4);
        rig.addTopic("t", 1);
        Producer producer(rig.env(), {.client = rig.clientConfig(), .idempotence = false});
        QVERIFY(deliver(rig, producer, {.topic = "t", .value = "a"}));
        rig.world.wires().cutOneWay(rig.leaderOf({"t", 0}), rig.env().host());
        QVERIFY(producer.send({.topic = "t", .value = "b"}));
        rig.world.runFor(7s);
        rig.world.wires().heal();
        QVERIFY(rig.eventually([&] { return producer.bufferedBytes() == 0; }));
        QCOMPARE(rig.readAll("t")[0], (std::vector<std::string>{"a", "b", "b"}));
    }

    void goesOnInOrderAfterRecordsExpire() {
        test::ClientRig rig(5);
        rig.addTopic("t", 2);
        Stream stream{rig, {rig.env(), {.client = rig.clientConfig(), .deliveryTimeout = 2s}}};
        stream.runFor(1s);
        rig.kill(NodeId{2});
        rig.kill(NodeId{3});
        stream.runFor(6s);
        rig.start(NodeId{2});
        stream.runFor(6s);
        stream.verify();
        QVERIFY(stream.failed > 0);
        QVERIFY(deliver(rig, stream.producer, {.topic = "t", .partition = 0}));
    }

    void refusesWhatCannotBeWritten() {
        test::ClientRig rig(6, 1);
        rig.perform(cluster::actions::CreateTopic{.name = "t", .configs = {{"max.message.bytes", "500"}}})
            .value();
        ProducerConfig config{
            .client = rig.clientConfig(), .deliveryTimeout = 3s, .bufferBytes = 3000, .maxRecordBytes = 2000};
        config.client.allowAutoCreateTopics = false;
        Producer producer(rig.env(), config);
        QCOMPARE(producer.send({.topic = "t", .value = Bytes(2000, 'x')}).error().code,
                 ErrorCode::MessageTooLarge);
        QCOMPARE(deliver(rig, producer, {.topic = "t", .value = "first"}).value().offset, Offset{0});
        QCOMPARE(deliver(rig, producer, {.topic = "t", .value = Bytes(900, 'x')}).error().code,
                 ErrorCode::MessageTooLarge);
        QCOMPARE(deliver(rig, producer, {.topic = "t", .value = "second"}).value().offset, Offset{1});
        QCOMPARE(deliver(rig, producer, {.topic = "t", .partition = 1}).error().message,
                 "There is no partition t-1.");
        QCOMPARE(deliver(rig, producer, {.topic = "missing"}).error().code,
                 ErrorCode::UnknownTopicOrPartition);
        QVERIFY(producer.send({.topic = "t", .value = Bytes(1900, 'x')}));
        QVERIFY(producer.send({.topic = "t", .value = Bytes(1900, 'x')})
                    .error()
                    .message.contains("buffer is full"));
    }

    void withoutAcksItStopsAtABrokerThatDoesNotRead() {
        test::ClientRig rig(8, 1);
        rig.addTopic("t", 1);
        CloggedEnv env(rig.env());
        Producer producer(env, {.client = rig.clientConfig(), .acks = Acks::None, .bufferBytes = 1'000'000});
        size_t accepted = 0;
        for (int i = 0; i < 50; ++i, rig.world.runFor(100ms)) {
            accepted += producer.send({.topic = "t", .value = Bytes(100'000, 'x')}) ? 1 : 0;
        }
        // Eleven pass the connection's limit of 1 MiB, and nine fit into the buffer.
        QCOMPARE(accepted, 20U);
        env.clogged = false;
        rig.world.runFor(1s);
        QCOMPARE(producer.bufferedBytes(), 0U);
        QCOMPARE(rig.readAll("t").at(0).size(), accepted);
    }

    void mayBeDestroyedByItsCallback() {
        test::ClientRig rig(7, 1);
        auto producer = std::make_unique<Producer>(rig.env(), ProducerConfig{.client = rig.clientConfig()});
        int calls = 0;
        for (int i = 0; i < 3; ++i) {
            producer
                ->send({.topic = "created-on-first-use"},
                       [&](const Result<Delivery>& delivery) {
                           calls += delivery ? 1 : 100;
                           producer.reset();
                       })
                .value();
        }
        rig.world.runFor(10s);
        QCOMPARE(calls, 1);
    }
};

VITRINE_TEST(ProducerTest)
#include "producer_test.moc"
