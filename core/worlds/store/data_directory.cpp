#include "core/worlds/store/data_directory.h"

#include "core/worlds/os/files.h"
#include "core/worlds/os/local_socket.h"
#include "core/worlds/os/process.h"
#include "core/worlds/store/event_file.h"

#include <fstream>
#include <thread>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

namespace fs = std::filesystem;

constexpr const char* recordName = "vitrine.json";
constexpr const char* spareName = "vitrine.json.bak";
constexpr const char* draftName = "vitrine.json.tmp";

std::unexpected<OpenError> cannot(std::string_view verb, const fs::path& path, int error) {
    return refuse(OpenError::Kind::DirectoryUnusable,
                  fmt::format("Cannot {} {}: {}. Mend that, or choose another directory with --dir.", verb,
                              plainPath(path), errorText(error)));
}

std::unexpected<OpenError> inUse(const fs::path& path) {
    return refuse(
        OpenError::Kind::DirectoryInUse,
        fmt::format("{} is in use: a cluster is already running there. Stop it with `vitrinectl down`, "
                    "or choose another directory with --dir.",
                    path.string()));
}

Opened<std::string> toText(const ClusterRecord& record) {
    const auto text = record.toText();
    return text ? Opened<std::string>(*text)
                : refuse(OpenError::Kind::WrongOptions,
                         "A setting, a rack or a user is not valid UTF-8. Give it again as text.");
}

/// The error is an `errno`.
std::expected<std::string, int> textOfFile(const fs::path& path) {
    std::ifstream file(path);
    std::string text;
    std::getline(file, text, '\0');
    return file.is_open() && !file.bad() ? std::expected<std::string, int>(text) : std::unexpected(errno);
}

/// Nothing for a directory that is missing or empty. A lost record is an empty one, if its spare is there.
Opened<std::optional<StoredRecord>> loadRecord(const fs::path& path) {
    const auto text = textOfFile(path / recordName);
    if (!text && text.error() != ENOENT) {
        return cannot("read", path / recordName, text.error());
    }
    if (std::error_code missing; !text && !fs::exists(path / spareName, missing)) {
        for (const auto& entry : fs::directory_iterator(path, missing)) {
            if (const auto name = entry.path().filename(); name != draftName && name != "lost+found") {
                return refuse(
                    OpenError::Kind::DirectoryUnusable,
                    fmt::format(
                        "{} is not empty, and is not a Vitrine data directory: it has no {}. If it had "
                        "one, put that back. Otherwise choose a new or empty directory with --dir.",
                        path.string(), recordName));
            }
        }
        return std::nullopt;
    }
    StoredRecord stored = StoredRecord::parse(text.value_or(""));
    if (stored.format > ClusterRecord::format && !stored.isAltered) {
        return refuse(
            OpenError::Kind::DirectoryUnusable,
            fmt::format("{} has data format {}, from a newer Vitrine; this one reads format {}. Upgrade "
                        "Vitrine, or choose another directory with --dir.",
                        (path / recordName).string(), stored.format, ClusterRecord::format));
    }
    return stored;
}

/// Deleting a setting's line is how a setting is dropped, and no damage looks like that.
bool onlyDropsSettings(ClusterRecord edited, const ClusterRecord& written) {
    const Settings left = std::exchange(edited.spec.settings, written.spec.settings);
    return edited == written && std::ranges::includes(written.spec.settings, left);
}

} // namespace

fs::path homeOfClusters() {
    const fs::path data = environmentVariable("XDG_DATA_HOME");
    return (data.is_absolute() ? data : fs::path(environmentVariable("HOME")) / ".local/share") / "vitrine";
}

fs::path defaultDirectory() {
    const fs::path chosen = environmentVariable("VITRINE_DIR");
    return chosen.empty() ? homeOfClusters() / "default" : chosen;
}

fs::path resolveDirectory(const std::string& directory) {
    std::error_code unreadable;
    const fs::path given =
        fs::absolute(directory.empty() ? defaultDirectory() : fs::path(directory), unreadable);
    const fs::path tidy = (given / "").lexically_normal().parent_path();
    // Dropping "link/.." would name another place.
    return fs::exists(given, unreadable) && !fs::equivalent(given, tidy, unreadable) ? given : tidy;
}

Opened<DataDirectory> DataDirectory::lock(const fs::path& path) {
    HeldDirectory held(path);
    if (!held && errno != ENOENT) {
        return cannot("open", path, errno);
    }
    // A lock without a supervisor to answer is held by nodes that are just following theirs out.
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (held && !held.tryLock()) {
        if (errno != EWOULDBLOCK) {
            return cannot("lock", path, errno);
        }
        if (connectIn(path, socketName) || std::chrono::steady_clock::now() > deadline) {
            return inUse(path);
        }
        std::this_thread::sleep_for(10ms);
    }
    return DataDirectory(std::move(held));
}

std::string DataDirectory::logDirectory(const std::filesystem::path& path, NodeId node) {
    return path / fmt::format("node-{}", node);
}

Opened<std::optional<ClusterRecord>> DataDirectory::read() const {
    const auto loaded = held_ ? loadRecord(path()) : std::nullopt;
    if (!loaded || !loaded->has_value()) {
        return loaded ? Opened<std::optional<ClusterRecord>>() : std::unexpected(loaded.error());
    }
    const StoredRecord& stored = **loaded;
    const StoredRecord spare = StoredRecord::parse(textOfFile(handle() / spareName).value_or(""));
    const bool hasSpare = spare.record && !spare.isAltered;
    if (stored.record &&
        (!stored.isAltered || (hasSpare && onlyDropsSettings(*stored.record, *spare.record)))) {
        return stored.record;
    }
    std::error_code unknown;
    const char* finding =
        stored.record
            ? "was edited or is damaged. If you edited it, delete its \"checksum\" line. If not, replace"
        : fs::exists(handle() / recordName, unknown) ? "is damaged. Replace"
                                                     : "is missing. Replace";
    return refuse(OpenError::Kind::DirectoryUnusable,
                  fmt::format("{} {} it with {}, or delete the cluster with `vitrinectl reset`.",
                              (path() / recordName).string(), finding,
                              hasSpare ? fmt::format("a copy of {} beside it", spareName) : "a backup"));
}

Opened<void> DataDirectory::create(const ClusterRecord& record) {
    if (const auto text = toText(record); !text) {
        return std::unexpected(text.error());
    }
    if (!held_) {
        std::error_code error;
        fs::create_directories(path(), error);
        auto locked = error ? cannot("create", path(), error.value()) : lock(path());
        if (!locked) {
            return std::unexpected(locked.error());
        }
        if (fs::exists(path() / recordName, error)) {
            return inUse(path());
        }
        held_ = std::move(locked->held_);
    }
    // A mounted volume may belong to another user. The socket is private in any case.
    std::error_code notOurs;
    fs::permissions(handle(), fs::perms::owner_all, notOurs);
    return write(record);
}

Opened<void> DataDirectory::write(const ClusterRecord& record) const {
    const auto text = toText(record);
    if (!text) {
        return std::unexpected(text.error());
    }
    for (const char* name : {recordName, spareName}) {
        if (textOfFile(handle() / name) == *text) {
            continue;
        }
        try {
            writePrivateFile(handle() / draftName, *text);
            fs::rename(handle() / draftName, handle() / name);
            syncPath(handle());
        } catch (const fs::filesystem_error& failure) {
            return cannot("write", path() / name, failure.code().value());
        }
    }
    return {};
}

Opened<bool> DataDirectory::holdsCluster(const fs::path& path) {
    const auto stored = loadRecord(path);
    return stored ? Opened<bool>(stored->has_value()) : std::unexpected(stored.error());
}

Opened<void> DataDirectory::erase() const {
    if (const auto held = holdsCluster(path()); !held || !*held) {
        return held ? Opened<void>() : std::unexpected(held.error());
    }
    std::vector<fs::path> ours{socketName,  logName,       draftName,       checkpointsName,
                               stagingName, stagedName,    EventFile::name, EventFile::olderName,
                               drillName,   drillDraftName};
    // Without a readable record, every node that it could have had.
    constexpr int32_t most = cluster::ClusterSpec::maxNodesPerRole;
    const auto record = read().value_or(std::nullopt);
    const auto spec = record ? record->spec : cluster::ClusterSpec{.brokers = most, .controllers = most};
    for (int32_t index = 0; index < most; ++index) {
        if (index < spec.brokers) {
            ours.emplace_back(logDirectory({}, NodeId{index + 1}));
        }
        if (index < spec.controllers && !spec.combined) {
            ours.emplace_back(logDirectory({}, NodeId{cluster::ClusterSpec::firstControllerId + index}));
        }
    }
    // Last, so that a reset that is cut short can be run again.
    ours.insert(ours.end(), {spareName, recordName});
    for (const fs::path& name : ours) {
        std::error_code error;
        if (fs::remove_all(handle() / name, error); error) {
            return cannot("delete", handle() / name, error.value());
        }
    }
    return {};
}

} // namespace vitrine::live
