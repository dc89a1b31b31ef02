#include "core/worlds/os/disk.h"

#include "core/base/check.h"
#include "core/base/text.h"
#include "core/worlds/os/held_directory.h"
#include "core/worlds/os/synced_length.h"

#include <algorithm>
#include <filesystem>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

constexpr std::string_view deletedDirectory = ".deleted";
/// A large deletion goes in slices, so that the syncs behind it do not wait for all of it.
constexpr int deletionsPerSlice = 32;

[[noreturn]] void failStorage(std::string_view verb, const std::string& path, int error) {
    const std::string message = fmt::format("cannot {} {}: {}", verb, plainPath(path), errorText(error));
    if (error == ENOSPC) {
        throw DiskFullError(message);
    }
    throw StorageError(message);
}

/// A directory that has been removed meanwhile has nothing to keep.
void syncNames(const std::string& directory) {
    const Descriptor descriptor(::open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (descriptor ? ::fsync(descriptor.get()) != 0 : errno != ENOENT) {
        failStorage("sync", directory, errno);
    }
}

/// Whether all of it is gone.
bool deleteSome(const std::filesystem::path& path, int& budget) {
    std::error_code notADirectory;
    if (!std::filesystem::is_symlink(path, notADirectory)) {
        for (const auto& entry : std::filesystem::directory_iterator(path, notADirectory)) {
            if (budget <= 0 || !deleteSome(entry.path(), budget)) {
                return false;
            }
        }
    }
    --budget;
    if (::remove(path.c_str()) != 0 && errno != ENOENT) {
        failStorage("delete", path, errno);
    }
    return true;
}

} // namespace

DiskFile::DiskFile(Disk& disk, std::string path, Descriptor descriptor)
    : disk_(disk), path_(std::move(path)), size_(::lseek(descriptor.get(), 0, SEEK_END)),
      descriptor_(std::make_shared<Descriptor>(std::move(descriptor))) {
    if (size_ < 0) {
        disk_.fail("open", path_);
    }
    syncedLength_ = size_ > 0 ? syncedLengthOf(descriptor_->get()) : std::nullopt;
    cached_ = disk_.cache_.insert(disk_.cache_.end(), this);
    disk_.held_[path_] = this;
}

DiskFile::~DiskFile() {
    if (cached_) {
        disk_.cache_.erase(*cached_);
    }
    if (const auto held = disk_.held_.find(path_); held != disk_.held_.end() && held->second == this) {
        disk_.held_.erase(held);
    }
}

const std::shared_ptr<Descriptor>& DiskFile::use() const {
    if (cached_) {
        disk_.cache_.splice(disk_.cache_.end(), disk_.cache_, *cached_);
    } else if (!descriptor_) {
        Descriptor opened = disk_.openDescriptor(path_, 0);
        if (!opened) {
            disk_.fail("open", path_);
        }
        descriptor_ = std::make_shared<Descriptor>(std::move(opened));
        cached_ = disk_.cache_.insert(disk_.cache_.end(), this);
    }
    return descriptor_;
}

void DiskFile::pin() {
    use();
    if (const auto place = std::exchange(cached_, std::nullopt)) {
        disk_.cache_.erase(*place);
    }
}

void DiskFile::read(int64_t position, std::span<char> target) const {
    VITRINE_CHECK(position >= 0 && position + std::ssize(target) <= size_);
    while (!target.empty()) {
        const ssize_t count =
            uninterrupted([&] { return ::pread(descriptor(), target.data(), target.size(), position); });
        if (count <= 0) {
            failStorage("read", disk_.absolute(path_), count == 0 ? ENODATA : errno);
        }
        target = target.subspan(static_cast<size_t>(count));
        position += count;
    }
}

void DiskFile::setSyncedLength(int64_t length) {
    if (std::exchange(syncedLength_, length) != length) {
        noteSyncedLength(descriptor(), length);
    }
}

void DiskFile::append(ByteView bytes) {
    if (disk_.isFull() && !bytes.empty()) {
        failStorage("write", disk_.absolute(path_), ENOSPC);
    }
    setSyncedLength(syncedLength_.value_or(size_));
    while (!bytes.empty()) {
        const ssize_t count =
            uninterrupted([&] { return ::pwrite(descriptor(), bytes.data(), bytes.size(), size_); });
        if (count < 0) {
            disk_.fail("write", path_);
        }
        bytes.remove_prefix(static_cast<size_t>(count));
        size_ += count;
    }
}

void DiskFile::truncate(int64_t size) {
    VITRINE_CHECK(size >= 0 && size <= size_);
    size_ = size;
    for (int64_t& length : syncing_) {
        length = std::min(length, size);
    }
    setSyncedLength(std::min(syncedLength_.value_or(size), size));
    disk_.onTruncated(*this);
    if (uninterrupted([&] { return ::ftruncate(descriptor(), size); }) != 0) {
        disk_.fail("truncate", path_);
    }
}

void DiskFile::sync(Task done) {
    syncing_.push_back(size_);
    disk_.helper_->submit(
        [self = shared_from_this()]() -> Task {
            return [descriptor = self->use(), path = self->disk_.absolute(self->path_)] {
                if (::fdatasync(descriptor->get()) != 0) {
                    failStorage("sync", path, errno);
                }
            };
        },
        [self = shared_from_this(), done = std::move(done)]() mutable {
            if (self->syncedLength_) {
                self->setSyncedLength(self->syncing_.front());
            }
            self->syncing_.pop_front();
            done();
        });
}

Disk::Disk(Loop& loop, std::string root, size_t maxDescriptors)
    : root_(std::move(root)), maxDescriptors_(maxDescriptors), helper_(std::make_unique<HelperThread>(loop)) {
    for (const std::string& name : Disk::list(std::string(deletedDirectory))) {
        nextDeleted_ = std::max(nextDeleted_, parseInteger(name).value_or(0) + 1);
        deleteLater(fmt::format("{}/{}", deletedDirectory, name));
    }
}

Disk::~Disk() {
    // The files that its jobs hold go with it, and must find no helper to give more work to.
    helper_.reset();
}

void Disk::fail(std::string_view verb, const std::string& path) const {
    const int error = errno;
    failStorage(verb, absolute(path), error);
}

void Disk::makeParents(const std::string& path) const {
    std::error_code error;
    const auto parent = std::filesystem::path(absolute(path)).parent_path();
    std::filesystem::create_directories(parent, error);
    if (error) {
        failStorage("create", parent, error.value());
    }
}

Descriptor Disk::openDescriptor(const std::string& path, int flags) {
    if (cache_.size() >= maxDescriptors_) {
        closeOldest();
    }
    const std::string name = absolute(path);
    while (true) {
        Descriptor descriptor(::open(name.c_str(), O_RDWR | O_CLOEXEC | flags, 0666));
        if (descriptor || errno != EMFILE || cache_.empty()) {
            return descriptor;
        }
        closeOldest();
    }
}

void Disk::closeOldest() {
    cache_.front()->descriptor_.reset();
    cache_.front()->cached_.reset();
    cache_.pop_front();
}

std::shared_ptr<File> Disk::open(const std::string& path) {
    if (const auto held = held_.find(path); held != held_.end()) {
        return held->second->shared_from_this();
    }
    Descriptor descriptor = openDescriptor(path, O_CREAT);
    if (!descriptor && errno == ENOENT) {
        makeParents(path);
        descriptor = openDescriptor(path, O_CREAT);
    }
    if (!descriptor) {
        fail("open", path);
    }
    return std::make_shared<DiskFile>(*this, path, std::move(descriptor));
}

bool Disk::exists(const std::string& path) const {
    const bool found = ::access(absolute(path).c_str(), F_OK) == 0;
    if (!found && errno != ENOENT && errno != ENOTDIR) {
        fail("look for", path);
    }
    return found;
}

std::vector<std::string> Disk::list(const std::string& directory) const {
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(absolute(directory), error)) {
        if (std::string name = entry.path().filename(); !directory.empty() || name != deletedDirectory) {
            names.push_back(std::move(name));
        }
    }
    if (error && error.value() != ENOENT && error.value() != ENOTDIR) {
        failStorage("list", absolute(directory), error.value());
    }
    std::ranges::sort(names);
    return names;
}

std::vector<DiskFile*> Disk::move(const std::string& from, const std::string& to) {
    const auto renamed = [&] { return ::rename(absolute(from).c_str(), absolute(to).c_str()) == 0; };
    if (!renamed()) {
        if (errno != ENOENT || !exists(from)) {
            fail("rename", from);
        }
        makeParents(to);
        if (!renamed()) {
            fail("rename", from);
        }
    }
    std::vector<DiskFile*> moved;
    for (auto at = held_.lower_bound(from); at != held_.end() && at->first.starts_with(from);) {
        if (at->first.size() == from.size() || at->first[from.size()] == '/') {
            moved.push_back(at->second);
            at = held_.erase(at);
        } else {
            ++at;
        }
    }
    for (DiskFile* file : moved) {
        file->path_.replace(0, from.size(), to);
        held_[file->path_] = file;
    }
    return moved;
}

void Disk::rename(const std::string& from, const std::string& to) {
    if (const auto replaced = held_.find(to); replaced != held_.end() && from != to) {
        replaced->second->pin();
        held_.erase(replaced);
    }
    move(from, to);
}

void Disk::remove(const std::string& path) {
    if (path.empty()) {
        std::ranges::for_each(list(""), [this](const std::string& name) { remove(name); });
    } else if (exists(path)) {
        const std::string grave = fmt::format("{}/{}", deletedDirectory, nextDeleted_++);
        const std::vector<DiskFile*> moved = move(path, grave);
        const std::shared_ptr<void> reprieve(nullptr, [this, grave](void*) { deleteLater(grave); });
        for (DiskFile* file : moved) {
            file->reprieve_ = reprieve;
        }
    }
}

void Disk::deleteLater(const std::string& path) {
    if (!helper_) {
        return;
    }
    const auto finished = std::make_shared<bool>();
    helper_->submit(
        [name = absolute(path), finished]() -> Task {
            return [name, finished] {
                int budget = deletionsPerSlice;
                *finished = deleteSome(name, budget);
            };
        },
        [this, path, finished] {
            if (!*finished) {
                deleteLater(path);
            }
        });
}

void Disk::syncDirectory(const std::string& directory, Task done) {
    helper_->submit(
        [name = absolute(directory)]() -> Task {
            return [name] {
                syncNames(name);
                syncNames(name + "/..");
            };
        },
        std::move(done));
}

} // namespace vitrine::live
