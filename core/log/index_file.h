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

    /// Keys are 4 or 8 bytes wide.
    explicit IndexFile(size_t keyWidth) : keyWidth_(keyWidth) {}

    void open(std::shared_ptr<File> file) { file_ = std::move(file); }
    File& file() const { return *file_; }
    /// With the entries that are not committed.
    int64_t bytes() const { return (file_ ? file_->size() : 0) + std::ssize(staged_); }

    size_t count() const { return file_ ? static_cast<size_t>(file_->size()) / width() : 0; }
    Entry at(size_t index) const;
    std::optional<Entry> last() const { return count() > 0 ? std::optional(at(count() - 1)) : std::nullopt; }
    /// How many entries at the start satisfy `holds`, which must be false for all the others.
    size_t countWhile(const std::function<bool(Entry)>& holds) const;

    void stage(Entry entry);
    void commit();
    /// Also cuts a torn entry.
    void keep(size_t count);

private:
    size_t width() const { return keyWidth_ + sizeof(Entry::value); }

    size_t keyWidth_;
    std::shared_ptr<File> file_;
    Bytes staged_;
};

} // namespace vitrine::log
