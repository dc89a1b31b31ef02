#include "core/client/consumer.h"
#include "core/client/producer.h"
#include "tests/sim/faults.h"

using namespace vitrine;
using test::Stage;

/// Random faults under load, within what acks=all and min.insync.replicas=2 promise to survive.
class ChaosTest : public QObject {
    Q_OBJECT

    static constexpr int32_t partitions = 3;

    struct Run {
        Random random;
        Stage stage;
        sim::Process& producerHost = stage.newClient();
        client::Producer producer{producerHost,
                                  {.client = clientConfig("producer"), .deliveryTimeout = 10min}};
        Timer producing{producerHost};
        std::vector<std::unique_ptr<client::Consumer>> consumers;
        test::Faults faults{stage, random};

        int64_t sent = 0;
        std::vector<std::string> failures;
        std::map<int32_t, std::vector<std::string>> acknowledged;
        std::map<std::pair<int32_t, Offset>, std::string> consumed;

        explicit Run(uint64_t seed) : random(seed), stage(test::Faults::drawSpec(random), seed) {
            stage.createTopic("t", {{1, 2, 3}, {2, 3, 1}, {3, 1, 2}}, {{"internal.segment.bytes", "4000"}});
            produce();
            consume(client::Assignor::CooperativeSticky);
            consume(client::Assignor::CooperativeSticky);
        }

        client::ClientConfig clientConfig(std::string id) const {
            return {.bootstrap = stage.spec().bootstrap(), .clientId = std::move(id), .requestTimeout = 5s};
        }

        void produce() {
            const auto partition = static_cast<int32_t>(random.index(partitions));
            const std::string value = std::to_string(sent++);
            producer
                .send({.topic = "t", .partition = partition, .value = value},
                      [=, this](const Result<client::Delivery>& delivery) {
                          delivery ? acknowledged[partition].push_back(value)
                                   : failures.push_back(delivery.error().message);
                      })
                .value();
            producing.start(random.between(1ms, 150ms), [this] { produce(); });
        }

        void consume(client::Assignor assignor) {
            const client::ConsumerConfig config{.client = clientConfig("consumer"),
                                                .groupId = "g",
                                                .assignor = assignor,
                                                .offsetReset = client::OffsetReset::Earliest,
                                                .sessionTimeout = 10s,
                                                .autoCommitInterval = 1s};
            const auto poll = [this, index = consumers.size()] {
                for (const auto& record : consumers[index]->poll()) {
                    const std::string value = record.value.value();
                    if (consumed.try_emplace({record.partition.partition, record.offset}, value)
                            .first->second != value) {
                        failures.push_back("two records were read at one offset");
                    }
                }
            };
            consumers.push_back(std::make_unique<client::Consumer>(
                stage.newClient(), config, client::Consumer::Listener{.onRecords = poll}));
            consumers.back()->subscribe({"t"});
        }

        size_t acknowledgedCount() const {
            size_t count = 0;
            for (const auto& [partition, values] : acknowledged) {
                count += values.size();
            }
            return count;
        }

        void play() {
            faults.play();
            producing.stop();
            stage.await([&] { return producer.bufferedBytes() == 0; });
            stage.await([&] { return consumed.size() >= acknowledgedCount(); });
            stage.awaitHealthy();
        }
    };

private Q_SLOTS:
    void nothingAcknowledgedIsLostRepeatedOrReordered_data() { test::Faults::addSeeds(40); }

    void nothingAcknowledgedIsLostRepeatedOrReordered() {
        QFETCH(const int, seed);
        Run run(seed);
        run.play();
        QVERIFY2(run.failures.empty(), run.failures.empty() ? "" : run.failures[0].c_str());
        QCOMPARE(static_cast<int64_t>(run.acknowledgedCount()), run.sent);
        for (const auto& [partition, values] : run.acknowledged) {
            const TopicPartition name{"t", partition};
            QVERIFY(std::ranges::is_sorted(values, {},
                                           [](const std::string& value) { return std::stol(value); }));
            QCOMPARE(run.stage.consume(name), values);
            for (Offset offset{}; const std::string& value : values) {
                QCOMPARE(run.consumed.at({partition, std::exchange(offset, offset + 1)}), value);
            }
            const Bytes stored = run.stage.storedBytes(NodeId{1}, name.toString());
            QVERIFY(stored == run.stage.storedBytes(NodeId{2}, name.toString()));
            QVERIFY(stored == run.stage.storedBytes(NodeId{3}, name.toString()));
        }
        std::set<LeaderEpoch> epochs;
        for (const Event& event : run.stage.eventsOf<events::ControllerElected>()) {
            QVERIFY(epochs.insert(std::get<events::ControllerElected>(event.body).epoch).second);
        }
    }

    void aSeedGivesOneTrace() {
        const auto trace = [](uint64_t seed) {
            Run run(seed);
            run.play();
            return run.stage.world.traceHash();
        };
        const uint64_t first = trace(7);
        QVERIFY(trace(8) != first);
        QCOMPARE(trace(7), first);
    }
};

VITRINE_TEST(ChaosTest)
#include "chaos_test.moc"
