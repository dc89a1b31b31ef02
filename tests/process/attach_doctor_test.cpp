#include "core/worlds/attach/attached_cluster.h"
#include "core/worlds/live/blocking_cluster.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using workload::AppKind;

/// The doctor on a cluster that it knows only through Kafka's protocol.
class AttachDoctorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFindsWhatTheProtocolAllows() {
        test::Sandbox sandbox;
        sandbox.up({"--brokers", "2", "--controllers", "1"});
        live::BlockingCluster own(live::LiveCluster::join(sandbox.directory().toStdString()).value());
        const auto add = [&](const std::string& name, AppKind kind, Settings settings) {
            own.perform(AddApp{{name, kind, std::move(settings)}}).value();
        };
        own.perform(CreateTopic{"orders", 1, 2}).value();
        own.perform(CreateTopic{"frail", 1, 1}).value();
        own.perform(SendRecord{.topic = "orders", .value = "first"}).value();
        own.perform(SendRecord{.topic = "frail", .value = "first"}).value();
        for (const std::string name : {"shipping-1", "shipping-2"}) {
            add(name, AppKind::Consumer,
                {{"topic", "orders"}, {"group.id", "shipping"}, {"isolation.level", "read_committed"}});
        }
        add("audit-1", AppKind::Consumer,
            {{"topic", "orders"}, {"group.id", "audit"}, {"group.protocol", "consumer"}});
        add("audit-2", AppKind::Consumer,
            {{"topic", "frail"}, {"group.id", "audit"}, {"group.protocol", "consumer"}});
        add("importer", AppKind::Producer,
            {{"topic", "orders"},
             {"transactional.id", "import-1"},
             {"transaction.records", "10000"},
             {"transaction.timeout.ms", "600000"}});

        own.perform(CreateTopic{"clicks", 3, 2}).value();
        add("site", AppKind::Producer,
            {{"topic", "clicks"}, {"records.per.second", "100"}, {"keys", "1"}, {"linger.ms", "200"}});
        add("slow", AppKind::Consumer,
            {{"topic", "clicks"}, {"processing.ms", "50"}, {"max.poll.records", "10"}, {"commit", "after"}});
        add("forgetful", AppKind::Consumer, {{"topic", "clicks"}, {"auto.commit.interval.ms", "3600000"}});

        const auto attached =
            attach::AttachedCluster::open(attach::Target::of({{"bootstrap.servers", sandbox.bootstrap()}}))
                .value();
        QStringList found;
        QString story;
        const QStringList expected{"weak_topic frail",      "blocked_by_transaction shipping",
                                   "lag_growing slow",      "never_commits forgetful",
                                   "idle_members shipping", "mixed_subscriptions audit",
                                   "hot_partition clicks"};
        test::eventually([&] {
            found.clear();
            const doctor::Answer answer = live::askAndWait(*attached, {doctor::Diagnose()}).value();
            for (const cluster::Finding& each : answer.applications.findings) {
                found << QString::fromStdString(each.code + ' ' +
                                                (each.group.empty() ? each.topic : each.group));
                story +=
                    each.code == "blocked_by_transaction" ? QString::fromStdString(toText(each.why)) : "";
            }
            return found == expected;
        });
        QCOMPARE(found, expected);
        VITRINE_CONTAINS(story, "The transaction import-1 has been open for at least 1");

        const auto refused = live::askAndWait(*attached, {clients::RequestFilter()});
        QVERIFY(!refused && refused.error().message.contains("Only a Vitrine cluster"));
    }
};

VITRINE_TEST(AttachDoctorTest)
#include "attach_doctor_test.moc"
