#include "core/kafka/controller/static_quorum.h"

#include "core/base/letter_case.h"
#include "core/kafka/controller/batch_results.h"

namespace vitrine::controller {

using namespace protocol;

namespace {

template <typename Request>
Result<> checkVoterChange(const raft::RaftNode& raft, const Request& request, LeaderEpoch epoch) {
    if (request.clusterId && request.clusterId != raft.options().clusterId) {
        return fail(ErrorCode::InconsistentClusterId, "The request names another cluster.");
    }
    if (const ErrorCode error = raft.errorAsLeader(epoch); error != ErrorCode::None) {
        return fail(error, "This controller does not lead the quorum.");
    }
    if (request.voterId < NodeId{0} || request.voterDirectoryId.isZero()) {
        return fail(ErrorCode::InvalidRequest, "A voter needs a node id and a directory id.");
    }
    if constexpr (requires { request.listeners; }) {
        if (std::ranges::none_of(request.listeners, [](const VoterListener& listener) {
                return lowerCase(listener.name) == lowerCase(raft::listenerName);
            })) {
            return fail(ErrorCode::InvalidRequest, "A voter needs a listener named CONTROLLER.");
        }
    }
    return {};
}

template <typename Request>
QuorumChangeResponse refuseVoterChange(const raft::RaftNode& raft, const Request& request) {
    const Result<> valid = checkVoterChange(raft, request, raft.report().epoch);
    return withError(QuorumChangeResponse(),
                     valid ? Result<>(fail(ErrorCode::UnsupportedVersion,
                                           "The set of controllers cannot change, since kraft.version is 0."))
                           : valid);
}

ErrorCode checkVoterUpdate(const raft::RaftNode& raft, const UpdateRaftVoterRequest& request) {
    if (const Result<> valid = checkVoterChange(raft, request, request.currentLeaderEpoch); !valid) {
        return valid.error().code;
    }
    if (const auto& [lowest, highest] = request.kRaftVersionFeature; lowest != 0 || highest < 0) {
        return ErrorCode::InvalidRequest;
    }
    return raft.options().voters.contains(request.voterId) ? ErrorCode::None : ErrorCode::VoterNotFound;
}

} // namespace

DescribeClusterResponse describeControllers(const raft::RaftNode& raft, const DescribeClusterRequest& request,
                                            Version version) {
    if (const ErrorCode error = request.errorAt(DescribeClusterRequest::ofControllers, version);
        error != ErrorCode::None) {
        return {.errorCode = error, .errorMessage = "This is a controller's endpoint."};
    }
    DescribeClusterResponse response{.endpointType = DescribeClusterRequest::ofControllers,
                                     .clusterId = raft.options().clusterId,
                                     .controllerId = raft.leader()};
    for (const auto& [id, endpoint] : raft.options().voters) {
        response.brokers.push_back({id, endpoint.host, endpoint.port});
    }
    response.clusterAuthorizedOperations =
        request.includeClusterAuthorizedOperations ? allClusterOperations : INT32_MIN;
    return response;
}

QuorumChangeResponse addVoter(const raft::RaftNode& raft, const AddRaftVoterRequest& request) {
    return refuseVoterChange(raft, request);
}

QuorumChangeResponse removeVoter(const raft::RaftNode& raft, const RemoveRaftVoterRequest& request) {
    return refuseVoterChange(raft, request);
}

UpdateRaftVoterResponse updateVoter(const raft::RaftNode& raft, const UpdateRaftVoterRequest& request) {
    UpdateRaftVoterResponse response{.errorCode = checkVoterUpdate(raft, request),
                                     .currentLeader = {raft.leader(), raft.report().epoch}};
    if (const auto leader = raft.options().voters.find(raft.leader());
        leader != raft.options().voters.end()) {
        response.currentLeader.host = leader->second.host;
        response.currentLeader.port = leader->second.port;
    }
    return response;
}

QuorumChangeResponse unregisterController(const raft::RaftNode& raft,
                                          const UnregisterControllerRequest& request) {
    if (raft.options().voters.contains(request.controllerId)) {
        return {.errorCode = ErrorCode::InvalidRequest,
                .errorMessage = "A controller cannot be unregistered while it is a voter."};
    }
    return {.errorCode = ErrorCode::ControllerIdNotRegistered,
            .errorMessage = "No such controller is registered."};
}

} // namespace vitrine::controller
