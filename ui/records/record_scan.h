#pragma once

#include "core/observe/inspect/records.h"
#include "ui/model/inquiry.h"

namespace vitrine::ui {

struct Search {
    enum class Start : uint8_t { Newest, Oldest, AtOffset, AtTime };

    std::string topic;
    /// Without one, all of them.
    std::optional<int32_t> partition;
    Start start = Start::Newest;
    /// The offset or the time.
    int64_t at = 0;
    std::optional<inspect::Filter> filter;
    bool committedOnly = false;
    bool operator==(const Search&) const = default;
};

/// Reads a topic up to its high watermarks, a page at a time, with the partitions taking turns.
class RecordScan : public QObject {
    Q_OBJECT

public:
    /// Without a filter, `Start::Newest` begins this many records before the end. With one, it searches all.
    static constexpr int64_t newestRecords = 500;

    /// One that `follows` also reads what comes later. `maxBytes` is as in `ReadOptions`.
    RecordScan(Viewer& viewer, Search search, bool follows, std::optional<size_t> maxBytes);

    /// Asks for the next page, unless it is waiting for one or has caught up.
    void proceed();
    bool hasCaughtUp() const;
    /// From 0 to 1.
    double progress() const;

Q_SIGNALS:
    /// Also for a page without a match.
    void found(int32_t partition, const std::vector<vitrine::inspect::StoredRecord>& records);
    /// `proceed` tries again.
    void failed(const QString& why);

private:
    struct Cursor {
        int32_t partition = 0;
        Offset first{};
        Offset next{};
        Offset end{};
        bool isPlaced = true;
    };

    void survey();
    void place(size_t index, NodeId source, const inspect::OffsetRange& range);
    void read(size_t index, NodeId source, const inspect::OffsetRange& range);

    Viewer& viewer_;
    Search search_;
    bool follows_;
    std::optional<size_t> maxBytes_;
    std::vector<Cursor> cursors_;
    size_t turn_ = 0;
    ViewPtr surveyed_;
    Inquiry inquiry_;
};

} // namespace vitrine::ui
