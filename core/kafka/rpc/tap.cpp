#include "core/kafka/rpc/tap.h"

#include "core/events/sink.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/request_header.h"

#include <algorithm>

namespace vitrine::rpc {

namespace {

constexpr size_t sizeFieldWidth = 4;
/// Requests with acks=0 are never answered.
constexpr size_t maxAwaited = 64;

Bytes startOf(const Payload& frame) {
    const bool whole = sizeOf(frame) <= WireMessage::maxKeptBytes + sizeFieldWidth;
    Bytes bytes;
    for (const auto& part : std::span(frame).first(whole ? frame.size() : 1)) {
        if (const auto* run = std::get_if<SharedBytes>(&part)) {
            bytes += run->view().substr(0, WireMessage::maxKeptBytes + sizeFieldWidth);
        } else if (const auto& range = std::get<FileRange>(part); range.length > 0) {
            bytes += range.file->read(range.position, range.length);
        }
    }
    return bytes.substr(sizeFieldWidth);
}

} // namespace

void Tap::onRequest(ByteView frame) {
    if (env_.events().isCapturing()) {
        request(frame, frame.size());
    }
}

void Tap::onRequest(const Payload& frame) {
    if (env_.events().isCapturing()) {
        request(startOf(frame), sizeOf(frame) - sizeFieldWidth);
    }
}

void Tap::onResponse(ByteView frame) {
    if (!unanswered_.empty()) {
        response(frame, frame.size());
    }
}

void Tap::onResponse(const Payload& frame) {
    if (!unanswered_.empty()) {
        response(startOf(frame), sizeOf(frame) - sizeFieldWidth);
    }
}

void Tap::request(ByteView start, size_t size) {
    const protocol::RequestHeader header = protocol::splitRequest(start).first;
    const WireMessage message{.server = server_,
                              .clientId = header.clientId.value_or(""),
                              .apiKey = raw(header.apiKey),
                              .version = header.version};
    if (!server_ && protocol::isOwnClientId(message.clientId)) {
        return;
    }
    unanswered_.push_back({header.correlationId, env_.now(), message});
    if (unanswered_.size() > maxAwaited) {
        unanswered_.erase(unanswered_.begin());
    }
    tell(message, start, size);
}

void Tap::response(ByteView start, size_t size) {
    const auto asked =
        std::ranges::find(unanswered_, ByteReader(start).integer<int32_t>(), &Asked::correlationId);
    if (asked == unanswered_.end()) {
        return;
    }
    WireMessage message = std::move(asked->request);
    message.isResponse = true;
    message.elapsedUs = (env_.now() - asked->at).count();
    unanswered_.erase(unanswered_.begin(), std::next(asked));
    if (env_.events().isCapturing()) {
        tell(std::move(message), start, size);
    }
}

void Tap::tell(WireMessage message, ByteView start, size_t size) {
    message.time = env_.wallClock();
    message.size = static_cast<int64_t>(size);
    message.bytes = size <= WireMessage::maxKeptBytes ? start : "";
    env_.events().capture(std::move(message));
}

} // namespace vitrine::rpc
