#include "core/base/byte_io.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/list_offsets.h"
#include "tests/fuzz/small_cluster.h"
#include "tests/fuzz/target.h"

#include <algorithm>

// An input is damage to the files of a node that was killed or stopped: segments, indexes, snapshots and
// checkpoints. The node must then serve no bad batch, or end with a message about its files.

namespace vitrine::fuzz {
namespace {

using StoredFiles = std::vector<std::pair<std::string, Bytes>>;

StoredFiles filesAfterWork(bool stoppedCleanly) {
    SmallCluster cluster;
    cluster.open();
    cluster.work();
    stoppedCleanly ? cluster.beginStop(SmallCluster::node, false) : cluster.kill(SmallCluster::node);
    cluster.world.runUntil([&] { return !cluster.isRunning(SmallCluster::node); });
    sim::Disk& disk = cluster.world.disk(SmallCluster::node);
    StoredFiles files;
    for (const std::string& name : disk.list("")) {
        const auto inside = disk.list(name);
        for (const std::string& file : inside) {
            files.emplace_back(name + "/" + file, disk.open(name + "/" + file)->readAll());
        }
        if (inside.empty()) {
            files.emplace_back(name, disk.open(name)->readAll());
        }
    }
    return files;
}

/// Each edit is a file, a position, a length, and then that many bytes. Two lengths mean more.
void damage(StoredFiles& files, ByteReader edits) {
    constexpr uint8_t cut = 0;
    constexpr uint8_t removed = 1;
    while (edits.rest().size() >= 4 && !files.empty()) {
        const auto file = files.begin() + (edits.integer<uint8_t>() % std::ssize(files));
        const size_t position = edits.integer<uint16_t>() % (file->second.size() + 1);
        const uint8_t length = edits.integer<uint8_t>() % 32;
        if (length == cut) {
            file->second.resize(position);
        } else if (length == removed) {
            files.erase(file);
        } else {
            const ByteView bytes = edits.take(std::min<size_t>(length - 1, edits.rest().size()));
            file->second.replace(position, bytes.size(), bytes);
        }
    }
}

void recoverDamaged(ByteView input) {
    using namespace protocol;
    static const std::array sound{filesAfterWork(false), filesAfterWork(true)};
    if (input.empty()) {
        return;
    }
    StoredFiles files = sound.at(input.front() & 1);
    damage(files, ByteReader(input.substr(1)));
    SmallCluster cluster;
    for (const auto& [path, bytes] : files) {
        cluster.world.disk(SmallCluster::node).open(path)->append(bytes);
    }
    cluster.world.onEvent = [](const Event& event) {
        const auto names = {"__cluster_metadata", "is damaged"};
        if (std::holds_alternative<events::NodeCrashed>(event.body) &&
            std::ranges::none_of(names,
                                 [&](auto name) { return flatten(event.cause).detail.contains(name); })) {
            throw std::logic_error(flatten(event.cause).detail);
        }
    };
    cluster.recover();
    cluster.world.runFor(1500ms);

    rpc::Client client(cluster.newClient(), cluster.spec().bootstrap().front(), "reader");
    for (const auto& [topic, partition] : {std::pair("t", 0), {"t", 1}, {"out", 0}}) {
        for (int64_t offset = 0; offset < 40; offset += 8) {
            const FetchRequest fetch{
                .isolationLevel = 1,
                .topics = {
                    {topic,
                     {},
                     {{.partition = partition, .fetchOffset = Offset{offset}, .partitionMaxBytes = 500}}}}};
            client.send(
                fetch, 1s,
                [](const rpc::Outcome<FetchResponse>& response) {
                    const ByteView served =
                        response ? response->responses.at(0).partitions.at(0).records.bytes.view() : "";
                    if (!std::ranges::all_of(splitBatches(served), &BatchView::hasValidCrc)) {
                        throw std::logic_error("a damaged batch was served");
                    }
                },
                12);
        }
        client.send(ListOffsetsRequest{.replicaId = noNode,
                                       .topics = {{topic, {{.partitionIndex = partition, .timestamp = -3}}}}},
                    1s, [](const auto&) {});
    }
    cluster.world.runFor(200ms);
    cluster.act(cluster::actions::SendRecord{.topic = "t", .partition = 0, .value = "more"});
}

std::vector<Bytes> someDamage() {
    std::vector<Bytes> seeds;
    for (char file = 0; file < 100; ++file) {
        seeds.push_back({static_cast<char>(file / 2), file, 0, static_cast<char>(file), 3, 'x', 'y'});
    }
    return seeds;
}

} // namespace

const Target recovery{recoverDamaged, someDamage};

} // namespace vitrine::fuzz
