#pragma once

#include "core/observe/trace/history.h"
#include "core/observe/trace/incidents.h"
#include "core/observe/trace/tallies.h"
#include "core/observe/trace/trace.h"

#include <set>

// The trace's state, which the files of this folder share.

namespace vitrine::trace {

/// By the topic's id, since a topic that is created again is another topic.
using PartitionKey = std::pair<Uuid, int32_t>;

class Store {
public:
    struct Topic {
        std::string name;
        int32_t minInsyncReplicas = 1;
    };

    Store(const clients::Clients& clients, ReadLogs readLogs, size_t budget)
        : clients(clients), readLogs(std::move(readLogs)), budget_(budget) {}

    const clients::Clients& clients;
    const ReadLogs readLogs;
    Timestamp now = 0;

    std::map<PartitionKey, History> histories;
    Names names;
    Incidents incidents;
    Tallies tallies;
    cluster::DeliveryTimes delivery;
    /// Of the brokers' notes, and of partitions that were dropped.
    std::vector<Gap> gaps;

    // The verdicts that can no longer change, merged.
    std::vector<Loss> oldLosses;
    std::vector<Duplication> oldDuplicates;
    std::vector<Skip> oldSkips;

    void learn(const MetadataReport& metadata);
    /// Null until the metadata has named it, and after it is deleted.
    const Topic* topic(Uuid id) const;
    std::optional<PartitionKey> keyOf(const TopicPartition& partition) const;
    /// Its topic's name is empty while `topic` is null.
    TopicPartition nameOf(const PartitionKey& key) const;

    bool hasDeadLetterTopic(const std::string& group) const { return deadLettering_.contains(group); }

    History& historyOf(const PartitionKey& key);
    History* find(const PartitionKey& key);
    /// Before the last `behind` of them.
    void insert(std::vector<Span>& spans, const Span& span, ptrdiff_t behind = 0);
    void addGap(NodeId node, Timestamp since, Timestamp until);
    bool hasGap(NodeId node, Timestamp from, Timestamp to) const;

    /// Makes final all the verdicts of a partition.
    void retireVerdicts(History& history);
    void retire(const Loss& loss);
    void retire(const Duplication& duplication);
    void retire(const Skip& skip);

    /// Whatever makes a history grow must say by how much at most.
    void grow(size_t bytes) { estimate_ += bytes; }
    /// Before a span joins `list`, which is one of the history's. It may thin the history.
    void makeRoomIn(History& history, const std::vector<Span>& list);
    /// May drop any history.
    void keepToBudget();
    size_t bytes() const;

private:
    void forgetTopic(const std::string& name);
    void dropHistories(size_t keep);
    /// False if they are all too small for that to help.
    bool thinLargest();

    /// Enough is freed that measuring and thinning stay rare.
    size_t wanted() const { return budget_ / 5 * 4; }

    const size_t budget_;
    size_t estimate_ = 0;
    Offset metadataOffset_ = noOffset;
    std::map<Uuid, Topic> topics_;
    /// The keys point into `topics_`.
    std::map<std::string_view, Uuid> topicIds_;
    std::set<std::string> deadLettering_;
};

} // namespace vitrine::trace
