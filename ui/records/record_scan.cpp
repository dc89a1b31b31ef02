#include "ui/records/record_scan.h"

#include "core/data/formats/avro_data.h"
#include "ui/model/format.h"

namespace vitrine::ui {

namespace {

/// Two keys that differ only beyond the cut would be taken for one, so `Latest` gets them whole.
void cutRows(filter::Rows& rows, std::optional<size_t> maxBytes, bool keepsKeys) {
    constexpr size_t mostHeaders = 8;
    constexpr size_t bytesOfHeader = 80;
    if (!maxBytes) {
        return;
    }
    const auto cut = [](Bytes& bytes, size_t most) {
        bytes.resize(std::min(bytes.size(), most));
        bytes.shrink_to_fit();
    };
    for (auto& [partition, record] : rows) {
        record.key ? cut(*record.key, keepsKeys ? SIZE_MAX : *maxBytes) : void();
        record.value ? cut(*record.value, *maxBytes) : void();
        record.headers.resize(std::min(record.headers.size(), mostHeaders));
        record.headers.shrink_to_fit();
        for (auto& [name, value] : record.headers) {
            cut(name, bytesOfHeader);
            value ? cut(*value, bytesOfHeader) : void();
        }
    }
}

} // namespace

class RecordScan::Decoder {
public:
    explicit Decoder(std::string topic) : topic_(std::move(topic)) {}

    bool learn(const registry::Catalog& schemas) {
        const std::scoped_lock lock(mutex_);
        schemas_ = schemas;
        return std::ranges::any_of(unknown_,
                                   [&](int32_t id) { return schemas.withId(id, topic_) != nullptr; });
    }

    void decode(filter::Rows& rows) {
        for (auto& [partition, record] : rows) {
            decode(record.key);
            decode(record.value);
        }
    }

private:
    void decode(std::optional<Bytes>& bytes) {
        // Any binary value that starts with a zero byte seems to name a schema.
        constexpr size_t mostUnknown = 1000;
        if (const auto id = bytes ? registry::schemaIdOf(*bytes) : std::nullopt) {
            const std::scoped_lock lock(mutex_);
            if (schemas_.withId(*id, topic_) != nullptr) {
                bytes = schemas_.readable(*bytes, topic_);
            } else if (unknown_.size() < mostUnknown) {
                unknown_.insert(*id);
            }
        }
    }

    std::string topic_;
    std::mutex mutex_;
    registry::Catalog schemas_;
    std::set<int32_t> unknown_;
};

RecordScan::RecordScan(Viewer& viewer, Search search, const registry::Catalog& schemas, bool follows,
                       std::optional<size_t> maxBytes)
    : viewer_(viewer), search_(std::move(search)), follows_(follows), maxBytes_(maxBytes), inquiry_(viewer) {
    if (search_.filter) {
        decoder_ = std::make_shared<Decoder>(search_.topic);
        decoder_->learn(schemas);
        sieve_ = std::make_shared<filter::Sieve>(
            *search_.filter, search_.latestOnly,
            [decoder = decoder_](filter::Rows& rows) { decoder->decode(rows); });
        isFilterChecked_ = false;
    }
    survey();
}

RecordScan::~RecordScan() {
    if (sieve_) {
        sieve_->stop();
    }
}

bool RecordScan::learn(const registry::Catalog& schemas) {
    return decoder_ && decoder_->learn(schemas);
}

void RecordScan::giveUp(const QString& why) {
    hasGivenUp_ = true;
    Q_EMIT failed(why);
}

void RecordScan::survey() {
    surveyed_ = viewer_.sharedView();
    const cluster::TopicView* topic = surveyed_->topic(search_.topic);
    const int64_t count = topic == nullptr ? 0 : search_.partition ? 1 : std::ssize(topic->partitions);
    size_t index = 0;
    for (int32_t number = 0; number < count; ++number) {
        const cluster::PartitionView* partition =
            surveyed_->partition({search_.topic, search_.partition.value_or(number)});
        if (partition == nullptr) {
            break;
        }
        const Offset end = search_.latestOnly && search_.committedOnly ? partition->lastStableOffset
                                                                       : partition->highWatermark;
        if (index == cursors_.size()) {
            const Offset wanted =
                search_.start == Search::Start::AtOffset ? Offset{search_.at}
                : search_.start == Search::Start::Newest && !search_.filter && !search_.latestOnly
                    ? partition->highWatermark - std::max<int64_t>(newestRecords / count, 1)
                    : partition->logStart;
            const Offset first = std::max(wanted, partition->logStart);
            cursors_.push_back({partition->index, first, first, end, search_.start != Search::Start::AtTime});
        }
        Cursor& cursor = cursors_[index++];
        cursor.next = std::max(cursor.next, partition->logStart);
        cursor.end = follows_ ? end : cursor.end;
    }
    cursors_.resize(index);
}

bool RecordScan::hasCaughtUp() const {
    return isFilterChecked_ &&
           std::ranges::all_of(cursors_, [](const Cursor& cursor) { return cursor.next >= cursor.end; });
}

double RecordScan::progress() const {
    int64_t done = 0;
    int64_t all = 0;
    for (const Cursor& cursor : cursors_) {
        done += cursor.next - cursor.first;
        all += std::max(cursor.end, cursor.next) - cursor.first;
    }
    return all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1;
}

void RecordScan::proceed() {
    if (inquiry_.isBusy() || hasGivenUp_) {
        return;
    }
    if (!isFilterChecked_) {
        sift({}, [this] { isFilterChecked_ = true; });
        return;
    }
    if (surveyed_ != viewer_.sharedView()) {
        survey();
    }
    for (size_t tried = 0; tried < cursors_.size(); ++tried) {
        const size_t index = turn_++ % cursors_.size();
        if (const Cursor& cursor = cursors_[index]; cursor.next < cursor.end) {
            const inspect::OffsetRange range{{search_.topic, cursor.partition}, cursor.next, cursor.end};
            const NodeId source = sourceOf(*surveyed_->partition(range.partition));
            cursor.isPlaced ? read(index, source, range) : place(index, source, range);
            return;
        }
    }
}

void RecordScan::place(size_t index, NodeId source, const inspect::OffsetRange& range) {
    inquiry_.read(
        source,
        [range, time = search_.at](inspect::Logs& logs) { return inspect::offsetAt(logs, range, time); },
        [this, index](const Result<std::optional<Offset>>& offset) {
            if (!offset) {
                Q_EMIT failed(Format::error(offset.error()));
                return;
            }
            Cursor& cursor = cursors_.at(index);
            cursor.first = cursor.next = offset->value_or(cursor.end);
            cursor.isPlaced = true;
            Q_EMIT found({});
        });
}

void RecordScan::read(size_t index, NodeId source, const inspect::OffsetRange& range) {
    const bool sifts = sieve_ != nullptr;
    const inspect::ReadOptions options{.maxRecords = !maxBytes_                    ? 5000U
                                                     : sifts || search_.latestOnly ? 2000U
                                                                                   : 250U,
                                       .committedOnly = search_.committedOnly};
    inquiry_.read(
        source,
        [range, options, maxBytes = sifts ? std::nullopt : maxBytes_,
         keepsKeys = search_.latestOnly](inspect::Logs& logs) {
            inspect::RecordPage page = inspect::readRecords(logs, range, options);
            filter::Rows rows;
            for (inspect::StoredRecord& record : page.records) {
                rows.push_back({range.partition.partition, std::move(record)});
            }
            cutRows(rows, maxBytes, keepsKeys);
            return std::pair(std::move(rows), page.isLast ? range.to : page.next);
        },
        [this, index](Result<std::pair<filter::Rows, Offset>> page) {
            if (!page) {
                Q_EMIT failed(Format::error(page.error()));
                return;
            }
            sift(std::move(page->first),
                 [this, index, next = page->second] { cursors_.at(index).next = next; });
        });
}

// Not in the job that reads, which would hold up the simulation and every other page.
void RecordScan::sift(filter::Rows rows, const std::function<void()>& advance) {
    if (!sieve_) {
        advance();
        Q_EMIT found(rows);
        return;
    }
    const auto shared = std::make_shared<filter::Rows>(std::move(rows));
    inquiry_.compute(
        [shared, sieve = sieve_, maxBytes = maxBytes_, keepsKeys = search_.latestOnly] {
            sieve->sift(*shared);
            cutRows(*shared, maxBytes, keepsKeys);
            return sieve->firstError();
        },
        [this, shared, advance](const Result<std::string>& raised) {
            if (!raised) {
                giveUp(Format::error(raised.error()));
                return;
            }
            raised_ = Format::text(*raised);
            advance();
            Q_EMIT found(*shared);
        });
}

} // namespace vitrine::ui
