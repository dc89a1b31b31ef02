#pragma once

#include "core/env/file_system.h"

#include <filesystem>

namespace vitrine::live {

/// A node's directory, seen from another process. A file keeps the size that it had when it was opened.
/// Whatever would write throws `StorageError`.
class ReadOnlyDisk final : public FileSystem {
public:
    explicit ReadOnlyDisk(std::filesystem::path root) : root_(std::move(root)) {}

    std::shared_ptr<File> open(const std::string& path) override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& directory) const override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& path) override;
    void syncDirectory(const std::string& directory, Task done) override;

private:
    std::filesystem::path root_;
};

} // namespace vitrine::live
