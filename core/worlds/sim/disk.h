#pragma once

#include "core/base/random.h"
#include "core/env/file_system.h"

#include <deque>
#include <map>

namespace vitrine::sim {

class MemoryFile;

/// A file system in memory, which outlives the processes that use it.
class Disk final : public FileSystem {
public:
    /// Runs the completion of a sync later, in order. Set by the process that has the disk.
    std::function<void(Task)> complete;
    /// If it is set, it sees each append that succeeds, with the path at which the file was made.
    std::function<void(const std::string&, ByteView)> onAppend;

    std::shared_ptr<File> open(const std::string& path) override;
    bool exists(const std::string& path) const override;
    std::vector<std::string> list(const std::string& directory) const override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& path) override;
    void syncDirectory(const std::string& directory, Task done) override;

    /// Drops what was never synced from every file, as a live power cut does.
    void cutPower();
    /// The worst that `FileSystem` allows. Each directory forgets any number of its last unsynced changes.
    /// Each file forgets an unsynced truncation, or keeps, drops or garbles each of its unsynced pages.
    void cutPower(Random& random);
    /// Deletes everything for good, except the entry `kept` of the root.
    void wipe(std::string_view kept = {});
    /// Damages a file, as no process could.
    void overwrite(const std::string& path, int64_t position, ByteView bytes);

private:
    struct Directory;
    /// A file or a directory. Both are null for a name that is free.
    struct Entry {
        std::shared_ptr<MemoryFile> file;
        std::shared_ptr<Directory> directory;
    };
    struct Directory {
        std::map<std::string, Entry, std::less<>> entries;
        /// For each unsynced change, what its names were before it.
        std::deque<std::vector<std::pair<std::string, Entry>>> unsynced;
        uint64_t changes = 0;

        Entry exchange(std::string_view name, Entry entry);
        /// One atomic change.
        void change(std::vector<std::pair<std::string, Entry>> names);
    };

    Entry find(std::string_view path) const;
    Directory& makeDirectory(std::string_view path);
    static void forEachDirectory(Directory& directory, const std::function<void(Directory&)>& visit);
    void forEachFile(const std::function<void(MemoryFile&)>& visit) const;

    std::shared_ptr<Directory> root_ = std::make_shared<Directory>();
};

} // namespace vitrine::sim
