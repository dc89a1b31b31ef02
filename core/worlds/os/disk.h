#pragma once

#include "core/worlds/os/helper_thread.h"

#include <list>

namespace vitrine::live {

class Disk;

class DiskFile final : public File, public std::enable_shared_from_this<DiskFile> {
public:
    DiskFile(Disk& disk, std::string path, Descriptor descriptor);
    ~DiskFile() override;

    using File::read;
    int64_t size() const override { return size_; }
    void read(int64_t position, std::span<char> target) const override;
    void append(ByteView bytes) override;
    void truncate(int64_t size) override;
    void sync(Task done) override;

    /// Valid until another file is used.
    int descriptor() const { return use()->get(); }

private:
    friend class Disk;

    /// Opens it if need be, and makes it the last to be closed.
    const std::shared_ptr<Descriptor>& use() const;
    /// Keeps the descriptor for good, since the file is about to lose its name.
    void pin();
    void setSyncedLength(int64_t length);

    Disk& disk_;
    std::string path_;
    int64_t size_ = 0;
    /// As its attribute has it. Nothing until it is first written.
    std::optional<int64_t> syncedLength_;
    /// What each sync under way will have made durable.
    std::list<int64_t> syncing_;
    /// Shared with the syncs under way.
    mutable std::shared_ptr<Descriptor> descriptor_;
    /// Its place among the files that may be closed.
    mutable std::optional<std::list<const DiskFile*>::iterator> cached_;
    /// Keeps what was removed with it from being deleted.
    std::shared_ptr<void> reprieve_;
};

/// A directory of the real file system. Its files must not outlive it.
/// What is removed moves to `.deleted`, and is deleted from there once nobody holds it.
class Disk final : public FileSystem {
public:
    Disk(Loop& loop, std::string root, size_t maxDescriptors);
    ~Disk() override;

    std::shared_ptr<File> open(const std::string& path) override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& directory) const override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& path) override;
    void syncDirectory(const std::string& directory, Task done) override;

    Callback<const File&> onTruncated = [](const File&) {};

private:
    friend class DiskFile;

    std::string absolute(const std::string& path) const { return root_ + "/" + path; }
    [[noreturn]] void fail(std::string_view verb, const std::string& path) const;
    void makeParents(const std::string& path) const;
    Descriptor openDescriptor(const std::string& path, int flags);
    void closeOldest();
    /// Renames, and returns the held files that this moved.
    std::vector<DiskFile*> move(const std::string& from, const std::string& to);
    void deleteLater(const std::string& path);

    std::string root_;
    size_t maxDescriptors_;
    std::map<std::string, DiskFile*> held_;
    /// The least recently used first.
    std::list<const DiskFile*> cache_;
    int64_t nextDeleted_ = 0;
    std::unique_ptr<HelperThread> helper_;
};

} // namespace vitrine::live
