#include "core/kafka/coordinator/runtime.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/coordinator_bench.h"

using namespace vitrine;
using namespace vitrine::test;

/// The runtime alone, under the smallest coordinator there can be: one that keeps a list of words.
class CoordinatorRuntimeTest : public QObject {
    Q_OBJECT

    struct Shared {
        Env& env;
        const metadata::Image& image;
    };

    struct Words final : coordinator::Shard<std::string> {
        std::vector<std::string> words;

        Words(Shared& shared, std::unique_ptr<coordinator::PartitionWriter> partition)
            : Shard(shared.env, std::move(partition), 5s) {}

        coordinator::KeyValue encode(const std::string& word) const override { return {word, ""}; }
        std::optional<std::string> decode(const protocol::Record& record) const override {
            return std::string(record.key.value());
        }
        void replay(const coordinator::Batch<std::string>& batch) override {
            words.insert(words.end(), batch.records.begin(), batch.records.end());
        }
        void onLoaded() override {}
    };

    /// The error, and how many words the decision saw.
    using Answer = std::pair<ErrorCode, size_t>;
    using Answers = std::vector<Answer>;

    struct Bench : CoordinatorBench {
        coordinator::Runtime<Words, Shared> runtime{"words", {*process, image}};
        Answers answers;

        Bench() : CoordinatorBench("words") { elect(); }

        void elect() {
            runtime.onElection(nextWriter());
            world.runFor(1ms);
        }

        void add(const std::vector<std::string>& more) {
            runtime.submit(
                runtime.shardOf("any"),
                [&](const Words& shard) -> coordinator::Decision<std::string, size_t> {
                    return {.response = shard.words.size(), .batch = coordinator::Batch<std::string>{more}};
                },
                [this](ErrorCode error, size_t seen) { answers.emplace_back(error, seen); });
        }

        Answers answersAfter(Duration time) {
            world.runFor(time);
            return std::exchange(answers, {});
        }
    };

private Q_SLOTS:
    void replaysAtOnceAndAnswersAfterTheCommit() {
        Bench bench;
        bench.hold();
        bench.add({"a"});
        bench.add({"b"});
        // A read waits too, since it has seen both.
        bench.add({});
        QVERIFY(bench.answersAfter(1s).empty());
        bench.heldAt = Offset{1};
        bench.writer->onChanged();
        QCOMPARE(bench.answersAfter(1ms), (Answers{{ErrorCode::None, 0}}));
        bench.release();
        QCOMPARE(bench.answers, (Answers{{ErrorCode::None, 1}, {ErrorCode::None, 2}}));
    }

    void answersOnlyFromTheEventLoop() {
        Bench bench;
        bench.add({"a"});
        bench.refusal = ErrorCode::NotEnoughReplicas;
        bench.add({"refused"});
        bench.add({});
        bench.runtime.onResignation(0);
        bench.add({"nowhere"});
        QVERIFY(bench.answers.empty());
        QCOMPARE(bench.answersAfter(1ms), (Answers{{ErrorCode::None, 0},
                                                   {ErrorCode::CoordinatorNotAvailable, 1},
                                                   {ErrorCode::None, 1},
                                                   {ErrorCode::NotCoordinator, 0}}));
    }

    void givesEachWriteItsOwnTimeout() {
        Bench bench;
        bench.hold();
        bench.add({"a"});
        QVERIFY(bench.answersAfter(3s).empty());
        bench.add({"b"});
        QCOMPARE(bench.answersAfter(3s), (Answers{{ErrorCode::CoordinatorNotAvailable, 0}}));
        QCOMPARE(bench.answersAfter(3s), (Answers{{ErrorCode::CoordinatorNotAvailable, 1}}));
    }

    void answersAllThatWaitsWhenItsEpochEnds() {
        const std::vector<std::function<void(Bench&)>> endings{
            [](Bench& bench) { bench.runtime.onResignation(0); },
            [](Bench& bench) { bench.runtime.resignAll(); }, [](Bench& bench) { bench.elect(); }};
        for (const auto& end : endings) {
            Bench bench;
            bench.hold();
            bench.add({"a"});
            end(bench);
            QCOMPARE(bench.answersAfter(1min), (Answers{{ErrorCode::NotCoordinator, 0}}));
        }
    }

    void loadsInSlicesAndServesOnlyThen() {
        Bench bench;
        std::vector<std::string> written;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            bench.add({written.emplace_back(400, letter)});
        }
        bench.runtime.onElection(bench.nextWriter());
        const Words& shard = bench.runtime.shards().at(0);
        QVERIFY(bench.world.runUntil([&] { return !shard.words.empty(); }));
        QVERIFY(shard.words.size() < written.size());
        QCOMPARE(bench.runtime.shardOf("any").error(), ErrorCode::CoordinatorLoadInProgress);
        QVERIFY(bench.world.runUntil([&] { return !bench.runtime.isLoading(); }));
        QCOMPARE(shard.words, written);
    }
};

VITRINE_TEST(CoordinatorRuntimeTest)
#include "coordinator_runtime_test.moc"
