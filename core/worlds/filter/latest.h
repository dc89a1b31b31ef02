#pragma once

#include "core/worlds/filter/row.h"

#include <memory>
#include <set>

namespace vitrine::filter {

/// The latest value of each key in each partition: what compaction would leave in the end.
class Latest {
public:
    using RowPtr = std::shared_ptr<const Row>;

    explicit Latest(size_t mostMebibytes = 256) : mostMebibytes_(mostMebibytes) {}

    /// Each partition's rows must come in order. A tombstone removes its key, and markers and records without
    /// a key are ignored. Throws `BadFilter` once the keys and values outgrow the limit.
    void add(Row row);
    size_t size() const { return rows_.size(); }
    /// By partition and offset.
    std::vector<RowPtr> rows() const;

private:
    struct ByKey {
        bool operator()(const RowPtr& one, const RowPtr& other) const {
            return std::tie(one->partition, one->record.key) < std::tie(other->partition, other->record.key);
        }
    };

    size_t mostMebibytes_;
    size_t bytes_ = 0;
    std::set<RowPtr, ByKey> rows_;
};

} // namespace vitrine::filter
