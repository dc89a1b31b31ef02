#include "core/kafka/group/consumer_state.h"
#include "core/kafka/protocol/messages/consumer_group_heartbeat.h"
#include "core/kafka/protocol/messages/find_coordinator.h"
#include "tests/sim/client_rig.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::protocol;
using namespace vitrine::test;

namespace {

/// Members of group `g` under the consumer protocol (KIP-848), and a judge of what they own.
class Flock {
public:
    /// Takes partitions as soon as it is told to, and is slow to give them up.
    class Member {
    public:
        Member(Flock& flock, std::string id, std::string regex)
            : flock_(flock), id_(std::move(id)), regex_(std::move(regex)), timer_(flock.rig.env()) {
            beat();
        }

        const group::PartitionIds& owned() const { return owned_; }
        void subscribe(std::string regex) { regex_ = std::move(regex); }
        void leave() { leaving_ = true; }

    private:
        void beat() {
            if (leaving_) {
                owned_ = assigned_ = {};
            } else if (flock_.random.chance(0.4)) {
                owned_ = assigned_;
            }
            if (!client_) {
                const auto brokers = flock_.rig.spec().bootstrap();
                client_.emplace(flock_.rig.env(), brokers.at(flock_.random.index(brokers.size())), id_);
            }
            const ConsumerGroupHeartbeatRequest request{"g",
                                                        id_,
                                                        leaving_ ? group::leaveEpoch : epoch_,
                                                        {},
                                                        {},
                                                        300'000,
                                                        {},
                                                        regex_,
                                                        {},
                                                        group::byTopic(owned_)};
            client_->send(request, 1s, [this, left = leaving_](const auto& outcome) {
                hear(
                    outcome.value_or(ConsumerGroupHeartbeatResponse{.errorCode = ErrorCode::NotCoordinator}));
                if (!left) {
                    timer_.start(flock_.random.between(Duration(20ms), Duration(300ms)), [this] { beat(); });
                }
            });
        }

        void hear(const ConsumerGroupHeartbeatResponse& response) {
            if (response.errorCode == ErrorCode::UnknownMemberId ||
                response.errorCode == ErrorCode::FencedMemberEpoch) {
                ++flock_.fencings;
                epoch_ = group::joinEpoch;
                owned_ = assigned_ = {};
            } else if (response.errorCode != ErrorCode::None) {
                client_.reset();
            } else if (response.assignment && !flock_.random.chance(flock_.lostReplies)) {
                epoch_ = response.memberEpoch;
                assigned_ = group::toPartitionIds(response.assignment->topicPartitions);
                owned_.insert(assigned_.begin(), assigned_.end());
                flock_.sharedOnce = flock_.sharedOnce || flock_.isAnyShared();
            }
        }

        Flock& flock_;
        std::string id_;
        std::string regex_;
        int32_t epoch_ = group::joinEpoch;
        bool leaving_ = false;
        group::PartitionIds assigned_;
        group::PartitionIds owned_;
        std::optional<rpc::Client> client_;
        Timer timer_;
    };

    explicit Flock(uint64_t seed) : rig(seed), random(seed) {
        rig.addTopic("a0", 5);
        rig.addTopic("b0", 4);
        // This creates the topic of offsets.
        rig.call(NodeId{1}, FindCoordinatorRequest{.coordinatorKeys = {"g"}});
    }

    Member& add(const std::string& regex) {
        return *members.emplace_back(std::make_unique<Member>(*this, fmt::format("m{}", ++added_), regex));
    }

    size_t ownedCount() const {
        size_t count = 0;
        for (const auto& member : members) {
            count += member->owned().size();
        }
        return count;
    }

    bool isAnyShared() const {
        group::PartitionIds distinct;
        for (const auto& member : members) {
            distinct.insert(member->owned().begin(), member->owned().end());
        }
        return distinct.size() != ownedCount();
    }

    bool settles(size_t memberCount, size_t partitions) {
        return rig.eventually(
            [&] {
                const cluster::GroupView view = rig.group("g");
                return view.state == GroupState::Stable && view.members.size() == memberCount &&
                       ownedCount() == partitions;
            },
            3min);
    }

    ClientRig rig;
    Random random;
    std::vector<std::unique_ptr<Member>> members;
    double lostReplies = 0;
    int32_t fencings = 0;
    bool sharedOnce = false;

private:
    int32_t added_ = 0;
};

} // namespace

class GroupProtocolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void membersCarryOnWhenTheCoordinatorDies() {
        Flock flock(1);
        const Flock::Member& first = flock.add("a.*");
        flock.add("[ab].*");
        QVERIFY(flock.settles(2, 9));
        const cluster::GroupView before = flock.rig.group("g");
        const group::PartitionIds owned = first.owned();
        QVERIFY(before.protocol == "uniform" && before.partitions.size() == 9);
        QVERIFY(!flock.rig.eventsOf<events::RebalanceCompleted>().empty());
        flock.rig.kill(before.coordinator);
        flock.rig.world.runFor(50s);
        QVERIFY(flock.settles(2, 9));
        QVERIFY(flock.rig.group("g").coordinator != before.coordinator);
        QCOMPARE(flock.rig.group("g").generation, before.generation);
        QVERIFY(flock.fencings == 0 && first.owned() == owned);
    }

    void aRewindMovesARunningGroup() {
        Flock flock(2);
        flock.rig.fill("a0", 3);
        flock.add("a.*");
        flock.add("a.*");
        QVERIFY(flock.settles(2, 5));
        const auto outcome =
            flock.rig.perform(cluster::actions::Rewind{"g", cluster::actions::RewindTarget::ToOffset, 1});
        QVERIFY(outcome && outcome->moves.size() == 5);
        QVERIFY(flock.rig.eventually([&] { return flock.fencings == 2; }));
        QVERIFY(flock.settles(2, 5));
        QVERIFY(flock.rig.eventually([&] { return flock.rig.group("g").lag == 10; }));
    }

    void noPartitionHasTwoOwnersAndTheGroupConverges() {
        for (uint64_t seed = 0; seed < 4; ++seed) {
            Flock flock(seed);
            Random& random = flock.random;
            const auto anyRegex = [&] { return std::array{"a.*", "b.*", "[ab].*"}.at(random.index(3)); };
            size_t partitions = 9;
            flock.lostReplies = 0.1;
            for (int step = 1; step <= 30; ++step) {
                auto& members = flock.members;
                const auto choice = members.size() < 2 ? 0 : random.index(8);
                const size_t chosen = random.index(std::max<size_t>(members.size(), 1));
                const NodeId coordinator = flock.rig.group("g").coordinator;
                if (choice < 3) {
                    flock.add(anyRegex());
                } else if (choice == 3) {
                    members[chosen]->leave();
                    flock.rig.world.runFor(1s);
                    members.erase(members.begin() + static_cast<ptrdiff_t>(chosen));
                } else if (choice == 4) {
                    members.erase(members.begin() + static_cast<ptrdiff_t>(chosen));
                } else if (choice == 5) {
                    members[chosen]->subscribe(anyRegex());
                } else if (choice == 6) {
                    flock.rig.addTopic(fmt::format("a{}", step), 2);
                    partitions += 2;
                } else if (coordinator != noNode) {
                    random.chance(0.5) ? flock.rig.kill(coordinator) : flock.rig.isolate(coordinator);
                    flock.rig.world.runFor(random.between(Duration(1s), Duration(7s)));
                    flock.rig.recover();
                    flock.rig.awaitHealthy();
                }
                flock.rig.world.runFor(random.between(Duration(0ms), Duration(800ms)));
            }
            flock.lostReplies = 0;
            flock.add("[ab].*");
            QVERIFY2(flock.settles(flock.members.size(), partitions), std::to_string(seed).c_str());
            QVERIFY2(!flock.sharedOnce, std::to_string(seed).c_str());
        }
    }
};

VITRINE_TEST(GroupProtocolTest)
#include "group_protocol_test.moc"
