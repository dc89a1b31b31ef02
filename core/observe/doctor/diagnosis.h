#pragma once

#include "core/observe/doctor/cures.h"
#include "core/observe/doctor/queues.h"
#include "core/observe/doctor/sampler.h"

// What the doctor's checks share. Only this folder includes it.

namespace vitrine::doctor {

using cluster::Client;
using cluster::ClientKey;
using cluster::durationText;
using cluster::Finding;
using cluster::GroupView;
using cluster::Phrase;
using cluster::phrase;
using cluster::Severity;
using cluster::TopicView;

inline constexpr size_t maxFindingsPerCode = 50;

/// A client id and its command: what stays the same when a program restarts.
using Program = std::pair<std::string, std::string>;

using Readings = std::vector<std::pair<ClientKey, const Reading*>>;

/// The evidence at one moment, and the findings so far.
struct Diagnosis {
    const cluster::ClusterView& view;
    const cluster::Applications& applications;
    const clients::Clients& clients;
    const trace::Trace& trace;
    const Traffic& traffic;
    const History& history;
    const Queues& queues;
    Sampler& sampler;
    std::vector<Finding> findings;

    // Each of these adds a finding, which is valid until the next is added.

    /// Of a state that holds now.
    Finding& add(std::string code, Severity severity, Timestamp since);
    /// The same, with the group's clients, and its topic if it has only one.
    Finding& add(std::string code, Severity severity, Timestamp since, const GroupView& group);
    /// Of what clients did. Each item has a `client` and a `clientId`, and a `time` or a `first` and a
    /// `last`.
    template <typename Item>
    Finding& add(std::string code, Severity severity, const std::vector<const Item*>& items);

    Program programOf(ClientKey key, const std::string& clientId) const;
    /// Its client id, with its command if that id is only its library's default.
    std::string nameOf(ClientKey key, const std::string& clientId) const;
    std::string nameOf(const Finding& finding) const;
    /// Its latest client. Null if it has none, or if that is forgotten.
    const Client* clientOf(const Finding& finding) const;

    /// The readings there by clients that surely read for that group.
    Readings readingsOf(const GroupView& group, const TopicPartition& partition) const;
    /// Since when the group has been stable, with the same members and assignments. Now, if it is not stable.
    Timestamp stableSince(const GroupView& group) const;
    /// Whether that topic, or one of Kafka's own, cannot be written now, or a node is frozen or cut off. Then
    /// no client can be expected to progress.
    bool isDown(std::string_view topic) const;
    /// The same of its topics, or whether a fault stops some requests.
    bool isDown(const GroupView& group) const;
    /// Whether a fault still fails, drops or holds requests of that API, or without one of any.
    bool isFaulted(std::optional<protocol::ApiKey> api = {}) const;
};

/// Under either protocol.
bool runsStreams(const GroupView& group);
bool hasCommitted(const GroupView& group);
/// The members that have ended in one of these ways since then.
int64_t countGone(const GroupPast& past, Timestamp since, std::initializer_list<MemberPast::End> ends);
/// Empty if its requests have not revealed it.
std::string_view settingOf(const Client& client, std::string_view name);
/// In whole seconds, so that a text does not change at each look.
std::string secondsText(int64_t milliseconds);
/// The first few, with commas.
std::string listText(const std::vector<std::string>& names);
/// Keeps the latest first.
void addClient(Finding& finding, ClientKey key);
/// Keeps only the first few.
void addRecords(Finding& finding, cluster::RecordRange records);

/// The items with the same key, each in their order.
template <typename Item, typename KeyOf>
auto groupedBy(const std::vector<Item>& items, KeyOf keyOf) {
    std::map<std::invoke_result_t<KeyOf, const Item&>, std::vector<const Item*>> groups;
    for (const Item& item : items) {
        groups[keyOf(item)].push_back(&item);
    }
    return groups;
}

template <typename Item>
Finding& Diagnosis::add(std::string code, Severity severity, const std::vector<const Item*>& items) {
    Finding& finding = add(std::move(code), severity, INT64_MAX);
    finding.last = 0;
    for (const Item* item : items) {
        if constexpr (requires { item->time; }) {
            finding.first = std::min(finding.first, item->time);
            finding.last = std::max(finding.last, item->time);
        } else {
            finding.first = std::min(finding.first, item->first);
            finding.last = std::max(finding.last, item->last);
        }
        addClient(finding, item->client);
        if (finding.clients.empty() || finding.clients.front() == item->client) {
            finding.clientId = item->clientId;
        }
    }
    return finding;
}

/// records_lost, records_duplicated, records_skipped
void checkRecords(Diagnosis& diagnosis);
/// request_refused, unknown_topic, wrong_protocol
void checkRequests(Diagnosis& diagnosis);
/// acks_not_all, no_idempotence, client_per_record, tiny_batches
void checkProducers(Diagnosis& diagnosis);
/// weak_topic, hot_partition, throttle_left_on
void checkTopics(Diagnosis& diagnosis);
/// partitioner_mismatch, schema_mismatch
void checkSamples(Diagnosis& diagnosis);
/// blocked_by_transaction, producer_fenced
void checkTransactions(Diagnosis& diagnosis);
/// poll_interval_exceeded, stuck_on_record, rebalance_loop, never_commits, lag_growing
void checkProgress(Diagnosis& diagnosis);
/// stuck_on_record, for `checkProgress`. Returns whether it found that.
bool checkRuts(Diagnosis& diagnosis, const GroupView& group, const GroupPast& past);
/// idle_members, unowned_partitions, mixed_subscriptions, streams_not_ready
void checkAssignments(Diagnosis& diagnosis);
/// records_archived, locks_expired, window_full, started_at_latest
void checkQueues(Diagnosis& diagnosis);

} // namespace vitrine::doctor
