#include "core/kafka/raft/quorum_state_store.h"
#include "core/worlds/sim/world.h"
#include "tests/support/test.h"

using namespace vitrine;

class RaftQuorumStateTest : public QObject {
    Q_OBJECT

    static constexpr auto path = "__cluster_metadata-0/quorum-state";
    static constexpr raft::ElectionState state{LeaderEpoch{7}, noNode, NodeId{2}};

    /// `state` as Kafka writes it, with `more` before the closing brace.
    static Bytes fileWith(const Bytes& more) {
        return "{\"leaderId\":-1,\"leaderEpoch\":7,\"votedId\":2,\"votedDirectoryId\":"
               "\"AAAAAAAAAAAAAAAAAAAAAA\","
               "\"data_version\":1" +
               more + "}";
    }
    static Bytes fileWithChecksum() { return fileWith(",\"crc32c\":2196035669"); }

    struct Host {
        raft::QuorumStateStore& open(ByteView contents) {
            process.files().replace(path, contents);
            return store.emplace(process, true);
        }

        sim::World world{1};
        sim::Process process{world, NodeId{1}};
        std::optional<raft::QuorumStateStore> store;
    };

private Q_SLOTS:
    void aVoteIsOnDiskWhenItIsSaidToBe() {
        Host host;
        raft::QuorumStateStore store(host.process, true);
        store.set({LeaderEpoch{6}, noNode, NodeId{3}});
        store.set(state);
        bool durable = false;
        store.whenDurable([&] { durable = true; });
        QVERIFY(host.world.runUntil([&] { return durable; }));
        host.world.disk(NodeId{1}).cutPower();
        QCOMPARE(host.process.files().open(path)->readAll(), fileWithChecksum());

        // With nothing to wait for, the answer still comes from the event loop.
        durable = false;
        store.whenDurable([&] { durable = true; });
        QVERIFY(!durable);
        QVERIFY(host.world.runUntil([&] { return durable; }));
    }

    void itOpensWithOrWithoutAChecksum() {
        QVERIFY(Host().open(fileWithChecksum()).state() == state);
        QVERIFY(Host().open(fileWith("")).state() == state);
    }

    void aFileThatIsCutShortOrChangedIsDamaged() {
        const Bytes sound = fileWithChecksum();
        for (size_t i = 0; i < sound.size(); ++i) {
            Bytes changed = sound;
            changed[i] ^= 1;
            for (const Bytes& contents : {sound.substr(0, i), changed}) {
                Host host;
                const raft::QuorumStateStore& store = host.open(contents);
                QVERIFY2(store.wasDamaged() && store.isEmpty(), contents.c_str());
                QVERIFY(store.state() == raft::ElectionState());
            }
        }
    }
};

VITRINE_TEST(RaftQuorumStateTest)
#include "raft_quorum_state_test.moc"
