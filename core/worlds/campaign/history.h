#pragma once

#include "core/kafka/protocol/record_batch.h"

#include <map>
#include <set>

namespace vitrine::campaign {

/// All that any replica of one partition has ever had below its high watermark.
class History {
public:
    enum class Match : uint8_t { Same, Different, Unknown };

    explicit History(bool compacted) : compacted_(compacted) {}

    bool isCompacted() const { return compacted_; }
    Offset end() const { return end_; }
    Match compare(protocol::BatchView batch) const;
    /// For a whole batch that is `Unknown`.
    void add(protocol::BatchView batch);

    /// Of a compacted log: what is wrong with a replica that has the records at `offsets`, and has been
    /// compared from `start` to `end`. Empty if nothing is.
    std::string judgeKeys(const std::set<Offset>& offsets, Offset start, Offset end) const;

    /// The leader epoch in which its end was first seen.
    LeaderEpoch committedIn{};

private:
    struct Batch {
        Offset baseOffset{};
        uint64_t fingerprint = 0;
    };
    struct Write {
        Bytes key;
        Offset offset{};
        bool deletes = false;
    };

    uint64_t fingerprintOf(protocol::BatchView batch) const;
    void noteKeys(protocol::BatchView batch);

    bool compacted_;
    /// By last offset.
    std::map<Offset, Batch> batches_;
    Offset end_{};
    /// For each key, whether each of its committed records deletes it.
    std::map<Bytes, std::map<Offset, bool>> keys_;
    std::map<ProducerId, std::vector<Write>> openTransactions_;
};

} // namespace vitrine::campaign
