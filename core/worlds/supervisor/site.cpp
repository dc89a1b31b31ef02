#include "core/worlds/supervisor/site.h"

#include "core/worlds/os/container_bridge.h"
#include "core/worlds/os/live_env.h"
#include "core/worlds/supervisor/control_socket.h"

#include "core/worlds/store/checkpoints.h"

#include <csignal>

#include <fmt/format.h>

namespace vitrine::live {
namespace {

ClusterRecord newRecord(const OpenOptions& options) {
    cluster::ClusterSpec spec{.clusterId = systemRandom().uuid().toString()};
    spec.brokers = options.brokers.value_or(spec.brokers);
    spec.combined = options.combined.value_or(false);
    spec.controllers = options.controllers.value_or(spec.combined ? std::min(spec.controllers, spec.brokers)
                                                                  : spec.controllers);
    return {std::move(spec), options.demo == DemoChoice::InNewCluster};
}

Opened<void> applyOptions(ClusterRecord& record, const OpenOptions& options, const DataDirectory& directory) {
    cluster::ClusterSpec& spec = record.spec;
    if (options.brokers.value_or(spec.brokers) != spec.brokers ||
        options.controllers.value_or(spec.controllers) != spec.controllers ||
        options.combined.value_or(spec.combined) != spec.combined) {
        return refuse(OpenError::Kind::WrongOptions,
                      fmt::format("The cluster in {} has --brokers {} --controllers {}{}, and its shape "
                                  "cannot change. Leave those flags out, run `vitrinectl add-broker` "
                                  "while it runs, delete its data with `vitrinectl reset`, or choose another "
                                  "directory with --dir.",
                                  directory.path().string(), spec.brokers, spec.controllers,
                                  spec.combined ? " --combined" : ""));
    }
    spec.racks = options.racks.value_or(spec.racks);
    spec.timing = options.timing.value_or(spec.timing);
    spec.containerHost = options.containerHost.value_or(spec.containerHost);
    spec.containerBind = options.containerBind.value_or(spec.containerBind);
    spec.containerAddress =
        spec.containerBind == cluster::ClusterSpec::onBridge && !spec.containerHost.empty()
            ? containerBridgeAddress(spec.containerHost)
            : spec.containerBind;
    spec.allowedUsers = options.allowedUsers.value_or(spec.allowedUsers);
    const Settings stored = spec.settings;
    for (const auto& [name, value] : options.settings) {
        spec.settings[name] = value;
    }
    record.demo = record.demo || options.demo == DemoChoice::Start;
    const auto valid = spec.validate(stored);
    if (!valid) {
        return refuse(OpenError::Kind::WrongOptions, valid.error().message);
    }
    const auto possible = checkDescriptorLimit(spec);
    return possible ? Opened<void>() : refuse(OpenError::Kind::Failed, possible.error().message);
}

} // namespace

Result<> checkDescriptorLimit(const cluster::ClusterSpec& spec) {
    if (const int needed = descriptorsNeeded(static_cast<int>(spec.nodeIds().size()));
        descriptorLimit() < needed) {
        return fail(
            fmt::format("A process may open only {} files here, and this cluster needs {}. Raise the limit, "
                        "as with `ulimit -n 1024`, and start the cluster again.",
                        descriptorLimit(), needed));
    }
    return {};
}

Result<> Site::save(const ClusterRecord& changed) {
    if (const auto written = changed == record ? Opened<void>() : directory.write(changed); !written) {
        return fail(written.error().message);
    }
    record = changed;
    return {};
}

Opened<Site> Site::claim(const OpenOptions& options) {
    raiseDescriptorLimit();
    // A write beyond `ulimit -f` then fails, and is told with its file. The nodes inherit this.
    std::signal(SIGXFSZ, SIG_IGN);
    auto directory = DataDirectory::lock(resolveDirectory(options.directory));
    const auto stored = directory ? directory->read() : std::unexpected(directory.error());
    if (!stored) {
        return std::unexpected(stored.error());
    }
    ClusterRecord record = stored->value_or(newRecord(options));
    const auto applied = applyOptions(record, options, *directory);
    auto ports = applied ? assignPorts(record.spec, options.port) : std::unexpected(applied.error());
    if (!ports) {
        return std::unexpected(ports.error());
    }
    auto users = AllowedUsers::ownersAnd(record.spec.allowedUsers);
    if (!users) {
        return refuse(OpenError::Kind::WrongOptions, users.error().message);
    }
    if (const auto others = assignOtherPorts(record.spec, options, *ports); !others) {
        return std::unexpected(others.error());
    }
    if (const auto whole = checkpoints::finishRestoring(directory->handle(), record.spec); !whole) {
        return refuse(OpenError::Kind::DirectoryUnusable, whole.error().message);
    }

    const auto saved = stored->has_value() ? directory->write(record) : directory->create(record);
    auto socket = saved ? listenAsSupervisor(*directory) : std::unexpected(saved.error());
    if (!socket) {
        return std::unexpected(socket.error());
    }
    return Site{std::move(*directory), std::move(record), std::move(*users), std::move(*ports),
                std::move(*socket)};
}

} // namespace vitrine::live
