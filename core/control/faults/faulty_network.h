#pragma once

#include "core/env/env.h"
#include "core/spec/node_faults.h"

#include <map>

namespace vitrine::faults {

/// The network of both worlds, with the faults that a person asked for. It outlives its streams.
/// Without faults it copies nothing.
class FaultyNetwork final : public Network {
public:
    FaultyNetwork(Env& env, Network& underlying) : env_(env), underlying_(underlying) {}

    Result<std::unique_ptr<Listener>> listen(const Endpoint& endpoint,
                                             Callback<std::unique_ptr<Stream>> accept) override;
    std::unique_ptr<Stream> connect(const Endpoint& endpoint) override;

    /// Also fills or frees the disk.
    void apply(Change change);

private:
    class FaultyStream;

    Env& env_;
    Network& underlying_;
    NodeFaults faults_;
    LostReplies lostReplies_;
    /// In the order of their making.
    std::map<uint64_t, FaultyStream*> streams_;
    uint64_t nextStream_ = 0;
};

} // namespace vitrine::faults
