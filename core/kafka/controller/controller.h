#pragma once

#include "core/kafka/metadata/config.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/raft/raft_node.h"

namespace vitrine::controller {

/// The controller role of a node. It decides only while its node leads the quorum, and refuses otherwise.
class Controller {
public:
    /// `image` is the committed metadata, which the node keeps up to date.
    Controller(Env& env, raft::RaftNode& raft, const metadata::Image& image, const metadata::Config& config,
               std::string clusterId);
    ~Controller();

    void serve(rpc::Router& router);
    /// When the quorum's leader changes, or more of its log is in `image`.
    void onMetadata(const metadata::Delta& delta);
    void onTimingChanged();
    /// Stores the survey's marks, all in one batch. It does nothing if the age `id` is stored already.
    void storeAge(int64_t id, int64_t ms, const AgeSurvey& survey, Callback<Result<>> done);

private:
    struct Active;

    /// The response is held back until the records of the decision are committed.
    template <typename Request>
    void route(rpc::Router& router);

    Env& env_;
    raft::RaftNode& raft_;
    const metadata::Image& image_;
    const metadata::Config& config_;
    std::string clusterId_;
    std::unique_ptr<Active> active_;
};

} // namespace vitrine::controller
