#pragma once

#include "core/kafka/group/host.h"
#include "core/kafka/protocol/messages/consumer_group_records.h"

#include <map>
#include <set>

namespace vitrine::group {

/// Fails with `InvalidRegularExpression` unless it is in RE2's syntax.
Result<> validateRegex(const std::string& regex);

/// Says which topics members subscribe to. Use one for one moment: it does not see topics change.
class Subscriptions {
public:
    explicit Subscriptions(const Host& host) : host_(host) {}

    /// Those that it names, which need not exist, and those whose whole name its expression matches.
    std::set<std::string> of(const protocol::ConsumerGroupMemberMetadataValue& member);
    /// It matches nothing.
    void withhold(const std::string& regex) { matches_[regex] = {}; }

private:
    const Host& host_;
    std::map<std::string, std::vector<std::string>> matches_;
};

} // namespace vitrine::group
