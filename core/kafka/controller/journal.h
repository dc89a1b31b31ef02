#pragma once

#include "core/events/sink.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/raft/raft_node.h"

#include <deque>

namespace vitrine::controller {

/// The active controller's decisions. Each record is replayed at once, so that the next decision sees it,
/// but nobody hears of it until it is committed. Losing leadership discards the journal.
class Journal {
public:
    Journal(raft::RaftNode& raft, EventSink& events, metadata::Image committed);

    /// The metadata as it will be once all that was written is committed.
    const metadata::Image& image() const { return image_; }
    const raft::RaftNode& raft() const { return raft_; }
    /// Of the next record.
    Offset nextOffset() const { return raft_.logEnd() + std::ssize(batch_); }

    void write(const metadata::Record& record);
    /// An event to record once what was written is committed.
    void tell(events::Body body, Cause cause = {});
    /// Appends what was written as one batch. `done` hears whether it, and all before it, was committed.
    void commit(Callback<bool> done = [](bool) {});

    void onCommitted(Offset endOffset);
    /// Fails everything that waits.
    void abandon();

private:
    struct Waiting {
        Offset endOffset{};
        std::vector<std::pair<events::Body, Cause>> events;
        Callback<bool> done;
    };

    raft::RaftNode& raft_;
    EventSink& events_;
    metadata::Image image_;
    Offset committed_;
    std::vector<Bytes> batch_;
    std::vector<std::pair<events::Body, Cause>> untold_;
    std::deque<Waiting> waiting_;
};

} // namespace vitrine::controller
