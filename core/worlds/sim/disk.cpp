#include "core/worlds/sim/disk.h"

#include "core/worlds/sim/memory_file.h"

#include <algorithm>

namespace vitrine::sim {
namespace {

/// Older changes have been written back by the kernel.
constexpr size_t maxUnsyncedChanges = 32;

/// The directory, and the last name.
std::pair<std::string_view, std::string_view> splitPath(std::string_view path) {
    const size_t slash = path.rfind('/');
    return {path.substr(0, slash == std::string_view::npos ? 0 : slash), path.substr(slash + 1)};
}

} // namespace

Disk::Entry Disk::Directory::exchange(std::string_view name, Entry entry) {
    const auto place = entries.try_emplace(std::string(name)).first;
    std::swap(place->second, entry);
    if (!place->second.file && !place->second.directory) {
        entries.erase(place);
    }
    return entry;
}

void Disk::Directory::change(std::vector<std::pair<std::string, Entry>> names) {
    for (auto& [name, entry] : names) {
        entry = exchange(name, std::move(entry));
    }
    ++changes;
    unsynced.push_back(std::move(names));
    if (unsynced.size() > maxUnsyncedChanges) {
        unsynced.pop_front();
    }
}

Disk::Entry Disk::find(std::string_view path) const {
    if (path.empty()) {
        return {.directory = root_};
    }
    const auto [parent, name] = splitPath(path);
    if (const auto directory = find(parent).directory) {
        if (const auto found = directory->entries.find(name); found != directory->entries.end()) {
            return found->second;
        }
    }
    return {};
}

Disk::Directory& Disk::makeDirectory(std::string_view path) {
    auto directory = find(path).directory;
    if (!directory) {
        directory = std::make_shared<Directory>();
        const auto [parent, name] = splitPath(path);
        makeDirectory(parent).change({{std::string(name), {.directory = directory}}});
    }
    return *directory;
}

std::shared_ptr<File> Disk::open(const std::string& path) {
    auto file = find(path).file;
    if (!file) {
        file = std::make_shared<MemoryFile>(*this, path);
        const auto [parent, name] = splitPath(path);
        makeDirectory(parent).change({{std::string(name), {.file = file}}});
    }
    return file;
}

bool Disk::exists(const std::string& path) const {
    const Entry entry = find(path);
    return entry.file || entry.directory;
}

std::vector<std::string> Disk::list(const std::string& directory) const {
    std::vector<std::string> names;
    if (const auto found = find(directory).directory) {
        for (const auto& [name, entry] : found->entries) {
            names.push_back(name);
        }
    }
    return names;
}

void Disk::rename(const std::string& from, const std::string& to) {
    if (!exists(from)) {
        throw StorageError("cannot rename " + from + ": no such file");
    }
    const Entry moved = find(from);
    const auto [source, oldName] = splitPath(from);
    const auto [target, newName] = splitPath(to);
    if (source != target) {
        makeDirectory(target).change({{std::string(newName), moved}});
        remove(from);
    } else if (from != to) {
        makeDirectory(target).change({{std::string(newName), moved}, {std::string(oldName), {}}});
    }
}

void Disk::remove(const std::string& path) {
    if (path.empty()) {
        std::ranges::for_each(list(""), [this](const std::string& name) { remove(name); });
    } else if (exists(path)) {
        const auto [parent, name] = splitPath(path);
        makeDirectory(parent).change({{std::string(name), {}}});
    }
}

void Disk::syncDirectory(const std::string& directory, Task done) {
    std::vector<std::pair<std::shared_ptr<Directory>, uint64_t>> covered;
    for (const std::string_view path : {std::string_view(directory), splitPath(directory).first}) {
        if (const auto found = find(path).directory) {
            covered.emplace_back(found, found->changes);
        }
    }
    complete([covered = std::move(covered), done = std::move(done)]() mutable {
        for (const auto& [synced, changes] : covered) {
            while (synced->unsynced.size() > synced->changes - changes) {
                synced->unsynced.pop_front();
            }
        }
        done();
    });
}

void Disk::forEachDirectory(Directory& directory, const std::function<void(Directory&)>& visit) {
    visit(directory);
    for (const auto& [name, entry] : directory.entries) {
        if (entry.directory) {
            forEachDirectory(*entry.directory, visit);
        }
    }
}

void Disk::forEachFile(const std::function<void(MemoryFile&)>& visit) const {
    forEachDirectory(*root_, [&](const Directory& directory) {
        for (const auto& [name, entry] : directory.entries) {
            if (entry.file) {
                visit(*entry.file);
            }
        }
    });
}

void Disk::cutPower() {
    forEachFile([](MemoryFile& file) { file.truncate(file.synced_); });
}

void Disk::cutPower(Random& random) {
    forEachDirectory(*root_, [&](Directory& directory) {
        for (size_t undone = random.index(directory.unsynced.size() + 1); undone > 0; --undone) {
            for (auto& [name, entry] : directory.unsynced.back()) {
                directory.exchange(name, std::move(entry));
            }
            directory.unsynced.pop_back();
        }
        directory.unsynced.clear();
    });
    forEachFile([&](MemoryFile& file) { file.cutPower(random); });
}

void Disk::wipe(std::string_view kept) {
    std::erase_if(root_->entries, [&](const auto& entry) { return entry.first != kept; });
    root_->unsynced.clear();
}

void Disk::overwrite(const std::string& path, int64_t position, ByteView bytes) {
    const auto file = find(path).file;
    if (!file) {
        throw StorageError("cannot overwrite " + path + ": no such file");
    }
    file->bytes_.replace(static_cast<size_t>(position), bytes.size(), bytes);
}

} // namespace vitrine::sim
