#include "core/worlds/os/spawn.h"

#include "core/base/text.h"

#include <array>
#include <csignal>
#include <filesystem>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

/// By the number that each gets in the new program. The last one tells of a failure, and closes on success.
using Inheritance = std::array<int, 6>;

[[noreturn]] void abandonChild(int report) {
    const int error = errno;
    ::_exit(::write(report, &error, sizeof error) > 0 ? 127 : 126);
}

/// Runs between `fork` and `exec`, where a program with threads may only make plain system calls.
[[noreturn]] void becomeProgram(char* const* argv, Bond bond, pid_t parent, Inheritance descriptors) {
    constexpr int count = std::tuple_size_v<Inheritance>;
    ::setsid();
    if (bond == Bond::Daemon) {
        if (const pid_t daemon = ::_Fork(); daemon != 0) {
            daemon < 0 ? abandonChild(descriptors.back()) : ::_exit(0);
        }
    } else if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != parent) {
        abandonChild(descriptors.back());
    }
    // Out of the way first, since one may sit on the number that another is to get.
    for (int& descriptor : descriptors) {
        const int copy = ::fcntl(descriptor, F_DUPFD, count);
        if (copy < 0) {
            abandonChild(descriptors.back());
        }
        descriptor = copy;
    }
    for (int number = 0; number < count; ++number) {
        ::dup3(descriptors[static_cast<size_t>(number)], number, number == count - 1 ? O_CLOEXEC : 0);
    }
    ::closefrom(count);
    sigset_t none;
    ::sigemptyset(&none);
    ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
    ::execv(argv[0], argv);
    abandonChild(count - 1);
}

} // namespace

Result<Spawned> spawn(const std::string& program, std::vector<std::string> arguments, Bond bond, int errors,
                      int held) {
    std::error_code unknown;
    const std::string path = std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path() / program;
    const auto failure = [&](int error) {
        return fail(fmt::format("Cannot run {}: {}.{}", path, errorText(error),
                                error == ENOENT   ? " Build or install Vitrine again."
                                : error == EMFILE ? " Raise `ulimit -n`."
                                                  : ""));
    };
    arguments.insert(arguments.begin(), path);
    const std::vector<char*> argv = argvOf(arguments);

    const Descriptor null(::open("/dev/null", O_RDWR | O_CLOEXEC));
    auto [ours, theirs] = connectedPair();
    auto [verdict, report] = connectedPair();
    const auto orNull = [&](int descriptor) { return descriptor < 0 ? null.get() : descriptor; };
    const pid_t parent = ::getpid();
    const pid_t pid = null && ours && verdict ? ::_Fork() : -1;
    if (pid < 0) {
        return failure(errno);
    }
    if (pid == 0) {
        becomeProgram(argv.data(), bond, parent,
                      {null.get(), null.get(), orNull(errors), theirs.get(), orNull(held), report.get()});
    }
    report = {};
    int error = 0;
    uninterrupted([&, from = verdict.get()] { return ::read(from, &error, sizeof error); });
    if (error != 0 || bond == Bond::Daemon) {
        uninterrupted([&] { return ::waitpid(pid, nullptr, 0); });
    }
    if (error != 0) {
        return failure(error);
    }
    return Spawned{bond == Bond::Child ? pid : 0, std::move(ours)};
}

Descriptor errorFile() {
    return Descriptor(::memfd_create("vitrine-errors", MFD_CLOEXEC));
}

std::string wordsIn(const Descriptor& errors) {
    constexpr size_t maxBytes = 2048;
    std::string text(maxBytes, '\0');
    text.resize(static_cast<size_t>(std::max<ssize_t>(0, ::pread(errors.get(), text.data(), maxBytes, 0))));
    return std::string(trim(text));
}

bool hasParentSocket() {
    struct stat status{};
    return ::fstat(parentSocket, &status) == 0 && S_ISSOCK(status.st_mode);
}

} // namespace vitrine::live
