#include "tests/sim/drill_rig.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

using namespace vitrine;

/// Drills of built-in applications, whose faults are known.
class DrillTest : public QObject {
    Q_OBJECT

    using Program = test::SimInstances::Program;
    using Names = std::vector<std::string>;
    using enum drill::Promise;

    static workload::AppSpec processor(Settings settings) {
        settings.insert({{"topic", "orders"}, {"output.topic", "payments"}, {"group.id", "billing"}});
        return {"biller", workload::AppKind::Processor, std::move(settings)};
    }

    /// A producer unless the terms have an input. `#` in a setting stands for the instance's number.
    static Program always(const drill::Terms& terms, const Settings& given) {
        return [isProducer = terms.isProducer(), given](int instance, int /*life*/) {
            Settings settings = given;
            for (auto& [name, value] : settings) {
                std::ranges::replace(value, '#', static_cast<char>('0' + instance));
            }
            settings.insert({"topic", "orders"});
            return isProducer ? workload::AppSpec{"checkout", workload::AppKind::Producer, settings}
                              : processor(settings);
        };
    }

    static drill::Terms piped(drill::Promise promise = AtLeastOnce, Names strikes = {}) {
        return {
            .inputs = {"orders"}, .outputs = {"payments"}, .promise = promise, .strikes = std::move(strikes)};
    }
    static drill::Terms producing(drill::Promise promise) {
        return {.outputs = {"orders"}, .promise = promise};
    }

    static drill::Verdict run(const drill::Terms& terms, const Settings& settings) {
        return test::DrillRig(terms, always(terms, settings)).run();
    }

    static std::string describe(const drill::Verdict& verdict) {
        std::string text = fmt::format("seed {}, {} ms: {} {}\n", verdict.seed, verdict.elapsedMs,
                                       toText(verdict.summary), toText(verdict.problem));
        for (const drill::StrikeResult& strike : verdict.strikes) {
            text += fmt::format("{} {} {}\n", strike.name, strike.elapsedMs, toText(strike.whyNot));
        }
        for (const drill::Finding& finding : verdict.findings) {
            text += fmt::format("{}: {} {}\n", finding.strike, toText(finding.what), toText(finding.why));
        }
        for (const drill::Phrase& note : verdict.notes) {
            text += toText(note) + '\n';
        }
        return text;
    }

    /// Such as `lost crash-after-commit`, for each finding.
    static Names findingsOf(const drill::Verdict& verdict) {
        Names found;
        for (const drill::Finding& finding : verdict.findings) {
            found.push_back(fmt::format("{} {}", drill::kindName(finding.kind), finding.strike));
        }
        return found;
    }

    static Names strikesOf(const drill::Verdict& verdict, bool fired) {
        Names names;
        for (const drill::StrikeResult& strike : verdict.strikes) {
            if (strike.fired == fired) {
                names.push_back(strike.name);
            }
        }
        return names;
    }

    /// Its first lives commit after the work, and the later ones have these settings instead.
    static Program turningBad(int fromLife, const Settings& later) {
        return [=](int /*instance*/, int life) {
            return processor(life < fromLife ? Settings{{"commit", "after"}} : later);
        };
    }

    static constexpr std::array<uint64_t, 3> seeds{1, 2, 3};

private Q_SLOTS:
    void findsTheFault_data() {
        QTest::addColumn<drill::Terms>("terms");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<std::string>("finding");
        QTest::addColumn<std::string>("lesson");
        const auto row = [](const char* name, drill::Terms terms, const Settings& settings,
                            const std::string& kind, const std::string& strike, const std::string& lesson) {
            terms.strikes = {strike};
            QTest::newRow(name) << terms << settings << kind + " " + strike << lesson;
        };
        const Settings early{{"commit", "before"}};
        const Settings retrying{{"commit", "after"}, {"enable.idempotence", "false"}};
        row("commits first", piped(), early, "lost", "crash-after-commit", "at-most-once");
        row("commits first, writes held", piped(), early, "lost", "hold-writes", "at-most-once");
        row("acks=1", piped(), {{"commit", "after"}, {"acks", "1"}}, "lost", "kill-leader", "acks-1");
        row("no transaction", piped(ExactlyOnce), {{"commit", "after"}}, "duplicated", "crash-before-commit",
            "exactly-once");
        row("auto-commit", piped(ExactlyOnce), {{"commit", "auto"}}, "duplicated", "crash-after-write",
            "exactly-once");
        row("zombie", piped(ExactlyOnce), {{"commit", "after"}}, "duplicated", "zombie", "exactly-once");
        row("no idempotence", piped(ExactlyOnce), retrying, "duplicated", "lose-write-reply", "retries");
        row("producer, acks=1", producing(AtLeastOnce), {{"acks", "1"}}, "lost", "kill-leader", "acks-1");
        row("producer, no idempotence", producing(ExactlyOnce), {{"enable.idempotence", "false"}},
            "duplicated", "lose-write-reply", "retries");
    }

    void findsTheFault() {
        QFETCH(drill::Terms, terms);
        QFETCH(const Settings, settings);
        QFETCH(const std::string, finding);
        QFETCH(const std::string, lesson);
        for (const uint64_t seed : seeds) {
            terms.seed = seed;
            test::DrillRig rig(terms, always(terms, settings));
            const drill::Verdict verdict = rig.run();
            QVERIFY2(!verdict.passed && findingsOf(verdict) == Names{finding}, describe(verdict).c_str());
            QCOMPARE(strikesOf(verdict, true), terms.strikes);
            const drill::Finding& found = verdict.findings.front();
            QCOMPARE(found.lesson, lesson);
            QVERIFY(!found.ids.empty() && found.steps.size() > 1);
            for (const std::string& id : terms.isProducer() ? Names() : found.ids) {
                QVERIFY(finding.starts_with("lost") ? !rig.arrivals().contains(id)
                                                    : rig.arrivals().at(id) > 1);
            }
        }
    }

    void passesASafeProgram_data() {
        QTest::addColumn<drill::Terms>("terms");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<Names>("unfired");
        const auto ordered = [](drill::Promise promise) {
            drill::Terms terms = piped(promise);
            terms.ordered = true;
            return terms;
        };
        const Names ofTransactions{"crash-after-transaction", "lose-transaction-reply"};
        QTest::newRow("commits last")
            << ordered(AtLeastOnce) << Settings{{"commit", "after"}} << ofTransactions;
        QTest::newRow("auto-commit, consumer protocol")
            << piped() << Settings{{"group.protocol", "consumer"}} << ofTransactions;
        QTest::newRow("transactions")
            << ordered(ExactlyOnce) << Settings{{"transactional.id", "tx-#"}} << Names();
        QTest::newRow("producer") << producing(ExactlyOnce) << Settings()
                                  << Names{"lose-transaction-reply", "kill-coordinator"};
        QTest::newRow("producer, transactions")
            << producing(ExactlyOnce) << Settings{{"transactional.id", "tx"}} << Names();
    }

    void passesASafeProgram() {
        QFETCH(drill::Terms, terms);
        QFETCH(const Settings, settings);
        QFETCH(const Names, unfired);
        for (const uint64_t seed : seeds) {
            terms.seed = seed;
            const drill::Verdict verdict = run(terms, settings);
            QVERIFY2(verdict.passed && strikesOf(verdict, false) == unfired, describe(verdict).c_str());
            QVERIFY(verdict.records > 0);
            QCOMPARE(verdict.arrived, verdict.records);
        }
    }

    // Each record takes longer than the drill waits for a program of the usual pace.
    void aVerySlowProgramIsNotStuck() {
        const drill::Terms terms = piped(AtLeastOnce, {"crash-after-write"});
        const Program slow =
            always(terms, {{"commit", "after"}, {"processing.ms", "16000"}, {"max.poll.records", "1"}});
        const drill::Verdict verdict = test::DrillRig(terms, slow, 1).run();
        QVERIFY2(verdict.passed && strikesOf(verdict, false).empty(), describe(verdict).c_str());
        QVERIFY2(!describe(verdict).contains("no progress"), describe(verdict).c_str());
    }

    void aProgramThatNeverGoesOnIsStuck() {
        const drill::Terms terms =
            piped(AtLeastOnce, {"lose-write-reply", "crash-after-fetch", "kill-leader"});
        const drill::Verdict verdict =
            test::DrillRig(terms, turningBad(2, {{"processing.ms", "86400000"}})).run();
        QVERIFY2(!verdict.passed && findingsOf(verdict) == Names{"stuck crash-after-fetch"},
                 describe(verdict).c_str());
        QCOMPARE(std::ssize(verdict.findings.front().ids), verdict.records - verdict.arrived);
        QCOMPARE(strikesOf(verdict, false), Names{"kill-leader"});
    }

    void aFailureWithoutAFaultStopsTheDrill() {
        drill::Terms terms = piped();
        terms.patterns = {{{.value = "{}"}},
                          {{.value = "{}", .headers = {{workload::poisonHeader.key, ""}}}}};
        const drill::Verdict verdict = run(terms, {{"commit", "after"}, {"dead.letter.topic", "rejects"}});
        QVERIFY2(!verdict.passed && findingsOf(verdict) == Names{"lost calm"}, describe(verdict).c_str());
        QCOMPARE(strikesOf(verdict, true), Names());
    }

    void aDrillWithoutAFiredStrikeHasNotPassed() {
        const drill::Verdict verdict =
            run(piped(AtLeastOnce, {"lose-transaction-reply"}), {{"commit", "after"}});
        QVERIFY(!verdict.passed && verdict.findings.empty() && verdict.problem.text.empty());
        QCOMPARE(toText(verdict.summary), "No strike fired, so billing was not put to the test.");
        QCOMPARE(toText(verdict.strikes.at(0).whyNot), "It uses no transactions.");
    }

    void aSharedTransactionalIdAllowsNoSecondInstance() {
        const drill::Verdict verdict =
            run(piped(ExactlyOnce, {"second-instance", "zombie"}), {{"transactional.id", "tx"}});
        QVERIFY2(verdict.passed && strikesOf(verdict, false) == Names{"second-instance"},
                 describe(verdict).c_str());
    }

    void combinesStrikesUntilItsTimeIsUp() {
        drill::Terms terms = piped(AtLeastOnce, {"crash-after-commit", "lose-write-reply+fail-writes"});
        terms.length = 20s;
        const drill::Verdict verdict = run(terms, {{"commit", "after"}});
        QVERIFY2(verdict.passed && verdict.strikes.size() > 4 && verdict.elapsedMs >= 20'000,
                 describe(verdict).c_str());
        const Names fired = strikesOf(verdict, true);
        for (const std::string& name : fired | std::views::drop(2)) {
            QVERIFY(name.contains('+'));
        }
        // The same seed gives the same drill.
        QVERIFY(run(terms, {{"commit", "after"}}) == verdict);
    }

    void shrinksACombinationThatDoesHarm() {
        drill::Terms terms =
            piped(AtLeastOnce, {"crash-after-commit", "lose-write-reply", "lose-commit-reply"});
        terms.length = 10min;
        for (const uint64_t seed : seeds) {
            terms.seed = seed;
            const drill::Verdict verdict = test::DrillRig(terms, turningBad(2, {{"commit", "before"}})).run();
            const Names found = findingsOf(verdict);
            QVERIFY2(found.size() > 1 && found.front() == "lost crash-after-commit" &&
                         found.back().contains('+'),
                     describe(verdict).c_str());
            QVERIFY(verdict.elapsedMs < 600'000);
        }
    }
};

VITRINE_TEST(DrillTest)
#include "drill_test.moc"
