#include "core/worlds/os/console.h"

#include "core/worlds/os/descendants.h"
#include "core/worlds/os/posix.h"

#include <array>
#include <atomic>
#include <csignal>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

/// The guest's keeper, which passes signals on.
std::atomic<pid_t> guest = 0;
std::atomic<int> interruption = 0;

/// The terminal sends its own signals to the guest too.
void passOn(int signal, siginfo_t* info, void* /*context*/) {
    interruption = signal;
    if (guest > 0 && info->si_code != SI_KERNEL) {
        ::kill(guest, signal);
    }
}

/// Tells why, from `errno`, and returns a shell's status for that.
int cannotRun(const char* program) {
    constexpr int notFound = 127;
    const int error = errno;
    fmt::print(stderr, "vitrinectl: Cannot run {}: {}.\n", program, errorText(error));
    return error == ENOENT ? notFound : notFound - 1;
}

[[noreturn]] void becomeGuest(char* const* argv, const sigset_t& mask) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Before they are unblocked, or the handler would swallow one that waits.
    for (const int signal : endingSignals) {
        if (std::signal(signal, SIG_DFL) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
    std::signal(SIGPIPE, SIG_DFL);
    ::pthread_sigmask(SIG_SETMASK, &mask, nullptr);
    ::execvp(argv[0], argv);
    ::_exit(cannotRun(argv[0]));
}

/// The life of the process between this one and the guest, with all signals blocked. A process group would
/// do the same job, but take the guest from the terminal.
int keepGuest(char* const* argv, pid_t parent, const sigset_t& mask) {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_PDEATHSIG, SIGCHLD);
    const pid_t child = ::fork();
    if (child < 0) {
        return cannotRun(argv[0]);
    }
    if (child == 0) {
        becomeGuest(argv, mask);
    }
    // Whoever waits for the parent to hang up must not wait for this process too.
    ::closefrom(0);
    sigset_t all;
    ::sigfillset(&all);
    while (::getppid() == parent) {
        siginfo_t info{};
        if (::sigwaitinfo(&all, &info) > 0 && info.si_signo != SIGCHLD && info.si_pid == parent) {
            ::kill(child, info.si_signo);
        }
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == child && ::getppid() == parent) {
                return shellStatusOf(status);
            }
        }
    }
    killDescendants();
    return signalledStatus + SIGKILL;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) == 1;
}

size_t terminalColumns(std::FILE* stream) {
    winsize size{};
    return ::ioctl(::fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void passSignalsToGuest() {
    for (const int signal : endingSignals) {
        struct sigaction action{};
        // What is ignored, as under nohup, stays so.
        if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_sigaction = passOn;
            action.sa_flags = SA_SIGINFO | SA_RESTART;
            ::sigaction(signal, &action, nullptr);
        }
    }
}

int runGuest(std::vector<std::string> words, const std::map<std::string, std::string>& variables) {
    if (interruption != 0) {
        return signalledStatus + interruption;
    }
    for (const auto& [name, value] : variables) {
        ::setenv(name.c_str(), value.c_str(), 1);
    }
    const std::vector<char*> argv = argvOf(words);
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t self = ::getpid();
    const pid_t keeper = ::fork();
    if (keeper == 0) {
        ::_exit(keepGuest(argv.data(), self, before));
    }
    guest = keeper;
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (keeper < 0) {
        return cannotRun(argv[0]);
    }
    int status = 0;
    uninterrupted([&] { return ::waitpid(keeper, &status, 0); });
    guest = 0;
    return shellStatusOf(status);
}

} // namespace vitrine::live
