#pragma once

#include "core/events/range_notes.h"

#include <functional>
#include <span>

// A broker's notes lie in a ring, in memory that its watcher owns. So they outlive a SIGKILL, and can be read
// while the broker is frozen. Neither side ever waits for the other, and either may stop at any instruction.

namespace vitrine::notes {

struct Ring;

/// The size of the memory that a notebook and its reader share. It is only touched as it is used.
inline constexpr size_t notebookBytes = size_t{1536} * 1024;

/// The broker's end, for one life of its process. Noting a range takes no allocation and no system call.
class Notebook {
public:
    /// So many notes between two readings keep their own times. Later ones merge with their neighbours.
    static constexpr uint64_t exactNotes = 64;

    /// A `NotebookReader` has prepared `memory`.
    Notebook(std::span<char> memory, std::function<Timestamp()> clock);

    /// It fills in the times.
    void note(Range range);
    void note(const Commit& commit);
    void note(const Delivery& delivery);
    Timestamp now() const { return clock_(); }

    /// A SIGKILL takes effect as a system call returns, so just between an append and its note. If the
    /// process ends between these two calls, the reader finds `batch` as `Interrupted`.
    void beginAppend(Range batch);
    void endAppend();

    /// The process has sent the reader a message by another way, which later notes must not overtake.
    void onMessageSent();

private:
    template <typename Note>
    void notePacked(const Note& note);
    bool extend(uint64_t number, const Range& range);
    bool hasRoom(uint64_t slots, bool isRoutine);

    Ring& ring_;
    std::function<Timestamp()> clock_;
    /// By a hash of what must be equal for a merge: the number of the latest slot with it.
    std::vector<uint64_t> latest_;
    /// No slot before this one may grow.
    uint64_t firstOpen_;
    uint32_t messagesSent_ = 0;
};

/// The watcher's end, for all lives of one broker.
class NotebookReader {
public:
    using Take = std::function<void(NodeId, const OfRanges&)>;

    /// `memory` has `notebookBytes`, and outlives the reader.
    NotebookReader(NodeId broker, std::span<char> memory);

    void onStarted();
    void onMessageReceived() { ++messagesReceived_; }
    /// Collect before the next process starts.
    void onEnded();
    bool hasNews() const;

    /// Empties all the notebooks of a cluster into `take`, in the order that `OfRanges` promises.
    static void collect(std::span<NotebookReader* const> readers, Timestamp now, const Take& take);

private:
    /// Returns the ranges, and adds to `commits_`.
    OfRanges read(Timestamp now);

    NodeId broker_;
    Ring& ring_;
    uint32_t messagesReceived_ = 0;
    bool ended_ = true;
    /// The last reading stopped at a note that waits for a message.
    bool isBehind_ = false;
    Timestamp until_ = 0;
    std::vector<Commit> commits_;
};

} // namespace vitrine::notes
