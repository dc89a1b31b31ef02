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

std::vector<std::string> distinctNames(const std::vector<std::string>& names) {
    const std::set<std::string> distinct(names.begin(), names.end());
    return {distinct.begin(), distinct.end()};
}

std::vector<SubscribedTopic> topicsNamed(const std::vector<std::set<std::string>>& namesOfMembers,
                                         const metadata::Image& image) {
    std::map<std::string_view, std::vector<size_t>> subscribers;
    for (size_t position = 0; position < namesOfMembers.size(); ++position) {
        for (const std::string& name : namesOfMembers[position]) {
            subscribers[name].push_back(position);
        }
    }
    std::vector<SubscribedTopic> topics;
    for (auto& [name, positions] : subscribers) {
        if (const metadata::Topic* topic = image.topic(name)) {
            topics.push_back(
                {{topic->id, static_cast<int32_t>(topic->partitions.size())}, std::move(positions)});
        }
    }
    return topics;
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
