#include "core/observe/inspect/messages.h"

#include "core/kafka/protocol/messages/all.h"
#include "core/kafka/protocol/request_header.h"
#include "core/observe/inspect/field_lister.h"

namespace vitrine::inspect {

namespace {

using namespace protocol;

template <typename Request>
Decoded decodeAs(const WireMessage& message) {
    Decoded decoded{.name = apiName(Request::apiKey)};
    if (!message.isResponse) {
        const auto [header, body] = splitRequest(message.bytes);
        listFields(decoded, header, 0);
        listFields(decoded, readBody<Request>(body, message.version), message.version);
        return decoded;
    }
    using Response = typename Request::Response;
    ByteReader in(message.bytes);
    decoded.fields.push_back({"CorrelationId", std::to_string(in.integer<int32_t>())});
    if constexpr (Request::apiKey == ApiKey::ApiVersions) {
        // The header of this response has no tagged fields, and an unsupported version is answered in version
        // 0.
        const Version version = Request::versions.contains(message.version) ? message.version : Version{0};
        listFields(decoded, protocol::decode<Response>(in.rest(), version), version);
    } else {
        listFields(decoded, readBody<Response>(in.rest(), message.version), message.version);
    }
    return decoded;
}

template <typename... Kinds>
Result<Decoded> decodeAny(const WireMessage& message, RequestList<Kinds...> /*kinds*/) {
    Result<Decoded> decoded = fail("Vitrine does not know this API.");
    ((raw(Kinds::apiKey) == message.apiKey ? void(decoded = decodeAs<Kinds>(message)) : void()), ...);
    return decoded;
}

} // namespace

Result<Decoded> decode(const WireMessage& message) try {
    if (std::ssize(message.bytes) < message.size) {
        return fail("It is larger than 64 KiB, so its contents were not kept.");
    }
    return decodeAny(message, AllRequests());
} catch (const DecodeError& error) {
    return fail(std::string("It is malformed: ") + error.what() + '.');
}

} // namespace vitrine::inspect
