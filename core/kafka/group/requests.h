#pragma once

#include "core/kafka/group/coordinator.h"

#include <algorithm>
#include <fmt/format.h>

// What the handlers of all kinds of group have in common.

namespace vitrine::group {

/// With no access control, a client may do all that applies to a group: read, delete, describe, and describe
/// and alter its configs.
inline constexpr int32_t groupOperations = 1 << 3 | 1 << 6 | 1 << 8 | 1 << 10 | 1 << 11;

inline Caller callerOf(const rpc::Context& context) {
    return {context.version, context.clientId, "/" + context.peer.host};
}

/// False for one that is absent.
inline bool isBlank(const std::optional<std::string>& text) {
    return text && std::ranges::all_of(*text, [](unsigned char letter) { return letter <= ' '; });
}

/// Fails with `InvalidRequest`, and the message of the first problem that holds.
inline Result<> refuseIf(std::initializer_list<std::pair<bool, std::string_view>> problems) {
    for (const auto& [holds, message] : problems) {
        if (holds) {
            return fail(ErrorCode::InvalidRequest, std::string(message));
        }
    }
    return {};
}

/// The error for a request that is meant for `kind`. `group` is the one of another kind that has the id.
inline Error notOfKind(const std::string& id, const Group* group, GroupKind kind) {
    return {ErrorCode::GroupIdNotFound,
            group != nullptr ? fmt::format("Group {:.1000} is not a {} group.", id, kindName(kind))
                             : fmt::format("Group {:.1000} not found.", id)};
}

/// One entry of a response that describes groups. `describe` gets the `Membership`, if it is of that kind.
template <typename Described, typename Describe>
Described describeGroup(GroupCoordinator::Found shard, const std::string& id, GroupKind kind,
                        bool withOperations, Describe describe) {
    if (!shard) {
        return {.errorCode = shard.error(), .groupId = id};
    }
    const Group* group = (*shard)->find(id);
    if (group == nullptr || group->members->kind() != kind) {
        const Error error = notOfKind(id, group, kind);
        return {.errorCode = error.code, .errorMessage = error.message, .groupId = id};
    }
    Described described = describe(*group->members);
    if (withOperations) {
        described.authorizedOperations = groupOperations;
    }
    return described;
}

} // namespace vitrine::group
