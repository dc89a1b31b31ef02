#include "core/worlds/campaign/campaign.h"
#include "tests/support/test.h"

using namespace vitrine;

/// A few of the runs of `vitrinectl sim`.
class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEveryPromise_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 100; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void keepsEveryPromise() {
        QFETCH(const int, seed);
        const campaign::Run run = campaign::run(seed);
        QVERIFY2(run.violations.empty(), run.violations.empty() ? "" : run.violations[0].detail.c_str());
        QVERIFY(run.simulated > campaign::stormLength);
        QVERIFY(run.faults > 0 && run.ledger.stored > 0 && run.ledger.processed > 0);
        QVERIFY(run.verdicts.acknowledged > 0);
        QVERIFY(std::ranges::includes(campaign::rarePaths(), run.reached));
    }

    void aSeedGivesOneTrace() {
        const uint64_t first = campaign::run(7).traceHash;
        QVERIFY(campaign::run(8).traceHash != first);
        QCOMPARE(campaign::run(7).traceHash, first);
    }
};

VITRINE_TEST(CampaignTest)
#include "campaign_test.moc"
