#include "core/worlds/os/local_processes.h"

#include "core/base/text.h"
#include "core/observe/clients/programs.h"
#include "core/worlds/os/loop.h"
#include "core/worlds/os/peer_user.h"
#include "core/worlds/os/proc_files.h"

#include <csignal>

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace vitrine::live {

using cluster::ClientProcess;

namespace {

std::optional<uint32_t> ownerOfProcess(int64_t pid) {
    struct stat status{};
    return ::stat(fmt::format("/proc/{}", pid).c_str(), &status) == 0 ? std::optional(status.st_uid)
                                                                      : std::nullopt;
}

std::vector<int64_t> newestProcessesFirst() {
    std::vector<int64_t> pids = numbersInProc("/proc");
    // Ids wrap around. The last field here is the one that was given out last.
    const std::string load = readProcFile("/proc/loadavg");
    const int64_t newest = parseInteger(trim(load.substr(load.rfind(' ') + 1))).value_or(INT64_MAX);
    std::ranges::sort(pids, {}, [&](int64_t pid) { return std::pair(pid > newest, -pid); });
    return pids;
}

/// With a pid of 0 if it has ended.
ClientProcess describeProcess(int64_t pid) {
    constexpr std::string_view replaced = " (deleted)";
    const ProcStatus status = procStatusOf(pid);
    std::string program = readProcLink(fmt::format("/proc/{}/exe", pid));
    program.erase(0, program.rfind('/') + 1);
    program.resize(program.size() - (program.ends_with(replaced) ? replaced.size() : 0));
    if (program.empty() || status.state == ClientProcess::State::Ended) {
        return {};
    }
    // An argument that the limit has cut off has no end, and is left out.
    const std::string line = readProcFile(fmt::format("/proc/{}/cmdline", pid));
    std::vector<std::string> arguments;
    for (size_t start = 0, end = 0; (end = line.find('\0', start)) != std::string::npos; start = end + 1) {
        arguments.push_back(line.substr(start, end - start));
    }
    using enum ClientProcess::Kind;
    const ClientProcess::Kind kind = pid == ::getpid() ? BuiltIn : clients::kindOfProgram(program);
    return {.kind = kind == Users && ownerOfProcess(pid) != ::geteuid() ? Unknown : kind,
            .state = status.state,
            .pid = pid,
            .startTicks = status.startTicks,
            .command = clients::commandOf(program, arguments)};
}

} // namespace

int64_t LocalProcesses::holderOf(uint64_t socket, uint32_t uid, Duration deadline) {
    constexpr size_t maxKnown = 32;
    constexpr std::ptrdiff_t newcomers = 8;
    const auto isAmong = [socket](const std::vector<uint64_t>& sockets) {
        return std::ranges::find(sockets, socket) != sockets.end();
    };
    if (isAmong(latestSockets_)) {
        return known_.front();
    }
    std::set<int64_t> tried;
    const auto holds = [&](int64_t pid) {
        if (threadTime() >= deadline || !tried.insert(pid).second || ownerOfProcess(pid) != uid) {
            return false;
        }
        std::vector<uint64_t> sockets = socketsOfProcess(pid, deadline);
        if (!isAmong(sockets)) {
            return false;
        }
        latestSockets_ = std::move(sockets);
        std::erase(known_, pid);
        known_.insert(known_.begin(), pid);
        known_.resize(std::min(known_.size(), maxKnown));
        return true;
    };
    if (!known_.empty() && holds(known_.front())) {
        return known_.front();
    }
    // The very newest come before the other known ones, since a program such as kcat is soon gone.
    std::vector<int64_t> pids = newestProcessesFirst();
    pids.insert(pids.begin() + std::min(newcomers, std::ssize(pids)), known_.begin(), known_.end());
    if (std::ranges::none_of(pids, holds)) {
        return 0;
    }
    // A child that was just forked has its parent's sockets too.
    tried.clear();
    while (holds(procStatusOf(known_.front()).parent)) {
    }
    return known_.front();
}

ClientProcess LocalProcesses::find(const Endpoint& peer, const Endpoint& listener) {
    constexpr Duration mostPatience = 200ms;
    constexpr int priceOfTime = 10;
    constexpr Duration credit = 2s;
    const Instant began = Loop::now();
    if (paidUntil_ > began + credit) {
        return {};
    }
    const Duration usedBefore = threadTime();
    // Where the listener has several addresses, a local program calls from the one that it calls.
    const bool hasOneAddress =
        listener.host != "0.0.0.0" && listener.host != "localhost" && peer.host != "::1";
    const PeerUser user = peerUserOf(peer, hasOneAddress ? listener : Endpoint{peer.host, listener.port});
    const bool isVisible =
        user.kind == PeerUser::Kind::Local && (user.uid == ::geteuid() || ::geteuid() == 0);
    const int64_t pid = isVisible ? holderOf(user.inode, user.uid, usedBefore + patience_) : 0;
    ClientProcess process = pid != 0 ? describeProcess(pid) : ClientProcess();
    const Duration used = threadTime() - usedBefore;
    paidUntil_ = std::max(paidUntil_, began) + (priceOfTime * used);
    if (pid == 0 && used >= patience_) {
        patience_ = std::min(2 * patience_, mostPatience);
    }
    return process;
}

ClientProcess::State LocalProcesses::stateOf(const ClientProcess& process) {
    if (process.pid == 0) {
        return process.state;
    }
    const ProcStatus status = procStatusOf(process.pid);
    return status.startTicks == process.startTicks ? status.state : ClientProcess::State::Ended;
}

Result<> LocalProcesses::signal(const ClientProcess& process, Signal signal) {
    // The descriptor names one process for good. So once that is checked, no other can get the signal.
    const Descriptor handle(static_cast<int>(::syscall(SYS_pidfd_open, static_cast<pid_t>(process.pid), 0)));
    const int openError = errno;
    const ClientProcess now = describeProcess(process.pid);
    if (now.pid == 0 || now.startTicks != process.startTicks) {
        return fail(fmt::format("Process {} has ended.", process.pid));
    }
    if (now.kind != ClientProcess::Kind::Users) {
        return fail(fmt::format("Process {} no longer runs a program of yours.", process.pid));
    }
    const int number = signal == Signal::Kill ? SIGKILL : (signal == Signal::Freeze ? SIGSTOP : SIGCONT);
    if (!handle || ::syscall(SYS_pidfd_send_signal, handle.get(), number, nullptr, 0) != 0) {
        return fail(
            fmt::format("Cannot signal process {}: {}.", process.pid, errorText(handle ? errno : openError)));
    }
    return {};
}

} // namespace vitrine::live
