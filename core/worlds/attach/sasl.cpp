#include "core/worlds/attach/sasl.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/sasl.h"
#include "core/kafka/protocol/request_header.h"

#include <fmt/ranges.h>

namespace vitrine::attach {
namespace {

/// Of both requests, since Kafka 2.2.
constexpr protocol::Version saslVersion = 1;
constexpr size_t maxSaslBytes = size_t{512} * 1024;

template <typename Request>
Bytes frameOf(const Request& request) {
    protocol::Writer writer(saslVersion, false);
    appendInteger(writer.out(), int32_t{0});
    protocol::writeRequest(writer, {Request::apiKey, saslVersion, 0, std::string(protocol::operatorClientId)},
                           request);
    Bytes frame = writer.takeBytes();
    storeBigEndian(frame.data(), static_cast<uint32_t>(frame.size() - sizeof(uint32_t)));
    return frame;
}

Bytes authenticating(Bytes token) {
    return frameOf(protocol::SaslAuthenticateRequest{{std::move(token)}});
}

} // namespace

Bytes SaslSession::start() const {
    return frameOf(
        protocol::SaslHandshakeRequest{std::string(Target::Login::names.at(raw(login_.mechanism)))});
}

Bytes SaslSession::receive(ByteView bytes) {
    constexpr size_t headerBytes = 2 * sizeof(int32_t);
    unread_ += bytes;
    if (unread_.size() < sizeof(uint32_t)) {
        return {};
    }
    const size_t size = sizeof(uint32_t) + loadBigEndian<uint32_t>(unread_.data());
    if (size < headerBytes || size > maxSaslBytes) {
        throw std::runtime_error("It does not answer as Kafka does. Its listener may want TLS: SASL_SSL.");
    }
    if (unread_.size() < size) {
        return {};
    }
    const Bytes body = std::exchange(unread_, {}).substr(headerBytes);
    return step_ == Step::Handshake ? onHandshake(body) : onAuthenticate(body);
}

Bytes SaslSession::onHandshake(ByteView body) {
    const auto response = protocol::decode<protocol::SaslHandshakeResponse>(body, saslVersion);
    if (response.errorCode != ErrorCode::None) {
        throw std::runtime_error(response.mechanisms.empty()
                                     ? "This listener does not use SASL. Change security.protocol."
                                     : fmt::format("It takes only these for sasl.mechanism: {}.",
                                                   fmt::join(response.mechanisms, ", ")));
    }
    if (login_.mechanism == Target::Login::Mechanism::Plain) {
        step_ = Step::Outcome;
        return authenticating('\0' + login_.user + '\0' + login_.password);
    }
    step_ = Step::Challenge;
    return authenticating(scram_.emplace(login_, Scram::newNonce()).firstMessage());
}

Bytes SaslSession::onAuthenticate(ByteView body) {
    const auto response = protocol::decode<protocol::SaslAuthenticateResponse>(body, saslVersion);
    if (response.errorCode != ErrorCode::None) {
        throw std::runtime_error(
            fmt::format("It refused the user name or the password ({}).", errorName(response.errorCode)));
    }
    if (scram_ && step_ == Step::Challenge) {
        step_ = Step::Outcome;
        return authenticating(scram_->finalMessage(response.authBytes.bytes));
    }
    if (scram_) {
        scram_->verify(response.authBytes.bytes);
    }
    if (response.sessionLifetimeMs > 0) {
        // A broker may say Long.MAX_VALUE, which no clock holds.
        lifetime_ = std::min<Milliseconds>(Milliseconds(response.sessionLifetimeMs), 24h);
    }
    step_ = Step::Done;
    return {};
}

} // namespace vitrine::attach
