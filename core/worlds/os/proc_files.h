#pragma once

#include "core/observe/view/applications.h"

#include <string>
#include <vector>

// What /proc tells. A process may end at any time, so whatever cannot be read is empty.

namespace vitrine::live {

/// Past a limit that holds any class path, the rest is left out.
std::string readProcFile(const std::string& path);
std::string readProcLink(const std::string& path);
/// The entries that are numbers, such as the processes in `/proc`.
std::vector<int64_t> numbersInProc(const std::string& directory);

struct ProcStatus {
    cluster::ClientProcess::State state = cluster::ClientProcess::State::Ended;
    int64_t parent = 0;
    int64_t startTicks = -1;
    /// Processor time: its own, and that of the children that it has reaped.
    Duration ownTime{};
    Duration timeOfReaped{};
    /// The state's letter in proc_pid_stat(5).
    char letter = 'X';
};

ProcStatus procStatusOf(int64_t pid);
ProcStatus procStatusOf(int64_t pid, int64_t thread);

/// The processor time of this thread. Unlike the clock, it stands still while a busy machine keeps it
/// waiting.
Duration threadTime();
/// That of all threads of a process.
Duration processTime(int64_t pid);
/// Their inodes. It stops looking once `threadTime` has reached the deadline.
std::vector<uint64_t> socketsOfProcess(int64_t pid, Duration deadline = Duration::max());
/// Where these sockets have called by TCP, or are calling. Each address comes once.
std::vector<Endpoint> peersOfSockets(const std::vector<uint64_t>& inodes);

} // namespace vitrine::live
