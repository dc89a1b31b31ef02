#include "core/live/data_directory.h"

#include "core/live/control_socket.h"
#include "core/live/event_file.h"

#include <fstream>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

constexpr const char* recordName = "vitrine.json";
constexpr const char* draftName = "vitrine.json.tmp";

std::unexpected<OpenError> cannot(std::string_view verb, const fs::path& path, int error) {
    return refuse(OpenError::Kind::DirectoryUnusable,
                  fmt::format("Cannot {} {}: {}. Mend that, or choose another directory with --dir.", verb,
                              path.string(), errorText(error)));
}

std::unexpected<OpenError> inUse(const fs::path& path) {
    return refuse(
        OpenError::Kind::DirectoryInUse,
        fmt::format("{} is in use: a cluster is already running there. Stop it with `vitrinectl down`, "
                    "or choose another directory with --dir.",
                    path.string()));
}

Json toJson(const ClusterRecord& record) {
    const cluster::ClusterSpec& spec = record.spec;
    return {{"format", DataDirectory::format},
            {"cluster_id", spec.clusterId},
            {"brokers", spec.brokers},
            {"controllers", spec.controllers},
            {"combined", spec.combined},
            {"racks", spec.racks},
            {"timing", spec.timing == Timing::Fast ? "fast" : "kafka"},
            {"settings", spec.settings},
            {"host", spec.host},
            {"broker_ports", spec.brokerPorts},
            {"controller_ports", spec.controllerPorts},
            {"registry_port", spec.registryPort},
            {"container_host", spec.containerHost},
            {"container_port", spec.containerPort},
            {"container_bind", spec.containerBind},
            {"demo", record.demo}};
}

/// Nothing if it is not a whole record.
std::optional<ClusterRecord> fromJson(const Json& json) try {
    const ClusterRecord record{
        .spec = {.clusterId = json.at("cluster_id"),
                 .brokers = json.at("brokers"),
                 .controllers = json.at("controllers"),
                 .combined = json.at("combined"),
                 .timing = json.at("timing") == "kafka" ? Timing::Kafka : Timing::Fast,
                 .settings = json.at("settings").get<Settings>(),
                 .host = json.at("host"),
                 .brokerPorts = json.at("broker_ports").get<std::vector<uint16_t>>(),
                 .controllerPorts = json.at("controller_ports").get<std::vector<uint16_t>>(),
                 .racks = json.value("racks", std::vector<std::string>()),
                 .registryPort = json.value<uint16_t>("registry_port", 0),
                 .containerHost = json.value("container_host", ""),
                 .containerPort = json.value<uint16_t>("container_port", 0),
                 .containerBind = json.value("container_bind", cluster::ClusterSpec().containerBind)},
        .demo = json.at("demo")};
    const bool whole = json.at("format") == DataDirectory::format &&
                       std::ssize(record.spec.brokerPorts) == record.spec.brokers &&
                       std::ssize(record.spec.controllerPorts) == record.spec.controllers;
    return whole ? std::optional(record) : std::nullopt;
} catch (const Json::exception&) {
    return std::nullopt;
}

Opened<std::string> toText(const ClusterRecord& record) try {
    return toJson(record).dump(2) + "\n";
} catch (const Json::exception&) {
    return refuse(OpenError::Kind::WrongOptions,
                  "A setting or a rack is not valid UTF-8. Give it again as text.");
}

/// Nothing for a directory that is missing or empty. A damaged record is a discarded value.
Opened<std::optional<Json>> loadJson(const fs::path& path) {
    std::ifstream file(path / recordName);
    if (!file && errno != ENOENT) {
        return cannot("read", path / recordName, errno);
    }
    if (!file) {
        std::error_code missing;
        for (const auto& entry : fs::directory_iterator(path, missing)) {
            if (const auto name = entry.path().filename(); name != draftName && name != "lost+found") {
                return refuse(
                    OpenError::Kind::DirectoryUnusable,
                    fmt::format("{} is not empty, and is not a Vitrine data directory. Choose a new or "
                                "empty directory with --dir.",
                                path.string()));
            }
        }
        return std::nullopt;
    }
    Json json = Json::parse(file, nullptr, false);
    if (json.contains("format") && json["format"].is_number() && json["format"] > DataDirectory::format) {
        return refuse(
            OpenError::Kind::DirectoryUnusable,
            fmt::format("{} has data format {}, from a newer Vitrine; this one reads format {}. Upgrade "
                        "Vitrine, or choose another directory with --dir.",
                        path.string(), json["format"].dump(), DataDirectory::format));
    }
    return std::optional<Json>(std::in_place, std::move(json));
}

std::string environmentVariable(const char* name) {
    const char* value = ::secure_getenv(name);
    return value != nullptr ? value : "";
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
    Descriptor descriptor(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!descriptor && errno != ENOENT) {
        return cannot("open", path, errno);
    }
    // A lock without a supervisor to answer is held by nodes that are just following theirs out.
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (descriptor && ::flock(descriptor.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            return cannot("lock", path, errno);
        }
        if (connectToSupervisor(path) || std::chrono::steady_clock::now() > deadline) {
            return inUse(path);
        }
        std::this_thread::sleep_for(10ms);
    }
    return DataDirectory(path, std::move(descriptor));
}

std::string DataDirectory::logDirectory(const std::filesystem::path& path, NodeId node) {
    return path / fmt::format("node-{}", node);
}

Opened<std::optional<ClusterRecord>> DataDirectory::read() const {
    const auto json = descriptor_ ? loadJson(path_) : std::nullopt;
    if (!json) {
        return std::unexpected(json.error());
    }
    auto record = json->has_value() ? fromJson(**json) : std::nullopt;
    if (json->has_value() && !record) {
        return refuse(OpenError::Kind::DirectoryUnusable,
                      fmt::format("{} is damaged. Restore it, or delete the cluster with `vitrinectl reset`.",
                                  (path_ / recordName).string()));
    }
    return record;
}

Opened<void> DataDirectory::create(const ClusterRecord& record) {
    if (const auto text = toText(record); !text) {
        return std::unexpected(text.error());
    }
    if (!descriptor_) {
        std::error_code error;
        fs::create_directories(path_, error);
        auto locked = error ? cannot("create", path_, error.value()) : lock(path_);
        if (!locked) {
            return std::unexpected(locked.error());
        }
        if (fs::exists(path_ / recordName, error)) {
            return inUse(path_);
        }
        descriptor_ = std::move(locked->descriptor_);
    }
    // A mounted volume may belong to another user. The socket is private in any case.
    ::fchmod(descriptor(), S_IRWXU);
    return write(record);
}

Opened<void> DataDirectory::write(const ClusterRecord& record) const {
    const auto text = toText(record);
    if (!text) {
        return std::unexpected(text.error());
    }
    const Descriptor draft(::openat(descriptor(), draftName, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    if (draft) {
        errno = ENOSPC; // A short write sets none.
    }
    if (!draft || ::write(draft.get(), text->data(), text->size()) != std::ssize(*text) ||
        ::fdatasync(draft.get()) != 0 || ::renameat(descriptor(), draftName, descriptor(), recordName) != 0 ||
        ::fsync(descriptor()) != 0) {
        return cannot("write", path_ / recordName, errno);
    }
    return {};
}

Opened<bool> DataDirectory::holdsCluster(const fs::path& path) {
    const auto json = loadJson(path);
    return json ? Opened<bool>(json->has_value()) : std::unexpected(json.error());
}

Opened<void> DataDirectory::erase() const {
    if (const auto held = holdsCluster(path_); !held || !*held) {
        return held ? Opened<void>() : std::unexpected(held.error());
    }
    std::vector<fs::path> ours{path_ / socketName,      path_ / logName,
                               path_ / draftName,       path_ / checkpointsName,
                               path_ / EventFile::name, path_ / EventFile::olderName};
    // Without a readable record, every node that it could have had.
    constexpr int32_t most = cluster::ClusterSpec::maxNodesPerRole;
    const auto record = read().value_or(std::nullopt);
    const auto spec = record ? record->spec : cluster::ClusterSpec{.brokers = most, .controllers = most};
    for (int32_t index = 0; index < most; ++index) {
        if (index < spec.brokers) {
            ours.emplace_back(logDirectory(NodeId{index + 1}));
        }
        if (index < spec.controllers && !spec.combined) {
            ours.emplace_back(logDirectory(NodeId{cluster::ClusterSpec::firstControllerId + index}));
        }
    }
    // Last, so that a reset that is cut short can be run again.
    ours.push_back(path_ / recordName);
    for (const fs::path& path : ours) {
        std::error_code error;
        if (fs::remove_all(path, error); error) {
            return cannot("delete", path, error.value());
        }
    }
    return {};
}

} // namespace vitrine::live
