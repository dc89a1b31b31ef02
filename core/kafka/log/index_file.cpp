#include "core/kafka/log/index_file.h"

#include "core/base/byte_io.h"

namespace vitrine::log {

void IndexFile::Digest::add(Entry entry) {
    constexpr uint64_t odd = 0x9e3779b97f4a7c15;
    hash = ((hash + static_cast<uint64_t>(entry.key)) * odd + static_cast<uint64_t>(entry.value)) * odd;
    ++count;
}

std::vector<IndexFile::Entry> IndexFile::entries(size_t from, size_t to) const {
    std::vector<Entry> found(to - from);
    const Bytes bytes =
        found.empty() ? Bytes() : file_->read(static_cast<int64_t>(from * width()), found.size() * width());
    ByteReader in(bytes);
    for (Entry& entry : found) {
        entry.key = keyWidth_ == sizeof(int64_t) ? in.integer<int64_t>() : in.integer<int32_t>();
        entry.value = in.integer<int32_t>();
    }
    return found;
}

IndexFile::Digest IndexFile::digestOfFirst(size_t count) const {
    Digest digest;
    for (const Entry entry : entries(0, count)) {
        digest.add(entry);
    }
    return digest;
}

bool IndexFile::startsWith(const Digest& digest) const {
    return digest.count <= count() && digestOfFirst(digest.count) == digest;
}

bool IndexFile::restore(std::optional<Digest> digest) {
    const bool holds = digest && startsWith(*digest);
    digest_ = holds ? *digest : Digest();
    keep(digest_.count);
    return holds;
}

size_t IndexFile::countWhile(const std::function<bool(Entry)>& holds) const {
    size_t low = 0;
    size_t high = count();
    // Most searches end at the tail, so that is probed first.
    for (size_t probe = high - 1; low < high; probe = low + (high - low) / 2) {
        if (holds(at(probe))) {
            low = probe + 1;
        } else {
            high = probe;
        }
    }
    return low;
}

void IndexFile::stage(Entry entry) {
    if (keyWidth_ == sizeof(int64_t)) {
        appendInteger(staged_, entry.key);
    } else {
        appendInteger(staged_, static_cast<int32_t>(entry.key));
    }
    appendInteger(staged_, entry.value);
    stagedDigest_.add(entry);
}

void IndexFile::commit() {
    if (!staged_.empty()) {
        file_->append(std::exchange(staged_, {}));
        digest_ = stagedDigest_;
    }
}

void IndexFile::keep(size_t count) {
    const auto size = static_cast<int64_t>(count * width());
    if (size < file_->size()) {
        file_->truncate(size);
    }
    stagedDigest_ = digest_ = count == digest_.count ? digest_ : digestOfFirst(count);
}

} // namespace vitrine::log
