#include "core/base/pack.h"
#include "core/base/text.h"
#include "core/worlds/os/descendants.h"
#include "core/worlds/os/kept_program.h"
#include "core/worlds/os/link.h"
#include "core/worlds/os/proc_files.h"
#include "core/worlds/os/process.h"
#include "core/worlds/os/spawn.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <iterator>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

// The other end of a `KeptProgram`. It has one thread, so it may do anything after a `fork`.

namespace vitrine::live {
namespace {

/// One of the program's output streams.
class OutputPipe {
public:
    /// Forgets the text, and returns the end for the program.
    Descriptor open() {
        std::array ends{-1, -1};
        if (::pipe2(ends.data(), O_CLOEXEC) == 0) {
            ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
        }
        end_ = Descriptor(ends[0]);
        text.clear();
        return Descriptor(ends[1]);
    }

    int descriptor() const { return end_.get(); }

    /// At most what the largest pipe holds, so that a program that never pauses starves nothing.
    void read() {
        constexpr int mostReads = 64;
        std::array<char, size_t{16} * 1024> buffer; // NOLINT(*-member-init)
        for (int reads = 0; end_ && reads < mostReads; ++reads) {
            const ssize_t count = ::read(end_.get(), buffer.data(), buffer.size());
            if (count < 0) {
                return;
            }
            text.append(buffer.data(), static_cast<size_t>(count));
            if (count == 0) {
                end_ = {};
            }
        }
    }

    std::string text;

private:
    Descriptor end_;
};

void keepLastBytes(std::string& text) {
    constexpr size_t mostBytes = 8192;
    if (text.size() > mostBytes) {
        const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0) != 0x80; };
        text.erase(text.begin(), std::find_if(text.end() - mostBytes, text.end(), startsCharacter));
    }
}

std::string lastLinesOf(std::string_view text) {
    constexpr int mostLines = 20;
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    int lines = 0;
    const auto start = std::find_if(text.rbegin(), text.rend(),
                                    [&](char each) { return each == '\n' && ++lines == mostLines; });
    return {start.base(), text.end()};
}

/// In the working directory.
std::string whyCannotRun(const Launch& launch, int error) {
    const std::string& word = launch.words.front();
    const bool exists = ::access(word.c_str(), F_OK) == 0;
    const std::string cure =
        error == EACCES && exists ? " Make it executable with `chmod +x`, or put its interpreter before it."
        : error != ENOENT         ? ""
        : launch.program() != word
            ? " Give each word by itself, and use `env` for variables or `sh -c` for a shell's line."
        : !exists            ? ""
        : word.contains('/') ? " The interpreter that it names is missing, or its lines end with CRLF."
                             : fmt::format(" For the file in this directory, write ./{}.", word);
    return fmt::format("Cannot run {}: {}.{}", launch.program(), errorText(error), cure);
}

/// Returns only if that fails, with the reason.
std::string becomeKept(Launch launch, pid_t keeper, int output, int errors) {
    // In a session of its own, its `kill 0` does not reach the keeper.
    ::setsid();
    if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != keeper) {
        return "The keeper has ended.";
    }
    if (!launch.workingDirectory.empty() && ::chdir(launch.workingDirectory.c_str()) != 0) {
        return fmt::format("Cannot run {} in {}: {}.", launch.program(), launch.workingDirectory,
                           errorText());
    }
    for (const auto& [name, value] : launch.variables) {
        ::setenv(name.c_str(), value.c_str(), 1);
    }
    ::dup2(output, STDOUT_FILENO);
    ::dup2(errors, STDERR_FILENO);
    // What a shell's `&` or `nohup` ignores would stay ignored.
    for (int signal = 1; signal < NSIG; ++signal) {
        std::signal(signal, SIG_DFL);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
    const std::vector<char*> argv = argvOf(launch.words);
    ::execvp(argv[0], argv.data());
    return whyCannotRun(launch, errno);
}

class Keeper {
public:
    Keeper() {
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
        // Whoever kills every `vitrinectl` by its name leaves this one to clean up.
        ::prctl(PR_SET_NAME, "vitrine-keeper");
        ::fcntl(parent_.get(), F_SETFD, FD_CLOEXEC);
        ::close(heldDescriptor);
        std::signal(SIGCHLD, SIG_DFL);
        sigset_t all;
        ::sigfillset(&all);
        ::pthread_sigmask(SIG_SETMASK, &all, nullptr);
        signals_ = Descriptor(::signalfd(-1, &all, SFD_NONBLOCK | SFD_CLOEXEC));
    }

    ~Keeper() { kill(); }

    void serve() {
        while (true) {
            while (!attend(-1ms)) {
            }
            const auto request = readFrame(parent_);
            if (!request || !writeFrame(parent_, pack(answer(unpack<KeeperRequest>(*request))))) {
                return;
            }
        }
    }

private:
    KeeperReply answer(const KeeperRequest& request) {
        using enum KeeperRequest::Verb;
        KeeperReply reply;
        switch (request.verb) {
        case Start:
            reply.whyNotStarted = start(request.launch);
            break;
        case Terminate:
            terminate();
            break;
        case Freeze:
            freezeDescendants();
            break;
        case Thaw:
            thawDescendants();
            break;
        case Kill:
            kill();
            break;
        case Await:
            await(Milliseconds(request.waitMs));
            break;
        case Read:
            reply = {.lastLines = lastLinesOf(tail_.text), .result = result_.text};
            break;
        case Measure:
            reply = measure();
            break;
        }
        reply.status = isRunning_ ? std::nullopt : firstStatus_;
        return reply;
    }

    /// Returns why it cannot, or nothing.
    std::string start(const Launch& launch) {
        kill();
        firstStatus_.reset();
        isTerminating_ = false;
        maxResultBytes_ = launch.maxResultBytes;
        const Descriptor tail = tail_.open();
        const Descriptor result = result_.open();
        auto [verdict, report] = connectedPair();
        const pid_t self = ::getpid();
        const pid_t child = tail && result && verdict ? ::fork() : -1;
        if (child < 0) {
            return whyCannotRun(launch, errno);
        }
        if (child == 0) {
            writeFrame(report,
                       becomeKept(launch, self, (maxResultBytes_ > 0 ? result : tail).get(), tail.get()));
            ::_exit(1);
        }
        report = {};
        if (auto why = readFrame(verdict)) {
            killDescendants();
            return std::move(*why);
        }
        first_ = child;
        isRunning_ = true;
        return {};
    }

    void terminate() {
        isTerminating_ = true;
        for (const int64_t pid : descendants()) {
            sendSignal(pid, SIGTERM);
        }
    }

    void kill() {
        if (!isRunning_) {
            return;
        }
        // The search for the others takes milliseconds, and most are in this group.
        if (!firstStatus_) {
            ::kill(-first_, SIGSTOP);
        }
        killDescendants();
        firstStatus_ = firstStatus_.value_or(signalledStatus + SIGKILL);
        isRunning_ = false;
        readOutput();
    }

    void await(Milliseconds patience) {
        const auto now = std::chrono::steady_clock::now;
        for (const auto deadline = now() + patience; isRunning_ && now() < deadline;) {
            if (attend(std::max(0ms, std::chrono::ceil<Milliseconds>(deadline - now())))) {
                return;
            }
        }
    }

    KeeperReply measure() {
        Duration used = procStatusOf(ownPid()).timeOfReaped;
        std::vector<uint64_t> sockets;
        bool isRunnable = false;
        for (const int64_t pid : descendants()) {
            const ProcStatus status = procStatusOf(pid);
            used += status.ownTime + status.timeOfReaped;
            std::ranges::copy(socketsOfProcess(pid), std::back_inserter(sockets));
            isRunnable =
                isRunnable || std::ranges::any_of(
                                  numbersInProc("/proc/" + std::to_string(pid) + "/task"),
                                  [pid](int64_t thread) { return procStatusOf(pid, thread).letter == 'R'; });
        }
        // A child that is reaped during the search is missed once.
        processorTime_ = std::max(processorTime_, used);
        return {.processorUs = processorTime_.count(),
                .peers = peersOfSockets(sockets),
                .isRunnable = isRunnable};
    }

    /// Waits for anything to happen, without end if `most` is negative. Returns whether the parent has spoken
    /// or hung up.
    bool attend(Milliseconds most) {
        std::array watched{pollfd{parent_.get(), POLLIN}, pollfd{signals_.get(), POLLIN},
                           pollfd{tail_.descriptor(), POLLIN}, pollfd{result_.descriptor(), POLLIN}};
        ::poll(watched.data(), watched.size(), static_cast<int>(most.count()));
        if (signalfd_siginfo ignored{}; ::read(signals_.get(), &ignored, sizeof ignored) > 0) {
            reap();
        }
        readOutput();
        if (result_.text.size() > maxResultBytes_) {
            kill();
        }
        return watched.front().revents != 0;
    }

    void reap() {
        int status = 0;
        pid_t ended = 0;
        while ((ended = ::waitpid(-1, &status, WNOHANG)) > 0) {
            if (ended == first_ && !firstStatus_) {
                firstStatus_ = shellStatusOf(status);
            }
        }
        if (firstStatus_ && (ended < 0 || !isTerminating_)) {
            kill();
        }
    }

    void readOutput() {
        result_.read();
        tail_.read();
        keepLastBytes(tail_.text);
    }

    const Descriptor parent_{parentSocket};
    Descriptor signals_;
    Duration processorTime_{};

    // Of the latest life.
    pid_t first_ = 0;
    std::optional<int> firstStatus_;
    bool isRunning_ = false;
    bool isTerminating_ = false;
    size_t maxResultBytes_ = 0;
    OutputPipe tail_;
    OutputPipe result_;
};

} // namespace

int keepProgramForParent() {
    Keeper().serve();
    return 0;
}

} // namespace vitrine::live
