#include "core/worlds/store/checkpoints.h"

#include "core/worlds/os/files.h"
#include "core/worlds/store/manifest.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::live::checkpoints {

namespace {

namespace fs = std::filesystem;
using Verb = cluster::actions::Checkpoint::Verb;

/// No checkpoint's name starts with a dot.
constexpr const char* draftCopy = ".draft";
/// Directories from before restoring had a stage may hold this link to a checkpoint that is half restored.
constexpr const char* restoringLink = ".restoring";

fs::path shelfOf(const fs::path& directory) {
    return directory / DataDirectory::checkpointsName;
}

int64_t bytesBelow(const fs::path& directory) {
    int64_t bytes = 0;
    std::error_code gone;
    // A running node may delete what is being counted.
    for (fs::recursive_directory_iterator file(directory, gone); file != end(file); file.increment(gone)) {
        const auto size = file->file_size(gone);
        bytes += gone ? 0 : static_cast<int64_t>(size);
    }
    return bytes;
}

Result<> checkRoom(const fs::path& directory, int64_t bytes) {
    std::error_code unknown;
    if (const auto room = fs::space(directory, unknown).available; std::cmp_less(room, bytes)) {
        return fail(
            fmt::format("Nothing was changed: the copy needs {} KiB, and the disk of {} has {} KiB free. "
                        "Free some space, as with `vitrinectl checkpoint delete`, and try again.",
                        (bytes + 1023) / 1024, plainPath(directory), room / 1024));
    }
    return {};
}

void deleteDrafts(const fs::path& directory) {
    std::error_code ignored;
    fs::remove_all(shelfOf(directory) / draftCopy, ignored);
    fs::remove_all(directory / DataDirectory::stagingName, ignored);
}

/// Into a new directory.
void copyNodes(const fs::path& from, const fs::path& to, const cluster::ClusterSpec& spec) {
    if (!fs::create_directories(to)) {
        throw fs::filesystem_error("cannot create", to, std::make_error_code(std::errc::file_exists));
    }
    for (const NodeId node : spec.nodeIds()) {
        if (const fs::path source = DataDirectory::logDirectory(from, node); fs::exists(source)) {
            fs::copy(source, DataDirectory::logDirectory(to, node), fs::copy_options::recursive);
        }
    }
}

/// Puts a whole and checked copy beside the nodes' directories. From its last step on, they are half
/// restored.
Result<> stage(const fs::path& directory, const cluster::ClusterSpec& spec, const fs::path& checkpoint) {
    const fs::path draft = directory / DataDirectory::stagingName;
    copyNodes(checkpoint, draft, spec);
    const fs::path list = checkpoint / manifest::name;
    if (const auto damaged = fs::exists(list) ? manifest::firstDifference(list, draft) : std::nullopt) {
        return fail(
            fmt::format("Nothing was changed: {} is not as it was saved, according to {}. Put it back from "
                        "a backup, or delete the manifest to restore the checkpoint as it is now.",
                        plainPath(checkpoint / *damaged), plainPath(list)));
    }
    // A broker that was added later becomes empty.
    for (const NodeId node : spec.nodeIds()) {
        fs::create_directory(DataDirectory::logDirectory(draft, node));
    }
    syncFileSystem(draft);
    fs::rename(draft, directory / DataDirectory::stagedName);
    return {};
}

/// Needs no room, and can be cut short and run again.
void moveIntoPlace(const fs::path& directory, const cluster::ClusterSpec& spec) {
    const fs::path staged = directory / DataDirectory::stagedName;
    if (!fs::exists(staged)) {
        return;
    }
    syncPath(directory);
    for (const NodeId node : spec.nodeIds()) {
        if (const fs::path copy = DataDirectory::logDirectory(staged, node); fs::exists(copy)) {
            fs::remove_all(DataDirectory::logDirectory(directory, node));
            fs::rename(copy, DataDirectory::logDirectory(directory, node));
        }
    }
    syncPath(directory);
    fs::remove_all(staged);
    fs::remove(shelfOf(directory) / restoringLink);
    syncFileSystem(directory);
}

void save(const fs::path& directory, const cluster::ClusterSpec& spec, const fs::path& place) {
    const fs::path draft = shelfOf(directory) / draftCopy;
    copyNodes(directory, draft, spec);
    manifest::write(draft);
    syncFileSystem(draft);
    swapInto(draft, place);
    syncPath(shelfOf(directory));
}

} // namespace

std::vector<Summary> list(const fs::path& directory) {
    std::vector<Summary> all;
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(shelfOf(directory), gone)) {
        const auto time = std::chrono::file_clock::to_sys(entry.last_write_time(gone)).time_since_epoch();
        if (gone || entry.path().filename().string().starts_with('.')) {
            continue;
        }
        Summary& summary =
            all.emplace_back(entry.path().filename(), std::chrono::floor<Milliseconds>(time).count());
        summary.bytes = bytesBelow(entry);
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
        int64_t bytes = 0;
        for (const NodeId node : spec.nodeIds()) {
            bytes += bytesBelow(DataDirectory::logDirectory(directory, node));
        }
        std::error_code none;
        return checkRoom(fs::exists(shelfOf(directory), none) ? shelfOf(directory) : directory, bytes);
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
    if (std::error_code none;
        action.verb == Verb::Delete && fs::read_symlink(shelfOf(directory) / restoringLink, none) == name) {
        return fail(
            fmt::format("Checkpoint '{}' is half restored, and has the only whole copy of the data. Run "
                        "`vitrinectl up` first.",
                        name));
    }
    return action.verb == Verb::Restore ? checkRoom(directory, found->bytes) : Result<>();
}

Result<> perform(const fs::path& directory, const cluster::ClusterSpec& spec,
                 const cluster::actions::Checkpoint& action) {
    const fs::path shelf = shelfOf(directory);
    deleteDrafts(directory);
    // A deletion may be what makes room to finish.
    Result<> result = action.verb == Verb::Delete ? Result<>() : finishRestoring(directory, spec);
    result = result ? check(directory, spec, action) : result;
    if (!result) {
        return result;
    }
    try {
        if (action.verb == Verb::Save) {
            save(directory, spec, shelf / action.name);
        } else if (action.verb == Verb::Delete) {
            fs::rename(shelf / action.name, shelf / draftCopy);
            syncPath(shelf);
        } else {
            result = stage(directory, spec, shelf / action.name);
            result = result ? finishRestoring(directory, spec) : result;
        }
    } catch (const fs::filesystem_error& error) {
        result = fail(fmt::format("Nothing was changed: {}: {}. Mend that, and try again.",
                                  plainPath(error.path1()), error.code().message()));
    }
    deleteDrafts(directory);
    return result;
}

bool isHalfRestored(const fs::path& directory) {
    std::error_code missing;
    return fs::exists(directory / DataDirectory::stagedName, missing);
}

Result<> finishRestoring(const fs::path& directory, const cluster::ClusterSpec& spec) try {
    deleteDrafts(directory);
    if (const fs::path link = shelfOf(directory) / restoringLink;
        !isHalfRestored(directory) && fs::exists(link)) {
        if (const auto staged = stage(directory, spec, link); !staged) {
            return staged;
        }
    }
    moveIntoPlace(directory, spec);
    return {};
} catch (const fs::filesystem_error& error) {
    deleteDrafts(directory);
    return fail(fmt::format(
        "The checkpoint is only half restored: {}: {}. Mend that, and start the cluster again to finish.",
        plainPath(error.path1()), error.code().message()));
}

} // namespace vitrine::live::checkpoints
