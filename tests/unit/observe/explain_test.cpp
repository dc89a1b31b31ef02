#include "core/observe/explain/explain.h"
#include "tests/support/test.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::cluster;

class ExplainTest : public QObject {
    Q_OBJECT

    static Explanation of(int32_t node, events::Body body, Cause cause = {}) {
        return explain({.node = NodeId{node}, .body = std::move(body), .cause = std::move(cause)});
    }

    template <typename Variant>
    static std::vector<Variant> oneOfEach() {
        return []<size_t... Index>(std::index_sequence<Index...>) {
            return std::vector<Variant>{Variant(std::in_place_index<Index>)...};
        }(std::make_index_sequence<std::variant_size_v<Variant>>());
    }

    static bool usesExactlyItsArguments(const Phrase& phrase) {
        for (size_t number = 1; number <= 9; ++number) {
            if (phrase.text.contains(fmt::format("%{}", number)) != (number <= phrase.arguments.size())) {
                return false;
            }
        }
        return true;
    }

private Q_SLOTS:
    void explainsEveryEventWithEveryCause() {
        auto causes = oneOfEach<Cause>();
        causes.insert(causes.end(), {causes::Timeout{"a.ms", 5, NodeId{2}}, causes::Limit{"a.ms", 5},
                                     causes::Limit{"a.bytes", 5}});
        for (const events::Body& body : oneOfEach<events::Body>()) {
            for (const Cause& cause : causes) {
                const Explanation explanation = of(1, body, cause);
                QVERIFY2(usesExactlyItsArguments(explanation.what), explanation.what.text.c_str());
                QVERIFY2(usesExactlyItsArguments(explanation.why), explanation.why.text.c_str());
                QVERIFY(!toText(explanation.what).empty() && !toText(explanation.why).empty());
            }
        }
    }

    void tellsTheStoryOfAKill() {
        const Explanation kill = of(2, events::NodeKilled{}, causes::Requested{});
        QCOMPARE(toText(kill.what), "You killed broker 2");
        QCOMPARE(kill.tone, Tone::Bad);
        QCOMPARE(toText(of(101, events::NodeKilled{}).what), "Controller 101 was killed");
        QVERIFY(toText(of(1, events::NodeCrashed{}, causes::Failure{"disk full"}).why).contains("disk full"));
        const Explanation fenced = of(101, events::BrokerFenced{NodeId{2}},
                                      causes::Timeout{"broker.session.timeout.ms", 9000, NodeId{2}});
        QCOMPARE(toText(fenced.what), "Controller 101 fenced broker 2");
        QCOMPARE(toText(fenced.why), "It missed its heartbeats for broker.session.timeout.ms (9 s).");
        QCOMPARE(
            toText(of(101, events::LeaderChanged{{"orders", 1}, NodeId{2}, NodeId{3}, LeaderEpoch{5}}).what),
            "orders-1: broker 3 leads, epoch 4 → 5");
    }

    void warnsAsTheIsrShrinks() {
        const std::vector all{NodeId{2}, NodeId{3}, NodeId{1}};
        const Explanation last = of(101, events::IsrChanged{{"orders", 1}, all, {NodeId{3}, NodeId{1}}, 2},
                                    causes::BrokerFenced{NodeId{2}});
        QCOMPARE(toText(last.what), "orders-1: ISR {2,3,1} → {3,1}");
        QCOMPARE(
            toText(last.why),
            "min.insync.replicas is 2: if one more replica leaves the ISR, acks=all writes are refused.");
        QCOMPARE(last.tone, Tone::Warning);
        QCOMPARE(of(101, events::IsrChanged{{"orders", 1}, all, {NodeId{3}}, 2}).tone, Tone::Bad);
        QCOMPARE(of(101, events::IsrChanged{{"orders", 1}, {NodeId{3}}, all, 2}).tone, Tone::Good);
    }

    void neverCallsAnUncleanElectionSafe() {
        const Explanation election =
            of(101, events::LeaderChanged{{"t", 0}, noNode, NodeId{3}}, causes::UncleanElection{});
        QCOMPARE(election.tone, Tone::Bad);
        QVERIFY(toText(election.why).contains("may be lost"));
    }

    void marksWhatATimelineMayHide() {
        const Explanation roll = of(1, events::SegmentRolled{{"t", 0}}, causes::Limit{"segment.bytes", 1536});
        QVERIFY(roll.routine && !roll.internal && toText(roll.why).contains("segment.bytes (1.5 KiB)"));
        const Explanation change = of(101, events::LeaderChanged{{"__consumer_offsets", 0}});
        QVERIFY(change.internal && !change.routine);
        QVERIFY(of(101, events::TopicCreated{"__consumer_offsets"}).internal);
    }

    void usersTextStaysText() {
        QCOMPARE(toText(of(1, events::GroupRewound{.group = "%2\x1b[2J\n\xc2\x9b é", .recordsBack = 7}).what),
                 R"(You rewound group %2\x1b[2J\x0a\x9b é (records to read again: 7))");
        QCOMPARE(fillIn("%2 %1 %3 100%", {"a", "b"}), "b a %3 100%");
    }
};

VITRINE_TEST(ExplainTest)
#include "explain_test.moc"
