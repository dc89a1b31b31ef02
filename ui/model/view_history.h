#pragma once

#include "core/observe/view/view.h"

#include <deque>

namespace vitrine::ui {

using ViewPtr = std::shared_ptr<const cluster::ClusterView>;

/// The views of the last ten minutes. Past its budget of memory it keeps fewer, evenly spread.
class ViewHistory {
public:
    static constexpr Timestamp spanMs = 600'000;

    explicit ViewHistory(size_t budgetBytes = size_t{48} * 1024 * 1024) : budget_(budgetBytes) {}

    /// One that is `notable` follows an event, and is the last to be thinned out.
    void add(ViewPtr view, bool notable);
    /// The first at or after `time`, so that it shows what happened then. Null if there is none.
    ViewPtr at(Timestamp time) const;
    std::optional<Timestamp> oldest() const {
        return entries_.empty() ? std::nullopt : std::optional(entries_.front().time);
    }

private:
    struct Entry {
        Timestamp time = 0;
        ViewPtr view;
        size_t bytes = 0;
        bool notable = false;
    };

    void erase(size_t index);

    size_t budget_;
    size_t bytes_ = 0;
    std::deque<Entry> entries_;
};

} // namespace vitrine::ui
