#include "core/live/console.h"

#include "core/live/posix.h"

#include <algorithm>
#include <atomic>
#include <csignal>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

std::atomic<pid_t> guest = 0;
std::atomic<int> interruption = 0;

/// The terminal sends its own signals to the guest too.
void passOn(int signal, siginfo_t* info, void* /*context*/) {
    interruption = signal;
    if (guest > 0 && info->si_code != SI_KERNEL) {
        ::kill(guest, signal);
    }
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) == 1;
}

void passSignalsToGuest() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        // What is ignored, as under nohup, stays so.
        if (::sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_sigaction = passOn;
            action.sa_flags = SA_SIGINFO | SA_RESTART;
            ::sigaction(signal, &action, nullptr);
        }
    }
}

std::expected<int, int> runGuest(std::vector<std::string> words,
                                 const std::map<std::string, std::string>& variables) {
    constexpr int signalled = 128;
    if (interruption != 0) {
        return signalled + interruption;
    }
    for (const auto& [name, value] : variables) {
        ::setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> argv;
    std::ranges::transform(words, std::back_inserter(argv), [](std::string& word) { return word.data(); });
    argv.push_back(nullptr);
    // This process may ignore it, which the guest would inherit.
    std::signal(SIGPIPE, [](int) {});
    pid_t pid = 0;
    if (const int error = ::posix_spawnp(&pid, argv[0], nullptr, nullptr, argv.data(), environ)) {
        return std::unexpected(error);
    }
    guest = pid;
    int status = 0;
    uninterrupted([&] { return ::waitpid(pid, &status, 0); });
    guest = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : signalled + WTERMSIG(status);
}

} // namespace vitrine::live
