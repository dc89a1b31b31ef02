#include "core/worlds/os/descendants.h"

#include "core/worlds/os/proc_files.h"
#include "core/worlds/os/process.h"

#include <algorithm>
#include <csignal>
#include <iterator>
#include <map>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

/// Returns whether all had come to rest already. A signal for the whole process would let its other threads
/// run on until the one that got it has its turn.
bool stopThreadsOf(int64_t pid) {
    const std::vector<int64_t> threads = numbersInProc(fmt::format("/proc/{}/task", pid));
    for (const int64_t thread : threads) {
        ::tgkill(static_cast<pid_t>(pid), static_cast<pid_t>(thread), SIGSTOP);
    }
    return std::ranges::none_of(threads, [pid](int64_t thread) {
        const char letter = procStatusOf(pid, thread).letter;
        return letter == 'R' || letter == 'S';
    });
}

void signalChildrenFirst(const std::vector<int64_t>& pids, int signal) {
    std::for_each(pids.rbegin(), pids.rend(), [signal](int64_t pid) { sendSignal(pid, signal); });
}

/// Reaps those that have ended. Returns whether any is left.
bool hasLivingChildren() {
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, nullptr, WNOHANG)) > 0) {
    }
    return ended == 0;
}

} // namespace

int shellStatusOf(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : signalledStatus + WTERMSIG(status);
}

std::vector<int64_t> descendants() {
    // Many kernels lack /proc/PID/task/TID/children.
    std::map<int64_t, std::vector<int64_t>> children;
    for (const int64_t pid : numbersInProc("/proc")) {
        children[procStatusOf(pid).parent].push_back(pid);
    }
    std::vector<int64_t> found = std::exchange(children[ownPid()], {});
    for (size_t next = 0; next < found.size(); ++next) {
        std::ranges::copy(std::exchange(children[found[next]], {}), std::back_inserter(found));
    }
    return found;
}

std::vector<int64_t> freezeDescendants() {
    // One that never comes to rest, such as another user's, must not keep the others alive.
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    std::vector<int64_t> found = descendants();
    // A fork that is under way still finishes. So only a search after all are at rest is sure to be whole.
    for (std::vector<int64_t> resting; found != resting && std::chrono::steady_clock::now() < deadline;) {
        while (std::ranges::count_if(found, stopThreadsOf) < std::ssize(found) &&
               std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(200us);
        }
        resting = std::exchange(found, descendants());
    }
    return found;
}

void thawDescendants() {
    signalChildrenFirst(descendants(), SIGCONT);
}

void killDescendants() {
    while (hasLivingChildren()) {
        // When a parent dies, the kernel thaws the process groups that this leaves as orphans.
        const std::vector<int64_t> frozen = freezeDescendants();
        signalChildrenFirst(frozen, SIGKILL);
        if (frozen.empty()) {
            // It is another user's, and /proc hides it.
            ::wait(nullptr);
        }
        // By the time that a parent is reaped, its children are this process's.
        for (const int64_t pid : frozen) {
            ::waitpid(static_cast<pid_t>(pid), nullptr, 0);
        }
    }
}

} // namespace vitrine::live
