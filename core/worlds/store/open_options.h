#pragma once

#include "core/base/error.h"
#include "core/events/reports.h"

#include <filesystem>

namespace vitrine::live {

/// `$VITRINE_DIR`, else `$XDG_DATA_HOME/vitrine/default`, else `~/.local/share/vitrine/default`.
std::filesystem::path defaultDirectory();

enum class DemoChoice : uint8_t {
    /// The shop runs if it ran when the cluster last stopped.
    AsBefore,
    /// It also runs in a cluster that is created now.
    InNewCluster,
    Start,
};

/// What is left unset stays as the directory has it, or takes its default in a new cluster.
struct OpenOptions {
    static constexpr uint16_t defaultPort = 9092;
    static constexpr uint16_t defaultRegistryPort = 8081;
    static constexpr uint16_t defaultContainerPort = 19092;

    /// Empty for `defaultDirectory()`.
    std::string directory;
    /// These three must match a cluster that exists.
    std::optional<int32_t> brokers;
    std::optional<int32_t> controllers;
    std::optional<bool> combined;
    /// The first broker's. 0 picks free ports, or keeps the cluster's own while they are free.
    std::optional<uint16_t> port;
    std::optional<Timing> timing;
    Settings settings;
    DemoChoice demo = DemoChoice::AsBefore;
    std::optional<std::vector<std::string>> racks;
    /// For these two ports as well, 0 picks free ones.
    std::optional<uint16_t> registryPort;
    /// An empty one turns that listener off.
    std::optional<std::string> containerHost;
    std::optional<uint16_t> containerPort;
    std::optional<std::string> containerBind;
    /// As in `ClusterSpec`.
    std::optional<std::vector<std::string>> allowedUsers;
    VITRINE_FIELDS(OpenOptions, directory, brokers, controllers, combined, port, timing, settings, demo,
                   racks, registryPort, containerHost, containerPort, containerBind, allowedUsers)
};

/// Why a cluster could not be opened.
struct OpenError {
    enum class Kind : uint8_t {
        Failed,
        /// Trying again with `port = 0` is the cure.
        PortInUse,
        DirectoryInUse,
        /// It is not empty and not Vitrine's, or a newer Vitrine wrote it.
        DirectoryUnusable,
        /// An unknown or wrong setting, or another shape than the cluster has.
        WrongOptions,
        /// The running supervisor is another build of Vitrine.
        OtherBuild,
        NotRunning,
    };

    Kind kind = Kind::Failed;
    /// The cause and the cure, in English.
    std::string message;
    /// For `PortInUse`.
    uint16_t port = 0;
    VITRINE_FIELDS(OpenError, kind, message, port)
};

template <typename T>
using Opened = std::expected<T, OpenError>;

} // namespace vitrine::live
