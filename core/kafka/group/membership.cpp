#include "core/kafka/group/membership.h"

#include "core/events/client_notes.h"
#include "core/events/sink.h"

namespace vitrine::group {

std::vector<protocol::LeaveGroupResponse::Member>
Membership::leave(const std::vector<protocol::LeaveGroupRequest::MemberIdentity>& leavers) {
    std::vector<protocol::LeaveGroupResponse::Member> results;
    results.reserve(leavers.size());
    for (const auto& leaver : leavers) {
        results.push_back({leaver.memberId, leaver.groupInstanceId, ErrorCode::UnknownMemberId});
    }
    return results;
}

void tellRemoved(Env& env, const std::string& group, const Change::Departure& member, Cause cause) {
    env.events().record(events::MemberRemoved{group, member.memberId, notes::shortened(member.clientId),
                                              notes::shortened(member.reason.value_or(""))},
                        std::move(cause));
}

} // namespace vitrine::group
