#include "core/worlds/os/read_only_disk.h"

#include "core/worlds/os/held_directory.h"

#include <algorithm>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

namespace vitrine::live {

namespace {

[[noreturn]] void refuseWrite() {
    throw StorageError("another process's files are only read");
}

class ReadOnlyFile final : public File {
public:
    explicit ReadOnlyFile(std::string path)
        : path_(std::move(path)), descriptor_(::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (!descriptor_) {
            const int error = errno;
            throw StorageError(fmt::format("cannot open {}: {}", plainPath(path_), errorText(error)));
        }
    }

    int64_t size() const override { return size_; }
    void read(int64_t position, std::span<char> target) const override {
        const auto count =
            uninterrupted([&] { return ::pread(descriptor_.get(), target.data(), target.size(), position); });
        if (count != std::ssize(target)) {
            const std::string cause = count < 0 ? errorText() : "it was truncated meanwhile";
            throw StorageError(fmt::format("cannot read {}: {}", plainPath(path_), cause));
        }
    }
    void append(ByteView /*bytes*/) override { refuseWrite(); }
    void truncate(int64_t /*size*/) override { refuseWrite(); }
    void sync(Task /*done*/) override { refuseWrite(); }

private:
    std::string path_;
    Descriptor descriptor_;
    int64_t size_ = descriptor_ ? ::lseek(descriptor_.get(), 0, SEEK_END) : 0;
};

} // namespace

std::shared_ptr<File> ReadOnlyDisk::open(const std::string& path) {
    return std::make_shared<ReadOnlyFile>(root_ / path);
}

bool ReadOnlyDisk::exists(const std::string& path) const {
    std::error_code ignored;
    return std::filesystem::exists(root_ / path, ignored);
}

std::vector<std::string> ReadOnlyDisk::list(const std::string& directory) const {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(root_ / directory, error); entry != end(entry);
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    return names;
}

void ReadOnlyDisk::rename(const std::string& /*from*/, const std::string& /*to*/) {
    refuseWrite();
}

void ReadOnlyDisk::remove(const std::string& /*path*/) {
    refuseWrite();
}

void ReadOnlyDisk::syncDirectory(const std::string& /*directory*/, Task /*done*/) {
    refuseWrite();
}

} // namespace vitrine::live
