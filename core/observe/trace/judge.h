#pragma once

#include "core/observe/trace/store.h"

// How the verdicts are reached: losses.cpp, suspects.cpp, resends.cpp, duplicates.cpp and reads.cpp.

namespace vitrine::trace {

// Lost.

/// Keeps and counts an acknowledgement, as far as it is the first of those records.
void acknowledge(Store& store, History& history, const Span& span);
void endTransaction(Store& store, History& history, const Span& marker);
/// What is lost of these records, and why. It changes nothing but the casualty.
std::vector<Loss> judge(const Store& store, const PartitionKey& key, const History& history,
                        Casualty& casualty);
/// Renews the partition's losses and their counts.
void reviewLosses(Store& store, const PartitionKey& key, History& history);

// Duplicated.

/// librdkafka's `message.timeout.ms`, which is the longest that a common client retries by default.
inline constexpr int64_t retriesEndMs = 300'000;

/// If there are too many, one is given up.
void keep(History& history, Suspect suspect);
/// `batch` is `Unanswered`, `Doubted`, or `Retried` and so waits for a reply once more.
void suspect(History& history, const Span& batch);
void clearAnsweredRetries(History& history, const Span& acknowledged);
/// The process of `node` ended at `time`, and could not note which of its last replies were still unread.
void suspectLastReplies(History& history, NodeId node, Timestamp time);
/// What the client wrote before `batch`, oldest first, on other connections while that one was open.
std::vector<Span> overtakers(const History& history, const Span& batch);
/// In reply to any attempt.
bool wasAcknowledged(const History& history, const Span& batch);
/// At the latest.
Timestamp timeOfWriting(const History& history, const Span& batch);
/// Reads up to about `allowance` bytes of the logs, and takes them off it. Returns whether it found any.
bool searchForResends(Store& store, const PartitionKey& key, History& history, int64_t& allowance);

/// The records of `range` have an earlier copy in the log, the first of them at `offset`.
struct EarlierCopy {
    Interval range;
    LeaderEpoch epoch = noEpoch;
    Offset offset{};
};
/// Of the records that were written at `range` in `epoch`.
std::vector<EarlierCopy> earlierCopies(const History& history, LeaderEpoch epoch, Interval range);
/// Renews the partition's duplicates and their counts. False if some copy is not visible yet.
bool reviewDuplicates(Store& store, const PartitionKey& key, History& history);
cluster::Phrase whyDuplicated(const Store& store, const Resend& resend);
/// Why the client of an `Unanswered` or `Doubted` span did not learn of its success.
cluster::Phrase whyUnanswered(const Store& store, const Span& span);

// Never fetched.

/// Finds its group, and keeps and counts it.
void takeFetch(Store& store, const PartitionKey& key, History& history, Span span);
/// Adds to `Store::delivery` the time from the writing of each record of `part` until this fetch.
void countDelivery(Store& store, const History& history, const Span& fetch, LeaderEpoch epoch, Interval part);
/// The offsets from `from` on are about to hold other records.
void forgetFetchesFrom(History& history, Offset from);
/// The group's offset was deleted or expired at `time`. What goes by its name from then on is a new group.
void endLife(History& history, Name group, Timestamp time);
/// The group is at `position` now, and has passed nothing on its way there.
void placeGroup(Store& store, History& history, Name group, Offset position, Timestamp time);
/// A new coordinator has found the group at `position`.
void doubtUnnotedCommits(Store& store, History& history, Name group, Offset position, Timestamp time);
void judgeCommit(Store& store, const PartitionKey& key, History& history, const Span& commit);

// Share groups.

/// The share coordinator has deleted that state.
void forgetQueue(Store& store, const SharePartitionReport& deleted);

} // namespace vitrine::trace
