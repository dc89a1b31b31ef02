#include "core/kafka/client/transactional_producer.h"
#include "core/kafka/protocol/messages/describe_producers.h"
#include "core/kafka/protocol/messages/list_transactions.h"
#include "tests/sim/client_rig.h"
#include "tests/sim/faults.h"

#include <algorithm>
#include <array>
#include <fmt/ranges.h>

using namespace vitrine;
using namespace vitrine::client;

/// Two processors copy one topic to another in transactions, while they and the cluster are struck at random.
class ExactlyOnceTest : public QObject {
    Q_OBJECT

    static constexpr int32_t partitions = 3;
    using Logs = std::map<int32_t, std::vector<std::string>>;

    /// Consumes, transforms and produces, and now and then changes its mind.
    class Processor {
    public:
        Processor(Env& env, const ConsumerConfig& config, std::string id)
            : random_(env.random("processor")), consumer_(env, config),
              producer_(env, {.client = config.client, .batchBytes = 200}, {std::move(id), 10s}),
              timer_(env) {
            consumer_.subscribe({"in"});
            step();
        }

        bool hasFailed() const { return producer_.state() == State::Failed; }

    private:
        using State = TransactionalProducer::State;

        void stepSoon() {
            timer_.start(random_.between(0ms, 200ms), [this] { step(); });
        }

        void step() {
            const State state = producer_.state();
            if (state == State::New) {
                producer_.init([this](const Result<>&) { stepSoon(); });
            } else if (state == State::Ready) {
                process();
                stepSoon();
            } else if (state == State::Committing || (state == State::Open && random_.chance(0.85))) {
                producer_.commit([this](const Result<>& result) {
                    if (result) {
                        consumer_.release();
                    }
                    stepSoon();
                });
            } else if (state != State::Failed) {
                producer_.abort([this](const Result<>& result) {
                    if (result) {
                        consumer_.rewind();
                    }
                    stepSoon();
                });
            }
        }

        void process() {
            consumer_.mark();
            const auto records = consumer_.poll(30);
            if (records.empty()) {
                consumer_.release();
                return;
            }
            producer_.begin().value();
            for (const ConsumerRecord& record : records) {
                producer_
                    .send({.topic = "out", .partition = record.partition.partition, .value = record.value})
                    .value();
            }
            producer_.sendOffsets(consumer_.progress(), consumer_.groupMetadata()).value();
        }

        Random random_;
        Consumer consumer_;
        TransactionalProducer producer_;
        Timer timer_;
    };

    struct Run {
        Random random;
        test::Stage stage;
        test::Faults faults{stage, random};
        sim::Process& host = stage.newClient();
        Producer source{host, {.client = clientConfig(), .deliveryTimeout = 10min}};
        Timer producing{host};
        Timer supervising{host};
        test::EagerReader reader{host, readerConfig()};
        ConsumerConfig processorConfig = readerConfig();
        std::array<sim::Process*, 2> homes{&stage.newClient(), &stage.newClient()};
        std::array<std::unique_ptr<Processor>, 2> processors;
        Logs input;
        size_t sent = 0;

        explicit Run(uint64_t seed) : random(seed), stage(test::Faults::drawSpec(random, settings()), seed) {
            stage.createTopic("in", {{1, 2, 3}, {2, 3, 1}, {3, 1, 2}});
            stage.createTopic("out", {{2, 3, 1}, {3, 1, 2}, {1, 2, 3}}, {{"internal.segment.bytes", "4000"}});
            reader.consumer.assign(all("out"));
            processorConfig.groupId = "g";
            processorConfig.assignor = seed % 3 == 0 ? Assignor::Range : Assignor::CooperativeSticky;
            processorConfig.groupProtocol = seed % 3 == 2 ? GroupProtocol::Consumer : GroupProtocol::Classic;
            restart(0);
            restart(1);
            produce();
            supervise();
        }

        static Settings settings() {
            return {{"transaction.state.log.num.partitions", "2"},
                    {"group.initial.rebalance.delay.ms", "0"},
                    {"group.consumer.min.session.timeout.ms", "6000"},
                    {"group.consumer.session.timeout.ms", "6000"},
                    {"group.consumer.min.heartbeat.interval.ms", "500"},
                    {"group.consumer.heartbeat.interval.ms", "500"}};
        }

        static Partitions all(const std::string& topic) { return {{topic, 0}, {topic, 1}, {topic, 2}}; }

        ClientConfig clientConfig() const {
            return {.bootstrap = stage.spec().bootstrap(),
                    .clientId = "copier",
                    .requestTimeout = 2s,
                    .callTimeout = 10s};
        }

        ConsumerConfig readerConfig() const {
            return {.client = clientConfig(),
                    .offsetReset = OffsetReset::Earliest,
                    .sessionTimeout = 6s,
                    .heartbeatInterval = 500ms,
                    .rebalanceTimeout = 6s,
                    .autoCommitInterval = std::nullopt,
                    .isolation = Isolation::ReadCommitted};
        }

        void produce() {
            const auto partition = static_cast<int32_t>(random.index(partitions));
            input[partition].push_back(std::to_string(sent++));
            source.send({.topic = "in", .partition = partition, .value = input[partition].back()}).value();
            producing.start(random.between(1ms, 150ms), [this] { produce(); });
        }

        void restart(size_t index) {
            processors.at(index) = std::make_unique<Processor>(*homes.at(index), processorConfig,
                                                               "copier-" + std::to_string(index));
        }

        void supervise() {
            for (size_t index = 0; index < processors.size(); ++index) {
                if (processors[index] && processors[index]->hasFailed()) {
                    restart(index);
                }
            }
            supervising.start(500ms, [this] { supervise(); });
        }

        void strikeProcessor() {
            const size_t index = random.index(processors.size());
            const int64_t fault = random.between(0, 9);
            homes[index]->setFrozen(fault == 0);
            if (fault == 1) {
                restart(index);
            } else if (fault == 2) {
                stage.world.wires().cut(homes[index]->host(),
                                        NodeId{static_cast<int32_t>(random.between(1, 3))});
            }
        }

        /// One processor never comes back, so only a timeout can end what it has left open.
        void play() {
            stage.await([&] { return !reader.records.empty(); });
            faults.play([this] { strikeProcessor(); });
            processors[1].reset();
            homes[0]->setFrozen(false);
            producing.stop();
            stage.world.runUntil([&] { return reader.records.size() >= sent; }, 120s);
            // Long enough for a record to come twice, and for the last transaction to time out.
            stage.world.runFor(25s);
            stage.awaitHealthy();
        }

        std::vector<std::string> unfinished() {
            std::vector<std::string> found;
            protocol::DescribeProducersRequest request{{{"out", {0, 1, 2}}, {"__consumer_offsets", {0, 1}}}};
            size_t described = 0;
            for (const NodeId broker : test::ids({1, 2, 3})) {
                const protocol::ListTransactionsRequest open{{"Ongoing", "PrepareCommit", "PrepareAbort"}};
                for (const auto& transaction : stage.call(broker, open, 1).transactionStates) {
                    found.push_back(transaction.transactionalId + " is " + transaction.transactionState);
                }
                for (const auto& topic : stage.call(broker, request).topics) {
                    for (const auto& partition : topic.partitions) {
                        described += partition.errorCode == ErrorCode::None ? 1 : 0;
                        if (std::ranges::any_of(partition.activeProducers, [](const auto& producer) {
                                return producer.currentTxnStartOffset != noOffset;
                            })) {
                            found.push_back("one hangs in " + topic.name);
                        }
                    }
                }
            }
            if (described < 5) {
                found.emplace_back("a partition was not described");
            }
            return found;
        }
    };

    static Logs logsOf(const test::EagerReader& reader) {
        Logs logs;
        for (const ConsumerRecord& record : reader.records) {
            logs[record.partition.partition].push_back(record.value.value());
        }
        return logs;
    }

    /// Empty if there is none.
    static std::string difference(Logs output, const Logs& input) {
        for (const auto& [partition, expected] : input) {
            const auto& got = output[partition];
            if (const auto [left, right] = std::ranges::mismatch(got, expected); got != expected) {
                return fmt::format("partition {} has {} for {}", partition,
                                   left == got.end() ? "nothing" : *left,
                                   right == expected.end() ? "nothing" : *right);
            }
        }
        return {};
    }

private Q_SLOTS:
    void eachRecordIsCopiedOnceAndInOrder_data() { test::Faults::addSeeds(30); }

    void eachRecordIsCopiedOnceAndInOrder() {
        QFETCH(const int, seed);
        Run run(seed);
        run.play();
        QCOMPARE(fmt::format("{}", fmt::join(run.unfinished(), ", ")), "");
        QCOMPARE(difference(logsOf(run.reader), run.input), "");

        // A reader that comes later depends on the aborted transactions that the logs have kept.
        test::EagerReader later(run.host, run.readerConfig());
        later.consumer.assign(Run::all("out"));
        run.stage.await([&] { return later.consumer.positions() == run.reader.consumer.positions(); });
        QCOMPARE(difference(logsOf(later), run.input), "");

        // The run proves something only if there were aborted records to hide.
        ConsumerConfig uncommitted = run.readerConfig();
        uncommitted.isolation = Isolation::ReadUncommitted;
        test::EagerReader witness(run.host, uncommitted);
        witness.consumer.assign(Run::all("out"));
        run.stage.await([&] { return witness.records.size() > run.sent; });

        Admin admin(run.host, run.clientConfig());
        std::optional<Result<Offsets>> committed;
        admin.fetchOffsets("g", [&](Result<Offsets> offsets) { committed = std::move(offsets); });
        run.stage.await([&] { return committed.has_value(); });
        for (const auto& [partition, values] : run.input) {
            QCOMPARE(committed->value().at({"in", partition}), Offset{std::ssize(values)});
        }
    }
};

VITRINE_TEST(ExactlyOnceTest)
#include "exactly_once_test.moc"
