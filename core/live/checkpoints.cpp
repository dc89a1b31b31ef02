#include "core/live/checkpoints.h"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

namespace vitrine::live::checkpoints {

namespace {

namespace fs = std::filesystem;
using Verb = cluster::actions::Checkpoint::Verb;

/// No name starts with a dot. While this link stands, the nodes' directories are half restored.
constexpr const char* restoringLink = ".restoring";
constexpr const char* draftCopy = ".draft";

fs::path shelfOf(const fs::path& directory) {
    return directory / DataDirectory::checkpointsName;
}

void syncPath(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || ::fsync(file.get()) != 0) {
        throw fs::filesystem_error("cannot sync", path, {errno, std::generic_category()});
    }
}

/// One call for the whole file system is far quicker than one for each of a thousand small files.
void syncAll(const fs::path& path) {
    if (const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
        !file || ::syncfs(file.get()) != 0) {
        throw fs::filesystem_error("cannot sync", path, {errno, std::generic_category()});
    }
}

void copyNodes(const fs::path& from, const fs::path& to, const cluster::ClusterSpec& spec) {
    for (const NodeId node : spec.nodeIds()) {
        fs::remove_all(DataDirectory::logDirectory(to, node));
        if (const fs::path source = DataDirectory::logDirectory(from, node); fs::exists(source)) {
            fs::copy(source, DataDirectory::logDirectory(to, node), fs::copy_options::recursive);
        }
    }
    syncAll(to);
}

void save(const fs::path& directory, const cluster::ClusterSpec& spec, const fs::path& place) {
    const fs::path draft = shelfOf(directory) / draftCopy;
    fs::create_directories(draft);
    copyNodes(directory, draft, spec);
    if (::renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, place.c_str(),
                    fs::exists(place) ? RENAME_EXCHANGE : 0) != 0) {
        throw fs::filesystem_error("cannot rename", draft, {errno, std::generic_category()});
    }
    syncPath(shelfOf(directory));
}

} // namespace

std::vector<Summary> list(const fs::path& directory) {
    std::vector<Summary> all;
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(shelfOf(directory), gone)) {
        struct stat status{};
        if (entry.path().filename().string().starts_with('.') || ::stat(entry.path().c_str(), &status) != 0) {
            continue;
        }
        Summary& summary = all.emplace_back(
            entry.path().filename(), (status.st_mtim.tv_sec * 1000) + (status.st_mtim.tv_nsec / 1'000'000));
        for (const auto& file : fs::recursive_directory_iterator(entry, gone)) {
            summary.bytes += file.is_regular_file(gone) ? static_cast<int64_t>(file.file_size(gone)) : 0;
        }
        while (fs::exists(DataDirectory::logDirectory(entry, NodeId{summary.brokers + 1}), gone)) {
            ++summary.brokers;
        }
    }
    std::ranges::sort(all, {}, &Summary::time);
    return all;
}

Result<> check(const fs::path& directory, const cluster::ClusterSpec& spec,
               const cluster::actions::Checkpoint& action) {
    constexpr size_t longestName = 100;
    const std::string& name = action.name;
    if (name.empty() || name.size() > longestName || name.starts_with('.') ||
        std::ranges::any_of(name, [](unsigned char byte) { return byte < ' ' || byte == '/'; })) {
        return fail("A checkpoint's name has 1 to 100 bytes, no '/', and no '.' at its start.");
    }
    if (action.verb == Verb::Save) {
        return {};
    }
    const std::vector<Summary> all = list(directory);
    const auto found = std::ranges::find(all, name, &Summary::name);
    if (found == all.end()) {
        return fail(
            fmt::format("There is no checkpoint '{}'. `vitrinectl checkpoint list` names them.", name));
    }
    if (action.verb == Verb::Restore && found->brokers > spec.brokers) {
        return fail(fmt::format(
            "Checkpoint '{}' has {} brokers, and the cluster {}. Run `vitrinectl add-broker` first.", name,
            found->brokers, spec.brokers));
    }
    return {};
}

Result<> perform(const fs::path& directory, const cluster::ClusterSpec& spec,
                 const cluster::actions::Checkpoint& action) {
    const fs::path shelf = shelfOf(directory);
    Result<> result = check(directory, spec, action);
    result = result ? finishRestoring(directory, spec) : result;
    if (!result) {
        return result;
    }
    try {
        fs::remove_all(shelf / draftCopy);
        if (action.verb == Verb::Save) {
            save(directory, spec, shelf / action.name);
        } else if (action.verb == Verb::Delete) {
            fs::rename(shelf / action.name, shelf / draftCopy);
        } else {
            fs::create_symlink(action.name, shelf / restoringLink);
            syncPath(shelf);
            result = finishRestoring(directory, spec);
        }
    } catch (const fs::filesystem_error& error) {
        result =
            fail(fmt::format("Nothing was changed: {}: {}.", error.path1().string(), error.code().message()));
    }
    std::error_code ignored;
    fs::remove_all(shelf / draftCopy, ignored);
    return result;
}

Result<> finishRestoring(const fs::path& directory, const cluster::ClusterSpec& spec) try {
    if (const fs::path link = shelfOf(directory) / restoringLink; fs::exists(link)) {
        copyNodes(link, directory, spec);
        fs::remove(link);
        syncPath(shelfOf(directory));
    }
    return {};
} catch (const fs::filesystem_error& error) {
    return fail(fmt::format(
        "The checkpoint is only half restored: {}: {}. Mend that, and start the cluster again to finish.",
        error.path1().string(), error.code().message()));
}

} // namespace vitrine::live::checkpoints
