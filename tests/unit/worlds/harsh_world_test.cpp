#include "core/worlds/sim/world.h"
#include "tests/support/test.h"

using namespace vitrine;

class HarshWorldTest : public QObject {
    Q_OBJECT

    /// What `look` finds after each of many power cuts that follow `write`.
    static std::set<Bytes> outcomesOf(const std::function<void(sim::Disk&)>& write,
                                      const std::function<Bytes(sim::Disk&)>& look) {
        std::set<Bytes> outcomes;
        for (uint64_t seed = 0; seed < 300; ++seed) {
            sim::Disk disk;
            disk.complete = [](Task done) { done(); };
            disk.replaceDurably("d/file", "old", [] {});
            write(disk);
            Random random(seed);
            disk.cutPower(random);
            outcomes.insert(look(disk));
        }
        return outcomes;
    }

    static Bytes contents(sim::Disk& disk) { return disk.open("d/file")->readAll(); }

private Q_SLOTS:
    void unsyncedPagesAreKeptDroppedOrGarbled() {
        const Bytes tail(2000, 'x');
        const auto outcomes =
            outcomesOf([&](sim::Disk& disk) { disk.open("d/file")->append(tail); }, contents);
        QVERIFY(std::ranges::all_of(outcomes, [](const Bytes& each) { return each.starts_with("old"); }));
        QVERIFY(outcomes.contains("old") && outcomes.contains("old" + tail));
        QVERIFY(std::ranges::any_of(
            outcomes, [](const Bytes& each) { return each.contains(Bytes(512, '\0') + "xxx"); }));
        QVERIFY(std::ranges::any_of(outcomes, [](const Bytes& each) {
            return each.find_first_not_of(Bytes("oldx\0", 5)) != Bytes::npos;
        }));
    }

    void unsyncedNamesAndTruncationsMayBeUndone() {
        const auto rename = [](sim::Disk& disk) {
            disk.replace("d/file", "new");
            disk.open("d/file")->sync([] {});
        };
        QCOMPARE(outcomesOf(rename, contents), (std::set<Bytes>{"new", "old"}));
        QCOMPARE(outcomesOf([](sim::Disk& disk) { disk.open("d/file")->truncate(1); }, contents),
                 (std::set<Bytes>{"o", "old"}));
        QCOMPARE(outcomesOf([](sim::Disk& disk) { disk.open("d/more")->sync([] {}); },
                            [](sim::Disk& disk) { return disk.list("d").back(); }),
                 (std::set<Bytes>{"file", "more"}));
    }

    void whatIsDurableAlwaysStays() {
        QCOMPARE(outcomesOf([](sim::Disk& disk) { disk.replaceDurably("d/file", "new", [] {}); }, contents),
                 std::set<Bytes>{"new"});
    }

    void clocksDriftAndJumpButTimersAreNeverEarly() {
        for (const int64_t drift : {-20'000, 13'337}) {
            sim::World world(1);
            world.clock(NodeId{1}) = {drift, 5s};
            sim::Process process(world, NodeId{1});
            Random random(1);
            for (int round = 0; round < 1000; ++round) {
                const Instant due = process.now() + random.between(0us, 1s);
                bool fired = false;
                process.schedule(due - process.now(), [&] { fired = true; });
                QVERIFY(world.runUntil([&] { return fired; }));
                QVERIFY(process.now() >= due && process.now() <= due + 1us);
            }
            QCOMPARE(process.now() > world.now(), drift > 0);
            QCOMPARE(process.wallClock(), sim::World::wallClockAt(process.now()) + 5000);
        }
    }
};

VITRINE_TEST(HarshWorldTest)
#include "harsh_world_test.moc"
