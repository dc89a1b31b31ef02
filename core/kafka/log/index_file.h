#pragma once

#include "core/env/file_system.h"

#include <functional>
#include <optional>

namespace vitrine::log {

/// A file of fixed-width entries in which both columns rise. It is searched where it lies.
class IndexFile {
public:
    /// In `.index`: a relative offset and a position. In `.timeindex`: a timestamp and a relative offset.
    struct Entry {
        int64_t key = 0;
        int32_t value = 0;
    };

    /// Stands for the first `count` entries. A change to any one of them changes the hash.
    struct Digest {
        size_t count = 0;
        uint64_t hash = 0;

        void add(Entry entry);
        bool operator==(const Digest&) const = default;
    };

    /// Keys are 4 or 8 bytes wide.
    explicit IndexFile(size_t keyWidth) : keyWidth_(keyWidth) {}

    void open(std::shared_ptr<File> file) { file_ = std::move(file); }
    File& file() const { return *file_; }
    /// With the entries that are not committed.
    int64_t bytes() const { return (file_ ? file_->size() : 0) + std::ssize(staged_); }

    size_t count() const { return file_ ? static_cast<size_t>(file_->size()) / width() : 0; }
    Entry at(size_t index) const { return entries(index, index + 1).front(); }
    std::vector<Entry> entries(size_t from, size_t to) const;
    std::optional<Entry> last() const { return count() > 0 ? std::optional(at(count() - 1)) : std::nullopt; }
    /// How many entries at the start satisfy `holds`, which must be false for all the others.
    size_t countWhile(const std::function<bool(Entry)>& holds) const;

    /// Of what was committed, whatever has happened to the file since.
    const Digest& digest() const { return digest_; }
    bool isSound() const { return startsWith(digest_); }
    /// Cuts the file to the entries that `digest` stands for. If it does not have them, it fails and is
    /// emptied.
    bool restore(std::optional<Digest> digest);

    void stage(Entry entry);
    void commit();
    /// Also cuts a torn entry.
    void keep(size_t count);

private:
    size_t width() const { return keyWidth_ + sizeof(Entry::value); }
    Digest digestOfFirst(size_t count) const;
    bool startsWith(const Digest& digest) const;

    size_t keyWidth_;
    std::shared_ptr<File> file_;
    Bytes staged_;
    Digest digest_;
    Digest stagedDigest_;
};

} // namespace vitrine::log
