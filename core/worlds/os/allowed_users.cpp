#include "core/worlds/os/allowed_users.h"

#include "core/base/text.h"
#include "core/worlds/os/process.h"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

/// Room for the strings of one entry of the user database.
using UserStrings = std::array<char, 16'384>;

std::optional<uint32_t> uidIn(std::string_view text) {
    const auto number = parseInteger(text);
    return number && std::in_range<uint32_t>(*number) ? std::optional(static_cast<uint32_t>(*number))
                                                      : std::nullopt;
}

std::optional<uint32_t> uidOfUser(const std::string& name) {
    UserStrings strings{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwnam_r(name.c_str(), &entry, strings.data(), strings.size(), &found);
    return found != nullptr ? found->pw_uid : uidIn(name);
}

} // namespace

AllowedUsers AllowedUsers::owners() {
    return {.uids = {0, ::geteuid(), uidIn(environmentVariable("SUDO_UID")).value_or(0)}};
}

Result<AllowedUsers> AllowedUsers::ownersAnd(const std::vector<std::string>& names) {
    AllowedUsers allowed = owners();
    for (const std::string& name : names) {
        if (name == "all") {
            allowed.all = true;
        } else if (const auto uid = uidOfUser(name)) {
            allowed.uids.insert(*uid);
        } else {
            return fail(fmt::format("This machine has no user '{}'. Give --allow-users the names or numbers "
                                    "of its users, or all, or none.",
                                    name));
        }
    }
    return allowed;
}

std::string nameOfUser(uint32_t uid) {
    UserStrings strings{};
    passwd entry{};
    passwd* found = nullptr;
    ::getpwuid_r(uid, &entry, strings.data(), strings.size(), &found);
    return found != nullptr ? found->pw_name : std::to_string(uid);
}

} // namespace vitrine::live
