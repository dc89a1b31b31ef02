#include "core/base/random.h"
#include "core/kafka/client/assignor.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::client;

class AssignorTest : public QObject {
    Q_OBJECT

    static std::string show(const Assignments& assignments) {
        std::string text;
        for (const auto& [member, partitions] : assignments) {
            text += (text.empty() ? "" : " | ") + member + ":";
            for (const TopicPartition& partition : partitions) {
                text += " " + partition.toString();
            }
        }
        return text;
    }

    static Assignments playRound(Subscriptions& members, const PartitionCounts& counts) {
        Assignments assignments = assign(Assignor::CooperativeSticky, members, counts);
        for (auto& [member, subscription] : members) {
            subscription.owned = assignments.at(member);
        }
        return assignments;
    }

private Q_SLOTS:
    void rangeGivesTheOddPartitionsOfEachTopicToTheFirstMembers() {
        const Subscriptions members{{"a", {{"s", "t"}}}, {"b", {{"s", "t"}}}, {"c", {{"missing"}}}};
        QCOMPARE(show(assign(Assignor::Range, members, {{"s", 3}, {"t", 3}})),
                 "a: s-0 s-1 t-0 t-1 | b: s-2 t-2 | c:");
    }

    void roundRobinSkipsMembersThatDoNotSubscribe() {
        const Subscriptions members{{"a", {{"r"}}}, {"b", {{"r", "s"}}}, {"c", {{"r", "s", "t"}}}};
        QCOMPARE(show(assign(Assignor::RoundRobin, members, {{"r", 1}, {"s", 2}, {"t", 3}, {"unwanted", 2}})),
                 "a: r-0 | b: s-0 | c: s-1 t-0 t-1 t-2");
    }

    void staticMembersAreOrderedByInstanceId() {
        const Subscriptions members{{"a", {{"t"}}},
                                    {"b", {.topics = {"t"}, .instanceId = "2"}},
                                    {"c", {.topics = {"t"}, .instanceId = "1"}}};
        QCOMPARE(show(assign(Assignor::Range, members, {{"t", 3}})), "a: t-2 | b: t-1 | c: t-0");
    }

    void cooperativeTakesTwoRoundsToMoveAPartition() {
        Subscriptions members{{"a", {{"t"}}}};
        QCOMPARE(show(playRound(members, {{"t", 4}})), "a: t-0 t-1 t-2 t-3");
        members["b"] = {{"t"}};
        QCOMPARE(show(playRound(members, {{"t", 4}})), "a: t-0 t-1 | b:");
        QCOMPARE(show(playRound(members, {{"t", 4}})), "a: t-0 t-1 | b: t-2 t-3");
    }

    void cooperativeBelievesTheLaterGeneration() {
        const Subscriptions members{{"a", {{"t"}, {{"t", 0}}, 4}}, {"b", {{"t"}, {{"t", 0}}, 5}}};
        QCOMPARE(show(assign(Assignor::CooperativeSticky, members, {{"t", 2}})), "a: t-1 | b: t-0");
    }

    void cooperativeSettlesEvenlyAndNeverSharesAPartition() {
        for (uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const PartitionCounts counts{{"s", random.between(1, 9)}, {"t", random.between(1, 9)}};
            Subscriptions members;
            for (int change = 0; change < 10; ++change) {
                const std::string name = std::to_string(random.index(5));
                if (members.size() < 2 || members.erase(name) == 0) {
                    members.try_emplace(name, Subscription{{"s", "t"}});
                }
                const Subscriptions before = members;
                for (const auto& [member, partitions] : playRound(members, counts)) {
                    for (const auto& [other, subscription] : before) {
                        QVERIFY(other == member || std::ranges::find_first_of(
                                                       partitions, subscription.owned) == partitions.end());
                    }
                }
                const Assignments settled = playRound(members, counts);
                const auto total = static_cast<size_t>(counts.at("s")) + counts.at("t");
                std::multiset<TopicPartition> all;
                for (const auto& [member, partitions] : settled) {
                    QVERIFY(partitions.size() - (total / members.size()) <= 1);
                    all.insert(partitions.begin(), partitions.end());
                }
                QCOMPARE(all.size(), total);
                QCOMPARE(Partitions(all.begin(), all.end()).size(), total);
                QCOMPARE(show(playRound(members, counts)), show(settled));
            }
        }
    }

    void subscriptionsSurviveTheWire() {
        const Subscription read =
            decodeSubscription(encodeSubscription({{"s", "t"}, {{"s", 1}, {"t", 0}, {"t", 2}}, 7}));
        QCOMPARE(read.topics, (std::set<std::string>{"s", "t"}));
        QCOMPARE(show({{"a", read.owned}}), "a: s-1 t-0 t-2");
        QCOMPARE(read.generation, 7);
        QVERIFY(decodeAssignment("").empty());
        QVERIFY(decodeSubscription("garbage").topics.empty());
    }
};

VITRINE_TEST(AssignorTest)
#include "assignor_test.moc"
