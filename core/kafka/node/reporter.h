#pragma once

#include "core/env/env.h"
#include "core/kafka/metadata/image.h"

namespace vitrine::node {

/// Gathers a node's changes into reports: one at once after a quiet spell, and at most ten a second.
class Reporter {
public:
    /// `fill` adds all but the metadata.
    Reporter(Env& env, const metadata::Config& config, const metadata::Image& image,
             Callback<NodeReport&> fill);

    void noteChange();
    void noteMetadata(const metadata::Delta& delta);
    /// For a node that is about to stop.
    void sendNow();
    /// Leaves the next report at its time.
    std::optional<NodeReport> takeUnreported();

private:
    NodeReport gather();
    MetadataReport describeMetadata();

    Env& env_;
    const metadata::Config& config_;
    const metadata::Image& image_;
    Callback<NodeReport&> fill_;
    Timer timer_;
    std::optional<Instant> lastSent_;
    Offset reportedOffset_{};
    bool allTopicsChanged_ = true;
    std::set<std::string> changedTopics_;
};

} // namespace vitrine::node
