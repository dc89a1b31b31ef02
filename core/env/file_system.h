#pragma once

#include "core/base/bytes.h"
#include "core/base/callback.h"

#include <cstdint>
#include <vector>

namespace vitrine {

/// The disk failed or is full. As with Kafka's only log directory, the node stops and says why.
struct StorageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct DiskFullError : StorageError {
    using StorageError::StorageError;
};

/// A file that only grows at its end. It stays readable after it is renamed, replaced or removed.
/// Holding one costs no descriptor. Every call may throw `StorageError`.
class File {
public:
    virtual ~File() = default;

    /// Makes no call to the operating system.
    virtual int64_t size() const = 0;
    /// Fills `target`, which must lie within the file.
    virtual void read(int64_t position, std::span<char> target) const = 0;
    /// The bytes survive a kill at once, and a power cut after `sync`.
    virtual void append(ByteView bytes) = 0;
    /// Also resets every stream that still has to send a range beyond `size`.
    virtual void truncate(int64_t size) = 0;
    /// Calls `done` once all that was appended or truncated before this call is durable.
    virtual void sync(Task done) = 0;

    Bytes read(int64_t position, size_t length) const;
    Bytes readAll() const { return read(0, static_cast<size_t>(size())); }
};

struct FileRange {
    std::shared_ptr<File> file;
    int64_t position = 0;
    size_t length = 0;
};

/// One node's disk. Paths are relative to its log directory, with `/` between names; "" is that directory.
/// Completions come in the order of their calls.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Creates the file and its directories if they are missing. One path gives one `File`.
    virtual std::shared_ptr<File> open(const std::string& path) = 0;
    virtual bool exists(const std::string& path) const = 0;
    /// The sorted names in a directory, or none if it is missing.
    virtual std::vector<std::string> list(const std::string& directory) const = 0;
    /// Atomically moves a file, over any other at `to`, or a directory.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// The name of a file or a whole directory is gone at once; its space is freed in the background.
    virtual void remove(const std::string& path) = 0;
    /// Calls `done` once the directory's names, and its own name, are durable.
    virtual void syncDirectory(const std::string& directory, Task done) = 0;

    /// Replaces a small file so that a kill leaves the old contents or the new. A power cut may empty it.
    void replace(const std::string& path, ByteView contents);
    /// The same against a power cut. Only one may be under way for a path.
    void replaceDurably(const std::string& path, ByteView contents, Task done);

    /// A fault: while it is full, every append fails.
    void setFull(bool full) { full_ = full; }
    bool isFull() const { return full_; }

private:
    bool full_ = false;
};

} // namespace vitrine
