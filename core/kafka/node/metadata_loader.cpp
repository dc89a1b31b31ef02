#include "core/kafka/node/metadata_loader.h"

namespace vitrine::node {
namespace {

Cause reached(const metadata::ConfigValue& setting) {
    return causes::Limit{std::string(setting.name), setting.number()};
}

} // namespace

MetadataLoader::MetadataLoader(Env& env, raft::MetadataLog& log, const metadata::Config& config)
    : log_(log), maxBytes_(config["metadata.log.max.record.bytes.between.snapshots"]),
      maxInterval_(config["metadata.log.max.snapshot.interval.ms"]), snapshotTimer_(env) {
    log_.onDamage = [this] {
        snapshotTimer_.start(0ms, [this] { writeSnapshot(causes::Failure{"the metadata log is damaged"}); });
    };
}

metadata::Delta MetadataLoader::catchUp() {
    metadata::Delta delta;
    if (log_.snapshot().value_or(raft::LogEnd()).offset > image_.endOffset) {
        loadSnapshot(delta);
    }
    log_.readCommitted(image_.endOffset, [&](ByteView value) {
        image_.apply(metadata::decodeRecord(value), delta);
        bytesSinceSnapshot_ += std::ssize(value);
    });
    image_.endOffset = log_.highWatermark();

    if (bytesSinceSnapshot_ >= maxBytes_.number()) {
        writeSnapshot(reached(maxBytes_));
    } else if (bytesSinceSnapshot_ > 0 && maxInterval_.number() > 0 && !snapshotTimer_.isActive()) {
        snapshotTimer_.start(maxInterval_.duration(), [this] { writeSnapshot(reached(maxInterval_)); });
    }
    return delta;
}

void MetadataLoader::loadSnapshot(metadata::Delta& delta) {
    metadata::Image loaded;
    metadata::Delta unused;
    log_.readSnapshot([&](ByteView value) { loaded.apply(metadata::decodeRecord(value), unused); });
    loaded.endOffset = log_.snapshot().value().offset;
    for (const auto& [name, topic] : image_.topics()) {
        if (loaded.topic(topic.id) == nullptr) {
            delta.removedTopics.insert(name);
        }
    }
    delta.everything = delta.brokers = delta.brokerConfigs = true;
    image_ = std::move(loaded);
    bytesSinceSnapshot_ = 0;
}

void MetadataLoader::writeSnapshot(Cause cause) {
    std::vector<Bytes> values;
    for (const metadata::Record& record : image_.snapshot()) {
        values.push_back(metadata::encodeRecord(record));
    }
    log_.writeSnapshot(image_.endOffset, values, std::move(cause));
    bytesSinceSnapshot_ = 0;
    snapshotTimer_.stop();
}

} // namespace vitrine::node
