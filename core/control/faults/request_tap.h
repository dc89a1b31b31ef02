#pragma once

#include "core/base/bytes.h"
#include "core/kafka/protocol/api_key.h"

#include <deque>
#include <optional>

namespace vitrine::faults {

/// Reads the headers of Kafka's requests as they pass, to tell whose connection it is and what each reply
/// answers. Bytes that are not Kafka's protocol do it no harm.
class RequestTap {
public:
    void read(ByteView bytes);

    /// Nothing for a node, or for Vitrine's own administration.
    const std::optional<std::string>& clientId() const { return clientId_; }
    /// Forgets that request, and those before it.
    std::optional<protocol::ApiKey> takeRequestOf(ByteView reply);

private:
    void onHeader();

    Bytes header_;
    size_t bodyLeft_ = 0;
    bool identified_ = false;
    std::optional<std::string> clientId_;
    /// By correlation id.
    std::deque<std::pair<int32_t, protocol::ApiKey>> unanswered_;
};

} // namespace vitrine::faults
