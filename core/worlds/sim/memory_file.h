#pragma once

#include "core/worlds/sim/disk.h"

#include <optional>

namespace vitrine::sim {

class MemoryFile final : public File, public std::enable_shared_from_this<MemoryFile> {
public:
    MemoryFile(Disk& disk, std::string firstPath) : disk_(disk), firstPath_(std::move(firstPath)) {}

    using File::read;
    int64_t size() const override { return static_cast<int64_t>(bytes_.size()); }
    void read(int64_t position, std::span<char> target) const override;
    void append(ByteView bytes) override;
    void truncate(int64_t size) override;
    void sync(Task done) override;

    size_t truncations() const { return cuts_.size(); }
    /// Whether the bytes before `end` have stayed since `truncations` returned `since`.
    bool hasKept(int64_t end, size_t since) const;

private:
    friend class Disk;

    void cutPower(Random& random);

    Disk& disk_;
    std::string firstPath_;
    Bytes bytes_;
    int64_t synced_ = 0;
    std::vector<int64_t> cuts_;
    /// The synced bytes after `synced_`, which a truncation has cut but not yet for good.
    Bytes cutTail_;
};

} // namespace vitrine::sim
