#include "core/control/workload/app_config.h"
#include "core/kafka/metadata/group_configs.h"
#include "tests/ui/lesson_driver.h"
#include "ui/settings/setting.h"
#include "ui/settings/setting_help.h"
#include "ui/settings/setting_row.h"

#include <QWheelEvent>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using test::Driver;

class SettingsTest : public QObject {
    Q_OBJECT

    static void configure(Driver& driver, const ui::Selection& subject,
                          const QString& control = "configure") {
        driver.window().session().selector.reveal(subject);
        driver.click("inspector/" + control);
    }

    static QStringList listed(const Driver& driver) {
        QStringList names;
        for (const auto* each : driver.find("settings")->findChildren<ui::SettingRow*>()) {
            each->isVisible() ? names.append(each->accessibleName()) : void();
        }
        return names;
    }

    static QString typed(const Driver& driver, const QString& path) {
        return driver.find(path)->property("text").toString();
    }

    static sim::Player::Scene sceneWith(const Settings& settings) {
        sim::Player::Scene scene = ui::Simulation::firstScene();
        scene.spec.settings.insert(settings.begin(), settings.end());
        return scene;
    }

private Q_SLOTS:
    void everySettingWithAnEffectHasHelp() {
        for (const auto table : {metadata::topicConfigs, metadata::brokerConfigs, metadata::groupConfigs(),
                                 metadata::throttleConfigs()}) {
            for (const metadata::ConfigDef& def : table) {
                QVERIFY2(ui::helpOnClusterSetting(def.name).endsWith('.') == def.effective, def.name.data());
            }
        }
        using enum workload::AppKind;
        for (const workload::AppKind kind : {Producer, Consumer, Processor, ShareConsumer}) {
            for (const ui::Setting& setting : ui::SettingLists::ofApp({.kind = kind})) {
                QVERIFY2(setting.help.endsWith('.'), setting.name.c_str());
                workload::AppSpec spec{"app", kind, {{"topic", "in"}}};
                kind == Processor ? void(spec.settings["output.topic"] = "out") : void();
                if (!setting.byDefault.isEmpty()) {
                    spec.settings[setting.name] = setting.byDefault.toStdString();
                }
                QVERIFY2(workload::AppConfig::parse(spec, {}).has_value(), setting.name.c_str());
            }
        }
    }

    void aTopicShowsValuesDefaultsAndSources() {
        test::SimDriver driver(sceneWith({{"log.retention.hours", "48"}}));
        driver.act(Configure{
            "orders", {{"segment.ms", "600000"}, {"preallocate", "true"}, {"retention.ms", std::nullopt}}});
        driver.act(Configure{NodeId{2}, {{"message.max.bytes", "5000"}}});
        driver.play(1s);
        configure(driver, ui::TopicName{"orders"});
        QCOMPARE(listed(driver).first(4),
                 QStringList({"internal.segment.bytes", "segment.ms", "preallocate", "cleanup.policy"}));
        VITRINE_SHOWS("row-segment.ms", "600000 · 10 min · default 604800000 · source: set here");
        VITRINE_SHOWS("row-retention.ms", "172800000 · 2 days · default 604800000 · source: the cluster");
        VITRINE_SHOWS("row-min.insync.replicas", "2 · default 1 · source: the cluster");
        VITRINE_SHOWS("row-retention.bytes", "-1 · no limit · default -1 · source: default");
        VITRINE_SHOWS("row-max.message.bytes", "source: varies by broker");
        VITRINE_SHOWS("row-preallocate", "ignores it");
        driver.type("configureDialog/search", "TOMBSTONE");
        QCOMPARE(listed(driver), QStringList{"delete.retention.ms"});
    }

    void aRefusalIsShownAtItsRowAndNothingIsLost() {
        test::SimDriver driver;
        driver.act(Configure{"orders", {{"segment.ms", "600000"}, {"flush.ms", "7000"}}});
        driver.play(1s);
        configure(driver, ui::TopicName{"orders"});
        driver.type("delete.retention.ms", "soon");
        driver.type("retention.ms", "7200000");
        driver.choose("cleanup.policy", "compact,delete");
        driver.click("row-segment.ms/reset");
        QCOMPARE(typed(driver, "segment.ms"), "604800000");
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(driver.find("compression.type"), &wheel);
        QCoreApplication::sendEvent(driver.find("message.timestamp.type"), &wheel);
        driver.type("configureDialog/search", "flush");
        driver.click("configureDialog/apply");
        VITRINE_SHOWS("row-delete.retention.ms/refusal", "whole number");
        QVERIFY(!driver.find("row-retention.ms/refusal") && !driver.find("configureDialog/note"));
        QCOMPARE(typed(driver, "delete.retention.ms"), "soon");

        driver.type("configureDialog/search", "delete.retention.ms = 1000");
        driver.press("configureDialog/search", Qt::Key_Return);
        QVERIFY(driver.find("configureDialog") && !driver.find("refusal"));
        driver.click("configureDialog/apply");
        VITRINE_AWAIT(!driver.find("configureDialog"));
        driver.play(1s);
        QVERIFY(driver.view().topic("orders")->configs == Settings({{"cleanup.policy", "compact,delete"},
                                                                    {"delete.retention.ms", "1000"},
                                                                    {"flush.ms", "7000"},
                                                                    {"internal.segment.bytes", "16384"},
                                                                    {"retention.ms", "7200000"}}));
    }

    void aBrokerSaysWhatCannotChange() {
        test::SimDriver driver;
        driver.act(SetTiming{Timing::Fast});
        driver.play(1s);
        configure(driver, NodeId{2});
        VITRINE_SHOWS("row-replica.lag.time.max.ms",
                      "6000 · 6 s · default 30000 · source: fast timing · at start only");
        VITRINE_SHOWS("row-min.insync.replicas", "not per broker");
        VITRINE_SHOWS("row-num.io.threads", "ignores it");
        QVERIFY(!driver.find("replica.lag.time.max.ms"));
        driver.type("configureDialog/search", "num.partitions=3");
        driver.press("configureDialog/search", Qt::Key_Return);
        VITRINE_SHOWS("row-num.partitions/refusal", "cannot be changed");
        driver.type("log.retention.ms", "60000");
        driver.click("configureDialog/apply");
        VITRINE_AWAIT(!driver.find("configureDialog"));
        driver.play(1s);
        QVERIFY(driver.view().node(NodeId{2})->registration->configs ==
                Settings({{"log.retention.ms", "60000"}}));
    }

    void aGroupSetsItsOwnWithinTheBrokersBounds() {
        test::SimDriver driver;
        driver.act(AddApp{{"audit", workload::AppKind::Consumer, {{"topic", "orders"}}}});
        driver.play(5s);
        configure(driver, ui::GroupName{"audit"});
        QVERIFY(listed(driver).front().startsWith("consumer."));
        driver.type("consumer.session.timeout.ms", "5");
        driver.click("configureDialog/apply");
        VITRINE_SHOWS("row-consumer.session.timeout.ms/refusal", "at least 45000");
        driver.type("consumer.session.timeout.ms", "50000");
        driver.click("configureDialog/apply");
        VITRINE_AWAIT(!driver.find("configureDialog"));
        driver.play(1s);
        QVERIFY(driver.view().groupConfigs.at("audit") ==
                Settings({{"consumer.session.timeout.ms", "50000"}}));
    }

    void whatIsSetForAllBrokersIsInherited() {
        test::SimDriver driver;
        cluster::ClusterView view = driver.view();
        view.brokerDefaults = {{"log.retention.ms", "5000"}};
        const std::vector<ui::Setting> settings = ui::SettingLists::ofTopic(view, {});
        const auto retention = std::ranges::find(settings, "retention.ms", &ui::Setting::name);
        QCOMPARE(retention->inherited + ' ' + retention->source, "5000 all brokers");
    }

    void aNewTopicTakesItsSettings() {
        test::SimDriver driver;
        driver.trigger("add", "Topic");
        driver.type("createTopicDialog/name", "orders");
        driver.choose("createTopicDialog/cleanup.policy", "compact");
        driver.click("createTopicDialog/create");
        VITRINE_SHOWS("createTopicDialog/note", "orders");
        driver.type("createTopicDialog/name", "latest");
        driver.click("createTopicDialog/create");
        VITRINE_AWAIT(!driver.find("createTopicDialog"));
        driver.play(1s);
        QVERIFY(driver.view().topic("latest")->configs == Settings({{"cleanup.policy", "compact"}}));
    }

    void anApplicationIsRefusedAtTheSettingThatItLacks() {
        test::SimDriver driver;
        driver.trigger("add", "Processor");
        VITRINE_SHOWS("row-acks", "all · default all");
        VITRINE_SHOWS("row-commit", "auto · default auto");
        VITRINE_SHOWS("row-max.poll.interval.ms", "300000 · 5 min");
        driver.click("appDialog/start");
        VITRINE_SHOWS("row-output.topic/refusal", "missing");
    }

    void aLessonsTurnSurvivesATypingMistake() {
        test::LessonDriver driver;
        driver.guide().openFile(
            driver.fileWith("cluster: {topics: [{name: orders, partitions: 1}]}\n"
                            "steps:\n"
                            "  - prompt: Keep orders for an hour.\n"
                            "    show: partitions\n"
                            "    point: {topic: orders}\n"
                            "    configure-topic: {name: orders, settings: {retention.ms: 3600000}}\n"
                            "  - wait: 1s\n"
                            "  - say: Done.\n"));
        driver.arrive();
        driver.click("inspector/configure");
        driver.type("retention.ms", "1h");
        driver.click("configureDialog/apply");
        VITRINE_SHOWS("refusal", "whole number");
        driver.type("retention.ms", "3600001");
        driver.click("configureDialog/apply");
        VITRINE_AWAIT(!driver.find("configureDialog"));
        driver.arrive();
        VITRINE_AWAIT(driver.view().topic("orders")->retentionMs == 3'600'001);
    }

    void anAttachedClusterShowsWhatItTells() {
        Driver other({.brokers = 3, .controllers = 1});
        other.until([&] { return other.text("health").endsWith("Healthy"); });
        other.act(CreateTopic{"orders", 1, 3, {{"retention.ms", "7200000"}}});
        Driver driver({.brokers = 1, .controllers = 1, .combined = true});
        VITRINE_AWAIT(driver.text("health").endsWith("Healthy"));
        driver.window().launcher().attach(QString::fromStdString(other.view().bootstrap()));
        VITRINE_AWAIT(driver.view().topic("orders") && !driver.view().topic("orders")->configs.empty());
        configure(driver, ui::TopicName{"orders"}, "showSettings");
        VITRINE_SHOWS("row-retention.ms", "7200000 · 2 h · default 604800000 · source: set here");
        VITRINE_SHOWS("row-min.insync.replicas", "2 · default 1 · source: the cluster");
        QVERIFY(!driver.text("row-preallocate").contains("ignores"));
        driver.click("configureDialog/cancel");
        configure(driver, NodeId{1}, "showSettings");
        VITRINE_SHOWS("row-broker.session.timeout.ms", "4000 · 4 s · default 9000");
        QVERIFY(!driver.find("configureDialog/apply") && !driver.find("row-log.dirs"));

        driver.click("configureDialog/cancel");
        driver.window().session().worlds.attached()->unlock(true);
        configure(driver, ui::TopicName{"orders"});
        driver.type("segment.ms", "0");
        driver.click("configureDialog/apply");
        VITRINE_SHOWS("row-segment.ms/refusal", "at least 1");
    }
};

VITRINE_TEST(SettingsTest)
#include "settings_test.moc"
