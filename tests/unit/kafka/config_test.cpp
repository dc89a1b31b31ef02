#include "core/kafka/metadata/config.h"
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
        for (const auto table : {metadata::brokerConfigs, metadata::topicConfigs}) {
            QVERIFY(std::ranges::is_sorted(table, {}, &metadata::ConfigDef::name));
            for (const metadata::ConfigDef& def : table) {
                const std::string name(def.name);
                QVERIFY2(!def.defaultValue ||
                             metadata::validateSettings({{name, std::string(*def.defaultValue)}}),
                         name.c_str());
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
        QVERIFY(refusal("min.cleanable.dirty.ratio", "nan").contains("at least 0"));
    }

    void aSettingWithoutEffectIsAcceptedWithAWarning() {
        const auto warnings =
            metadata::validateSettings({{"num.io.threads", "4"}, {"num.partitions", " 4 "}}).value();
        QCOMPARE(warnings, std::vector<std::string>{"num.io.threads has no effect in Vitrine."});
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
