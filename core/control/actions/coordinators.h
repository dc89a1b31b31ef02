#pragma once

#include "core/control/actions/operator.h"
#include "core/kafka/client/admin.h"

namespace vitrine::cluster {

/// A frozen node says nothing, so waiting longer than this for one answer only delays asking another.
inline constexpr Duration answerTimeout = 3s;

/// Brings a command to the coordinator of its group or transactional id, and sends it again while that
/// coordinator moves or loads.
class Coordinators {
public:
    Coordinators(Env& env, client::Admin& admin, const client::ClientConfig& config,
                 Operator::SendCommand send)
        : env_(env), admin_(admin), retrier_(env, config), send_(std::move(send)) {}

    void tell(const node::RewindGroup& command, client::Done<> done);
    void tell(const node::ExpireSessions& command, client::Done<> done);
    void tell(const node::ExpireTransaction& command, client::Done<> done);

private:
    /// A step that follows the search for the coordinator.
    Callback<Result<client::Coordinator>> sending(node::Command command, client::Done<> done);

    Env& env_;
    client::Admin& admin_;
    client::Retrier retrier_;
    Operator::SendCommand send_;
    Lifetime lifetime_;
};

} // namespace vitrine::cluster
