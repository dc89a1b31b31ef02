#include "core/worlds/os/confined.h"

#include "core/base/pack.h"
#include "core/worlds/os/process.h"

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

namespace vitrine::live {

namespace {

constexpr int confinedSocket = 3;
constexpr int statusWithoutMemory = 12;

bool sendTexts(int socket, const Confined::Texts& texts) {
    const Bytes body = pack(texts);
    const auto size = std::bit_cast<std::array<char, sizeof(size_t)>>(body.size());
    for (ByteView rest : {ByteView(size.data(), size.size()), ByteView(body)}) {
        while (!rest.empty()) {
            const auto sent =
                uninterrupted([&] { return ::send(socket, rest.data(), rest.size(), MSG_NOSIGNAL); });
            if (sent < 0) {
                return false;
            }
            rest.remove_prefix(static_cast<size_t>(sent));
        }
    }
    return true;
}

std::optional<Confined::Texts> receiveTexts(int socket) {
    const auto fill = [socket](std::span<char> rest) {
        for (ssize_t got = 1; !rest.empty(); rest = rest.subspan(static_cast<size_t>(got))) {
            got = uninterrupted([&] { return ::read(socket, rest.data(), rest.size()); });
            if (got <= 0) {
                return false;
            }
        }
        return true;
    };
    std::array<char, sizeof(size_t)> size{};
    if (!fill(size)) {
        return std::nullopt;
    }
    Bytes body(std::bit_cast<size_t>(size), '\0');
    return fill(body) ? std::optional(unpack<Confined::Texts>(body)) : std::nullopt;
}

/// What RLIMIT_DATA counts, and the stack.
int64_t writableBytes() {
    std::array<int64_t, 6> pages{};
    std::ifstream file("/proc/self/statm");
    for (int64_t& count : pages) {
        file >> count;
    }
    return pages.back() * ::sysconf(_SC_PAGESIZE);
}

/// Only its own timers and faults end it. The parent's handlers would act on descriptors that are gone.
void leaveSignalsToTheParent() {
    sigset_t blocked;
    ::sigfillset(&blocked);
    for (const int signal : {SIGPROF, SIGALRM, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        ::signal(signal, SIG_DFL);
        ::sigdelset(&blocked, signal);
    }
    ::sigprocmask(SIG_SETMASK, &blocked, nullptr);
}

void keepOnlySocket(int socket) {
    ::dup2(socket, confinedSocket);
    const int nothing = ::open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        ::dup2(nothing, stream);
    }
    ::closefrom(confinedSocket + 1);
}

} // namespace

Confined::~Confined() {
    if (pid_ != 0) {
        killAndReap(pid_);
    }
}

std::expected<Confined::Texts, Confined::Failure> Confined::ask(const Texts& questions) {
    if (const std::scoped_lock lock(mutex_); !failure_ && pid_ == 0) {
        start();
    }
    auto answers =
        socket_ && sendTexts(socket_.get(), questions) ? receiveTexts(socket_.get()) : std::nullopt;
    if (!answers) {
        return std::unexpected(reap());
    }
    return std::move(*answers);
}

void Confined::stop() {
    const std::scoped_lock lock(mutex_);
    failure_ = failure_.value_or(Failure::Stopped);
    if (pid_ != 0) {
        sendSignal(pid_, SIGKILL);
    }
}

void Confined::leaveWithoutMemory() {
    ::_exit(statusWithoutMemory);
}

void Confined::start() {
    const auto most = static_cast<rlim_t>(writableBytes() + limits_.bytes);
    std::array<int, 2> ends{-1, -1};
    const bool isConnected = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    Descriptor ours(ends[0]);
    const Descriptor theirs(ends[1]);
    const pid_t pid = isConnected ? ::fork() : -1;
    if (pid == 0) {
        const rlimit memory{most, most};
        ::setrlimit(RLIMIT_DATA, &memory);
        serve(theirs.get());
    }
    if (pid < 0) {
        failure_ = Failure::CannotStart;
        return;
    }
    pid_ = pid;
    socket_ = std::move(ours);
}

void Confined::serve(int socket) const try {
    // In case it waits for a lock that another thread held at the fork, which costs no processor time.
    constexpr unsigned longestWaitSeconds = 120;
    static std::array<char*, 1> noVariables{};
    environ = noVariables.data();
    ::prctl(PR_SET_DUMPABLE, 0);
    leaveSignalsToTheParent();
    keepOnlySocket(socket);
    const int64_t micros = std::chrono::duration_cast<std::chrono::microseconds>(limits_.time).count();
    const itimerval allowed{.it_value = {micros / 1'000'000, micros % 1'000'000}};
    const itimerval unlimited{};
    while (auto texts = receiveTexts(confinedSocket)) {
        for (std::string& text : *texts) {
            ::alarm(longestWaitSeconds);
            ::setitimer(ITIMER_PROF, &allowed, nullptr);
            text = answer_(text);
        }
        ::alarm(0);
        ::setitimer(ITIMER_PROF, &unlimited, nullptr);
        sendTexts(confinedSocket, *texts);
    }
    ::_exit(0);
} catch (const std::bad_alloc&) {
    leaveWithoutMemory();
} catch (...) {
    // Unwinding further would run the parent's code a second time.
    ::_exit(1);
}

Confined::Failure Confined::reap() {
    const std::scoped_lock lock(mutex_);
    socket_ = {};
    const Ending ending = pid_ != 0 ? killAndReap(std::exchange(pid_, 0)) : Ending();
    failure_ = failure_.value_or(ending.signal == SIGPROF || ending.signal == SIGALRM ? Failure::TooSlow
                                 : ending.status == statusWithoutMemory               ? Failure::TooLarge
                                                                                      : Failure::Crashed);
    return *failure_;
}

} // namespace vitrine::live
