#include "core/worlds/live/provision.h"

#include "core/kafka/protocol/crc32c.h"
#include "core/worlds/live/blocking_client.h"
#include "core/worlds/live/blocking_cluster.h"
#include "core/worlds/store/data_directory.h"
#include <fmt/format.h>
#include <fstream>
#include <iostream>

namespace vitrine::live {

namespace {

namespace actions = cluster::actions;

template <typename T>
T orThrow(T result, const std::string& subject) {
    return result ? std::move(result) : throw std::runtime_error(subject + result.error().message);
}

class Provisioner {
public:
    explicit Provisioner(const std::string& directory)
        : cluster_(*orThrow(LiveCluster::join(directory), "")), view_(*orThrow(cluster_.view(), "")),
          client_(view_->bootstrap()) {}

    std::vector<std::string> notes;

    void perform(const cluster::Action& action) { orThrow(cluster_.perform(action), ""); }

    /// All are encoded before any topic is touched.
    void encode(record_files::Records& seed) {
        const registry::Catalog catalog =
            seed.empty() || seed.front().subject.empty() ? registry::Catalog() : client_.schemas();
        for (size_t number = 1; record_files::Record & record : seed) {
            try {
                record.value = record.value && !record.subject.empty()
                                   ? catalog.encode(record.subject, *record.value, record.isRow)
                                   : std::move(record.value);
            } catch (const registry::AvroError& error) {
                throw std::runtime_error(
                    fmt::format("Record {} of the seed of {}: {}", number, record.topic, error.what()));
            }
            ++number;
        }
    }

    void addTopic(scenario::ClusterFile::Topic topic) {
        const actions::CreateTopic& wanted = topic.creation;
        const std::string subject = "Topic " + wanted.name + ": ";
        if (auto created = cluster_.perform(wanted);
            !created && created.error().code == ErrorCode::TopicAlreadyExists) {
            adjust(wanted, subject);
        } else {
            orThrow(std::move(created), subject);
        }
        if (!topic.seed.empty() && !client_.wasWritten(wanted.name)) {
            try {
                client_.produce(wanted.name, std::move(topic.seed));
            } catch (const std::runtime_error& error) {
                throw std::runtime_error(subject + error.what());
            }
        }
    }

private:
    void adjust(const actions::CreateTopic& wanted, const std::string& subject) {
        const int32_t partitions = client_.partitionCount(wanted.name);
        if (wanted.partitions > partitions) {
            orThrow(cluster_.perform(actions::GrowTopic{wanted.name, wanted.partitions}), subject);
        } else if (wanted.partitions > 0 && wanted.partitions < partitions) {
            notes.push_back(fmt::format("{}It keeps its {} partitions, since a topic never shrinks.", subject,
                                        partitions));
        }
        const cluster::PartitionView* first = view_->partition({wanted.name, 0});
        if (first != nullptr && wanted.replicationFactor > 0 &&
            wanted.replicationFactor != std::ssize(first->replicas)) {
            notes.push_back(fmt::format("{}It keeps its {} replicas. Reassign its partitions to change that.",
                                        subject, first->replicas.size()));
        }
        if (!wanted.configs.empty()) {
            orThrow(cluster_.perform(
                        actions::Configure{wanted.name, {wanted.configs.begin(), wanted.configs.end()}}),
                    subject);
        }
    }

    BlockingCluster cluster_;
    std::shared_ptr<const cluster::ClusterView> view_;
    BlockingClient client_;
};

} // namespace

std::string readFile(const std::string& path, size_t mostBytes) {
    constexpr size_t piece = size_t{64} * 1024;
    std::ifstream named;
    std::istream& file = path == "-" ? std::cin : (named.open(path, std::ios::binary), named);
    std::string text;
    while (file && text.size() <= mostBytes) {
        const size_t size = text.size();
        text.resize(size + piece);
        text.resize(size + static_cast<size_t>(file.read(&text[size], piece).gcount()));
    }
    if (text.size() > mostBytes) {
        throw std::runtime_error(fmt::format("It is larger than {} MiB. Split it.", mostBytes >> 20));
    }
    if (!file.eof() || std::ferror(stdin) != 0) {
        throw std::runtime_error(fmt::format("It cannot be read: {}.", errorText()));
    }
    return text;
}

scenario::ClusterFile loadClusterFile(const std::string& path) try {
    constexpr size_t mostSeedBytes = size_t{256} * 1024 * 1024;
    const scenario::Tree tree = scenario::Tree::parse(readFile(path, scenario::Tree::maxFileBytes));
    return scenario::ClusterFile::read(
        tree.find("cluster") != nullptr ? tree.at("cluster") : tree, [&](const std::string& name) {
            return readFile(std::filesystem::absolute(path).parent_path() / name, mostSeedBytes);
        });
} catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
}

std::string directoryOfClusterFile(const std::string& path) {
    const std::filesystem::path place = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    return homeOfClusters() / fmt::format("{}-{:08x}", place.parent_path().filename().string().substr(0, 100),
                                          protocol::crc32c(place.string()));
}

OpenOptions withClusterFile(OpenOptions options, const scenario::ClusterFile& file) {
    const auto fill = [](auto& open, const auto& given) { open = open ? open : given; };
    fill(options.brokers, file.brokers);
    fill(options.controllers, file.controllers);
    fill(options.combined, file.combined);
    fill(options.timing, file.timing);
    fill(options.racks, file.racks);
    fill(options.allowedUsers, file.allowedUsers);
    // Free ports are asked for because fixed ones may be taken.
    fill(options.registryPort, options.port == 0 ? std::nullopt : file.registryPort);
    fill(options.port, file.port);
    options.settings.insert(file.settings.begin(), file.settings.end());
    return options;
}

std::vector<std::string> provision(const std::string& directory, const scenario::ClusterFile& file) {
    Provisioner provisioner(directory);
    for (const cluster::Action& action : file.schemas) {
        provisioner.perform(action);
    }
    std::vector<scenario::ClusterFile::Topic> topics = file.topics;
    for (scenario::ClusterFile::Topic& topic : topics) {
        provisioner.encode(topic.seed);
    }
    for (scenario::ClusterFile::Topic& topic : topics) {
        provisioner.addTopic(std::move(topic));
    }
    for (const cluster::Action& action : file.groups) {
        provisioner.perform(action);
    }
    return std::move(provisioner.notes);
}

} // namespace vitrine::live
