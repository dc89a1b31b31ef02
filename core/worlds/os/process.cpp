#include "core/worlds/os/process.h"

#include "core/worlds/os/posix.h"

#include <csignal>
#include <cstring>
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vitrine::live {

void sendSignal(int64_t pid, int signal) {
    // To the system, 0 means every process of this group.
    if (pid != 0) {
        ::kill(static_cast<pid_t>(pid), signal);
    }
}

std::optional<bool> takeFrozenChange(int64_t pid) {
    siginfo_t change{};
    const bool changed =
        pid != 0 && ::waitid(P_PID, static_cast<id_t>(pid), &change, WSTOPPED | WCONTINUED | WNOHANG) == 0 &&
        change.si_pid != 0;
    return changed ? std::optional(change.si_code == CLD_STOPPED) : std::nullopt;
}

int64_t residentBytes(int64_t pid) {
    int64_t pages = 0;
    int64_t residentPages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", pid)) >> pages >> residentPages;
    return residentPages * ::sysconf(_SC_PAGESIZE);
}

std::string Ending::text() const {
    return signal != 0 ? fmt::format("it ended on signal {} ({})", signal, ::strsignal(signal))
                       : fmt::format("it ended with status {}", status);
}

bool hasEnded(int64_t pid) {
    siginfo_t change{};
    return ::waitid(P_PID, static_cast<id_t>(pid), &change, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           change.si_pid != 0;
}

Ending killAndReap(int64_t pid) {
    sendSignal(pid, SIGKILL);
    int status = 0;
    uninterrupted([&] { return ::waitpid(static_cast<pid_t>(pid), &status, 0); });
    return WIFSIGNALED(status) ? Ending{.signal = WTERMSIG(status)} : Ending{.status = WEXITSTATUS(status)};
}

int64_t ownPid() {
    return ::getpid();
}

std::string environmentVariable(const char* name) {
    const char* value = ::secure_getenv(name);
    return value != nullptr ? value : "";
}

void redirectErrorsTo(const std::filesystem::path& path) {
    const Descriptor log(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    ::dup2(log.get(), STDERR_FILENO);
}

void keepFreedMemory() {
    ::mallopt(M_MMAP_THRESHOLD, 16 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 32 << 20);
}

} // namespace vitrine::live
