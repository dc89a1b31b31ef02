#pragma once

#include "core/events/wire.h"
#include "core/observe/view/view.h"

#include <deque>
#include <set>

namespace vitrine::ui {

/// A node, or a client by its id.
using Party = std::variant<NodeId, std::string>;

/// Who asks, and who answers.
std::pair<Party, Party> partiesOf(const cluster::ClusterView& view, const WireMessage& message);

struct PartyChoice {
    std::set<Party> chosen;
    /// With two or more: only what they say to each other, and not all that any of them takes part in.
    bool isClosed = false;
    bool operator==(const PartyChoice&) const = default;
};

struct MessageFilter {
    std::optional<PartyChoice> party;
    std::optional<int16_t> apiKey;
    /// The heartbeats and fetches that go to the controllers all the time. Choosing an API shows them too.
    bool routine = false;
    /// No Fetch request passes then, since only its response tells whether it was empty.
    bool hidesEmptyFetches = false;
    bool operator==(const MessageFilter&) const = default;

    bool matches(const cluster::ClusterView& view, const WireMessage& message) const;
};

struct Captured {
    /// It rises with each.
    int64_t number = 0;
    WireMessage message;
};

using CapturedPtr = std::shared_ptr<const Captured>;

/// The newest messages, oldest first.
class MessageLog {
public:
    static constexpr size_t maxMessages = 10'000;
    static constexpr size_t maxBytes = size_t{32} * 1024 * 1024;

    void add(std::vector<WireMessage> messages);
    void clear();
    /// Null if it is no longer kept.
    CapturedPtr requestOf(const Captured& response) const;
    const std::deque<CapturedPtr>& entries() const { return entries_; }

private:
    std::deque<CapturedPtr> entries_;
    size_t bytes_ = 0;
    int64_t last_ = 0;
};

} // namespace vitrine::ui
