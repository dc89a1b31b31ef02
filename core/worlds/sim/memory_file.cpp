#include "core/worlds/sim/memory_file.h"

#include "core/base/check.h"

#include <algorithm>

namespace vitrine::sim {
namespace {

/// Smaller than a real page, so that even the small files of a simulation have several.
constexpr size_t pageBytes = 512;

} // namespace

void MemoryFile::read(int64_t position, std::span<char> target) const {
    VITRINE_CHECK(position >= 0 && position + std::ssize(target) <= size());
    bytes_.copy(target.data(), target.size(), static_cast<size_t>(position));
}

void MemoryFile::append(ByteView bytes) {
    if (disk_.isFull() && !bytes.empty()) {
        // The page that the file has begun is still its own.
        bytes_ += bytes.substr(
            0, std::min(bytes.size() - 1, (pageBytes - (bytes_.size() % pageBytes)) % pageBytes));
        throw DiskFullError("cannot write: No space left on device");
    }
    bytes_ += bytes;
    if (disk_.onAppend) {
        disk_.onAppend(firstPath_, bytes);
    }
}

void MemoryFile::truncate(int64_t size) {
    VITRINE_CHECK(size >= 0 && size <= this->size());
    if (size < synced_) {
        cutTail_.insert(0, read(size, static_cast<size_t>(synced_ - size)));
        synced_ = size;
    }
    bytes_.resize(static_cast<size_t>(size));
    cuts_.push_back(size);
}

void MemoryFile::sync(Task done) {
    disk_.complete(
        [self = shared_from_this(), end = size(), since = truncations(), done = std::move(done)]() mutable {
            for (const int64_t cut : std::span(self->cuts_).subspan(since)) {
                end = std::min(end, cut);
            }
            self->synced_ = std::max(self->synced_, end);
            self->cutTail_.clear();
            done();
        });
}

bool MemoryFile::hasKept(int64_t end, size_t since) const {
    return std::ranges::all_of(std::span(cuts_).subspan(since), [&](int64_t cut) { return cut >= end; });
}

void MemoryFile::cutPower(Random& random) {
    const auto safe = static_cast<size_t>(synced_);
    cuts_.push_back(synced_);
    if (!cutTail_.empty() && random.chance(0.5)) {
        bytes_.resize(safe);
        bytes_ += cutTail_;
    } else {
        if (random.chance(0.6)) {
            bytes_.resize(
                static_cast<size_t>(random.chance(0.3) ? synced_ : random.between(synced_, size())));
        }
        const double damage = random.chance(0.4) ? 0 : 0.3;
        for (size_t at = safe; at < bytes_.size(); at += pageBytes - (at % pageBytes)) {
            const auto page =
                std::span(bytes_).subspan(at, std::min(pageBytes - (at % pageBytes), bytes_.size() - at));
            if (random.chance(damage)) {
                const bool garbled = random.chance(0.5);
                std::ranges::generate(page,
                                      [&] { return garbled ? static_cast<char>(random.next()) : '\0'; });
            }
        }
    }
    cutTail_.clear();
    synced_ = size();
}

} // namespace vitrine::sim
