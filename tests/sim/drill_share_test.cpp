#include "tests/sim/drill_rig.h"

#include <fmt/format.h>

#include <algorithm>

using namespace vitrine;

/// Drills of built-in share consumers, whose faults are known.
class DrillShareTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;
    using enum drill::Promise;

    static drill::Terms termsOf(drill::Promise promise, Names strikes = {}) {
        return {
            .inputs = {"orders"}, .outputs = {"payments"}, .promise = promise, .strikes = std::move(strikes)};
    }

    static drill::Verdict run(const drill::Terms& terms, Settings settings) {
        settings.insert({{"topic", "orders"}, {"output.topic", "payments"}, {"group.id", "billing"}});
        return test::DrillRig(terms,
                              [&](int /*instance*/, int /*life*/) {
                                  return workload::AppSpec{"biller", workload::AppKind::ShareConsumer,
                                                           settings};
                              })
            .run();
    }

    static std::string describe(const drill::Verdict& verdict) {
        std::string text = toText(verdict.summary) + toText(verdict.problem);
        for (const drill::StrikeResult& strike : verdict.strikes) {
            text += fmt::format("\n{} {} {}", strike.name, strike.elapsedMs, toText(strike.whyNot));
        }
        for (const drill::Finding& finding : verdict.findings) {
            text += fmt::format("\n{}: {} {}", finding.strike, toText(finding.what), toText(finding.why));
        }
        return text;
    }

private Q_SLOTS:
    void passesASafeWorker() {
        for (const char* commit : {"auto", "after"}) {
            const drill::Verdict verdict = run(termsOf(AtLeastOnce), {{"commit", commit}});
            QVERIFY2(verdict.passed && verdict.notes.empty(), describe(verdict).c_str());
            for (const drill::StrikeResult& strike : verdict.strikes) {
                QVERIFY2(strike.fired != strike.name.contains("transaction"), describe(verdict).c_str());
            }
        }
    }

    void findsTheFault_data() {
        QTest::addColumn<drill::Terms>("terms");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<std::string>("kind");
        QTest::addColumn<std::string>("why");
        const auto row = [](const char* name, const drill::Terms& terms, const Settings& settings,
                            const std::string& kind, const std::string& why) {
            QTest::newRow(name) << terms << settings << kind << why;
        };
        const Settings early{{"commit", "before"}};
        row("accepts first", termsOf(AtLeastOnce, {"crash-after-commit"}), early, "lost", "before they are");
        row("accepts first, writes held", termsOf(AtLeastOnce, {"hold-writes"}), early, "lost",
            "before they are");
        row("promises too much", termsOf(ExactlyOnce, {"crash-before-commit"}), {}, "duplicated",
            "until it is accepted");

        drill::Terms ordered = termsOf(AtLeastOnce, {"zombie"});
        ordered.ordered = true;
        row("promises order", ordered, {{"share.acquire.mode", "record_limit"}, {"max.poll.records", "1"}},
            "reordered", "keeps no order");

        drill::Terms poisoned = termsOf(AtLeastOnce);
        poisoned.patterns = record_files::Records(2, cluster::actions::SendRecord{.value = "{}"});
        poisoned.patterns[1].headers.emplace_back("vitrine.poison", "");
        row("releases", poisoned, {{"on.poison", "release"}}, "lost", "deliveries are used up");
        row("rejects", poisoned, {{"on.poison", "reject"}}, "lost", "rejects records");
    }

    void findsTheFault() {
        QFETCH(const drill::Terms, terms);
        QFETCH(const Settings, settings);
        QFETCH(const std::string, kind);
        QFETCH(const std::string, why);
        const drill::Verdict verdict = run(terms, settings);
        QVERIFY2(!verdict.passed && verdict.findings.size() == 1, describe(verdict).c_str());
        const drill::Finding& found = verdict.findings.front();
        QCOMPARE(std::string(drill::kindName(found.kind)), kind);
        QVERIFY2(toText(found.why).contains(why), describe(verdict).c_str());
        QVERIFY2(toText(found.steps.front()).starts_with("It fetched"), toText(found.steps.front()).c_str());
    }
};

VITRINE_TEST(DrillShareTest)
#include "drill_share_test.moc"
