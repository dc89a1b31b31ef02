#include "core/sim/disk.h"

#include "core/base/check.h"

#include <algorithm>
#include <set>

namespace vitrine::sim {

void MemoryFile::read(int64_t position, std::span<char> target) const {
    VITRINE_CHECK(position >= 0 && position + std::ssize(target) <= size());
    bytes_.copy(target.data(), target.size(), static_cast<size_t>(position));
}

void MemoryFile::truncate(int64_t size) {
    VITRINE_CHECK(size >= 0 && size <= this->size());
    bytes_.resize(static_cast<size_t>(size));
    synced_ = std::min(synced_, size);
    cuts_.push_back(size);
}

void MemoryFile::sync(Task done) {
    disk_.complete(
        [self = shared_from_this(), end = size(), since = truncations(), done = std::move(done)]() mutable {
            for (const int64_t cut : std::span(self->cuts_).subspan(since)) {
                end = std::min(end, cut);
            }
            self->synced_ = std::max(self->synced_, end);
            done();
        });
}

bool MemoryFile::hasKept(int64_t end, size_t since) const {
    return std::ranges::all_of(std::span(cuts_).subspan(since), [&](int64_t cut) { return cut >= end; });
}

std::shared_ptr<File> Disk::open(const std::string& path) {
    auto& file = files_[path];
    if (!file) {
        file = std::make_shared<MemoryFile>(*this);
    }
    return file;
}

std::vector<std::string> Disk::pathsAt(const std::string& path) const {
    if (files_.contains(path)) {
        return {path};
    }
    const std::string prefix = path.empty() ? "" : path + "/";
    std::vector<std::string> paths;
    for (auto at = files_.lower_bound(prefix); at != files_.end() && at->first.starts_with(prefix); ++at) {
        paths.push_back(at->first);
    }
    return paths;
}

bool Disk::exists(const std::string& path) const {
    return !pathsAt(path).empty();
}

std::vector<std::string> Disk::list(const std::string& directory) const {
    const size_t start = directory.empty() ? 0 : directory.size() + 1;
    std::set<std::string> names;
    for (const std::string& path : pathsAt(directory)) {
        if (path != directory) {
            names.insert(path.substr(start, path.find('/', start) - start));
        }
    }
    return {names.begin(), names.end()};
}

void Disk::rename(const std::string& from, const std::string& to) {
    const auto paths = pathsAt(from);
    if (paths.empty()) {
        throw StorageError("cannot rename " + from + ": no such file");
    }
    for (const std::string& path : paths) {
        auto moved = files_.extract(path);
        files_[to + path.substr(from.size())] = std::move(moved.mapped());
    }
}

void Disk::remove(const std::string& path) {
    for (const std::string& found : pathsAt(path)) {
        files_.erase(found);
    }
}

void Disk::syncDirectory(const std::string& /*directory*/, Task done) {
    complete(std::move(done));
}

void Disk::cutPower() {
    for (const auto& [path, file] : files_) {
        file->truncate(file->synced_);
    }
}

void Disk::overwrite(const std::string& path, int64_t position, ByteView bytes) {
    files_.at(path)->bytes_.replace(static_cast<size_t>(position), bytes.size(), bytes);
}

int64_t Disk::bytesUsed() const {
    int64_t bytes = 0;
    for (const auto& [path, file] : files_) {
        bytes += file->size();
    }
    return bytes;
}

} // namespace vitrine::sim
