#pragma once

#include "core/kafka/log/epoch_cache.h"
#include "core/kafka/log/index_file.h"

#include <map>

namespace vitrine::log {

inline constexpr std::string_view manifestFileName = "log-manifest";

struct IndexDigests {
    IndexFile::Digest offsets;
    IndexFile::Digest times;
    bool operator==(const IndexDigests&) const = default;
};

/// All that Kafka's files store about a log without a checksum, stored again with one. Where the two
/// disagree, it is thus known which is damaged.
struct Manifest {
    Uuid topicId;
    Offset logStart{};
    EpochCache epochs;
    /// By base offset.
    std::map<Offset, IndexDigests> segments;

    /// Nothing if the file is missing or damaged.
    static std::optional<Manifest> read(FileSystem& files, const TopicPartition& partition);
    Bytes format() const;
};

} // namespace vitrine::log
