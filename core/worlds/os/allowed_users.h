#pragma once

#include "core/base/error.h"
#include "core/base/fields.h"

#include <set>
#include <vector>

namespace vitrine::live {

/// Which of this machine's users may connect to a cluster.
struct AllowedUsers {
    bool all = false;
    std::set<uint32_t> uids;
    VITRINE_FIELDS(AllowedUsers, all, uids)

    /// This process's user, root, and whoever ran sudo.
    static AllowedUsers owners();
    /// Those, and the users with these names or numbers, or `all`.
    static Result<AllowedUsers> ownersAnd(const std::vector<std::string>& names);

    bool contains(uint32_t uid) const { return all || uids.contains(uid); }
};

/// Its number if it has no name.
std::string nameOfUser(uint32_t uid);

} // namespace vitrine::live
