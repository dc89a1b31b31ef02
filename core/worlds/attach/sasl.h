#pragma once

#include "core/worlds/attach/scram.h"

namespace vitrine::attach {

/// The requests that log a new connection in, as bytes in and bytes out.
class SaslSession {
public:
    explicit SaslSession(Target::Login login) : login_(std::move(login)) {}

    Bytes start() const;
    /// Takes what came from the broker, and gives what to send. Throws `std::runtime_error` at a refusal.
    Bytes receive(ByteView bytes);
    bool isDone() const { return step_ == Step::Done; }
    /// For how long the broker will serve this login (KIP-368). Nothing if there is no limit.
    std::optional<Duration> lifetime() const { return lifetime_; }

private:
    enum class Step : uint8_t { Handshake, Challenge, Outcome, Done };

    Bytes onHandshake(ByteView body);
    Bytes onAuthenticate(ByteView body);

    Target::Login login_;
    Step step_ = Step::Handshake;
    std::optional<Scram> scram_;
    std::optional<Duration> lifetime_;
    Bytes unread_;
};

} // namespace vitrine::attach
