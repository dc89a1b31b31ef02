#include "core/observe/doctor/traffic.h"

#include <utility>

namespace vitrine::doctor {

namespace {

constexpr size_t maxRuns = 16;
constexpr size_t maxProducerIds = 16;

bool isNewProducer(Writer& writer, NodeId node, const notes::Range& range) {
    if (range.producer == noProducer) {
        uint64_t& newest = writer.newestConnection[node];
        return std::exchange(newest, std::max(newest, range.connection + 1)) <= range.connection;
    }
    if (std::ranges::count(writer.latestIds, range.producer) > 0) {
        return false;
    }
    if (writer.latestIds.size() == maxProducerIds) {
        writer.latestIds.erase(writer.latestIds.begin());
    }
    writer.latestIds.push_back(range.producer);
    return true;
}

} // namespace

void Traffic::take(NodeId node, const notes::OfRanges& notes, bool disturbed) {
    for (const notes::Range& range : notes.ranges) {
        const bool isFetch = range.kind == notes::RangeKind::Fetched;
        if (range.to <= range.from || (!isFetch && range.kind != notes::RangeKind::Written)) {
            continue;
        }
        if (const auto client = clients_.clientOf(node, range.connection); client != cluster::noClient) {
            isFetch ? takeFetch(node, client, range) : takeWrite(node, client, range, disturbed);
        }
    }
}

void Traffic::takeFetch(NodeId node, cluster::ClientKey client, const notes::Range& range) {
    Reading& reading = readings_.touch({range.topic, range.partition, client}, range.last);
    const std::pair connection(node, range.connection);
    const bool isFirst = reading.times == 0;
    const bool reconnected = std::exchange(reading.connection, connection) != connection;
    if (reconnected) {
        reading.connectedAt = range.first;
    }
    if (isFirst) {
        reading.first = range.first;
        reading.lowest = reading.position = range.from;
    }
    if (isFirst || range.from < reading.position) {
        if (isFirst || range.from != reading.start) {
            reading.times = reading.connections = reading.covers(range.from) ? 1 : 0;
            reading.start = range.from;
            reading.startedAt = range.first;
            reading.lives = {};
        }
        reading.times += 1;
        if (reconnected || reading.connections == 0) {
            reading.connections += 1;
            reading.lives = {reading.lives[1], reading.lives[2], range.first};
        }
        reading.restartedAt = range.first;
    }
    reading.lowest = std::min(reading.lowest, range.from);
    reading.position = range.to;
}

void Traffic::takeWrite(NodeId node, cluster::ClientKey client, const notes::Range& range, bool disturbed) {
    Writing& writing = writings_.touch({range.topic, range.partition, client}, range.last);
    writing.producer = range.producer;
    auto& runs = writing.runs;
    if (!runs.empty() && runs.back().to == range.from && runs.back().epoch == range.epoch) {
        runs.back().to = range.to;
    } else {
        if (runs.size() == maxRuns) {
            runs.erase(runs.begin() + (maxRuns / 2));
        }
        runs.push_back({range.from, range.to, range.epoch});
    }

    Writer& writer = writers_.touch(client, range.last);
    if (writer.batches == 0) {
        writer.first = range.first;
    }
    writer.batches += range.batches;
    writer.records += range.to - range.from;
    if (isNewProducer(writer, node, range) && !disturbed) {
        writer.producers += 1;
        const cluster::Client* known = clients_.find(client);
        const bool isUsers = known != nullptr && known->process.kind == cluster::ClientProcess::Kind::Users;
        writer.pid = isUsers ? known->process.pid : 0;
    }
}

void Traffic::forgetRuns(const Uuid& topic) {
    for (auto& [place, writing] : writings_) {
        if (place.topic == topic) {
            writing.runs.clear();
        }
    }
}

std::vector<std::pair<cluster::ClientKey, const Reading*>> Traffic::readingsOf(const Uuid& topic,
                                                                               int32_t partition) const {
    std::vector<std::pair<cluster::ClientKey, const Reading*>> found;
    for (auto each = readings_.lowerBound({topic, partition});
         each != readings_.end() && each->first.topic == topic && each->first.partition == partition;
         ++each) {
        found.emplace_back(each->first.client, &each->second);
    }
    return found;
}

} // namespace vitrine::doctor
