#include "core/kafka/replica/housekeeper.h"

#include "core/kafka/log/layout.h"

namespace vitrine::replica {
namespace {

Offset highWatermarkOf(const Partition& partition) {
    return partition.highWatermark();
}

Offset logStartOf(const Partition& partition) {
    return partition.log().startOffset();
}

} // namespace

Housekeeper::Housekeeper(Surroundings& surroundings, const metadata::Config& config,
                         const Partitions& partitions)
    : surroundings_(surroundings), config_(config), partitions_(partitions), isrTimer_(surroundings.env),
      retentionTimer_(surroundings.env), cleanerTimer_(surroundings.env), checkpointTimer_(surroundings.env) {
    repeat(isrTimer_, "replica.lag.time.max.ms", &Housekeeper::reviewIsrs, 2);
    repeat(retentionTimer_, "log.retention.check.interval.ms", &Housekeeper::enforceRetention);
    repeat(cleanerTimer_, "log.cleaner.backoff.ms", &Housekeeper::compactNext);
    repeat(checkpointTimer_, "replica.high.watermark.checkpoint.interval.ms",
           &Housekeeper::checkpointIfStale);
}

void Housekeeper::repeat(Timer& timer, metadata::BrokerKey setting, void (Housekeeper::*chore)(), int times) {
    // Each chore visits every partition, and must not take ever more of the broker's time.
    const Duration least = std::max<Duration>(100us * std::ssize(partitions_), 10ms);
    timer.start(std::max<Duration>(config_[setting].duration() / times, least), [=, this, &timer] {
        (this->*chore)();
        repeat(timer, setting, chore, times);
    });
}

void Housekeeper::reviewIsrs() {
    for (const auto& [name, partition] : partitions_) {
        partition->reviewIsr();
    }
}

void Housekeeper::enforceRetention() {
    // Tests write records with made-up times, and read them before Kafka's next check, five minutes on.
    const Duration grace = config_.timing() == Timing::Fast ? 5min : 0min;
    for (const auto& [name, partition] : partitions_) {
        partition->enforceRetention(grace);
    }
}

void Housekeeper::compactNext() {
    if (cleaner_ || !config_["log.cleaner.enable"].flag()) {
        return;
    }
    const auto due =
        std::find_if(partitions_.upper_bound(lastCompacted_), partitions_.end(), [](const auto& entry) {
            return log::Cleaner::isDue(entry.second->log(), entry.second->highWatermark());
        });
    if (due == partitions_.end()) {
        lastCompacted_ = {};
        return;
    }
    lastCompacted_ = due->first;
    cleaner_ = std::make_unique<log::Cleaner>(due->second->log(), due->second->highWatermark(), [this] {
        if (const auto cleaned = partitions_.find(lastCompacted_); cleaned != partitions_.end()) {
            surroundings_.onChanged(*cleaned->second);
        }
        Housekeeper& self = *this;
        self.cleaner_.reset();
        self.compactNext();
    });
}

Bytes Housekeeper::checkpointOf(Offset (*offsetOf)(const Partition&)) const {
    log::PartitionOffsets offsets;
    for (const auto& [name, partition] : partitions_) {
        if (partition->log().hasFiles()) {
            offsets.emplace_hint(offsets.end(), name, offsetOf(*partition));
        }
    }
    return log::formatOffsetCheckpoint(offsets);
}

void Housekeeper::checkpointIfStale() {
    if (checkpointIsStale_) {
        writeCheckpoints();
    }
}

void Housekeeper::writeCheckpoints() {
    checkpointIsStale_ = false;
    const Bytes highWatermarks = checkpointOf(highWatermarkOf);
    surroundings_.env.files().replace(log::sealedHighWatermarkCheckpoint, log::sealed(highWatermarks));
    surroundings_.env.files().replace(log::highWatermarkCheckpoint, highWatermarks);
    surroundings_.env.files().replace(log::logStartCheckpoint, checkpointOf(logStartOf));
}

void Housekeeper::finish(Task done) {
    for (Timer* timer : {&isrTimer_, &retentionTimer_, &cleanerTimer_, &checkpointTimer_}) {
        timer->stop();
    }
    cleaner_.reset();
    writeCheckpoints();
    FileSystem& files = surroundings_.env.files();
    files.open(log::sealedHighWatermarkCheckpoint)->sync([] {});
    files.open(log::highWatermarkCheckpoint)->sync([] {});
    files.open(log::logStartCheckpoint)->sync(std::move(done));
}

} // namespace vitrine::replica
