#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/request_fault.h"
#include "core/kafka/rpc/router.h"
#include "core/kafka/rpc/server.h"

namespace vitrine::protocol {
struct FetchRequest;
}

namespace vitrine::injection {

/// Fails, slows, drops and holds a broker's requests. A request meets the faults before its work, and its
/// reply those that are `after`, each in the order in which they were set. For each one that matches, the
/// broker notes a `FaultMatch` and waits for `decide`, since a fault's count is the whole cluster's.
class Injector final : rpc::Observer {
public:
    /// Whether a fetch, with its session, asks for a partition that the error covers.
    using FetchMatcher = std::function<bool(const protocol::FetchRequest&, const rpc::InjectedError&)>;

    Injector(Env& env, NodeId self, const metadata::Image& image) : env_(env), self_(self), image_(image) {}

    /// Call `discardAll` before the router's handlers stop.
    void serve(rpc::Router& router, rpc::Server& server, FetchMatcher asksFor);
    /// Closes the connections of all that wait.
    void discardAll();

    /// What a fault slows or holds goes on once that fault is no longer among them.
    void setFaults(std::vector<rpc::ArmedFault> faults);
    void decide(int64_t ticket, bool fires);

private:
    /// A request on its way to its handler, or with a `reply`, on its way back.
    struct Passage {
        rpc::Incoming request;
        rpc::Router::Next next;
        std::optional<rpc::Outgoing> reply;
        /// The last that it has met.
        rpc::ArmedFault armed;
    };

    /// For the decision, and then, if the fault has fired, for its delay or its release.
    struct Waiting {
        Waiting(Env& env, Passage stopped) : passage(std::move(stopped)), delay(env) {}

        Passage passage;
        bool hasFired = false;
        Timer delay;
    };

    void onClosed(const rpc::Origin& origin) override;

    bool isFor(const rpc::ArmedFault& armed, const rpc::Context& context) const;
    bool matches(const rpc::RequestFault& fault, const rpc::Incoming& request) const;
    rpc::InjectedError errorOf(const rpc::RequestFault& fault) const;

    /// These three throw `DecodeError`.
    void advance(Passage passage);
    void handOver(Passage passage);
    void failRequest(Passage passage);

    void ask(Passage passage);
    void resume(int64_t ticket, void (Injector::*step)(Passage));
    void discard(int64_t ticket);

    Env& env_;
    NodeId self_;
    const metadata::Image& image_;
    FetchMatcher asksFor_;
    std::vector<rpc::ArmedFault> faults_;
    /// By ticket, and so in the order of their coming.
    std::map<int64_t, Waiting> waiting_;
    int64_t lastTicket_ = 0;
};

} // namespace vitrine::injection
