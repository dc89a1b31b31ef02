#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <csignal>

using namespace vitrine;
using namespace vitrine::test;

/// The product's first promise: whatever is killed, an acknowledged record is there once, and in order.
class DurabilityTest : public QObject {
    Q_OBJECT

    static constexpr int partitions = 6;

    /// Writes the values 0, 1, 2... to each partition, without a pause, until it is told to finish.
    class Load {
    public:
        explicit Load(const std::string& bootstrap) : producer_(bootstrap, "ledger") {}

        /// Whether every partition acknowledges more from now on.
        bool progresses() {
            const int64_t wanted = sent_ + 100;
            return eventually([&] { return settled_ >= wanted; });
        }

        kafka::Producer& finish() {
            thread_ = {};
            producer_.flush();
            return producer_;
        }

    private:
        void run(const std::stop_token& stop) {
            std::array<int64_t, partitions> acknowledged{};
            for (size_t counted = 0; !stop.stop_requested(); producer_.poll(2)) {
                for (int burst = 0; burst < 5 && producer_.unsettled() < 5000; ++burst, ++sent_) {
                    for (int partition = 0; partition < partitions; ++partition) {
                        producer_.send({.partition = partition, .value = std::to_string(sent_)});
                    }
                }
                for (; counted < producer_.acknowledged.size(); ++counted) {
                    ++acknowledged.at(static_cast<size_t>(producer_.acknowledged[counted].partition));
                }
                settled_ = std::ranges::min(acknowledged);
            }
        }

        kafka::Producer producer_;
        /// Both for each partition.
        std::atomic<int64_t> sent_ = 0;
        std::atomic<int64_t> settled_ = 0;
        std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
    };

    static void killOutright(const Sandbox& sandbox, int node) {
        const int64_t pid = sandbox.node(node)["pid"].toInteger();
        QVERIFY(pid > 0);
        QCOMPARE(::kill(static_cast<pid_t>(pid), SIGKILL), 0);
        VITRINE_EVENTUALLY(sandbox.node(node)["state"] == "stopped");
    }

    static bool isAtOrPast(const kafka::Offsets& offsets, const kafka::Offsets& floor) {
        return std::ranges::all_of(floor, [&](const auto& entry) {
            return offsets.contains(entry.first) && offsets.at(entry.first) >= entry.second;
        });
    }

private Q_SLOTS:
    void losesNothingToKills() {
        Sandbox sandbox;
        sandbox.up();
        const std::string bootstrap = sandbox.bootstrap();
        kafka::createTopic(bootstrap, "ledger", partitions, {{"segment.bytes", "1048576"}});
        Load load(bootstrap);
        std::optional<kafka::Member> reader(std::in_place, bootstrap, "readers", "ledger",
                                            kafka::Member::Commits::Blocking,
                                            kafka::Properties{{"session.timeout.ms", "6000"}});
        const auto readerProgresses = [&] {
            const kafka::Offsets before = reader->seen().committed;
            return eventually([&] {
                const kafka::Offsets now = reader->seen().committed;
                return now.size() == partitions && now != before;
            });
        };
        QVERIFY(load.progresses() && readerProgresses());
        // Nobody commits for this group again, so what it has in the end is what survived.
        const kafka::Offsets parked{{0, 11}, {1, 22}, {5, 66}};
        QCOMPARE(kafka::commitOffsets(bootstrap, "parked", "ledger", parked), RD_KAFKA_RESP_ERR_NO_ERROR);

        const std::array<std::function<int()>, 3> victims{
            [&] { return sandbox.partitions("ledger").at(0)["leader"].toInt(); },
            [&] { return sandbox.status()["active_controller"].toInt(); },
            [&] { return sandbox.group("readers")["coordinator"].toInt(); },
        };
        for (const auto& holder : victims) {
            VITRINE_EVENTUALLY(sandbox.isHealed() && holder() > 0);
            const int victim = holder();
            killOutright(sandbox, victim);
            VITRINE_EVENTUALLY(holder() > 0 && holder() != victim);
            QVERIFY(load.progresses() && readerProgresses());
            QVERIFY(kafka::committedOffsets(bootstrap, "parked", "ledger", partitions) == parked);
            sandbox.ask({"start", QString::number(victim)});
        }

        QVERIFY(load.progresses());
        const kafka::Offsets committed = reader->seen().committed;
        for (const int64_t pid : sandbox.pids()) {
            ::kill(static_cast<pid_t>(pid), SIGKILL);
        }
        QCOMPARE(sandbox.up()["bootstrap"].toString().toStdString(), bootstrap);
        VITRINE_EVENTUALLY(sandbox.isHealed());
        QVERIFY(isAtOrPast(kafka::committedOffsets(bootstrap, "readers", "ledger", partitions), committed));
        QVERIFY(kafka::committedOffsets(bootstrap, "parked", "ledger", partitions) == parked);
        QVERIFY(load.progresses() && readerProgresses());

        kafka::Producer& producer = load.finish();
        QCOMPARE(producer.errors, std::vector<std::string>{});
        const auto stored = kafka::readAll(bootstrap, "ledger", partitions);
        std::ranges::stable_sort(producer.acknowledged, {}, &kafka::Record::partition);
        QCOMPARE(stored.size(), producer.acknowledged.size());
        kafka::Offsets ends;
        for (size_t index = 0; index < stored.size(); ++index) {
            const kafka::Record& record = stored[index];
            QCOMPARE(record.offset, ends[record.partition]++);
            QCOMPARE(record.value.value(), std::to_string(record.offset));
            QCOMPARE(record.partition, producer.acknowledged[index].partition);
            QVERIFY(record.value == producer.acknowledged[index].value);
        }

        VITRINE_EVENTUALLY(reader->seen().committed == ends);
        for (const auto& [partition, offsets] : reader->seen().offsets) {
            QCOMPARE(std::ssize(std::set(offsets.begin(), offsets.end())), ends[partition]);
        }
        reader.reset();
        QVERIFY(kafka::committedOffsets(bootstrap, "readers", "ledger", partitions) == ends);
        QCOMPARE(sandbox.events("node_crashed").size(), 0);
    }
};

VITRINE_TEST(DurabilityTest)
#include "durability_test.moc"
