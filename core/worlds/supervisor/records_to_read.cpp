#include "core/worlds/supervisor/records_to_read.h"

#include "core/worlds/os/read_only_disk.h"

namespace vitrine::live {

cluster::RecordsToRead countRecordsToRead(const cluster::ClusterView& view,
                                          std::span<const cluster::GroupView> groups) {
    std::optional<ReadOnlyDisk> disk;
    std::optional<inspect::FileLogs> logs;
    return {view, groups, [&](NodeId broker) -> inspect::Logs& {
                const cluster::NodeView* node = view.node(broker);
                return logs.emplace(disk.emplace(node != nullptr ? node->process.logDirectory : ""));
            }};
}

} // namespace vitrine::live
