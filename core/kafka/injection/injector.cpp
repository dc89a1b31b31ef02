#include "core/kafka/injection/injector.h"

#include "core/events/fault_match.h"
#include "core/events/sink.h"
#include "core/kafka/injection/catalog.h"
#include "core/kafka/injection/target.h"
#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/fetch.h"

#include <algorithm>

namespace vitrine::injection {

using events::RequestFate;
using protocol::ApiKey;

namespace {

/// Connections bound the other requests that wait. These are the ones whose clients have given up.
constexpr size_t maxAbandoned = 100;

bool failsFetchSession(const rpc::RequestFault& fault) {
    return fault.api == ApiKey::Fetch && faultableApi(fault.api)->isOuter(fault.error);
}

} // namespace

void Injector::serve(rpc::Router& router, rpc::Server& server, FetchMatcher asksFor) {
    asksFor_ = std::move(asksFor);
    server.addObserver(*this);
    router.addPolicy([this](rpc::Incoming&& request, const rpc::Router::Next& next) {
        faults_.empty() ? next(std::move(request)) : advance({std::move(request), next});
    });
}

void Injector::setFaults(std::vector<rpc::ArmedFault> faults) {
    faults_ = std::move(faults);
    std::vector<int64_t> freed;
    for (const auto& [ticket, waiting] : waiting_) {
        if (waiting.hasFired &&
            std::ranges::count(faults_, waiting.passage.armed.id, &rpc::ArmedFault::id) == 0) {
            freed.push_back(ticket);
        }
    }
    for (const int64_t ticket : freed) {
        resume(ticket, &Injector::advance);
    }
}

bool Injector::isFor(const rpc::ArmedFault& armed, const rpc::Context& context) const {
    const rpc::RequestFault& fault = armed.fault;
    if (fault.api != context.apiKey || armed.isSpent() || fault.broker.value_or(self_) != self_) {
        return false;
    }
    if (fault.clientId) {
        return fault.clientId == context.clientId;
    }
    // Looking at a cluster with `vitrinectl` must not use a fault up.
    const bool isLooking = context.clientId == protocol::commandClientId && fault.api != ApiKey::Produce;
    return !isLooking && !protocol::isOwnClientId(context.clientId);
}

bool Injector::matches(const rpc::RequestFault& fault, const rpc::Incoming& request) const {
    if (fault.fate != RequestFate::Fail && !fault.topic && !fault.group) {
        return true;
    }
    if (fault.api != ApiKey::Fetch) {
        return Target::in(request, fault, image_).has_value();
    }
    const auto fetch =
        protocol::readBody<protocol::FetchRequest>(request.body, request.responder.context().version);
    return (fetch.sessionEpoch > 0 || !failsFetchSession(fault)) && asksFor_(fetch, errorOf(fault));
}

rpc::InjectedError Injector::errorOf(const rpc::RequestFault& fault) const {
    const metadata::Topic* topic = fault.topic ? image_.topic(*fault.topic) : nullptr;
    return {fault.error, fault.topic.value_or(""), topic != nullptr ? topic->id : Uuid()};
}

void Injector::advance(Passage passage) {
    const auto next = std::ranges::find_if(faults_, [&](const rpc::ArmedFault& armed) {
        return armed.id > passage.armed.id && armed.fault.after == passage.reply.has_value() &&
               isFor(armed, passage.request.responder.context()) && matches(armed.fault, passage.request);
    });
    if (next != faults_.end()) {
        passage.armed = *next;
        ask(std::move(passage));
    } else if (passage.reply) {
        passage.request.responder.finish(std::move(*passage.reply));
    } else {
        handOver(std::move(passage));
    }
}

void Injector::handOver(Passage passage) {
    rpc::Incoming& request = passage.request;
    if (std::ranges::any_of(faults_, [&](const rpc::ArmedFault& armed) {
            return armed.fault.after && isFor(armed, request.responder.context());
        })) {
        request.responder.divert([this, frame = request.frame,
                                  body = request.body](rpc::Outgoing reply, rpc::Responder&& responder) {
            // A fault that is to follow the work must not be used up by a request that was refused.
            if (reply.error != ErrorCode::None || !responder.isOpen()) {
                responder.finish(std::move(reply));
            } else {
                advance({{frame, body, std::move(responder)}, {}, std::move(reply)});
            }
        });
    }
    passage.next(std::move(request));
}

void Injector::ask(Passage passage) {
    const rpc::Incoming& request = passage.request;
    const rpc::Context& context = request.responder.context();
    notes::FaultMatch match{.fault = passage.armed.id,
                            .connection = context.connectionId,
                            .ticket = ++lastTicket_,
                            .request = {.time = env_.wallClock(),
                                        .node = self_,
                                        .clientId = context.clientId,
                                        .apiKey = raw(context.apiKey),
                                        .version = context.version,
                                        .size = static_cast<int64_t>(request.frame.size())}};
    if (passage.armed.fault.fate == RequestFate::Hold && request.frame.size() <= WireMessage::maxKeptBytes) {
        match.request.bytes = request.frame.view();
    }
    // Its records lie in a file, which may be truncated while it waits.
    if (passage.reply && !passage.reply->frame.empty()) {
        passage.reply->frame = {joined(passage.reply->frame)};
    }
    request.responder.outlastPeer();
    waiting_.try_emplace(match.ticket, env_, std::move(passage));
    env_.events().note(match);
}

void Injector::decide(int64_t ticket, bool fires) {
    const auto found = waiting_.find(ticket);
    if (found == waiting_.end()) {
        return;
    }
    if (!fires) {
        return resume(ticket, &Injector::advance);
    }
    Waiting& waiting = found->second;
    const rpc::Responder& responder = waiting.passage.request.responder;
    waiting.hasFired = true;
    switch (const rpc::RequestFault& fault = waiting.passage.armed.fault; fault.fate) {
    case RequestFate::Fail:
        return resume(ticket, &Injector::failRequest);
    case RequestFate::Slow:
        return waiting.delay.start(Milliseconds(fault.ms),
                                   [this, ticket] { resume(ticket, &Injector::advance); });
    case RequestFate::Drop:
        return discard(ticket);
    case RequestFate::Hold:
        return responder.isOpen() ? responder.watchForClose() : discard(ticket);
    }
}

void Injector::resume(int64_t ticket, void (Injector::*step)(Passage)) {
    const auto waiting = waiting_.extract(ticket);
    if (!waiting) {
        return;
    }
    const Endpoint peer = waiting.mapped().passage.request.responder.context().peer;
    try {
        (this->*step)(std::move(waiting.mapped().passage));
    } catch (const DecodeError& error) {
        // Its connection is no longer there to catch this. Losing the responder has closed it.
        env_.events().record(events::ConnectionDropped{peer}, causes::Failure{error.what()});
    }
}

void Injector::failRequest(Passage passage) {
    const rpc::RequestFault& fault = passage.armed.fault;
    rpc::Responder& responder = passage.request.responder;
    if (fault.api == ApiKey::Fetch) {
        responder.inject(errorOf(fault));
        // A session must know what its client was sent, so it refuses the partitions itself.
        return failsFetchSession(fault)
                   ? rpc::Reply<protocol::FetchResponse>(std::move(responder))({.errorCode = fault.error})
                   : passage.next(std::move(passage.request));
    }
    const auto target = Target::in(passage.request, fault, image_);
    if (!target) {
        // Its topic has been deleted meanwhile.
        return advance(std::move(passage));
    }
    responder.inject(errorOf(fault));
    if (passage.reply || target->isWhole()) {
        return target->answer(std::move(responder), passage.reply.value_or(rpc::Outgoing()));
    }
    target->takeOutOf(passage.request);
    responder.divert([target = *target](const rpc::Outgoing& rest, rpc::Responder&& later) {
        target.answer(std::move(later), rest);
    });
    passage.next(std::move(passage.request));
}

void Injector::onClosed(const rpc::Origin& origin) {
    const auto found = std::ranges::find(waiting_, origin.connectionId, [](const auto& entry) {
        return entry.second.passage.request.responder.context().connectionId;
    });
    if (found == waiting_.end()) {
        return;
    }
    const Waiting& waiting = found->second;
    const bool isHeld = waiting.hasFired && waiting.passage.armed.fault.fate == RequestFate::Hold;
    const auto abandoned = std::ranges::count_if(
        waiting_, [](const auto& entry) { return !entry.second.passage.request.responder.isOpen(); });
    // Like a slow Kafka, a slowed broker still carries out a request whose client has given up on it.
    if (isHeld || waiting.passage.reply || std::cmp_greater_equal(abandoned, maxAbandoned)) {
        discard(found->first);
    }
}

void Injector::discard(int64_t ticket) {
    const auto waiting = waiting_.extract(ticket);
    const Passage& passage = waiting.mapped().passage;
    if (passage.armed.fault.fate == RequestFate::Hold) {
        env_.events().note(notes::FaultMatch{.fault = passage.armed.id,
                                             .connection = passage.request.responder.context().connectionId,
                                             .ticket = ticket,
                                             .ended = true});
    }
}

void Injector::discardAll() {
    while (!waiting_.empty()) {
        discard(waiting_.begin()->first);
    }
}

} // namespace vitrine::injection
