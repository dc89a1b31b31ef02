#include "core/kafka/metadata/group_configs.h"
#include "tests/support/test.h"

using namespace vitrine;

template <typename Key, const char* Name>
concept Compiles = requires { typename std::bool_constant<!Key(Name).name.empty()>; };
constexpr char rightName[] = "log.retention.ms";    // NOLINT(*-c-arrays)
constexpr char misspeltName[] = "log.retension.ms"; // NOLINT(*-c-arrays)
static_assert(Compiles<metadata::BrokerKey, rightName>);
static_assert(!Compiles<metadata::BrokerKey, misspeltName> && !Compiles<metadata::TopicKey, rightName>);

class ConfigTest : public QObject {
    Q_OBJECT

    static std::string refusal(const std::string& name, const std::string& value) {
        return metadata::validateSettings({{name, value}}).error().message;
    }

private Q_SLOTS:
    void theTablesAreSortedAndTheirDefaultsValid() {
        for (const auto table : {metadata::brokerConfigs, metadata::topicConfigs, metadata::groupConfigs()}) {
            QVERIFY(std::ranges::is_sorted(table, {}, &metadata::ConfigDef::name));
            for (const metadata::ConfigDef& def : table) {
                const std::string name(def.name);
                QVERIFY2(!def.defaultValue || metadata::validateValue(def, *def.defaultValue), name.c_str());
            }
        }
    }

    void withNothingSetATopicHasKafkasDefaults() {
        const metadata::Config config({}, Timing::Kafka);
        for (const metadata::ConfigDef& def : metadata::topicConfigs) {
            QCOMPARE(config.ofTopic({}, def).inTopicUnits().value_or("null"),
                     std::string(def.defaultValue.value_or("null")));
        }
    }

    void aWrongSettingNamesItsCure() {
        QCOMPARE(refusal("num.partition", "3"),
                 std::string("Unknown setting num.partition. Did you mean num.partitions?"));
        QVERIFY(refusal("zzz", "3").contains("one of Kafka's broker or topic settings"));
        QVERIFY(refusal("num.partitions", "0").ends_with("it must be at least 1."));
        QVERIFY(refusal("num.partitions", "3000000000").ends_with("32 bits."));
        QVERIFY(refusal("auto.create.topics.enable", "yes").ends_with("true or false."));
        QVERIFY(refusal("cleanup.policy", "delete,compress").ends_with("one of: compact, delete."));
        QVERIFY(refusal("compression.type", "zip").contains("one of: uncompressed, zstd, lz4"));
        QVERIFY(!metadata::validateTopicConfigs(
            {{"min.compaction.lag.ms", "9"}, {"max.compaction.lag.ms", "5"}}));
        QVERIFY(refusal("min.cleanable.dirty.ratio", "nan").contains("must be a number"));
        QVERIFY(refusal("compression.gzip.level", "0").ends_with("-1, or from 1 to 9."));
        QVERIFY(refusal("leader.replication.throttled.replicas", "0:1,*").contains("pairs of a partition"));
        QVERIFY(refusal("replica.selector.class", "Mine").contains(metadata::rackAwareSelector));
        QCOMPARE(refusal("group.share.record.lock.duration.ms", "2000"),
                 "group.share.min.record.lock.duration.ms (15000) must not be above "
                 "group.share.record.lock.duration.ms (2000).");
        QVERIFY(!metadata::validateTopicConfigs({{"remote.storage.enable", "true"}}));
    }

    void aSettingWithoutEffectIsAcceptedWithAWarning() {
        const auto warnings =
            metadata::validateSettings({{"num.io.threads", "4"}, {"num.partitions", " 4 "}}).value();
        QCOMPARE(warnings, std::vector<std::string>{"num.io.threads has no effect in Vitrine."});
    }

    void whatAnEarlierVersionStoredStaysValid() {
        const Settings stored{{"group.consumer.session.timeout.ms", "6000"},
                              {"group.share.enable", "true"},
                              {"compression.gzip.level", "0"},
                              {"log.cleanup.policy", "delete,"},
                              {"num.replica.fetchers", "0"}};
        QVERIFY(!metadata::validateSettings(stored));
        QVERIFY(metadata::validateChangedSettings(stored, stored));
        Settings more = stored;
        more["num.partitions"] = "4";
        QVERIFY(metadata::validateChangedSettings(more, stored));
        more["group.consumer.session.timeout.ms"] = "7000";
        QVERIFY(!metadata::validateChangedSettings(more, stored));
        const Settings broken{{"offsets.topic.num.partitions", "0"}};
        QVERIFY(!metadata::validateChangedSettings(broken, broken));
    }

    void aRunningBrokerTakesOnlyWhatKafkaWould() {
        const metadata::Config config({}, Timing::Fast);
        QVERIFY(
            config.validateDynamic({{"leader.replication.throttled.rate", "1000"}, {"plug.in", "x"}}, true));
        QVERIFY(config.validateDynamic({{"listener.name.a.ssl.key.password", "x"}}, true));
        for (const Settings& refused :
             std::vector<Settings>{{{"leader.replication.throttled.rate", "-1"}},
                                   {{"num.partitions", "2"}},
                                   {{"num.io.threads", "17"}},
                                   {{"log.retention.ms", "0"}},
                                   {{"group.share.assignment.interval.ms", "15001"}},
                                   {{"listener.name.a.ssl.key.password", "x"}}}) {
            QCOMPARE(config.validateDynamic(refused, false).error().code, ErrorCode::InvalidRequest);
        }
    }

    void aGroupStaysWithinItsBrokersBounds() {
        const metadata::Config strict({}, Timing::Kafka);
        const metadata::Config lax({{"group.share.min.record.lock.duration.ms", "1000"},
                                    {"group.streams.max.standby.replicas", "5"}},
                                   Timing::Fast);
        const Settings own{{"share.record.lock.duration.ms", "2000"}, {"streams.num.standby.replicas", "4"}};
        QVERIFY(metadata::validateGroupConfigs(own, lax));
        QCOMPARE(metadata::validateGroupConfigs(own, strict).error().message,
                 "share.record.lock.duration.ms must be at least 15000, the brokers' "
                 "group.share.min.record.lock.duration.ms.");
        QCOMPARE(groupConfigOf(lax, own, "share.record.lock.duration.ms").number(), 2000);
        QCOMPARE(groupConfigOf(strict, own, "share.record.lock.duration.ms").number(), 15000);
        QCOMPARE(groupConfigOf(strict, own, "streams.num.standby.replicas").number(), 2);
        QCOMPARE(groupConfigOf(lax, own, "share.heartbeat.interval.ms").number(), 500);
        QCOMPARE(groupConfigOf(lax, own, "share.auto.offset.reset").text(), "latest");
    }

    void lengthsOfTimeAreReadAsJavaDoes() {
        QVERIFY(metadata::parseIsoDuration("P1DT2H3M4.5S") == Duration(26h + 3min + 4500ms));
        QVERIFY(metadata::parseIsoDuration("pt1h-30m") == Duration(30min));
        QVERIFY(metadata::parseIsoDuration("P999999999D") == Duration(std::chrono::years(100)));
        for (const char* wrong :
             {"", "P", "PT", "P1DT", "1H", "P1H", "PT1M1H", "PT1.5M", "-PT1S", "PT1", "P1W"}) {
            QVERIFY2(!metadata::parseIsoDuration(wrong), wrong);
        }
    }

    void whatTheUserSetWinsOverTheTiming() {
        metadata::Config config({{"broker.session.timeout.ms", "7000"}, {"log.retention.minutes", "-1"}},
                                Timing::Fast);
        QCOMPARE(config["broker.session.timeout.ms"].number(), 7000);
        QCOMPARE(config["group.initial.rebalance.delay.ms"].number(), 0);
        config.setTiming(Timing::Kafka);
        QCOMPARE(config["group.initial.rebalance.delay.ms"].number(), 3000);
        QCOMPARE(config.ofTopic({}, "retention.ms").number(), -1);
    }
};

VITRINE_TEST(ConfigTest)
#include "config_test.moc"
