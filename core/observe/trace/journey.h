#pragma once

#include "core/observe/view/applications.h"

namespace vitrine::trace {

enum class StepType : uint8_t {
    Written,
    Retried,
    Acknowledged,
    Replicated,
    Visible,
    Fetched,
    Committed,
    Truncated,
    Aborted,
    Deleted,
    /// The producer got an error or no reply, though the record was written.
    Unanswered,
    /// A broker began to lead without it.
    Superseded,
    TransactionCommitted,
    // In a share group.
    Acquired,
    Renewed,
    Accepted,
    Released,
    Expired,
    Rejected,
    Archived,
    /// The trace has dropped, or never had, what happened here.
    Gap,
};

struct Step {
    StepType type = StepType::Written;
    Timestamp time = 0;
    /// How far off `time` may be, where notes were merged.
    int64_t slackMs = 0;
    NodeId node = noNode;
    /// These three are empty where there is none, or where it is unknown.
    cluster::ClientKey client = cluster::noClient;
    std::string clientId;
    std::string group;
    cluster::Tone tone = cluster::Tone::Neutral;
    /// A headline, without a full stop.
    cluster::Phrase what;
    cluster::Phrase why;
    VITRINE_FIELDS(Step, type, time, slackMs, node, client, clientId, group, tone, what, why)
};

/// Whether a group got a record, or why not.
struct GroupFate {
    std::string group;
    bool fetched = false;
    /// One sentence.
    cluster::Phrase answer;
    VITRINE_FIELDS(GroupFate, group, fetched, answer)
};

/// `Dropped` is gone from the log, but was never acknowledged.
enum class Fate : uint8_t {
    Unknown,
    Pending,
    Stored,
    Duplicate,
    Aborted,
    Deleted,
    Dropped,
    ProbablyLost,
    Lost
};

/// What became of one record.
struct Journey {
    TopicPartition partition;
    Offset offset{};
    /// The leader epoch in which it was written, which tells apart two records at one offset.
    LeaderEpoch epoch = noEpoch;
    Fate fate = Fate::Unknown;
    /// The fate, in one sentence.
    cluster::Phrase summary;
    /// Of a `Duplicate`: the first copy.
    std::optional<Offset> copyOf;
    /// The brokers that should hold it, its leader first.
    std::vector<NodeId> replicas;
    /// Oldest first.
    std::vector<Step> steps;
    /// Of each group that reads the topic, and of the one that was asked about.
    std::vector<GroupFate> groups;
    VITRINE_FIELDS(Journey, partition, offset, epoch, fate, summary, copyOf, replicas, steps, groups)
};

/// Asks for the journeys of the records that have had these offsets.
struct Follow {
    std::vector<std::pair<TopicPartition, Offset>> records;
    /// A group to answer for, even if it does not read the topic.
    std::optional<std::string> group;
    VITRINE_FIELDS(Follow, records, group)
};

} // namespace vitrine::trace
