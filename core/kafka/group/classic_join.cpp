#include "core/kafka/group/classic_group.h"
#include "core/kafka/group/classic_protocols.h"
#include "core/kafka/group/consumer_metadata.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::group {

using namespace protocol;

namespace {

constexpr Version skipAssignmentSince = 9;
/// With its suffix, a member id must fit a string of the protocol.
constexpr size_t maxMemberIdPrefix = 32'000;

std::string makeMemberId(const std::string& prefix, Random& random) {
    const std::string hex = fmt::format("{:016x}", random.next());
    const std::string more = fmt::format("{:016x}", random.next());
    return fmt::format("{}-{}-{}-{}-{}-{}", prefix, hex.substr(0, 8), hex.substr(8, 4), hex.substr(12),
                       more.substr(0, 4), more.substr(4));
}

bool claimsPartitions(const JoinGroupRequest& request) {
    return request.protocolType == consumerProtocolType &&
           std::ranges::any_of(request.protocols, [](const auto& offered) {
               const auto subscription = parseSubscription(offered.metadata.bytes);
               return subscription && ownsPartitions(*subscription);
           });
}

} // namespace

void ClassicGroup::join(JoinGroupRequest&& request, const Caller& caller, JoinReply reply) {
    const Member* predecessor = request.memberId.empty() ? findStatic(request.groupInstanceId) : nullptr;
    if (!hasRoomFor(predecessor != nullptr ? predecessor->id : request.memberId)) {
        pending_.erase(request.memberId);
        if (members_.contains(request.memberId)) {
            remove(request.memberId);
        }
        reply({.errorCode = ErrorCode::GroupMaxSizeReached});
        completeJoinIfReady();
    } else if (!accepts(request)) {
        reply({.errorCode = ErrorCode::InconsistentGroupProtocol, .memberId = request.memberId});
    } else if (request.memberId.empty()) {
        joinWithoutId(std::move(request), caller, std::move(reply));
    } else if (pending_.erase(request.memberId) > 0 && findStatic(request.groupInstanceId) == nullptr) {
        add(std::move(request), caller, std::move(reply));
    } else if (const auto member = identify(request.memberId, request.groupInstanceId)) {
        rejoin(**member, std::move(request), std::move(reply));
    } else {
        reply({.errorCode = member.error(), .memberId = request.memberId});
        completeJoinIfReady();
    }
}

bool ClassicGroup::hasRoomFor(const std::string& memberId) const {
    const int64_t maxSize = services_.config["group.max.size"].number();
    const auto known = members_.find(memberId);
    if (state_ != GroupState::PreparingRebalance) {
        return known != members_.end() || std::ssize(members_) < maxSize;
    }
    // Only those who have rejoined count, so a group that is too large shrinks.
    const auto hasJoined = [](const auto& entry) { return bool(entry.second.awaitingJoin); };
    return (known != members_.end() && hasJoined(*known)) ||
           std::ranges::count_if(members_, hasJoined) < maxSize;
}

bool ClassicGroup::isCommon(const std::string& protocolName) const {
    return std::ranges::all_of(members_,
                               [&](const auto& entry) { return entry.second.offers(protocolName); });
}

bool ClassicGroup::accepts(const JoinGroupRequest& request) const {
    return !request.protocolType.empty() &&
           (state_ == GroupState::Empty || request.protocolType == protocolType_) &&
           std::ranges::any_of(request.protocols,
                               [&](const auto& offered) { return isCommon(offered.name); });
}

std::string ClassicGroup::selectProtocol() const {
    std::vector<std::vector<std::string>> offers;
    for (const auto& [id, member] : members_) {
        offers.push_back(protocolNames(member.protocols));
    }
    return electProtocol(offers).value();
}

void ClassicGroup::joinWithoutId(JoinGroupRequest request, const Caller& caller, JoinReply reply) {
    const std::string prefix = request.groupInstanceId.value_or(caller.clientId);
    if (prefix.size() > maxMemberIdPrefix) {
        reply({.errorCode = ErrorCode::InvalidRequest});
        return;
    }
    request.memberId = makeMemberId(prefix, services_.random);
    if (Member* predecessor = findStatic(request.groupInstanceId)) {
        replaceStatic(*predecessor, std::move(request), caller, std::move(reply));
        return;
    }
    // A new member must come back with the id that it is given. Otherwise each retry of a join whose answer
    // was lost would add one more member for the rebalance to wait for (KIP-394). Kafka never asks a static
    // member to join twice. But a cooperative librdkafka consumer that is removed during a rebalance keeps
    // its partitions and positions, and would miss a rewind, unless it is asked.
    if (caller.version < memberIdRequiredSince || (request.groupInstanceId && !claimsPartitions(request))) {
        add(std::move(request), caller, std::move(reply));
        return;
    }
    Timer& expiry = pending_.try_emplace(request.memberId, services_.env).first->second;
    expiry.start(Milliseconds(request.sessionTimeoutMs), [this, id = request.memberId] {
        pending_.erase(id);
        completeJoinIfReady();
    });
    reply({.errorCode = ErrorCode::MemberIdRequired, .memberId = request.memberId});
}

void ClassicGroup::update(Member& member, JoinGroupRequest request, JoinReply reply) {
    member.session.relent();
    member.protocols = std::move(request.protocols);
    member.sessionTimeoutMs = request.sessionTimeoutMs;
    member.rebalanceTimeoutMs = request.rebalanceTimeoutMs;
    if (auto superseded = std::exchange(member.awaitingJoin, std::move(reply))) {
        (*superseded)({.errorCode = ErrorCode::RebalanceInProgress, .memberId = member.id});
    }
}

void ClassicGroup::add(JoinGroupRequest request, const Caller& caller, JoinReply reply) {
    Member& member = members_.try_emplace(request.memberId, services_.env).first->second;
    member.id = request.memberId;
    member.instanceId = request.groupInstanceId;
    member.clientId = caller.clientId;
    member.clientHost = caller.host;
    member.isNew = true;
    protocolType_ = request.protocolType;
    if (leader_.empty()) {
        leader_ = member.id;
    }
    update(member, std::move(request), std::move(reply));
    renewSession(member);
    newcomer_ = true;
    owner_.markChanged(id_);
    const bool afterRewind = state_ == GroupState::Empty && rewoundAt_ == generation_;
    rebalance(afterRewind ? Cause(causes::Rewound{member.id}) : causes::MemberJoined{member.id});
}

void ClassicGroup::rejoin(Member& member, JoinGroupRequest request, JoinReply reply) {
    const bool unchanged =
        std::ranges::equal(member.protocols, request.protocols, [](auto& old, auto& offered) {
            return old.name == offered.name && old.metadata == offered.metadata;
        });
    // Then it has only missed its answer. But a stable group's leader rejoins when it wants to reassign.
    if (unchanged && (state_ == GroupState::CompletingRebalance ||
                      (state_ == GroupState::Stable && member.id != leader_))) {
        reply(joinResponse(member));
        return;
    }
    update(member, std::move(request), std::move(reply));
    rebalance(causes::MemberRejoined{member.id});
}

void ClassicGroup::replaceStatic(Member& member, JoinGroupRequest request, const Caller& caller,
                                 JoinReply reply) {
    dismiss(member, ErrorCode::FencedInstanceId);
    const std::string formerLeader = leader_;
    if (leader_ == member.id) {
        leader_ = request.memberId;
    }
    auto entry = members_.extract(member.id);
    entry.key() = member.id = request.memberId;
    members_.insert(std::move(entry));
    member.clientId = caller.clientId;
    member.clientHost = caller.host;
    update(member, std::move(request), std::move(reply));
    renewSession(member);
    owner_.markChanged(id_);
    if (state_ != GroupState::Stable || selectProtocol() != protocol_) {
        rebalance(causes::MemberRejoined{member.id});
        return;
    }
    // The new instance takes over the old one's partitions without a rebalance (KIP-345). If it leads, it
    // must not assign anew: it is told so (KIP-814), or if it is too old for that, that another member leads.
    auto response = joinResponse(member);
    if (caller.version >= skipAssignmentSince) {
        response.skipAssignment = member.id == leader_;
    } else {
        response.leader = formerLeader;
        response.members.clear();
    }
    owner_.commit(currentRecord(), lifetime_.guard([this, response](ErrorCode error) {
        const auto found = members_.find(response.memberId);
        if (found != members_.end() && found->second.awaitingJoin && state_ == GroupState::Stable) {
            renewSession(found->second);
            std::exchange(found->second.awaitingJoin, std::nullopt)
                .value()(error == ErrorCode::None ? response : JoinGroupResponse{.errorCode = error});
        }
    }));
}

JoinGroupResponse ClassicGroup::joinResponse(const Member& member) const {
    JoinGroupResponse response{.generationId = generation_,
                               .protocolType = protocolType_,
                               .protocolName = protocol_,
                               .leader = leader_,
                               .memberId = member.id};
    if (member.id == leader_) {
        for (const auto& [id, each] : members_) {
            response.members.push_back({id, each.instanceId, each.metadataFor(protocol_.value_or(""))});
        }
    }
    return response;
}

} // namespace vitrine::group
