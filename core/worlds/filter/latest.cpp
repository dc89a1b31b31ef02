#include "core/worlds/filter/latest.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::filter {

namespace {

size_t memoryOf(const inspect::StoredRecord& record) {
    constexpr size_t forEachRecord = 300;
    constexpr size_t forEachHeader = 100;
    size_t bytes = forEachRecord + record.key->size() + record.value->size();
    for (const auto& [name, value] : record.headers) {
        bytes += forEachHeader + name.size() + (value ? value->size() : 0);
    }
    return bytes;
}

} // namespace

void Latest::add(Row row) {
    if (!row.record.isData() || !row.record.key) {
        return;
    }
    auto added = std::make_shared<const Row>(std::move(row));
    if (const auto earlier = rows_.extract(added)) {
        bytes_ -= memoryOf(earlier.value()->record);
    }
    if (!added->record.value) {
        return;
    }
    const size_t bytes = bytes_ + memoryOf(added->record);
    if (bytes > mostMebibytes_ * 1024 * 1024) {
        throw BadFilter(fmt::format(
            "The latest values need more than {} MiB of memory. Choose one partition, or add a filter.",
            mostMebibytes_));
    }
    bytes_ = bytes;
    rows_.insert(std::move(added));
}

std::vector<Latest::RowPtr> Latest::rows() const {
    std::vector<RowPtr> all(rows_.begin(), rows_.end());
    std::ranges::sort(all, {},
                      [](const RowPtr& row) { return std::pair(row->partition, row->record.offset); });
    return all;
}

} // namespace vitrine::filter
