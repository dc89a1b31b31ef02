#pragma once

#include "core/observe/view/applications.h"

#include <array>

namespace vitrine::trace {

/// The counts and rates of records. They are kept apart from the notes, and so outlive them.
class Tallies {
public:
    using WriteCount = int64_t cluster::WriteCounts::*;
    using ReadCount = int64_t cluster::ReadCounts::*;

    /// `records` is negative where a count is taken back.
    void add(cluster::ClientKey client, const std::string& clientId, WriteCount count, int64_t records);
    void add(cluster::ClientKey client, ReadCount count, int64_t records);
    void add(const std::string& group, ReadCount count, int64_t records);
    void meterWritten(cluster::ClientKey client, Timestamp time, int64_t records);
    void meterFetched(cluster::ClientKey client, Timestamp time, int64_t records);

    void fill(cluster::Applications& applications, Timestamp now) const;

private:
    /// Over the last two whole seconds that all brokers have told of.
    class Meter {
    public:
        void add(Timestamp time, int64_t records);
        double perSecond(Timestamp now) const;

    private:
        static constexpr int64_t periodMs = 500;

        /// The number of a period, and its records.
        std::array<std::pair<int64_t, int64_t>, 6> periods_{};
    };
    struct OfClient {
        cluster::WriteCounts writes;
        cluster::ReadCounts reads;
        Meter written;
        Meter fetched;
    };
    template <typename Counts>
    struct Entry {
        Counts counts;
        int64_t used = 0;
    };

    template <typename Key, typename Counts>
    Counts& use(std::map<Key, Entry<Counts>>& entries, const Key& key, size_t limit);
    OfClient& of(cluster::ClientKey client);

    std::map<cluster::ClientKey, Entry<OfClient>> clients_;
    std::map<std::string, Entry<cluster::WriteCounts>> clientIds_;
    std::map<std::string, Entry<cluster::ReadCounts>> groups_;
    int64_t uses_ = 0;
};

} // namespace vitrine::trace
