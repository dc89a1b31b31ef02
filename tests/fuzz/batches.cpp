#include "core/kafka/log/log.h"
#include "core/kafka/protocol/crc32c.h"
#include "core/observe/inspect/internal_records.h"
#include "tests/fuzz/small_cluster.h"
#include "tests/fuzz/target.h"

// An input is one batch. Its length and CRC are put right, or nearly all would end at those.

namespace vitrine::fuzz {
namespace {

using protocol::BatchView;

void readBack(sim::Disk& disk, const TopicPartition& partition) try {
    inspect::FileLogs logs(disk);
    for (const inspect::StoredRecord& record : inspect::readRecords(logs, {partition}).records) {
        for (const std::string_view topic : {offsetsTopic, transactionsTopic, metadataTopic}) {
            std::ignore = inspect::decode(topic, record);
        }
    }
} catch (const DecodeError&) {
}

void appendBatch(ByteView input) {
    Bytes batch(input);
    if (batch.size() >= BatchView::headerSize) {
        storeBigEndian(&batch[8], static_cast<int32_t>(batch.size() - 12));
        storeBigEndian(&batch[17], protocol::crc32c(ByteView(batch).substr(21)));
    }
    sim::World world(1);
    sim::Process process(world, SmallCluster::node);
    log::LogConfig config;
    log::Log leader(process, {"leader", 0}, {1, 1}, config);
    log::Log follower(process, {"follower", 0}, {2, 2}, config);
    config.compression = protocol::Compression::Lz4;
    log::Log recoding(process, {"recoding", 0}, {3, 3}, config);

    for (log::Log* log : {&leader, &recoding}) {
        if (log->appendAsLeader(SharedBytes(batch), LeaderEpoch{0}, log::Origin::Client)) {
            // What a leader takes must be readable.
            std::ignore = log->reader().findMaxTimestamp(log->endOffset());
            inspect::FileLogs logs(process.files());
            inspect::readRecords(logs, {log->partition()});
        }
    }
    if (follower.appendAsFollower(SharedBytes(batch))) {
        readBack(world.disk(SmallCluster::node), follower.partition());
    }
}

std::vector<Bytes> soundBatches() {
    using enum protocol::Compression;
    std::vector<Bytes> seeds;
    for (const auto codec : {None, Gzip, Snappy, Lz4, Zstd}) {
        protocol::BatchBuilder builder({.compression = codec});
        builder.add(1, "key", Bytes(100, 'v'), std::vector<protocol::RecordHeader>{{"name", "value"}});
        builder.add(2, std::nullopt, std::nullopt);
        seeds.push_back(builder.finish());
    }
    SmallCluster cluster;
    cluster.open();
    cluster.work();
    sim::Disk& disk = cluster.world.disk(SmallCluster::node);
    for (const std::string_view topic : {offsetsTopic, transactionsTopic, metadataTopic}) {
        const Bytes stored = disk.open(std::string(topic) + "-0/00000000000000000000.log")->readAll();
        for (const BatchView batch : protocol::splitBatches(stored)) {
            seeds.emplace_back(batch.bytes());
        }
    }
    return seeds;
}

} // namespace

const Target batches{appendBatch, soundBatches};

} // namespace vitrine::fuzz
