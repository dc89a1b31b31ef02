#pragma once

#include "core/observe/view/applications.h"

namespace vitrine::doctor {

/// How a library spells its settings. The `Confluent` ones and `Kcat` are librdkafka underneath.
enum class Dialect : uint8_t {
    Java,
    BuiltIn,
    Librdkafka,
    Kcat,
    ConfluentPython,
    ConfluentGo,
    ConfluentJavaScript,
    ConfluentDotnet,
    FranzGo,
    Sarama,
    KafkaGo,
    KafkaJs,
    KafkaPython,
    Aiokafka,
};

/// Java's for a library that is unknown, and for null.
Dialect dialectOf(const cluster::Client* client);

enum class Cure : uint8_t {
    /// With idempotence, where the library has that.
    AcksAll,
    Idempotence,
    AutoCommit,
    /// Java's hash of keys.
    Murmur2,
    /// These four take milliseconds.
    PollInterval,
    TransactionTimeout,
    Linger,
    MetadataAge,
};

/// As that client's program would write it. Empty if its library has no such setting.
std::string spell(Cure cure, const cluster::Client* client, int64_t milliseconds = 0);

/// Sets a finding's cure, and its settings.
void prescribe(cluster::Finding& finding, cluster::Phrase advice, Cure cure, const cluster::Client* client,
               int64_t milliseconds = 0);

} // namespace vitrine::doctor
