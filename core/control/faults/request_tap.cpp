#include "core/control/faults/request_tap.h"

#include "core/kafka/protocol/constants.h"

#include <algorithm>

namespace vitrine::faults {
namespace {

// Places in a frame: its size, the key, the version, the correlation id, and the client id's length.
constexpr size_t apiKeyAt = 4;
constexpr size_t requestIdAt = 8;
constexpr size_t clientIdLengthAt = 12;
constexpr size_t clientIdAt = 14;
constexpr size_t replyIdAt = 4;

/// Requests with acks=0 are never answered, so the oldest have to go.
constexpr size_t maxUnanswered = 1024;

} // namespace

void RequestTap::read(ByteView bytes) {
    const auto headerSize = [this] {
        const bool readsId = !identified_ && header_.size() >= clientIdAt;
        return clientIdAt +
               (readsId ? std::max<int16_t>(0, loadBigEndian<int16_t>(&header_[clientIdLengthAt])) : 0);
    };
    while (!bytes.empty()) {
        const size_t skipped = std::min(bodyLeft_, bytes.size());
        bodyLeft_ -= skipped;
        bytes.remove_prefix(skipped);
        const ByteView more = bytes.substr(0, headerSize() - header_.size());
        header_ += more;
        bytes.remove_prefix(more.size());
        if (header_.size() == headerSize()) {
            onHeader();
        }
    }
}

void RequestTap::onHeader() {
    using namespace protocol;
    if (!std::exchange(identified_, true)) {
        const ByteView id = ByteView(header_).substr(clientIdAt);
        if (!isOwnClientId(id)) {
            clientId_ = id;
        }
    }
    if (clientId_) {
        unanswered_.emplace_back(loadBigEndian<int32_t>(&header_[requestIdAt]),
                                 ApiKey{loadBigEndian<int16_t>(&header_[apiKeyAt])});
        if (unanswered_.size() > maxUnanswered) {
            unanswered_.pop_front();
        }
    }
    const size_t frameSize = apiKeyAt + loadBigEndian<uint32_t>(header_.data());
    bodyLeft_ = frameSize - std::min(frameSize, header_.size());
    header_.clear();
}

std::optional<protocol::ApiKey> RequestTap::takeRequestOf(ByteView reply) {
    while (!unanswered_.empty() && reply.size() >= replyIdAt + sizeof(int32_t)) {
        const auto [id, key] = unanswered_.front();
        unanswered_.pop_front();
        if (id == loadBigEndian<int32_t>(&reply[replyIdAt])) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace vitrine::faults
