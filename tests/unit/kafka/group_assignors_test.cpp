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

private Q_SLOTS:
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
