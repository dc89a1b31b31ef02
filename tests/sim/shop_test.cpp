#include "core/spec/shop_plan.h"
#include "tests/sim/client_rig.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::cluster::actions;

class ShopTest : public QObject {
    Q_OBJECT

    static double recordsPerSecond(const cluster::ClusterView& view) {
        double rate = 0;
        for (const cluster::ClientView& client : view.clients) {
            for (const cluster::FlowView& flow : client.flows) {
                rate += client.builtIn ? flow.recordsInPerSecond : 0;
            }
        }
        return rate;
    }

    static bool isBusy(test::ClientRig& rig) {
        rig.world.runFor(6s);
        return recordsPerSecond(rig.view()) > 100 &&
               std::ranges::all_of(workload::shopTeams(), [&](const workload::Team& team) {
                   const cluster::GroupView group = rig.group(team.group);
                   return group.state == GroupState::Stable && std::ssize(group.members) == team.members &&
                          std::ranges::count_if(group.partitions, [](const auto& each) {
                              return each.committed > Offset{0};
                          }) == 6;
               });
    }

    static std::vector<std::string> userTopics(test::ClientRig& rig) {
        std::vector<std::string> names;
        for (const cluster::TopicView& topic : rig.view().topics) {
            if (!topic.internal) {
                names.push_back(topic.name);
            }
        }
        return names;
    }

private Q_SLOTS:
    void writesJsonAboutItsCustomers() {
        Random random(1);
        for (const workload::Department& department : workload::shopDepartments()) {
            const auto value =
                QJsonDocument::fromJson(QByteArray::fromStdString(department.describe(random, "usr_1")));
            QCOMPARE(value.object()["customer_id"].toString(), "usr_1");
        }
    }

    void lagSwellsEbbsAndDrainsAfterARewind() {
        test::ClientRig rig(1, 1);
        rig.perform(StartDemo{}).value();
        rig.world.runFor(100s);
        const auto history = rig.group("shop.analytics").lagHistory;
        const auto [low, high] =
            std::ranges::minmax(std::span(history).last(120), {}, &cluster::LagSample::lag);
        QVERIFY2(high.lag > 2 * low.lag && high.lag > 800 && high.lag < 2000,
                 fmt::format("{} to {}", low.lag, high.lag).c_str());
        QVERIFY(rig.group("shop.fraud").lag < 400);
        const int32_t segments = rig.view().partition({"shop.orders", 0})->replicas[0].report->segmentCount;
        QVERIFY(segments == 4 || segments == 5);

        for (const workload::Team& team : workload::shopTeams()) {
            rig.perform(Rewind{std::string(team.group)}).value();
        }
        rig.world.runFor(10s);
        for (const workload::Team& team : workload::shopTeams()) {
            QVERIFY(rig.group(team.group).lag > 5000);
        }
        rig.world.runFor(50s);
        QVERIFY(rig.group("shop.inventory").lag < 400 && rig.group("shop.fraud").lag < 400);
        QVERIFY(rig.group("shop.analytics").lag < 2500);
    }

    void survivesAKillAndRestartsInPlace() {
        test::ClientRig rig(2);
        rig.perform(StartDemo{}).value();
        QVERIFY(isBusy(rig) && rig.isDemoRunning());
        rig.kill(rig.group("shop.fraud").coordinator);
        QVERIFY(isBusy(rig));
        const Uuid topicId = rig.view().topic("shop.orders")->id;
        const int32_t generation = rig.group("shop.inventory").generation;
        rig.restartOperator();
        rig.perform(StartDemo{}).value();
        QVERIFY(isBusy(rig));
        QCOMPARE(rig.view().topic("shop.orders")->id, topicId);
        QCOMPARE(rig.group("shop.inventory").generation, generation);
    }

    void removalLeavesOnlyWhatIsTheUsers() {
        for (const Duration age : {0ms, 20ms, 3000ms}) {
            test::ClientRig rig(3);
            rig.addTopic("shop.returns", 1);
            rig.perform(StartDemo{}).value();
            rig.world.runFor(age);
            rig.perform(RemoveDemo{}).value();
            rig.world.runFor(3s);
            QCOMPARE(userTopics(rig), std::vector<std::string>{"shop.returns"});
            const cluster::ClusterView view = rig.view();
            QVERIFY(view.groups.empty() && view.clients.empty() && !rig.isDemoRunning());
        }
    }

    void neverTouchesAUsersTopicOfTheSameName() {
        test::ClientRig rig(4, 1);
        rig.addTopic("shop.stock", 1);
        QVERIFY(rig.perform(StartDemo{}).error().message.contains("'shop.stock'"));
        QVERIFY(rig.perform(RemoveDemo{}));
        rig.world.runFor(1s);
        QCOMPARE(userTopics(rig), std::vector<std::string>{"shop.stock"});
    }

    void theSameSeedGivesTheSameRun() {
        const auto traceOf = [](uint64_t seed) {
            test::ClientRig rig(seed);
            rig.perform(StartDemo{}).value();
            rig.world.runFor(2s);
            return rig.world.traceHash();
        };
        QCOMPARE(traceOf(5), traceOf(5));
    }
};

VITRINE_TEST(ShopTest)
#include "shop_test.moc"
