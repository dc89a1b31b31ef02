#include "core/observe/trace/tallies.h"

#include "core/observe/trace/names.h"

namespace vitrine::trace {
namespace {

constexpr size_t maxTalliedClients = 4096;
/// Every view carries these.
constexpr size_t maxTalliedNames = 1000;

bool showsHarm(const cluster::WriteCounts& counts) {
    return counts.lost + counts.probablyLost + counts.duplicated > 0;
}

bool showsHarm(const cluster::ReadCounts& counts) {
    return counts.neverFetched > 0;
}

bool showsHarm(const auto& client) {
    return showsHarm(client.writes);
}

/// What is taken back may have been counted in an entry that has since been forgotten.
void change(int64_t& count, int64_t by) {
    count = std::max<int64_t>(count + by, 0);
}

} // namespace

void Tallies::Meter::add(Timestamp time, int64_t records) {
    const int64_t number = time / periodMs;
    auto& period = periods_.at(static_cast<size_t>(number) % periods_.size());
    if (period.first < number) {
        period = {number, 0};
    }
    period.second += period.first == number ? records : 0;
}

double Tallies::Meter::perSecond(Timestamp now) const {
    constexpr int64_t lateMs = 200;
    const int64_t current = (now - lateMs) / periodMs;
    int64_t sum = 0;
    for (const auto& [number, records] : periods_) {
        sum += number < current && number >= current - 4 ? records : 0;
    }
    return static_cast<double>(sum) / 2;
}

template <typename Key, typename Counts>
Counts& Tallies::use(std::map<Key, Entry<Counts>>& entries, const Key& key, size_t limit) {
    keepAtMost(
        entries, limit,
        [](const Entry<Counts>& each) { return std::pair(showsHarm(each.counts), each.used); },
        [](const auto& /*entry*/) {});
    Entry<Counts>& entry = entries[key];
    entry.used = ++uses_;
    return entry.counts;
}

Tallies::OfClient& Tallies::of(cluster::ClientKey client) {
    return use(clients_, client, maxTalliedClients);
}

void Tallies::add(cluster::ClientKey client, const std::string& clientId, WriteCount count, int64_t records) {
    if (client != cluster::noClient && records != 0) {
        change(of(client).writes.*count, records);
        change(use(clientIds_, clientId, maxTalliedNames).*count, records);
    }
}

void Tallies::add(cluster::ClientKey client, ReadCount count, int64_t records) {
    if (records != 0) {
        change(of(client).reads.*count, records);
    }
}

void Tallies::add(const std::string& group, ReadCount count, int64_t records) {
    if (records != 0) {
        change(use(groups_, group, maxTalliedNames).*count, records);
    }
}

void Tallies::meterWritten(cluster::ClientKey client, Timestamp time, int64_t records) {
    of(client).written.add(time, records);
}

void Tallies::meterFetched(cluster::ClientKey client, Timestamp time, int64_t records) {
    of(client).fetched.add(time, records);
}

void Tallies::fill(cluster::Applications& applications, Timestamp now) const {
    for (cluster::Client& client : applications.clients) {
        if (const auto found = clients_.find(client.key); found != clients_.end()) {
            const OfClient& counts = found->second.counts;
            client.writes = counts.writes;
            client.reads = counts.reads;
            client.recordsWrittenPerSecond = counts.written.perSecond(now);
            client.recordsFetchedPerSecond = counts.fetched.perSecond(now);
        }
    }
    for (const auto& [clientId, entry] : clientIds_) {
        applications.writes[clientId] = entry.counts;
    }
    for (const auto& [group, entry] : groups_) {
        applications.reads[group] = entry.counts;
    }
}

} // namespace vitrine::trace
