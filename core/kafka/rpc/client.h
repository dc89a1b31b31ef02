#pragma once

#include "core/env/env.h"
#include "core/kafka/protocol/request_header.h"
#include "core/kafka/rpc/channel.h"
#include "core/kafka/rpc/tap.h"

#include <deque>

namespace vitrine::rpc {

enum class Failure : uint8_t {
    /// Nothing listens there, so the request was never sent.
    Refused,
    /// The request may or may not have been served.
    Closed,
    TimedOut,
};

template <typename Response>
using Outcome = std::expected<Response, Failure>;

/// A connection to one node, made when it is needed. Requests are pipelined, and answered in order.
/// One failure ends all that are in flight.
class Client final : Channel::Handler {
public:
    Client(Env& env, Endpoint endpoint, std::string clientId);

    const Endpoint& endpoint() const { return endpoint_; }
    size_t inFlight() const { return pending_.size(); }
    /// What the node is too slow to take yet.
    size_t queuedBytes() const { return channel_ ? channel_->queuedBytes() : 0; }

    /// `done` takes an `Outcome<Request::Response>`.
    template <typename Request, typename Done>
    void send(const Request& request, Duration timeout, Done done,
              protocol::Version version = Request::versions.max) {
        using Response = typename Request::Response;
        const bool flexible = version >= Request::flexibleSince;
        write(request, version);
        await(timeout, flexible && Request::apiKey != protocol::ApiKey::ApiVersions,
              [version, done = std::move(done)](Outcome<SharedBytes> body) mutable {
                  done(decodeResponse<Response>(body, version));
              });
    }

    /// For Produce with acks=0, which has no response.
    template <typename Request>
    void write(const Request& request, protocol::Version version = Request::versions.max) {
        protocol::Writer writer(version, version >= Request::flexibleSince);
        appendInteger(writer.out(), int32_t{0});
        protocol::writeRequest(writer, nextHeader(Request::apiKey, version), request);
        transmit(writer.takePayload());
    }

    /// Hangs up, and drops the callbacks of what is in flight. The next request connects again.
    void reset();

private:
    struct Pending {
        int32_t correlationId = 0;
        bool flexibleHeader = false;
        Instant deadline;
        Callback<Outcome<SharedBytes>> done;
    };

    template <typename Response>
    static Outcome<Response> decodeResponse(const Outcome<SharedBytes>& body, protocol::Version version) {
        if (!body) {
            return std::unexpected(body.error());
        }
        try {
            return protocol::decode<Response>(body->view(), version, &*body);
        } catch (const DecodeError&) {
            return std::unexpected(Failure::Closed);
        }
    }

    protocol::RequestHeader nextHeader(protocol::ApiKey key, protocol::Version version);
    void transmit(Payload frame);
    void await(Duration timeout, bool flexibleHeader, Callback<Outcome<SharedBytes>> done);
    void watchDeadline(Instant deadline);
    std::optional<SharedBytes> nextBody();
    void failAll(Failure failure);
    void onProgress() override;
    void onClosed(CloseReason reason) override;

    Env& env_;
    Endpoint endpoint_;
    std::string clientId_;
    Tap tap_{env_, endpoint_};
    std::unique_ptr<Channel> channel_;
    std::deque<Pending> pending_;
    int32_t correlationId_ = 0;
    Timer timer_;
    Instant timerDeadline_;
    Lifetime lifetime_;
};

} // namespace vitrine::rpc
