#pragma once

#include "core/control/actions/action.h"
#include "core/control/record_files/record_files.h"
#include "core/control/scenario/tree.h"
#include "core/data/registry/rest_api.h"
#include "core/spec/cluster_spec.h"

namespace vitrine::scenario {

/// A cluster file, or the `cluster` of a scenario. docs/cluster-file.md has the format.
struct ClusterFile {
    /// Gives the text of a file that it names. Throws `std::runtime_error`.
    using Loader = std::function<std::string(const std::string& path)>;

    struct Topic {
        cluster::actions::CreateTopic creation;
        /// Checked, but not yet encoded for their `subject`.
        record_files::Records seed;
    };

    /// Without `load`, it may name no files. Throws `Mistake`.
    /// Settings that `wereStored` stay valid, even where only an earlier version accepted them.
    static ClusterFile read(const Tree& tree, const Loader& load = {}, bool wereStored = false);

    /// `spec`, with what the file says in its place.
    cluster::ClusterSpec appliedTo(cluster::ClusterSpec spec) const;

    std::optional<int32_t> brokers;
    std::optional<int32_t> controllers;
    std::optional<bool> combined;
    std::optional<Timing> timing;
    std::optional<std::vector<std::string>> racks;
    std::optional<uint16_t> port;
    std::optional<uint16_t> registryPort;
    std::optional<std::vector<std::string>> allowedUsers;
    Settings settings;
    /// For the registry, in order.
    std::vector<cluster::Action> schemas;
    std::vector<Topic> topics;
    /// The settings of groups.
    std::vector<cluster::Action> groups;
};

} // namespace vitrine::scenario
