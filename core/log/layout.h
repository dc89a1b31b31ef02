#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

#include <map>

// The names and the small text files of Kafka's log directory.

namespace vitrine::log {

/// Nothing for a name that is not `TOPIC-N`.
std::optional<TopicPartition> parseDirectoryName(std::string_view name);

/// `00000000000000000042` and the `suffix`.
std::string offsetFileName(Offset offset, std::string_view suffix);
std::optional<Offset> parseOffsetFileName(std::string_view name, std::string_view suffix);

inline constexpr std::string_view topicIdFileName = "partition.metadata";
inline constexpr std::string_view snapshotSuffix = ".snapshot";

/// Nothing if the file is missing or damaged.
std::optional<Uuid> readTopicId(FileSystem& files, const TopicPartition& partition);
void writeTopicId(FileSystem& files, const TopicPartition& partition, Uuid id);
/// It has segments, but no snapshot vouches for any of them.
bool lacksRecoveryPoint(FileSystem& files, const TopicPartition& partition);

inline constexpr auto highWatermarkCheckpoint = "replication-offset-checkpoint";
inline constexpr auto recoveryPointCheckpoint = "recovery-point-offset-checkpoint";
inline constexpr auto logStartCheckpoint = "log-start-offset-checkpoint";

using PartitionOffsets = std::map<TopicPartition, Offset>;

/// Empty if the file is missing or damaged.
PartitionOffsets readOffsetCheckpoint(FileSystem& files, const std::string& path);
/// The contents, for `FileSystem::replace` or `replaceDurably`.
Bytes formatOffsetCheckpoint(const PartitionOffsets& offsets);

/// What all checkpoint files share: a version, a count, and a line for each entry.
Bytes formatCheckpoint(const std::vector<std::string>& lines);
std::optional<std::vector<std::string>> readCheckpoint(FileSystem& files, const std::string& path);

} // namespace vitrine::log
