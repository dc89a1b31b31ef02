#pragma once

#include "core/kafka/coordinator/state_machine.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/raft/raft_node.h"

namespace vitrine::controller {

/// The active controller's state machine: its own copy of the metadata, over the Raft log (KIP-631).
/// One decision may take many calls of `write`. They fill one batch, so that no crash leaves half a decision.
class MetadataWriter final : public coordinator::StateMachine<metadata::Record> {
public:
    /// `committed` is the node's image, which it keeps up to date.
    MetadataWriter(Env& env, raft::RaftNode& raft, const metadata::Image& committed)
        : StateMachine(env, std::nullopt), env_(env), raft_(raft), committed_(committed), image_(committed) {}

    /// The metadata as it will be once all that was written is committed.
    const metadata::Image& image() const { return image_; }
    const raft::RaftNode& raft() const { return raft_; }
    Offset logEnd() const override { return raft_.logEnd() + std::ssize(batch_); }

    void recordOnCommit(events::Body body, Cause cause) {
        events_.emplace_back(std::move(body), std::move(cause));
    }
    /// Ends a decision: hands its batch to Raft, and waits as `afterCommit` does.
    void commit(Callback<ErrorCode> done = nullptr);
    /// Answers whoever waits with `NotController`. Only the destructor may follow.
    void resign();

private:
    ErrorCode append(const metadata::Record& record) override;
    void replay(const metadata::Record& record) override;
    Offset highWatermark() const override { return committed_.endOffset; }

    Env& env_;
    raft::RaftNode& raft_;
    const metadata::Image& committed_;
    metadata::Image image_;
    std::vector<Bytes> batch_;
    coordinator::Events events_;
};

} // namespace vitrine::controller
