#pragma once

#include "core/base/time.h"
#include "core/worlds/os/posix.h"

#include <expected>
#include <functional>
#include <mutex>

namespace vitrine::live {

/// Runs a function that may never end, eat all memory or crash, in a copy of this process. The copy has none
/// of our open files and no environment. It starts with the first question, and ends with this object.
class Confined {
public:
    struct Limits {
        /// Of the processor, for each question. So a busy machine does not change the outcome.
        Duration time{};
        int64_t bytes = 0;
    };
    enum class Failure : uint8_t { TooSlow, TooLarge, Crashed, Stopped, CannotStart };
    using Texts = std::vector<std::string>;
    /// Other threads do not exist in the copy, so it must need none of their locks.
    using Answer = std::function<std::string(const std::string&)>;

    Confined(Answer answer, Limits limits) : answer_(std::move(answer)), limits_(limits) {}
    Confined(const Confined&) = delete;
    Confined& operator=(const Confined&) = delete;
    ~Confined();

    /// Blocks until each question has its answer. A failure is final.
    std::expected<Texts, Failure> ask(const Texts& questions);
    /// From any thread. It ends the `ask` that is waiting, too.
    void stop();

    /// For `Answer` to call when an allocation fails.
    [[noreturn]] static void leaveWithoutMemory();

private:
    void start();
    [[noreturn]] void serve(int socket) const;
    Failure reap();

    Answer answer_;
    Limits limits_;
    Descriptor socket_;
    std::mutex mutex_;
    int64_t pid_ = 0;
    std::optional<Failure> failure_;
};

} // namespace vitrine::live
