#include "core/kafka/group/subscriptions.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace vitrine::group {

Result<> validateRegex(const std::string& regex) {
    const RE2 compiled(regex, RE2::Quiet);
    if (!compiled.ok()) {
        return fail(ErrorCode::InvalidRegularExpression,
                    fmt::format("SubscribedTopicRegex `{}` is not a valid regular expression: {}.", regex,
                                compiled.error()));
    }
    return {};
}

std::set<std::string> Subscriptions::of(const protocol::ConsumerGroupMemberMetadataValue& member) {
    std::set<std::string> topics(member.subscribedTopicNames.begin(), member.subscribedTopicNames.end());
    const std::string regex = member.subscribedTopicRegex.value_or("");
    if (regex.empty()) {
        return topics;
    }
    const auto [entry, isNew] = matches_.try_emplace(regex);
    std::vector<std::string>& matches = entry->second;
    if (isNew) {
        const RE2 compiled(regex, RE2::Quiet);
        for (const auto& [name, topic] : image_.topics()) {
            if (RE2::FullMatch(name, compiled)) {
                matches.push_back(name);
            }
        }
    }
    topics.insert(matches.begin(), matches.end());
    return topics;
}

} // namespace vitrine::group
