#pragma once

#include "core/base/error.h"
#include "core/base/ids.h"
#include "core/base/time.h"
#include "core/worlds/os/posix.h"

#include <map>
#include <optional>
#include <vector>

namespace vitrine::live {

struct Launch {
    /// At least one. Unless it has a slash, the first is looked for in `PATH`.
    std::vector<std::string> words;
    /// Beside this process's own.
    std::map<std::string, std::string> variables;
    /// Empty for this process's.
    std::string workingDirectory;
    /// With this, its standard output is kept whole and apart, and it is killed if it prints more.
    size_t maxResultBytes = 0;
    VITRINE_FIELDS(Launch, words, variables, workingDirectory, maxResultBytes)

    /// The first word. Where a shell's line was given as one word, only its start, since the rest may hold a
    /// password.
    std::string program() const;
};

struct KeeperRequest {
    enum class Verb : uint8_t { Start, Terminate, Freeze, Thaw, Kill, Await, Read, Measure };

    Verb verb = Verb::Await;
    /// Of `Start`.
    Launch launch;
    /// Of `Await`.
    int64_t waitMs = 0;
    VITRINE_FIELDS(KeeperRequest, verb, launch, waitMs)
};

/// Always with `status`. The other fields answer one verb each.
struct KeeperReply {
    std::optional<int> status;
    std::string whyNotStarted;
    std::string lastLines;
    std::string result;
    int64_t processorUs = 0;
    std::vector<Endpoint> peers;
    bool isRunnable = false;
    VITRINE_FIELDS(KeeperReply, status, whyNotStarted, lastLines, result, processorUs, peers, isRunnable)
};

/// A user's program with all that it starts, in one life after another. It has no terminal and no input, and
/// its output never blocks. A process of its own keeps it, and kills it with this object, or if this process
/// is killed. Any one thread at a time may call. Calls throw `std::runtime_error` if the keeper is gone.
class KeptProgram {
public:
    struct Printed {
        std::string lastLines;
        /// Longer than `Launch::maxResultBytes` if it printed too much.
        std::string result;
    };

    struct Usage {
        /// Of all its lives.
        Duration processorTime{};
        std::vector<Endpoint> peers;
        bool isRunnable = false;
    };

    KeptProgram();
    KeptProgram(const KeptProgram&) = delete;
    KeptProgram& operator=(const KeptProgram&) = delete;
    ~KeptProgram();

    /// Kills what is left of its last life. An error says why the program cannot be run.
    Result<> start(Launch launch);
    /// From then on, the end of its first process no longer kills the others.
    void terminate() { ask({KeeperRequest::Verb::Terminate}); }
    void freeze() { ask({KeeperRequest::Verb::Freeze}); }
    void thaw() { ask({KeeperRequest::Verb::Thaw}); }
    /// Returns once all its processes are gone.
    void kill() { ask({KeeperRequest::Verb::Kill}); }
    /// Once all its processes are gone: the status of the first, as a shell gives it. It waits for that for
    /// `patience`, which is less than 30 s.
    std::optional<int> status(Duration patience = {});
    /// By its latest life.
    Printed printed();
    Usage usage();

private:
    KeeperReply ask(const KeeperRequest& request);

    Descriptor keeper_;
};

/// The hidden command of `vitrinectl` that runs `keepProgramForParent`.
inline constexpr std::string_view keeperCommand = "keep-program";
/// Serves a `KeptProgram` until the process that spawned this one hangs up. Returns the exit status.
int keepProgramForParent();

} // namespace vitrine::live
