#pragma once

#include "core/events/ages.h"
#include "core/kafka/protocol/messages/metadata_records.h"

// Kafka has no record for `vitrinectl age`, and its tools stop at a record that they do not know. So ages are
// stored as ConfigRecords of a resource type that no request can name.

namespace vitrine::metadata {

protocol::ConfigRecord lastAgeRecord(int64_t id);
protocol::ConfigRecord ageMarksRecord(const TopicPartition& partition, const AgeMarks& marks);

/// These read what those two wrote. They throw `DecodeError`.
int64_t lastAgeIn(const protocol::ConfigRecord& record);
std::pair<int32_t, AgeMarks> ageMarksIn(const protocol::ConfigRecord& record);

/// How much older something counts that a partition's leader stamped with `time`, in milliseconds.
int64_t agedSince(const AgeMarks& marks, Timestamp time);

} // namespace vitrine::metadata
