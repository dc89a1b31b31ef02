#pragma once

#include "core/kafka/protocol/messages/envelope.h"
#include "core/kafka/protocol/request_header.h"

// How a broker forwards a client's request to the controller (KIP-590).

namespace vitrine::protocol {

/// The client id under which a broker asks for a topic that nobody created.
inline constexpr std::string_view autoCreationClientId = "vitrine-auto-creation";

template <typename Request>
EnvelopeRequest enclose(const RequestHeader& header, const Request& request) {
    Writer writer(header.version, header.version >= Request::flexibleSince);
    writeRequest(writer, header, request);
    return {.requestData = {writer.takeBytes()}};
}

/// Throws `DecodeError`.
template <typename Response>
Response responseIn(const EnvelopeResponse& envelope, Version version) {
    const Bytes bytes = envelope.responseData.value_or(Blob()).bytes;
    ByteReader in(bytes);
    in.integer<int32_t>();
    return readBody<Response>(in.rest(), version);
}

/// The request inside an Envelope.
struct Enclosed {
    RequestHeader header;
    ByteView body;

    template <typename Request>
    Request read() const {
        return readBody<Request>(body, header.version);
    }

    template <typename Response>
    EnvelopeResponse answer(const Response& response) const {
        Bytes bytes;
        appendInteger(bytes, header.correlationId);
        if (header.version >= Response::flexibleSince) {
            appendUnsignedVarint(bytes, 0);
        }
        return {.responseData = Blob{bytes + encode(response, header.version)}};
    }
};

} // namespace vitrine::protocol
