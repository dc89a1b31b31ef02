#include "core/env/file_system.h"

namespace vitrine {
namespace {

std::shared_ptr<File> writeDraft(FileSystem& files, const std::string& draftPath, ByteView contents) {
    auto draft = files.open(draftPath);
    if (draft->size() > 0) {
        draft->truncate(0);
    }
    draft->append(contents);
    return draft;
}

} // namespace

Bytes File::read(int64_t position, size_t length) const {
    Bytes bytes(length, '\0');
    read(position, bytes);
    return bytes;
}

void FileSystem::replace(const std::string& path, ByteView contents) {
    writeDraft(*this, path + ".tmp", contents);
    rename(path + ".tmp", path);
}

void FileSystem::replaceDurably(const std::string& path, ByteView contents, Task done) {
    writeDraft(*this, path + ".tmp", contents)->sync([this, path, done = std::move(done)]() mutable {
        rename(path + ".tmp", path);
        const size_t slash = path.rfind('/');
        syncDirectory(slash == std::string::npos ? "" : path.substr(0, slash), std::move(done));
    });
}

} // namespace vitrine
