#include "tests/ui/driver.h"
#include "ui/groups/rebalances.h"

#include <QRegularExpression>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::SimDriver;
using workload::AppKind;
using workload::AppVerb;

class GroupsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void longRunsOfPartitionsAreRanges() {
        std::set<TopicPartition> partitions{{"a", 0}, {"a", 1}, {"a", 2}, {"b", 3},
                                            {"b", 4}, {"b", 5}, {"b", 6}, {"b", 8}};
        QCOMPARE(ui::partitionList(partitions), "a 0, 1, 2 · b 3–6, 8");
        partitions.insert({"b", 7});
        QCOMPARE(ui::partitionList(partitions), "a 0, 1, 2 · b 3–8");
    }

    void membersComeIdleAndTimeOut() {
        SimDriver driver;
        driver.click("showGroups");
        QVERIFY(driver.text("groupsPage/facts").contains("range assignor (eager)"));
        for (const char* name : {"billing-3", "billing-4"}) {
            driver.act(AddApp{{name, AppKind::Consumer, {{"topic", "orders"}, {"group.id", "billing"}}}});
        }
        driver.play(10s);
        QVERIFY(driver.text("members").endsWith("billing-4 | idle"));
        QVERIFY(
            driver.text("rebalances")
                .section('\n', 0, 0)
                .contains(QRegularExpression(R"(joined.* \| 4 \| .* join \+ .* sync \| orders 0, 1, 2$)")));

        driver.act(ControlApp{AppVerb::Crash, "billing-1"});
        driver.play(20s);
        QVERIFY(
            driver.text("members").contains(QRegularExpression(R"(billing-1 \| orders 0 · .* in \d+ s)")));
        driver.play(40s);
        QVERIFY(driver.text("members").contains("billing-1 · gone"));
        QVERIFY(!driver.text("members").contains("idle"));
        driver.clickRow("rebalances", 0);
        QVERIFY(std::holds_alternative<ui::EventId>(driver.window().session().selector.selection()));
    }

    void classicMembersOfAMigratedGroupAreMarked() {
        SimDriver driver;
        driver.click("showGroups");
        driver.act(AddApp{{"billing-3",
                           AppKind::Consumer,
                           {{"topic", "orders"}, {"group.id", "billing"}, {"group.protocol", "consumer"}}}});
        driver.play(15s);
        QVERIFY(
            driver.text("groupsPage/facts").startsWith("consumer (KIP-848) protocol · 2 classic members"));
        QVERIFY(driver.text("members").contains("billing-1 · classic"));
        QVERIFY(driver.text("members").contains("billing-3 | orders"));
    }

    void aDeadMembersSessionCanBeExpired() {
        SimDriver driver;
        driver.click("showGroups");
        driver.act(ControlApp{AppVerb::Crash, "billing-1"});
        driver.play(1s);
        QVERIFY(!driver.text("members").contains("gone"));
        driver.trigger("expireSession", "billing-1");
        driver.play(5s);
        QVERIFY(driver.text("members").contains("billing-1 · gone"));
        QVERIFY(!driver.text("members").contains("billing-2 · gone"));
    }

    void lagRaisesAnAlertAndIsCountedWithoutMarkers() {
        SimDriver driver;
        driver.click("showGroups");
        driver.type("lagLimit", "100");
        driver.press("lagLimit", Qt::Key_Return);
        driver.act(ControlApp{AppVerb::Hang, "billing-1"});
        driver.act(ControlApp{AppVerb::Hang, "billing-2"});
        driver.act(AddApp{{"refunds",
                           AppKind::Producer,
                           {{"topic", "orders"}, {"transactional.id", "refunds"}, {"abort.percent", "50"}}}});
        QVERIFY(!driver.find("warning"));
        driver.play(20s);
        QCOMPARE(driver.text("warning"), "Lag alert: billing");
        QCOMPARE(driver.text("toast"), "Group billing lags by more than 100 records.");

        const QRegularExpression parts(R"((\d+) records to read, besides (\d+) markers · (\d+) aborted$)");
        VITRINE_SHOWS("realLag", parts);
        const QRegularExpressionMatch counts = parts.match(driver.text("realLag"));
        QCOMPARE(counts.captured(1).toInt() + counts.captured(2).toInt() + counts.captured(3).toInt(),
                 driver.number("groupsPage/lag"));
        driver.click("inSeconds");
        QVERIFY(driver.text("groupsPage/lag").contains(QRegularExpression(R"(^about 2\d(\.\d)? s$)")));
    }

    void aGroupThatNeverCommittedShowsItsBacklogAndAlerts() {
        SimDriver driver({.prologue = {Recover{}, CreateTopic{"t", 1},
                                       AddApp{{"slow",
                                               AppKind::Consumer,
                                               {{"topic", "t"},
                                                {"group.id", "g"},
                                                {"commit", "auto"},
                                                {"auto.commit.interval.ms", "600000"}}}}}});
        driver.act(AddApp{{"writer",
                           AppKind::Producer,
                           {{"topic", "t"}, {"records", "300"}, {"records.per.second", "100"}}}});
        driver.window().session().alerts.setLimit("g", 200);
        driver.play(5s);
        driver.click("showGroups");
        QCOMPARE(driver.text("groupsPage/lag"), "unknown");
        QCOMPARE(driver.text("groupsPage/backlog"), "backlog 300");
        QCOMPARE(driver.text("warning"), "Lag alert: g");
        VITRINE_SHOWS("realLag", "all of it is records past the committed offset");
    }

    void eachTargetOfARewindHasAPreview() {
        SimDriver driver;
        driver.click("showGroups");
        driver.click("groupsPage/rewind");
        driver.click("rewindDialog/byRecords");
        driver.type("rewindDialog/shift", "-2");
        QCOMPARE(driver.text("rewindDialog/summary"), "6 records will be read again.");
        driver.choose("rewindDialog/scope", "orders-1");
        QCOMPARE(driver.text("rewindDialog/summary"), "2 records will be read again.");

        driver.choose("rewindDialog/scope", "All of orders");
        driver.click("rewindDialog/byDuration");
        driver.type("rewindDialog/seconds", "5");
        // Ten records come in a second, and the last commit is at most a second old.
        VITRINE_AWAIT(driver.text("rewindDialog/moves").count('\n') == 2);
        QVERIFY(driver.number("rewindDialog/summary") >= 38 && driver.number("rewindDialog/summary") <= 51);
    }
};

VITRINE_TEST(GroupsPageTest)
#include "groups_page_test.moc"
