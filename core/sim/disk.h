#pragma once

#include "core/env/file_system.h"

#include <map>

namespace vitrine::sim {

class MemoryFile;

/// A file system in memory, which outlives the processes that use it.
class Disk final : public FileSystem {
public:
    /// Runs the completion of a sync later, in order. Set by the process that has the disk.
    Callback<Task> complete;

    std::shared_ptr<File> open(const std::string& path) override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& directory) const override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& path) override;
    void syncDirectory(const std::string& directory, Task done) override;

    /// Drops what was never synced from every file.
    void cutPower();
    /// Damages a file, as no process could.
    void overwrite(const std::string& path, int64_t position, ByteView bytes);
    int64_t bytesUsed() const;

private:
    /// The file at `path`, or all below it.
    std::vector<std::string> pathsAt(const std::string& path) const;

    std::map<std::string, std::shared_ptr<MemoryFile>> files_;
};

class MemoryFile final : public File, public std::enable_shared_from_this<MemoryFile> {
public:
    explicit MemoryFile(Disk& disk) : disk_(disk) {}

    int64_t size() const override { return static_cast<int64_t>(bytes_.size()); }
    void read(int64_t position, std::span<char> target) const override;
    void append(ByteView bytes) override { bytes_ += bytes; }
    void truncate(int64_t size) override;
    void sync(Task done) override;

    size_t truncations() const { return cuts_.size(); }
    /// Whether the bytes before `end` have stayed since `truncations` returned `since`.
    bool hasKept(int64_t end, size_t since) const;

private:
    friend class Disk;

    Disk& disk_;
    Bytes bytes_;
    int64_t synced_ = 0;
    std::vector<int64_t> cuts_;
};

} // namespace vitrine::sim
