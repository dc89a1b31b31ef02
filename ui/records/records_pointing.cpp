#include "core/control/scenario/figures.h"
#include "ui/records/records_page.h"

// What the Records page does when a lesson points at something.

namespace vitrine::ui {

namespace {

/// A pointer's records may lie far apart, so the filter gathers them.
std::optional<Search> searchFor(const scenario::Pointer& pointer, const cluster::ClusterView& view) {
    using enum scenario::Pointer::Kind;
    if (pointer.kind != Topic && pointer.kind != Partition && pointer.kind != Records) {
        return std::nullopt;
    }
    Search search{.topic = pointer.name};
    if (const auto partition = scenario::parsePartition(pointer.name);
        partition && (pointer.kind == Partition || (pointer.kind == Records && !view.topic(pointer.name)))) {
        search = {.topic = partition->topic, .partition = partition->partition};
    }
    if (pointer.key || pointer.with) {
        search.filter = pointer.key ? filter::Filter{filter::Filter::Kind::Key, *pointer.key}
                                    : filter::Filter{filter::Filter::Kind::Text, *pointer.with};
    }
    if (search.filter || pointer.from || pointer.to) {
        search.start = pointer.from ? Search::Start::AtOffset : Search::Start::Oldest;
        search.at = raw(pointer.from.value_or(Offset()));
    }
    return search;
}

} // namespace

void RecordsPage::turnToPointer() {
    const std::optional<Search> wanted = searchFor(pointer(), view());
    if (wanted && view().topic(wanted->topic) == nullptr) {
        return;
    }
    isSeeking_ = false;
    if (wanted) {
        bar_->turnTo(*wanted);
        isPaused_ = false;
        if (list_->isHidden()) {
            choose(nullptr);
        }
    } else if (lessonsSearch_ == bar_->search()) {
        bar_->turnTo({.topic = lessonsSearch_->topic});
    }
    lessonsSearch_ = wanted;
}

std::vector<Spot> RecordsPage::spots() const {
    const scenario::Pointer& aim = pointer();
    if (isSeeking_ || !lessonsSearch_ || lessonsSearch_->topic != search_.topic || !scan_) {
        return {};
    }
    if (!lessonsSearch_->filter && !aim.from && !aim.to) {
        return {Spot::of(table_)};
    }
    return table_->spotsOf([&](const RowPtr& row) {
        const inspect::StoredRecord& record = row->record;
        const auto holds = [&](const std::optional<Bytes>& bytes) {
            return bytes && bytes->contains(*aim.with);
        };
        return row->partition == lessonsSearch_->partition.value_or(row->partition) &&
               record.offset >= aim.from.value_or(record.offset) &&
               record.offset <= aim.to.value_or(record.offset) && (!aim.key || record.key == aim.key) &&
               // The list has only the start of a value, and the filter has seen all of it.
               (!aim.with || !aim.key || holds(record.key) || holds(record.value));
    });
}

std::vector<Spot> RecordsPage::context() const {
    return {table_->titles(), Spot::of(bar_->topicField()), Spot::of(detail_)};
}

} // namespace vitrine::ui
