#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

#include <map>

// The names and the small text files of Kafka's log directory.

namespace vitrine::log {

/// Nothing for a name that is not `TOPIC-N`.
std::optional<TopicPartition> parseDirectoryName(std::string_view name);

inline std::string pathIn(const TopicPartition& partition, std::string_view name) {
    return partition.toString().append("/").append(name);
}

/// `00000000000000000042` and the `suffix`.
std::string offsetFileName(Offset offset, std::string_view suffix);
std::optional<Offset> parseOffsetFileName(std::string_view name, std::string_view suffix);

inline constexpr std::string_view topicIdFileName = "partition.metadata";
inline constexpr std::string_view epochsFileName = "leader-epoch-checkpoint";
inline constexpr std::string_view snapshotSuffix = ".snapshot";

/// Empty if the file is missing.
Bytes contentsOf(FileSystem& files, const std::string& path);
/// `lines`, and one more with their checksum.
Bytes sealed(ByteView lines);
/// Nothing if the checksum is missing or wrong.
std::optional<Bytes> unsealed(ByteView text);

/// Nothing if the file is missing or damaged.
std::optional<Uuid> readTopicId(FileSystem& files, const TopicPartition& partition);
Bytes formatTopicId(Uuid id);

inline constexpr auto highWatermarkCheckpoint = "replication-offset-checkpoint";
/// The same with a checksum, since too high a watermark would show records that are not committed.
inline constexpr auto sealedHighWatermarkCheckpoint = "replication-offset-checkpoint.sealed";
inline constexpr auto logStartCheckpoint = "log-start-offset-checkpoint";

using PartitionOffsets = std::map<TopicPartition, Offset>;

/// Empty if the text is damaged.
PartitionOffsets parseOffsetCheckpoint(ByteView text);
/// From the sealed file, or without a sound one from Kafka's.
PartitionOffsets readHighWatermarks(FileSystem& files);
/// The contents, for `FileSystem::replace` or `replaceDurably`.
Bytes formatOffsetCheckpoint(const PartitionOffsets& offsets);

/// What all checkpoint files share: a version, a count, and a line for each entry.
Bytes formatCheckpoint(const std::vector<std::string>& lines);
std::optional<std::vector<std::string>> parseCheckpoint(ByteView text);

} // namespace vitrine::log
