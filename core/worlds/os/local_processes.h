#pragma once

#include "core/observe/clients/process_table.h"

namespace vitrine::live {

/// This machine's processes, from /proc. Its searches take at most a tenth of a processor, and one that would
/// take too long finds nothing.
class LocalProcesses final : public clients::ProcessTable {
public:
    enum class Signal : uint8_t { Kill, Freeze, Thaw };

    cluster::ClientProcess find(const Endpoint& peer, const Endpoint& listener) override;
    cluster::ClientProcess::State stateOf(const cluster::ClientProcess& process) override;

    /// Only if it is still that same process, and still of the kind `Users`.
    static Result<> signal(const cluster::ClientProcess& process, Signal signal);

private:
    /// 0 if none was found before this thread's processor time reached `deadline`.
    int64_t holderOf(uint64_t socket, uint32_t uid, Duration deadline);

    /// Those that were found last, the latest first.
    std::vector<int64_t> known_;
    /// The sockets that the latest had then. A client mostly opens several connections at once.
    std::vector<uint64_t> latestSockets_;
    /// The searches so far are paid for at that time.
    Instant paidUntil_;
    /// How much processor time a search may take. It grows on a machine where that was too little.
    Duration patience_ = 50ms;
};

} // namespace vitrine::live
