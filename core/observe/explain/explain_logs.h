#pragma once

#include "core/observe/explain/phrases.h"

namespace vitrine::cluster {

/// The events of one replica's log and files. Only this folder includes it.
class LogExplainer {
public:
    explicit LogExplainer(const Event& event) : node_(event.node), cause_(event.cause) {}

    Explanation operator()(const events::SegmentRolled& body) const;
    Explanation operator()(const events::SegmentsDeleted& body) const;
    Explanation operator()(const events::LogTruncated& body) const;
    Explanation operator()(const events::LogRepaired& body) const;
    Explanation operator()(const events::LogSetAside& body) const;
    Explanation operator()(const events::LogDamaged& body) const;
    Explanation operator()(const events::FileRebuilt& body) const;
    Explanation operator()(const events::LogCompacted& body) const;

private:
    /// The cause speaks if it has something to say, and else `usualWhy` does.
    Explanation tell(Tone tone, Phrase what, Phrase usualWhy) const {
        return {tone, std::move(what), reasonFor(cause_, std::move(usualWhy))};
    }

    NodeId node_;
    const Cause& cause_;
};

} // namespace vitrine::cluster
