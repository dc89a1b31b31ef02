#include "core/worlds/os/proc_files.h"

#include "core/base/text.h"
#include "core/worlds/os/posix.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <fstream>
#include <map>
#include <memory>
#include <set>

#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace vitrine::live {
namespace {

std::string readProcLinkAt(int directory, const char* name) {
    std::array<char, PATH_MAX> target; // NOLINT(*-member-init)
    const ssize_t size = ::readlinkat(directory, name, target.data(), target.size());
    return {target.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))};
}

/// Calls `visit` with the directory and each name in it, until that returns false.
void forEachProcEntry(const std::string& path, const auto& visit) {
    const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(path.c_str()), ::closedir);
    for (const dirent* entry = nullptr; directory && (entry = ::readdir(directory.get())) != nullptr;) {
        if (!visit(::dirfd(directory.get()), &entry->d_name[0])) {
            return;
        }
    }
}

ProcStatus procStatusIn(const std::string& path) {
    // The fields of proc_pid_stat(5), from the third on. The second is a name, which may hold anything.
    enum Field : uint8_t {
        State = 0,
        Parent = 1,
        OwnTimes = 11,
        ReapedTimes = 13,
        Threads = 17,
        StartTime = 19
    };
    const std::string text = readProcFile(path);
    const auto fields = split(std::string_view(text).substr(text.rfind(')') + 1), " ");
    if (fields.size() <= StartTime) {
        return {};
    }
    const auto timeAt = [&](size_t field) {
        const int64_t ticks =
            parseInteger(fields[field]).value_or(0) + parseInteger(fields[field + 1]).value_or(0);
        return Duration(1s) * ticks / ::sysconf(_SC_CLK_TCK);
    };
    using enum cluster::ClientProcess::State;
    const char letter = fields[State].front();
    // The first thread may end before the others.
    const bool ended = (letter == 'Z' || letter == 'X') && parseInteger(fields[Threads]) <= 1;
    return {ended ? Ended : (letter == 'T' || letter == 't' ? Frozen : Running),
            parseInteger(fields[Parent]).value_or(0),
            parseInteger(fields[StartTime]).value_or(-1),
            timeAt(OwnTimes),
            timeAt(ReapedTimes),
            letter};
}

uint32_t fromProcHex(std::string_view digits) {
    uint32_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return number;
}

/// From an end in /proc/net/tcp or tcp6: the address as one or four words of this machine, and the port.
Endpoint endpointInProc(std::string_view end) {
    constexpr size_t wordDigits = 8;
    const size_t colon = end.find(':');
    std::array<uint32_t, 4> words{0, 0, htonl(0xffff), 0};
    const size_t count = std::min(colon / wordDigits, words.size());
    for (size_t word = 0; word < count; ++word) {
        words[words.size() - count + word] = fromProcHex(end.substr(word * wordDigits, wordDigits));
    }
    const bool isV4 = words[0] == 0 && words[1] == 0 && words[2] == htonl(0xffff);
    std::array<char, INET6_ADDRSTRLEN> host{};
    ::inet_ntop(isV4 ? AF_INET : AF_INET6, isV4 ? &words.back() : words.data(), host.data(), host.size());
    return {host.data(), static_cast<uint16_t>(fromProcHex(end.substr(colon + 1)))};
}

} // namespace

std::string readProcFile(const std::string& path) {
    constexpr size_t maxBytes = size_t{256} * 1024;
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0;
         text.size() < maxBytes && (count = ::read(file.get(), buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), static_cast<size_t>(count));
    }
    return text;
}

std::string readProcLink(const std::string& path) {
    return readProcLinkAt(AT_FDCWD, path.c_str());
}

std::vector<int64_t> numbersInProc(const std::string& directory) {
    std::vector<int64_t> numbers;
    forEachProcEntry(directory, [&](int /*directory*/, const char* name) {
        if (const auto number = parseInteger(name)) {
            numbers.push_back(*number);
        }
        return true;
    });
    return numbers;
}

ProcStatus procStatusOf(int64_t pid) {
    return procStatusIn(fmt::format("/proc/{}/stat", pid));
}

ProcStatus procStatusOf(int64_t pid, int64_t thread) {
    return procStatusIn(fmt::format("/proc/{}/task/{}/stat", pid, thread));
}

namespace {

Duration timeOn(clockid_t clock) {
    timespec used{};
    ::clock_gettime(clock, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

} // namespace

Duration threadTime() {
    return timeOn(CLOCK_THREAD_CPUTIME_ID);
}

Duration processTime(int64_t pid) {
    clockid_t clock{};
    return ::clock_getcpuclockid(static_cast<pid_t>(pid), &clock) == 0 ? timeOn(clock) : Duration();
}

std::vector<uint64_t> socketsOfProcess(int64_t pid, Duration deadline) {
    constexpr std::string_view prefix = "socket:[";
    std::vector<uint64_t> inodes;
    forEachProcEntry(fmt::format("/proc/{}/fd", pid), [&](int directory, const char* name) {
        if (const std::string target = readProcLinkAt(directory, name); target.starts_with(prefix)) {
            const auto number =
                std::string_view(target).substr(prefix.size(), target.size() - prefix.size() - 1);
            inodes.push_back(static_cast<uint64_t>(parseInteger(number).value_or(0)));
        }
        return threadTime() < deadline;
    });
    return inodes;
}

std::vector<Endpoint> peersOfSockets(const std::vector<uint64_t>& inodes) {
    enum Field : uint8_t { Local = 1, Remote = 2, State = 3, Inode = 9 };
    std::set<uint16_t> listening;
    std::multimap<uint16_t, Endpoint> byOwnPort;
    for (const char* path : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream table(path);
        for (std::string line; !inodes.empty() && std::getline(table, line);) {
            const auto fields = split(line, " ");
            const auto inode = fields.size() > Inode ? parseInteger(fields[Inode]) : std::nullopt;
            if (!inode || std::ranges::find(inodes, static_cast<uint64_t>(*inode)) == inodes.end()) {
                continue;
            }
            const uint16_t port = endpointInProc(fields[Local]).port;
            if (fromProcHex(fields[State]) == TCP_LISTEN) {
                listening.insert(port);
            } else {
                byOwnPort.emplace(port, endpointInProc(fields[Remote]));
            }
        }
    }
    std::set<Endpoint> peers;
    for (const auto& [port, peer] : byOwnPort) {
        // On a port where it listens, the other end has called.
        if (!listening.contains(port)) {
            peers.insert(peer);
        }
    }
    return {peers.begin(), peers.end()};
}

} // namespace vitrine::live
