#include "core/base/random.h"
#include "core/kafka/group/assignors.h"
#include "tests/support/test.h"

#include <algorithm>

using namespace vitrine;

class GroupAssignorsTest : public QObject {
    Q_OBJECT

    using Shares = std::vector<group::PartitionIds>;
    using Topics = std::vector<group::SubscribedTopic>;

    static Topics randomTopics(Random& random, size_t members, double chanceToSubscribe) {
        Topics topics;
        for (uint64_t id = 1; id <= 4; ++id) {
            group::SubscribedTopic topic{{{id, id}, static_cast<int32_t>(random.between(1, 12))}};
            for (size_t member = 0; member < members; ++member) {
                if (random.chance(chanceToSubscribe)) {
                    topic.subscribers.push_back(member);
                }
            }
            if (!topic.subscribers.empty()) {
                topics.push_back(topic);
            }
        }
        return topics;
    }

    /// Each partition is with one subscriber, and no other subscriber has two fewer than that one.
    static bool isCompleteAndBalanced(const Topics& topics, const Shares& shares) {
        int64_t unexplained = 0;
        for (const auto& share : shares) {
            unexplained += std::ssize(share);
        }
        for (const auto& topic : topics) {
            for (int32_t index = 0; index < topic.shape.partitions; ++index, --unexplained) {
                const auto owner = std::ranges::find_if(topic.subscribers, [&](size_t member) {
                    return shares[member].contains({topic.shape.id, index});
                });
                if (owner == topic.subscribers.end() ||
                    std::ranges::any_of(topic.subscribers, [&](size_t other) {
                        return shares[other].size() + 1 < shares[*owner].size();
                    })) {
                    return false;
                }
            }
        }
        return unexplained == 0;
    }

    static group::PartitionIds partitionsOf(const Topics& topics) {
        group::PartitionIds all;
        for (const auto& topic : topics) {
            for (int32_t index = 0; index < topic.shape.partitions; ++index) {
                all.insert({topic.shape.id, index});
            }
        }
        return all;
    }

    /// Each of the pool has the fewest holders that leave none of the members idle, and loads are even.
    static bool isSharedEvenly(const group::PartitionIds& pool, const std::vector<size_t>& members,
                               const Shares& shares) {
        const size_t holders = (members.size() + pool.size() - 1) / pool.size();
        std::vector<size_t> loads(members.size());
        for (const group::PartitionId& partition : pool) {
            size_t count = 0;
            for (size_t at = 0; at < members.size(); ++at) {
                count += shares[members[at]].count(partition);
                loads[at] += shares[members[at]].count(partition);
            }
            if (count != holders) {
                return false;
            }
        }
        const auto [least, most] = std::ranges::minmax(loads);
        return least >= 1 && most - least <= 1;
    }

private Q_SLOTS:
    void simpleSharesEvenlyAndStaysPut() {
        Random random(5);
        Shares shares;
        for (int round = 0; round < 300; ++round) {
            shares.resize(1 + random.index(round % 3 == 0 ? 70 : 9));
            const Topics topics = randomTopics(random, shares.size(), round % 2 == 0 ? 1 : 0.6);
            const group::PartitionIds all = partitionsOf(topics);
            shares = group::assignShared(topics, all, shares);
            const bool alike = std::ranges::all_of(
                topics, [&](const auto& topic) { return topic.subscribers.size() == shares.size(); });
            for (const auto& topic : topics) {
                QVERIFY(isSharedEvenly(alike ? all : partitionsOf({topic}), topic.subscribers, shares));
            }
            QVERIFY(group::assignShared(topics, all, shares) == shares);
        }
    }

    void simpleMovesOnlyWhatTheNewcomerTakesAndSkipsWhatIsNotReady() {
        const Topics two{{{{1, 1}, 7}, {0, 1}}};
        group::PartitionIds ready = partitionsOf(two);
        ready.erase({{1, 1}, 6});
        Shares before = group::assignShared(two, ready, Shares(2));
        before.emplace_back();
        const Shares after = group::assignShared({{{{1, 1}, 7}, {0, 1, 2}}}, ready, before);
        QVERIFY(isSharedEvenly(ready, {0, 1, 2}, after) && after[2].size() == 2);
        QVERIFY(std::ranges::includes(before[0], after[0]) && std::ranges::includes(before[1], after[1]));
    }

    void rangeSplitsEqualTopicsAlike() {
        const Uuid a{1, 1};
        const Uuid b{2, 2};
        const Uuid c{3, 3};
        const Shares shares = group::findAssignor("range")(
            {{{a, 4}, {0, 1, 2}}, {{b, 4}, {0, 1, 2}}, {{c, 1}, {1, 2}}}, Shares(3));
        QVERIFY(shares ==
                (Shares{{{a, 0}, {a, 1}, {b, 0}, {b, 1}}, {{a, 2}, {b, 2}, {c, 0}}, {{a, 3}, {b, 3}}}));
    }

    void uniformBalancesAnySubscriptionsAndThenStaysPut() {
        const auto assign = group::findAssignor("uniform");
        for (uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Shares shares;
            for (int change = 0; change < 6; ++change) {
                shares.resize(static_cast<size_t>(random.between(1, 7)));
                const Topics topics = randomTopics(random, shares.size(), 0.6);
                shares = assign(topics, shares);
                QVERIFY(isCompleteAndBalanced(topics, shares));
                QVERIFY(assign(topics, shares) == shares);
            }
        }
    }

    void uniformMovesOnlyWhatANewcomerTakesOrALeaverHad() {
        const auto assign = group::findAssignor("uniform");
        for (uint64_t seed = 0; seed < 100; ++seed) {
            const auto topicsFor = [&](size_t members) {
                Topics topics{{{{1, 1}, static_cast<int32_t>(1 + seed % 13)}},
                              {{{2, 2}, static_cast<int32_t>(1 + seed % 17)}}};
                for (size_t member = 0; member < members; ++member) {
                    topics[0].subscribers.push_back(member);
                    topics[1].subscribers.push_back(member);
                }
                return topics;
            };
            const size_t members = 1 + seed % 6;
            Shares before = assign(topicsFor(members), Shares(members));
            before.emplace_back();
            Shares joined = assign(topicsFor(members + 1), before);
            QVERIFY(isCompleteAndBalanced(topicsFor(members + 1), joined));
            for (size_t member = 0; member < members; ++member) {
                QVERIFY(std::ranges::includes(before[member], joined[member]));
            }
            joined.erase(joined.begin());
            const Shares left = assign(topicsFor(members), joined);
            for (size_t member = 0; member < members; ++member) {
                QVERIFY(std::ranges::includes(left[member], joined[member]));
            }
        }
    }
};

VITRINE_TEST(GroupAssignorsTest)
#include "group_assignors_test.moc"
