#include "core/kafka/log/transaction_index.h"

#include "core/base/byte_io.h"
#include "core/kafka/protocol/crc32c.h"

#include <algorithm>

namespace vitrine::log {
namespace {

constexpr int16_t abortedEntryVersion = 0;
constexpr int64_t abortedEntryBytes = 34;

void appendEntry(Bytes& out, const AbortedTransaction& aborted) {
    appendInteger(out, abortedEntryVersion);
    for (const int64_t field : {raw(aborted.producerId), raw(aborted.firstOffset), raw(aborted.lastOffset),
                                raw(aborted.lastStableOffset)}) {
        appendInteger(out, field);
    }
}

} // namespace

void TransactionIndex::open(FileSystem& files, std::string path) {
    files_ = &files;
    path_ = std::move(path);
    entries_.clear();
    file_ = files.exists(path_) ? files.open(path_) : nullptr;
    const Bytes bytes = file_ ? file_->readAll() : Bytes();
    for (ByteReader in(bytes);
         std::ssize(in.rest()) >= abortedEntryBytes && in.integer<int16_t>() == abortedEntryVersion;) {
        const AbortedTransaction entry{ProducerId{in.integer<int64_t>()}, Offset{in.integer<int64_t>()},
                                       Offset{in.integer<int64_t>()}, Offset{in.integer<int64_t>()}};
        if (entry.firstOffset >= entry.lastOffset ||
            (!entries_.empty() && entry.lastOffset <= entries_.back().lastOffset)) {
            break;
        }
        entries_.push_back(entry);
    }
}

void TransactionIndex::add(const AbortedTransaction& aborted) {
    Bytes entry;
    appendEntry(entry, aborted);
    if (!file_) {
        file_ = files_->open(path_);
    }
    file_->append(entry);
    entries_.push_back(aborted);
}

void TransactionIndex::truncateTo(Offset offset) {
    entries_.erase(std::ranges::lower_bound(entries_, offset, {}, &AbortedTransaction::lastOffset),
                   entries_.end());
    if (const int64_t size = std::ssize(entries_) * abortedEntryBytes; file_ && file_->size() > size) {
        file_->truncate(size);
    }
}

bool TransactionIndex::isDamaged() const {
    return file_ && file_->size() != std::ssize(entries_) * abortedEntryBytes;
}

uint32_t TransactionIndex::checksumBelow(Offset offset) const {
    Bytes bytes;
    for (const AbortedTransaction& entry : entries_) {
        if (entry.lastOffset < offset) {
            appendEntry(bytes, entry);
        }
    }
    return protocol::crc32c(bytes);
}

void TransactionIndex::sync() {
    if (file_) {
        file_->sync([] {});
    }
}

} // namespace vitrine::log
