#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

namespace vitrine::log {

/// A directory for what cannot stay in a log, but that nobody asked to delete. No node looks into it again.
/// It is made on first use.
class Stray {
public:
    Stray(FileSystem& files, TopicPartition partition) : files_(files), partition_(std::move(partition)) {}

    /// Empty until something is kept.
    const std::string& directory() const { return directory_; }
    int64_t bytes() const { return bytes_; }

    /// Takes the partition's whole directory.
    void keepAll();
    /// Takes one file of that directory, unless it is missing or empty.
    void keep(const std::string& path);
    /// Copies a segment from `position` on, under the name of `offset`.
    void keepTail(const File& segment, int64_t position, Offset offset);

private:
    const std::string& claim();

    FileSystem& files_;
    TopicPartition partition_;
    std::string directory_;
    int64_t bytes_ = 0;
};

} // namespace vitrine::log
