#pragma once

#include "core/data/registry/catalog.h"
#include "core/worlds/filter/sieve.h"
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
    std::optional<filter::Filter> filter;
    bool committedOnly = false;
    /// The rows are for `filter::Latest`. With `committedOnly`, they end where an open transaction begins.
    bool latestOnly = false;
    bool operator==(const Search&) const = default;
};

/// Reads a topic up to its high watermarks, a page at a time, with the partitions taking turns.
class RecordScan : public QObject {
    Q_OBJECT

public:
    /// `Start::Newest` begins this many records before the end. A filter, or `latestOnly`, makes it read all.
    static constexpr int64_t newestRecords = 500;

    /// One that `follows` also reads what comes later. The filter sees whole records, with Avro decoded by
    /// `schemas`. What is found is then cut to `maxBytes`.
    RecordScan(Viewer& viewer, Search search, const registry::Catalog& schemas, bool follows,
               std::optional<size_t> maxBytes);
    ~RecordScan() override;

    /// Asks for the next page, unless it is waiting for one or has caught up.
    void proceed();
    bool hasCaughtUp() const;
    /// From 0 to 1.
    double progress() const;
    /// Uses these schemas from now on. True if they would have decoded a record that it has passed.
    bool learn(const registry::Catalog& schemas);
    /// jq's words on the first record that the expression failed on.
    const QString& raised() const { return raised_; }
    /// Emits `failed`, and reads no more.
    void giveUp(const QString& why);
    bool hasGivenUp() const { return hasGivenUp_; }

Q_SIGNALS:
    /// Also for a page without a match.
    void found(const vitrine::filter::Rows& rows);
    /// `proceed` tries again, unless it has given up.
    void failed(const QString& why);

private:
    struct Cursor {
        int32_t partition = 0;
        Offset first{};
        Offset next{};
        Offset end{};
        bool isPlaced = true;
    };

    /// The filter's schemas, which the GUI thread and the filter's both use.
    class Decoder;

    void survey();
    void place(size_t index, NodeId source, const inspect::OffsetRange& range);
    void read(size_t index, NodeId source, const inspect::OffsetRange& range);
    void sift(filter::Rows rows, const std::function<void()>& advance);

    Viewer& viewer_;
    Search search_;
    bool follows_;
    std::optional<size_t> maxBytes_;
    std::vector<Cursor> cursors_;
    size_t turn_ = 0;
    ViewPtr surveyed_;
    /// These two are null without a filter.
    std::shared_ptr<Decoder> decoder_;
    std::shared_ptr<filter::Sieve> sieve_;
    /// The filter is first tried without records, so that a mistake shows on an empty topic too.
    bool isFilterChecked_ = true;
    bool hasGivenUp_ = false;
    QString raised_;
    Inquiry inquiry_;
};

} // namespace vitrine::ui
