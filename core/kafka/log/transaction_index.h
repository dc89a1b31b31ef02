#pragma once

#include "core/base/ids.h"
#include "core/env/file_system.h"

#include <map>

namespace vitrine::log {

struct AbortedTransaction {
    ProducerId producerId{};
    Offset firstOffset{};
    /// Of its marker.
    Offset lastOffset{};
    /// Every transaction that began below it had ended by then.
    Offset lastStableOffset{};
    bool operator==(const AbortedTransaction&) const = default;
};

/// By base offset, for each segment with aborted transactions. Producer snapshots store these, since an index
/// that had lost entries unnoticed would let aborted records pass as committed.
using IndexChecksums = std::map<Offset, uint32_t>;

/// A segment's `.txnindex`: the transactions whose abort markers it holds, in the order of those markers.
/// Most segments have none, and then no file.
class TransactionIndex {
public:
    const std::vector<AbortedTransaction>& entries() const { return entries_; }

    /// Reads the file if it exists, up to the first entry that cannot be right.
    void open(FileSystem& files, std::string path);
    void add(const AbortedTransaction& aborted);
    /// Drops the entries with markers from `offset` on.
    void truncateTo(Offset offset);
    /// Whether the file holds more than could be read.
    bool isDamaged() const;
    /// Of the entries with markers below `offset`.
    uint32_t checksumBelow(Offset offset) const;
    void sync();

private:
    FileSystem* files_ = nullptr;
    std::string path_;
    std::shared_ptr<File> file_;
    std::vector<AbortedTransaction> entries_;
};

} // namespace vitrine::log
