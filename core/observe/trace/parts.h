#pragma once

#include "core/observe/trace/judge.h"

#include <array>
#include <deque>
#include <set>

// How the trace takes in the brokers' notes: take_ranges.cpp, take_commits.cpp and take_deliveries.cpp.

namespace vitrine::trace {

struct Trace::Parts {
    struct Broker {
        /// 0 while it does not run.
        int64_t pid = 0;
        /// The last `Inherited` note, which a `Led` or another follows.
        notes::Range inherited;
        /// The append that its last process did not finish.
        std::optional<std::pair<PartitionKey, Span>> interrupted;
    };

    struct Caller {
        uint64_t connection = UINT64_MAX;
        cluster::ClientKey client = cluster::noClient;
        Name clientId = noName;
    };

    Parts(const clients::Clients& clients, ReadLogs readLogs, size_t bytes)
        : store(clients, std::move(readLogs), bytes) {}

    void identify(Span& span, uint64_t connection);
    void take(NodeId node, const notes::Range& note);
    void takeOfProducer(const PartitionKey& key, History& history, const Span& span);
    void takeEpoch(const PartitionKey& key, History& history, const notes::Range& note, NodeId node);
    void takeOfReplica(const PartitionKey& key, History& history, const Span& span);
    void take(NodeId node, const notes::Commit& commit);
    void takeStepBack(const PartitionKey& key, const notes::Commit& commit);
    void take(NodeId node, const notes::Delivery& delivery);
    /// What `node` has written and not answered, it will never answer.
    void leaveUnanswered(const PartitionKey& key, History& history, NodeId node, Timestamp time);
    void reviewAfter(const PartitionKey& key, Timestamp evidence) {
        due.try_emplace(key, evidence + settleMs);
    }
    void judgeOldestCommit();
    void review();

    Store store;
    std::map<NodeId, Broker> brokers;
    /// When each partition's losses and duplicates are to be reviewed.
    std::map<PartitionKey, Timestamp> due;
    std::set<PartitionKey> withSuspects;
    /// Each with the time at which it is due.
    std::deque<std::tuple<Timestamp, PartitionKey, Span>> unjudged;
    Timestamp nextReview = 0;
    /// Those of the notes that are being taken, by the low bits of their connections.
    std::array<Caller, 16> callers;
};

} // namespace vitrine::trace
