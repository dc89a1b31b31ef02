#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/raft/metadata_log.h"

namespace vitrine::node {

/// Keeps a node's image equal to the committed metadata log, and snapshots it now and then.
class MetadataLoader {
public:
    MetadataLoader(Env& env, raft::MetadataLog& log, const metadata::Config& config);

    const metadata::Image& image() const { return image_; }
    /// Replays what has been committed since the last call.
    metadata::Delta catchUp();

private:
    void loadSnapshot(metadata::Delta& delta);
    void writeSnapshot(Cause cause);

    raft::MetadataLog& log_;
    metadata::ConfigValue maxBytes_;
    metadata::ConfigValue maxInterval_;
    metadata::Image image_;
    int64_t bytesSinceSnapshot_ = 0;
    Timer snapshotTimer_;
};

} // namespace vitrine::node
