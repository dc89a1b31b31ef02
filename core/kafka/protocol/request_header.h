#pragma once

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/codec.h"

namespace vitrine::protocol {

/// These fields keep their old encoding in every version. In flexible versions, tagged fields follow.
struct RequestHeader {
    static constexpr Version flexibleSince = neverFlexible;

    ApiKey apiKey{};
    Version version = 0;
    int32_t correlationId = 0;
    std::optional<std::string> clientId;

    void describe(auto& f) {
        f("RequestApiKey", apiKey);
        f("RequestApiVersion", version);
        f("CorrelationId", correlationId);
        f("ClientId", clientId);
    }
};

/// A request with its header, for a frame or an Envelope.
template <typename Request>
void writeRequest(Writer& writer, const RequestHeader& header, const Request& request) {
    writer.out() += encode(header, 0);
    if (header.version >= Request::flexibleSince) {
        appendUnsignedVarint(writer.out(), 0);
    }
    writer.write(request);
}

/// Splits a request into its header and what `readBody` takes. Throws `DecodeError`.
inline std::pair<RequestHeader, ByteView> splitRequest(ByteView bytes) {
    RequestHeader header;
    Reader reader(bytes, 0, false);
    reader.read(header);
    return {std::move(header), reader.rest()};
}

/// Reads a request or a response that is preceded by its header's tagged fields.
template <typename Message>
Message readBody(ByteView bytes, Version version, const SharedBytes* source = nullptr) {
    Message message;
    Reader reader(bytes, version, version >= Message::flexibleSince, source);
    reader.skipTags();
    reader.read(message);
    return message;
}

} // namespace vitrine::protocol
