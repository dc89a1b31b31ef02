#pragma once

#include "core/base/callback.h"
#include "core/kafka/protocol/messages/share_state.h"

namespace vitrine::share {

/// The way to the share coordinators, from the group coordinator and from the partitions' leaders.
///
/// Each partition of a request goes to the broker that coordinates it, and `__share_group_state` is created
/// if it is missing. While that broker is unknown, loading or out of reach, it is asked again for some
/// seconds. `done` then gets one result for each partition, in the request's order. After
/// `CoordinatorNotAvailable`, a change may or may not have been made.
class Persister {
public:
    virtual ~Persister() = default;

    /// Sets the start offset and forgets all else. `FencedStateEpoch` if a later state epoch is stored.
    virtual void initialize(protocol::InitializeShareGroupStateRequest request,
                            Callback<protocol::InitializeShareGroupStateResponse> done) = 0;
    /// As `initialize`, for a group whose members keep fetching. The state epochs must be higher than before.
    /// Each leader is then told to drop its locks and read the state again. One that cannot be reached finds
    /// out when its next write is fenced.
    virtual void rewind(protocol::InitializeShareGroupStateRequest request,
                        Callback<protocol::InitializeShareGroupStateResponse> done) = 0;
    /// It fences the leaders of earlier epochs.
    virtual void read(protocol::ReadShareGroupStateRequest request,
                      Callback<protocol::ReadShareGroupStateResponse> done) = 0;
    virtual void write(protocol::WriteShareGroupStateRequest request,
                       Callback<protocol::WriteShareGroupStateResponse> done) = 0;
    /// `UnknownTopicOrPartition` for a deleted topic, whose state the coordinator removes by itself.
    virtual void remove(protocol::DeleteShareGroupStateRequest request,
                        Callback<protocol::DeleteShareGroupStateResponse> done) = 0;
    virtual void readSummary(protocol::ReadShareGroupStateSummaryRequest request,
                             Callback<protocol::ReadShareGroupStateSummaryResponse> done) = 0;
};

/// What FindCoordinator takes, and what `coordinator::partitionFor` hashes: `group:topicId:partition`.
inline std::string coordinatorKey(std::string_view group, Uuid topicId, int32_t partition) {
    return std::string(group) + ':' + topicId.toString() + ':' + std::to_string(partition);
}

} // namespace vitrine::share
