#pragma once

#include "core/kafka/log/log.h"
#include "core/kafka/log/stray.h"

namespace vitrine::log {

/// Fills a new `Log` from its directory, and repairs what a crash or damage has left there.
/// docs/storage.md gives the steps.
class LogLoader {
public:
    LogLoader(Log& log, LocalLog& local, ProducerStateManager& producers, LoadOptions options)
        : log_(log), local_(local), producers_(producers), options_(options) {}

    void load();

private:
    void listFiles();
    void loadFiles();
    IndexChecksums recoverFromSnapshot();
    bool isSnapshotOutdated() const;
    void loadSegments();
    void recoverSegment(const std::shared_ptr<Segment>& segment);
    void loadEpochsAndStart();
    void rewriteIfWrong(std::string_view name, ByteView contents, bool isNews);

    Log& log_;
    LocalLog& local_;
    ProducerStateManager& producers_;
    LoadOptions options_;
    FileSystem& files_ = local_.env.files();
    LogSegments& segments_ = local_.segments;
    Stray stray_{files_, local_.partition};
    Bytes manifestText_ = contentsOf(files_, local_.pathOf(manifestFileName));
    std::optional<Manifest> manifest_ = Manifest::parse(manifestText_);
    /// Of the segments that the directory or the manifest names.
    std::set<Offset> bases_;
    /// The recovery point. All below it was synced before its snapshot was written, and is not checked again.
    Offset trusted_{};
};

} // namespace vitrine::log
