#include "core/control/scenario/cluster_file.h"

#include "core/base/text.h"
#include "core/control/scenario/action_format.h"
#include "core/kafka/metadata/config.h"
#include "core/kafka/metadata/group_configs.h"
#include "core/kafka/metadata/image.h"
#include <fmt/format.h>
#include <set>

namespace vitrine::scenario {

namespace {

using Loader = ClusterFile::Loader;

int64_t plainNumber(const Tree& number) {
    return number.number(-1, INT64_MAX);
}

/// What `use` makes of the file that `name` names. Its failures are told with both files' lines.
auto withFile(const Tree& name, const Loader& load, const auto& use) {
    const std::string& path = name.scalar();
    if (!load) {
        name.reject("A scenario names no other files. Write the content here.");
    }
    try {
        return use(load(path));
    } catch (const std::runtime_error& error) {
        name.reject(fmt::format("{}: {}", path, error.what()));
    }
}

record_files::Records seedIn(const Tree& seed, const std::string& topic, const Loader& load) {
    seed.allow({"file", "key", "records", "subject"});
    record_files::Records records;
    if (const Tree* file = seed.find("file")) {
        records = withFile(*file, load, [&](const std::string& text) {
            return record_files::parse(text, {record_files::formatOf(file->text),
                                              seed.find("key") != nullptr ? seed.at("key").scalar() : ""});
        });
    }
    for (Tree record : seed.find("file") == nullptr || seed.find("records") != nullptr
                           ? seed.at("records").list()
                           : std::vector<Tree>()) {
        record.allow({"partition", "key", "value", "headers", "timestamp"});
        record.add("topic", Tree::of(topic));
        record.key = "send";
        const cluster::Action send = readAction(record, plainNumber);
        records.push_back(*cluster::actionAs<cluster::actions::SendRecord>(send));
    }
    for (cluster::actions::SendRecord& record : records) {
        record.topic = topic;
        record.subject = seed.find("subject") != nullptr ? seed.at("subject").scalar() : "";
    }
    return records;
}

ClusterFile::Topic topicIn(Tree tree, int32_t brokers, const Loader& load) {
    const Tree* given =
        tree.kind == Tree::Kind::Map
            ? (tree.allow({"name", "partitions", "replicas", "settings", "seed"}), tree.find("seed"))
            : nullptr;
    const std::optional<Tree> seed = given != nullptr ? std::optional(*given) : std::nullopt;
    std::erase_if(tree.items, [](const Tree& item) { return item.key == "seed"; });
    tree.key = "create-topic";
    const cluster::Action create = readAction(tree, plainNumber);
    const auto topic = *cluster::actionAs<cluster::actions::CreateTopic>(create);
    tree.require(metadata::validateTopicName(topic.name));
    tree.require(metadata::validateTopicConfigs(topic.configs));
    if (topic.replicationFactor > brokers || topic.replicationFactor == 0 || topic.partitions == 0) {
        tree.reject(fmt::format("A topic needs a partition, and from 1 to {} replicas, one for each broker.",
                                brokers));
    }
    return {topic, seed ? seedIn(*seed, topic.name, load) : record_files::Records()};
}

cluster::Action groupIn(Tree tree, const cluster::ClusterSpec& spec) {
    tree.key = "configure-group";
    cluster::Action configure = readAction(tree, plainNumber);
    Settings settings;
    for (const auto& [name, value] : cluster::actionAs<cluster::actions::Configure>(configure)->changes) {
        if (value) {
            settings[name] = *value;
        }
    }
    tree.require(metadata::validateGroupConfigs(settings, metadata::Config(spec.settings, spec.timing)));
    return configure;
}

void addSchema(const Tree& tree, const Loader& load, std::vector<cluster::Action>& actions) {
    tree.allow({"subject", "file", "schema", "compatibility", "references"});
    const std::string& subject = tree.at("subject").scalar();
    if (const Tree* level = tree.find("compatibility")) {
        level->choice({registry::levelNames.begin(), registry::levelNames.end()});
        actions.emplace_back(cluster::actions::SetCompatibility{subject, level->text});
    }
    cluster::actions::RegisterSchema schema{subject};
    for (const Tree& other : tree.listAt("references")) {
        schema.references.push_back(other.scalar());
    }
    const auto check = [&](const std::string& text) {
        schema.references.empty() ? void(registry::AvroSchema::parse(text))
                                  : void(registry::AvroSchema::identityOf(text));
        return text;
    };
    try {
        schema.schema = tree.find("file") != nullptr ? withFile(tree.at("file"), load, check)
                                                     : check(tree.at("schema").scalar());
    } catch (const registry::AvroError& error) {
        tree.at("schema").reject(error.what());
    }
    actions.emplace_back(std::move(schema));
}

} // namespace

cluster::ClusterSpec ClusterFile::appliedTo(cluster::ClusterSpec spec) const {
    spec.brokers = brokers.value_or(spec.brokers);
    spec.combined = combined.value_or(spec.combined);
    spec.controllers =
        controllers.value_or(spec.combined ? std::min(spec.controllers, spec.brokers) : spec.controllers);
    spec.timing = timing.value_or(spec.timing);
    spec.racks = racks.value_or(spec.racks);
    spec.allowedUsers = allowedUsers.value_or(spec.allowedUsers);
    spec.settings = settings;
    return spec;
}

ClusterFile ClusterFile::read(const Tree& tree, const Loader& load, bool wereStored) {
    ClusterFile file;
    tree.allow({"brokers", "controllers", "combined", "timing", "racks", "port", "registry-port",
                "allow-users", "settings", "schemas", "topics", "groups"});
    for (const Tree& each : tree.items) {
        if (each.key == "brokers" || each.key == "controllers") {
            (each.key == "brokers" ? file.brokers : file.controllers) =
                each.number(1, cluster::ClusterSpec::maxNodesPerRole);
        } else if (each.key == "port" || each.key == "registry-port") {
            (each.key == "port" ? file.port : file.registryPort) = each.number(0, UINT16_MAX);
        } else if (each.key == "combined") {
            file.combined = each.flag();
        } else if (each.key == "timing") {
            file.timing = static_cast<Timing>(each.choice({"fast", "kafka"}));
        } else if (each.key == "racks") {
            file.racks.emplace();
            for (const Tree& item : each.list()) {
                const auto names = split(item.scalar(), ",");
                file.racks->insert(file.racks->end(), names.begin(), names.end());
            }
        } else if (each.key == "allow-users") {
            file.allowedUsers.emplace();
            for (const Tree& item : each.list()) {
                std::ranges::move(cluster::usersIn(item.scalar()), std::back_inserter(*file.allowedUsers));
            }
        } else if (each.key == "settings") {
            file.settings = each.settings();
            for (const Tree& item : each.items) {
                if (!wereStored) {
                    item.require(metadata::validateSetting(item.key, item.text));
                }
            }
        } else if (each.key == "schemas") {
            for (const Tree& item : each.list()) {
                addSchema(item, load, file.schemas);
            }
        }
    }
    const cluster::ClusterSpec spec = file.appliedTo({});
    tree.require(spec.validate(wereStored ? spec.settings : Settings()));
    std::set<std::string> names;
    for (const Tree& item : tree.listAt("topics")) {
        if (!names.insert(file.topics.emplace_back(topicIn(item, spec.brokers, load)).creation.name).second) {
            item.reject("This topic is listed twice. Keep one.");
        }
    }
    for (const Tree& item : tree.listAt("groups")) {
        file.groups.push_back(groupIn(item, spec));
    }
    return file;
}

} // namespace vitrine::scenario
