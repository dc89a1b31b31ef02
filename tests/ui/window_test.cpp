#include "tests/ui/driver.h"
#include "ui/cluster/node_card.h"
#include "ui/cluster/traffic_lane.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

using namespace vitrine;
using namespace vitrine::ui;
using vitrine::test::Driver;

/// The window on real processes, with the demo shop.
class WindowTest : public QObject {
    Q_OBJECT

    static constexpr int shopPartitions = 12;

    /// How many of a broker's chips show that state.
    static int chips(const Driver& driver, int broker, ReplicaState state) {
        const auto* card = qobject_cast<BrokerCard*>(driver.find("broker-" + QString::number(broker)));
        int count = 0;
        for (const ChipRow& row : card != nullptr ? card->face().rows : std::vector<ChipRow>()) {
            count += static_cast<int>(std::ranges::count(row.chips, state, &Chip::state));
        }
        return count;
    }

    static bool isBusy(const Driver& driver) {
        return driver.text("health").endsWith("Healthy") &&
               driver.text("group-shop.inventory").contains("stable · 3 members") &&
               driver.text("group-shop.fraud").contains("stable") &&
               driver.text("group-shop.analytics").contains("stable") &&
               driver.number("client-shop.checkout") > 0;
    }

private Q_SLOTS:
    void killMovesLeadersAndStartHeals() {
        Driver driver;
        VITRINE_AWAIT(isBusy(driver) && chips(driver, 2, ReplicaState::Leader) > 0);
        driver.click("broker-2");
        QCOMPARE(driver.text("inspector/title"), "Broker 2");
        QVERIFY(driver.text("inspector/note").contains("partitions get a new leader"));

        driver.click("broker-2/kill");
        VITRINE_AWAIT(driver.text("broker-2").startsWith("killed"));
        VITRINE_AWAIT(chips(driver, 1, ReplicaState::Leader) + chips(driver, 3, ReplicaState::Leader) ==
                      shopPartitions);
        QCOMPARE(chips(driver, 2, ReplicaState::Offline), shopPartitions);
        VITRINE_AWAIT(driver.text("health").endsWith("12 partitions under-replicated"));
        const QRegularExpression story("You killed broker 2.*fenced broker 2.*leads, epoch",
                                       QRegularExpression::DotMatchesEverythingOption);
        VITRINE_AWAIT(driver.text("timeline/events").contains(story));
        driver.click("broker-3");
        QVERIFY(driver.text("inspector/note").contains("12 partitions fall below min.insync.replicas"));

        driver.click("showPartitions");
        VITRINE_AWAIT(driver.text("lanes").contains("Broker 2: offline"));
        VITRINE_AWAIT(
            driver.text("partitionsPage/facts").contains(QRegularExpression(R"(ISR \{[13],[13]\})")));
        driver.click("showCluster");
        driver.click("broker-2/start");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        VITRINE_AWAIT(chips(driver, 2, ReplicaState::InSync) + chips(driver, 2, ReplicaState::Leader) ==
                      shopPartitions);
    }

    void freezeThawAndStop() {
        Driver driver;
        VITRINE_AWAIT(isBusy(driver));
        driver.click("broker-1/freeze");
        VITRINE_AWAIT(chips(driver, 1, ReplicaState::Frozen) == shopPartitions);
        driver.click("broker-1/thaw");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.click("controller-102");
        driver.click("inspector/stop");
        VITRINE_AWAIT(driver.text("controller-102").startsWith("stopped"));
        driver.click("recover");
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
    }

    void rewindMakesLagJumpAndDrain() {
        constexpr int64_t backlog = 1200;
        Driver driver;
        VITRINE_AWAIT(isBusy(driver));
        driver.click("group-shop.inventory");
        driver.click("inspector/open");
        QCOMPARE(driver.text("groupsPage/title"), "shop.inventory");
        driver.click("groupsPage/rewind");
        // The preview follows the group, which soon has read enough to make a jump.
        VITRINE_AWAIT(driver.number("rewindDialog/summary") > backlog);
        QVERIFY(driver.text("rewindDialog/summary").endsWith("records will be read again."));
        QVERIFY(driver.text("rewindDialog/moves")
                    .contains(QRegularExpression(R"(shop.orders-0 \| [\d,]+ \| 0 \|)")));
        QVERIFY(!driver.text("timeline/events").contains("rewound"));

        int64_t highest = 0;
        const QObject watching;
        connect(&driver.window().session().viewer, &Viewer::changed, &watching,
                [&] { highest = std::max(highest, driver.number("groupsPage/lag")); });
        driver.click("rewindDialog/confirmRewind");
        VITRINE_AWAIT(driver.find("rewindDialog") == nullptr && highest > backlog / 2);
        VITRINE_AWAIT(driver.text("timeline/events").contains("You rewound group shop.inventory"));
        VITRINE_AWAIT(driver.number("groupsPage/lag") < backlog / 4 &&
                      driver.text("groupsPage/state") == "stable");
        VITRINE_AWAIT(driver.text("groupsPage/rebalances").section('\n', 0, 0).contains("| 3 |"));
    }

    void theDemoIsRemovedForGood() {
        Driver driver;
        VITRINE_AWAIT(isBusy(driver));
        driver.click("removeDemo");
        driver.click("removeDemoDialog/confirm");
        VITRINE_AWAIT(driver.text("toast") == "The demo shop is removed.");
        VITRINE_AWAIT(driver.find("noTopics") && !driver.find("group-shop.inventory") &&
                      !driver.find("removeDemo"));
        driver.reopen();
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        QVERIFY(driver.find("noTopics") && !driver.find("removeDemo"));
        driver.click("showInternal");
        VITRINE_AWAIT(!driver.find("noTopics"));
    }

    void theShellServesTheDemo() {
        Driver driver;
        VITRINE_AWAIT(isBusy(driver));
        driver.click("copy");
        const QStringList addresses = QGuiApplication::clipboard()->text().split(',');
        QCOMPARE(addresses.size(), 3);
        QCOMPARE(addresses.first(), driver.text("address"));
        driver.click("kafkaTiming");
        VITRINE_AWAIT(driver.text("timeline/events").contains("now uses Kafka's timing"));

        for (const QPushButton* control : driver.window().findChildren<QPushButton*>()) {
            QVERIFY(!control->isVisible() ||
                    (!control->objectName().isEmpty() && !control->accessibleName().isEmpty()));
            QVERIFY((control->focusPolicy() & Qt::TabFocus) != 0);
        }
        const auto animating = [&] {
            return std::ranges::count_if(driver.window().findChildren<TrafficLane*>(),
                                         &TrafficLane::isAnimating);
        };
        VITRINE_AWAIT(animating() == 2);
        driver.window().resize(1280, 720);
        VITRINE_AWAIT(
            driver.find("clusterPage")->width() < 900 &&
            !driver.find("clusterPage")->findChild<QScrollArea*>()->verticalScrollBar()->isVisible());
        driver.click("showGroups");
        VITRINE_AWAIT(animating() == 0);
    }

    void aTopicIsCreatedWrittenAndDeleted() {
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.click("createFirstTopic");
        driver.type("createTopicDialog/name", "<b>not legal</b>");
        driver.click("createTopicDialog/create");
        VITRINE_AWAIT(!driver.text("createTopicDialog/note").isEmpty());
        driver.type("createTopicDialog/name", "letters");
        driver.click("createTopicDialog/create");
        VITRINE_AWAIT(chips(driver, 1, ReplicaState::Leader) == 3 && !driver.find("createTopicDialog"));

        driver.click("showPartitions");
        driver.click("partitionsPage/sendRecord");
        driver.type("sendRecordDialog/partition", "2");
        driver.type("sendRecordDialog/value", "Dear reader");
        driver.click("sendRecordDialog/send");
        VITRINE_AWAIT(driver.text("sendRecordDialog/note") == "Written to letters-2 at offset 0.");
        driver.click("sendRecordDialog/cancel");
        QCOMPARE(driver.text("partitionsPage/title"), "letters-2");
        VITRINE_AWAIT(driver.text("lanes") == "high watermark 1 · Broker 1: leader");
        VITRINE_AWAIT(driver.text("segments").startsWith("00000000000000000000.log · active | 1 |"));

        QTest::mouseClick(qobject_cast<QTableView*>(driver.find("topics"))->viewport(), Qt::LeftButton, {},
                          QPoint(30, 10));
        driver.click("inspector/deleteTopic");
        driver.click("deleteTopicDialog/confirm");
        VITRINE_AWAIT(driver.find("noTopics"));
        driver.window().session().performer.perform(cluster::actions::DeleteTopic{"letters"});
        VITRINE_AWAIT(!driver.text("toast").isEmpty());
    }
};

VITRINE_TEST(WindowTest)
#include "window_test.moc"
