#pragma once

#include "core/events/sink.h"
#include "core/worlds/os/allowed_users.h"
#include "core/worlds/os/peer_user.h"

#include <map>

namespace vitrine::live {

/// Whom one process lets in, and whom it calls. A refusal is an event, but a retrying client's is not
/// repeated.
class Gate {
public:
    struct Rules {
        AllowedUsers users = AllowedUsers::owners();
        /// The only ones to connect to, if given. Stored metadata names the ports of an earlier run, which
        /// another cluster may have now: a copy of this one, with the same id.
        std::optional<std::set<Endpoint>> destinations;
        VITRINE_FIELDS(Rules, users, destinations)
    };

    explicit Gate(EventSink& events) : events_(events) {}

    void setRules(Rules rules) { rules_ = std::move(rules); }

    bool mayCall(const Endpoint& endpoint) const {
        return !rules_.destinations || rules_.destinations->contains(endpoint);
    }
    bool admits(const PeerUser& user, const Endpoint& listener);
    /// Tells of a connection that was closed for lack of descriptors.
    void onExhausted(const Endpoint& peer);

private:
    /// Whether an event may be told again now. If so, notes that it was.
    static bool isDue(std::optional<Instant>& told);

    EventSink& events_;
    Rules rules_;
    /// By uid and port.
    std::map<std::pair<uint32_t, uint16_t>, std::optional<Instant>> refusalsTold_;
    std::optional<Instant> exhaustionTold_;
};

} // namespace vitrine::live
