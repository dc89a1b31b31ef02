#include "core/observe/doctor/cures.h"

#include "core/base/text.h"

#include <array>

namespace vitrine::doctor {

namespace {

/// One for each `Cure`, in their order. `%1` stands for the milliseconds.
using Spellings = std::array<std::string_view, raw(Cure::MetadataAge) + 1>;

constexpr Spellings javaSpellings{"acks=all, enable.idempotence=true",
                                  "acks=all, enable.idempotence=true",
                                  "enable.auto.commit=true",
                                  "",
                                  "max.poll.interval.ms=%1",
                                  "transaction.timeout.ms=%1",
                                  "linger.ms=%1",
                                  "metadata.max.age.ms=%1"};

constexpr Spellings builtInSpellings{
    "acks=all, enable.idempotence=true", "acks=all, enable.idempotence=true", "commit=after", "",
    "max.poll.interval.ms=%1",           "transaction.timeout.ms=%1",         "linger.ms=%1", ""};

constexpr Spellings librdkafkaSpellings{"acks=all, enable.idempotence=true",
                                        "acks=all, enable.idempotence=true",
                                        "enable.auto.commit=true",
                                        "partitioner=murmur2_random",
                                        "max.poll.interval.ms=%1",
                                        "transaction.timeout.ms=%1",
                                        "linger.ms=%1",
                                        "topic.metadata.refresh.interval.ms=%1"};

constexpr Spellings franzSpellings{"kgo.RequiredAcks(kgo.AllISRAcks())",
                                   "kgo.DisableIdempotentWrite()",
                                   "kgo.DisableAutoCommit()",
                                   "kgo.RecordPartitioner(kgo.StickyKeyPartitioner(nil))",
                                   "kgo.RebalanceTimeout(%1 * time.Millisecond)",
                                   "kgo.TransactionTimeout(%1 * time.Millisecond)",
                                   "kgo.ProducerLinger(%1 * time.Millisecond)",
                                   "kgo.MetadataMaxAge(%1 * time.Millisecond)"};

constexpr std::string_view safeSarama = "config.Producer.RequiredAcks = sarama.WaitForAll; "
                                        "config.Producer.Idempotent = true; config.Net.MaxOpenRequests = 1";
constexpr Spellings saramaSpellings{safeSarama,
                                    safeSarama,
                                    "session.MarkMessage(message, \"\")",
                                    "",
                                    "config.Consumer.Group.Rebalance.Timeout = %1 * time.Millisecond",
                                    "config.Producer.Transaction.Timeout = %1 * time.Millisecond",
                                    "config.Producer.Flush.Frequency = %1 * time.Millisecond",
                                    "config.Metadata.RefreshFrequency = %1 * time.Millisecond"};

constexpr Spellings kafkaGoSpellings{
    "RequiredAcks: kafka.RequireAll",          "",
    "reader.CommitMessages(ctx, message)",     "Balancer: kafka.Murmur2Balancer{}",
    "RebalanceTimeout: %1 * time.Millisecond", "",
    "BatchTimeout: %1 * time.Millisecond",     "WatchPartitionChanges: true"};

constexpr Spellings kafkaJsSpellings{"producer({ idempotent: true }), send({ acks: -1 })",
                                     "producer({ idempotent: true }), send({ acks: -1 })",
                                     "run({ autoCommit: true })",
                                     "createPartitioner: Partitioners.DefaultPartitioner",
                                     "sessionTimeout: %1, rebalanceTimeout: %1",
                                     "transactionTimeout: %1",
                                     "",
                                     "metadataMaxAge: %1"};

/// Of aiokafka, and of kafka-python from 2.2 on.
constexpr Spellings pythonSpellings{"acks=\"all\", enable_idempotence=True",
                                    "acks=\"all\", enable_idempotence=True",
                                    "enable_auto_commit=True",
                                    "",
                                    "max_poll_interval_ms=%1",
                                    "transaction_timeout_ms=%1",
                                    "linger_ms=%1",
                                    "metadata_max_age_ms=%1"};

const Spellings& spellingsOf(Dialect dialect) {
    switch (dialect) {
    case Dialect::Java:
        return javaSpellings;
    case Dialect::BuiltIn:
        return builtInSpellings;
    case Dialect::FranzGo:
        return franzSpellings;
    case Dialect::Sarama:
        return saramaSpellings;
    case Dialect::KafkaGo:
        return kafkaGoSpellings;
    case Dialect::KafkaJs:
        return kafkaJsSpellings;
    case Dialect::KafkaPython:
    case Dialect::Aiokafka:
        return pythonSpellings;
    default:
        return librdkafkaSpellings;
    }
}

/// `enable.auto.commit` becomes `EnableAutoCommit`.
std::string pascalCase(std::string_view name) {
    std::string joined;
    for (const std::string_view word : split(name, "._")) {
        joined += static_cast<char>(word.front() - 'a' + 'A');
        joined += word.substr(1);
    }
    return joined;
}

/// One of librdkafka's `name=value`, in the language of a binding.
std::string inBinding(Dialect dialect, std::string_view setting) {
    const std::string_view name = setting.substr(0, setting.find('='));
    const std::string_view value = setting.substr(name.size() + 1);
    const bool isWord = value != "true" && !parseInteger(value);
    if (dialect == Dialect::Kcat) {
        return fmt::format("-X {}", setting);
    }
    if (dialect == Dialect::ConfluentDotnet) {
        return isWord ? fmt::format("{0} = {0}.{1}", pascalCase(name), pascalCase(value))
                      : fmt::format("{} = {}", pascalCase(name), value);
    }
    // Its types take only a number here.
    if (dialect == Dialect::ConfluentJavaScript && name == "acks") {
        return "\"acks\": -1";
    }
    if (isWord) {
        return fmt::format(R"("{}": "{}")", name, value);
    }
    return fmt::format(R"("{}": {})", name,
                       dialect == Dialect::ConfluentPython && value == "true" ? "True" : value);
}

bool predatesIdempotence(const cluster::Client& kafkaPython) {
    const auto parts = split(kafkaPython.libraryVersion, ".");
    return parts.size() < 2 ||
           std::pair(parseInteger(parts[0]).value_or(0), parseInteger(parts[1]).value_or(0)) <
               std::pair<int64_t, int64_t>(2, 2);
}

} // namespace

Dialect dialectOf(const cluster::Client* client) {
    // A binding's name may hold another library's, so it comes first.
    constexpr auto names = std::to_array<std::pair<std::string_view, Dialect>>({
        {"confluent-kafka-python", Dialect::ConfluentPython},
        {"confluent-kafka-go", Dialect::ConfluentGo},
        {"confluent-kafka-javascript", Dialect::ConfluentJavaScript},
        {"node-rdkafka", Dialect::ConfluentJavaScript},
        {"confluent-kafka-dotnet", Dialect::ConfluentDotnet},
        {"rdkafka", Dialect::Librdkafka},
        {"kgo", Dialect::FranzGo},
        {"sarama", Dialect::Sarama},
        {"kafka-go", Dialect::KafkaGo},
        {"kafkajs", Dialect::KafkaJs},
        {"aiokafka", Dialect::Aiokafka},
        {"kafka-python", Dialect::KafkaPython},
    });
    if (client == nullptr) {
        return Dialect::Java;
    }
    if (client->process.kind == cluster::ClientProcess::Kind::BuiltIn) {
        return Dialect::BuiltIn;
    }
    for (const auto& [name, dialect] : names) {
        if (client->library.contains(name)) {
            return dialect == Dialect::Librdkafka && client->process.command.starts_with("kcat")
                       ? Dialect::Kcat
                       : dialect;
        }
    }
    return Dialect::Java;
}

std::string spell(Cure cure, const cluster::Client* client, int64_t milliseconds) {
    const Dialect dialect = dialectOf(client);
    if (dialect == Dialect::KafkaPython && cure <= Cure::Idempotence && predatesIdempotence(*client)) {
        return cure == Cure::AcksAll ? "acks=\"all\"" : "";
    }
    std::string settings =
        cluster::fillIn(spellingsOf(dialect).at(raw(cure)), {std::to_string(milliseconds)});
    if (dialect < Dialect::Kcat || dialect > Dialect::ConfluentDotnet) {
        return settings;
    }
    std::vector<std::string> spelled;
    for (const std::string_view setting : split(settings, ",")) {
        spelled.push_back(inBinding(dialect, setting));
    }
    return fmt::format("{}", fmt::join(spelled, dialect == Dialect::Kcat ? " " : ", "));
}

void prescribe(cluster::Finding& finding, cluster::Phrase advice, Cure cure, const cluster::Client* client,
               int64_t milliseconds) {
    // In franz-go these two are on, unless an option turns them off.
    const bool isOption =
        dialectOf(client) == Dialect::FranzGo && (cure == Cure::Idempotence || cure == Cure::AutoCommit);
    finding.cure =
        isOption ? cluster::phrase("Events", "Remove this option from the client.") : std::move(advice);
    finding.cureSettings = spell(cure, client, milliseconds);
}

} // namespace vitrine::doctor
