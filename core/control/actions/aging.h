#pragma once

#include "core/control/actions/action.h"
#include "core/control/actions/managed_node.h"
#include "core/kafka/client/retrier.h"

#include <deque>

namespace vitrine::cluster {

/// Performs `actions::Age`, one at a time. It asks each leader where its partitions stand, has the controller
/// store all those marks in one batch, and waits until what has expired is gone. No age counts before that
/// batch, so a failure leaves either all partitions older or none.
class Aging {
public:
    static constexpr Milliseconds longest = 100 * 365 * 24h;

    /// Each step tries for `config.callTimeout`.
    Aging(Env& env, Machine& machine, const client::ClientConfig& config)
        : env_(env), machine_(machine), answerTimeout_(config.requestTimeout), retrier_(env, config) {}

    void perform(const actions::Age& age, client::Done<Outcome> done);

private:
    void performFirst();
    void prepare(const actions::Age& age, client::Done<AgeSurvey> done);
    void store(int64_t ms, AgeSurvey surveyed, client::Done<Outcome> done);
    void tellController(const node::StoreAge& command, client::Done<> done);
    void settle(int64_t id, const std::vector<Expiry>& expiries, client::Done<> done);

    /// Asks every broker that runs. Fails unless each partition's leader has answered.
    void survey(int64_t ms, AgeStep step, client::Done<AgeSurvey> done);
    void ask(ManagedNode& node, node::Command command, client::Done<> done);
    Result<ManagedNode*> activeController() const;

    Env& env_;
    Machine& machine_;
    Duration answerTimeout_;
    client::Retrier retrier_;
    std::deque<std::pair<actions::Age, client::Done<Outcome>>> queue_;
    Lifetime lifetime_;
};

} // namespace vitrine::cluster
