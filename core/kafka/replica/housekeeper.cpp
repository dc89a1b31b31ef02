#include "core/kafka/replica/housekeeper.h"

namespace vitrine::replica {

// Users' tests write records with made-up times, and rely on Kafka checking only every five minutes.
Duration retentionGrace(const metadata::Config& config) {
    return config.timing() == Timing::Fast ? 5min : 0min;
}

Housekeeper::Housekeeper(BrokerContext& broker, const metadata::Config& config, const Partitions& partitions)
    : broker_(broker), config_(config), partitions_(partitions) {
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

void Housekeeper::sweep() {
    enforceRetention();
    if (!cleaner_) {
        lastCompacted_ = {};
        compactNext();
    }
}

void Housekeeper::sweepSoon() {
    sweepTimer_.start(0ms, [this] { sweep(); });
}

void Housekeeper::enforceRetention() {
    const Duration grace = retentionGrace(config_);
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
    cleaner_.emplace(due->second->log(), due->second->highWatermark(), [this] {
        if (const auto cleaned = partitions_.find(lastCompacted_); cleaned != partitions_.end()) {
            cleaned->second->onCompacted();
        }
        cleaner_.reset();
        compactNext();
    });
}

void Housekeeper::checkpointIfStale() {
    if (checkpointIsStale_) {
        writeCheckpoints();
    }
}

void Housekeeper::writeCheckpoints() {
    checkpointIsStale_ = false;
    log::PartitionOffsets highWatermarks;
    log::PartitionOffsets logStarts;
    for (const auto& [name, partition] : partitions_) {
        if (partition->log().local().hasFiles) {
            highWatermarks.emplace_hint(highWatermarks.end(), name, partition->highWatermark());
            logStarts.emplace_hint(logStarts.end(), name, partition->log().startOffset());
        }
    }
    FileSystem& files = broker_.env.files();
    const Bytes text = log::formatOffsetCheckpoint(highWatermarks);
    files.replace(log::sealedHighWatermarkCheckpoint, log::sealed(text));
    files.replace(log::highWatermarkCheckpoint, text);
    files.replace(log::logStartCheckpoint, log::formatOffsetCheckpoint(logStarts));
}

void Housekeeper::finish(Task done) {
    for (Timer* timer : {&isrTimer_, &retentionTimer_, &cleanerTimer_, &checkpointTimer_, &sweepTimer_}) {
        timer->stop();
    }
    cleaner_.reset();
    writeCheckpoints();
    FileSystem& files = broker_.env.files();
    files.open(log::sealedHighWatermarkCheckpoint)->sync([] {});
    files.open(log::highWatermarkCheckpoint)->sync([] {});
    files.open(log::logStartCheckpoint)->sync(std::move(done));
}

} // namespace vitrine::replica
