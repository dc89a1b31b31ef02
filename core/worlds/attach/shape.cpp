#include "core/worlds/attach/shape.h"

#include "core/control/scenario/tree.h"
#include "core/data/registry/catalog.h"
#include "core/kafka/metadata/config.h"
#include "core/observe/explain/explain.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace vitrine::attach {
namespace {

using scenario::Tree;

Tree numberOf(int64_t number) {
    return Tree::of(std::to_string(number));
}

void addSettings(Tree& owner, const Settings& settings, const auto& validate,
                 std::set<std::string>& leftOut) {
    Tree accepted;
    for (const auto& [name, value] : settings) {
        // A throttle names the other cluster's replicas.
        if (validate({{name, value}}) && !name.ends_with(".throttled.replicas")) {
            accepted.add(name, Tree::of(value));
        } else {
            leftOut.insert(name);
        }
    }
    if (!accepted.items.empty()) {
        owner.add("settings", std::move(accepted));
    }
}

} // namespace

std::string shapeOf(const cluster::ClusterView& view) {
    constexpr int64_t most = cluster::ClusterSpec::maxNodesPerRole;
    const auto count = [&](auto matches) { return std::ranges::count_if(view.nodes, matches); };
    const int64_t brokers = count([](const auto& node) { return node.broker.has_value(); });
    const int64_t controllers = count([](const auto& node) { return node.controller.has_value(); });
    Tree file;
    file.add("brokers", numberOf(std::min(brokers, most)));
    if (controllers > 0) {
        file.add("controllers", numberOf(std::min(controllers, most)));
    }
    if (controllers > 0 && count([](const auto& node) { return node.controller && !node.broker; }) == 0) {
        file.add("combined", Tree::of("true"));
    }
    Tree racks;
    for (const cluster::NodeView& node : view.nodes) {
        if (node.rack && std::ssize(racks.items) < most) {
            racks.add("", Tree::of(*node.rack));
        }
    }
    if (!racks.items.empty()) {
        file.add("racks", std::move(racks));
    }
    file.add("timing", Tree::of("kafka"));
    std::set<std::string> leftOut;
    addSettings(file, view.attachment ? view.attachment->settings : Settings(), metadata::validateSettings,
                leftOut);
    Tree topics;
    for (const cluster::TopicView& topic : view.topics) {
        if (!topic.name.starts_with("__") && topic.name != registry::schemasTopic) {
            Tree& item = topics.add("", {});
            item.add("name", Tree::of(topic.name));
            item.add("partitions", numberOf(std::ssize(topic.partitions)));
            item.add("replicas", numberOf(std::min(std::ssize(topic.partitions.front().replicas), most)));
            addSettings(item, topic.configs, metadata::validateTopicConfigs, leftOut);
        }
    }
    if (!topics.items.empty()) {
        file.add("topics", std::move(topics));
    }
    // `fillIn` keeps a line break in the other cluster's text from ending the comment.
    std::string comments = cluster::fillIn("# The shape of the cluster %1.\n", {view.clusterId});
    if (brokers > most) {
        comments += fmt::format("# It has {} brokers, and a local cluster at most {}.\n", brokers, most);
    }
    if (!leftOut.empty()) {
        comments += cluster::fillIn("# Left out: %1\n", {fmt::to_string(fmt::join(leftOut, ", "))});
    }
    return comments + file.toYaml();
}

} // namespace vitrine::attach
