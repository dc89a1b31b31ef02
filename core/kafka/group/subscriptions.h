#pragma once

#include "core/kafka/group/assignors.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/protocol/messages/consumer_group_records.h"

#include <map>
#include <set>

namespace vitrine::group {

/// Fails with `InvalidRegularExpression` unless it is in RE2's syntax.
Result<> validateRegex(const std::string& regex);

/// Sorted, and each once.
std::vector<std::string> distinctNames(const std::vector<std::string>& names);

/// The topics that exist, of those that each member names.
std::vector<SubscribedTopic> topicsNamed(const std::vector<std::set<std::string>>& namesOfMembers,
                                         const metadata::Image& image);

/// Says which topics members subscribe to. Use one for one moment: it does not see topics change.
class Subscriptions {
public:
    explicit Subscriptions(const metadata::Image& image) : image_(image) {}

    /// Those that it names, which need not exist, and those whose whole name its expression matches.
    std::set<std::string> of(const protocol::ConsumerGroupMemberMetadataValue& member);
    /// Makes the expression match nothing.
    void withhold(const std::string& regex) { matches_[regex] = {}; }

private:
    const metadata::Image& image_;
    std::map<std::string, std::vector<std::string>> matches_;
};

} // namespace vitrine::group
