#pragma once

#include "core/events/reports.h"
#include "core/events/wire.h"
#include "core/kafka/protocol/messages/fetch_snapshot.h"
#include "core/kafka/protocol/record_batch.h"
#include "core/kafka/raft/raft_node.h"

#include <fmt/ranges.h>

// How the stories write roles, log entries and messages. `e2` is epoch 2.

namespace vitrine::raft::story {

using namespace protocol;

/// `e2:a` for each record. `e2:*` is the LeaderChange record that begins the epoch.
inline std::vector<std::string> entriesOf(ByteView batches) {
    std::vector<std::string> entries;
    for (const BatchView batch : splitBatches(batches)) {
        for (RecordReader reader(batch); const Record* record = reader.next();) {
            entries.push_back(
                fmt::format("e{}:{}", batch.leaderEpoch(), batch.isControl() ? "*" : *record->value));
        }
    }
    return entries;
}

inline std::string roleOf(const QuorumReport& node) {
    constexpr std::array names{"unattached", "prospective", "candidate", "leader",
                               "resigned",   "follower",    "observer"};
    const std::string whose = node.role == QuorumRole::Follower ? fmt::format(" of {}", node.leader) : "";
    return fmt::format("{}{} in e{}", names.at(raw(node.role)), whose, node.epoch);
}

inline std::string describe(const VoteRequest& request, const VoteResponse& response) {
    const auto& asked = *onlyPartition(request.topics);
    const auto& answer = *onlyPartition(response.topics);
    return fmt::format("{}(e{}, log end {} e{}): {}{}", asked.preVote ? "PreVote" : "Vote",
                       asked.replicaEpoch, asked.lastOffset, asked.lastOffsetEpoch,
                       answer.voteGranted ? "granted" : "refused",
                       answer.errorCode == ErrorCode::KafkaStorageError ? ", catching up" : "");
}

/// Empty for a fetch that brought no more than the high watermark.
inline std::string describe(const FetchRequest& request, const FetchResponse& response) {
    const auto& asked = *onlyPartition(request.topics);
    const auto& answer = *onlyPartition(response.responses);
    std::string outcome = fmt::to_string(fmt::join(entriesOf(answer.records.bytes.view()), " "));
    if (answer.errorCode != ErrorCode::None) {
        outcome = errorName(answer.errorCode);
    } else if (answer.snapshotId.endOffset != noOffset) {
        outcome = fmt::format("take the snapshot that ends at {}", answer.snapshotId.endOffset);
    } else if (const auto [epoch, end] = answer.divergingEpoch; end != noOffset) {
        outcome = fmt::format("diverges, e{} ends at {}", epoch, end);
    }
    return outcome.empty()
               ? ""
               : fmt::format("Fetch(log end {} e{}): {}", asked.fetchOffset, asked.lastFetchedEpoch, outcome);
}

inline std::string describe(const FetchSnapshotRequest& request, const FetchSnapshotResponse& response) {
    const ErrorCode error = onlyPartition(response.topics)->errorCode;
    return fmt::format("FetchSnapshot(end {}): {}", onlyPartition(request.topics)->snapshotId.endOffset,
                       error == ErrorCode::None ? "ok" : errorName(error));
}

template <OneOf<BeginQuorumEpochRequest, EndQuorumEpochRequest> Request>
std::string describe(const Request& request, const typename Request::Response& response) {
    const ErrorCode error = onlyPartition(response.topics)->errorCode;
    return fmt::format(
        "{}QuorumEpoch(e{}): {}", Request::apiKey == ApiKey::BeginQuorumEpoch ? "Begin" : "End",
        onlyPartition(request.topics)->leaderEpoch, error == ErrorCode::None ? "ok" : errorName(error));
}

/// Empty unless the two are a `Request` and its response.
template <typename Request>
std::string describeAs(const WireMessage& request, const WireMessage& response) {
    if (request.apiKey != raw(Request::apiKey)) {
        return "";
    }
    const SharedBytes body(response.bytes.substr(sizeof(int32_t)));
    return describe(readBody<Request>(splitRequest(request.bytes).second, request.version),
                    readBody<typename Request::Response>(body.view(), request.version, &body));
}

inline std::string describeExchange(const WireMessage& request, const WireMessage& response) {
    return describeAs<VoteRequest>(request, response) + describeAs<FetchRequest>(request, response) +
           describeAs<FetchSnapshotRequest>(request, response) +
           describeAs<BeginQuorumEpochRequest>(request, response) +
           describeAs<EndQuorumEpochRequest>(request, response);
}

} // namespace vitrine::raft::story
