#include "ui/model/schema_book.h"

#include "core/observe/inspect/records.h"
#include "ui/model/remote_registry.h"

namespace vitrine::ui {

SchemaBook::SchemaBook(Viewer& viewer) : viewer_(viewer), inquiry_(viewer) {
    connect(&viewer, &Viewer::jumped, this, [this] { readUpTo_.reset(); });
    connect(&viewer, &Viewer::remoteSchemasChanged, this, &SchemaBook::changed);
    connect(&viewer, &Viewer::jumped, this, &SchemaBook::changed, Qt::QueuedConnection);
}

const registry::Catalog& SchemaBook::catalog() const {
    return viewer_.remoteRegistry() != nullptr ? viewer_.remoteRegistry()->catalog() : catalog_;
}

void SchemaBook::follow(const std::string& subject) {
    if (RemoteRegistry* remote = viewer_.remoteRegistry()) {
        remote->follow(subject);
        return;
    }
    const TopicPartition name{std::string(registry::schemasTopic), 0};
    const cluster::PartitionView* partition = viewer_.view().partition(name);
    const auto now = partition != nullptr
                         ? std::pair(viewer_.view().topic(name.topic)->id, partition->highWatermark)
                         : std::pair(Uuid(), Offset());
    if (std::exchange(readUpTo_, now) == now) {
        return;
    }
    const auto take = [this](Result<registry::Catalog> read) {
        read ? void(catalog_ = std::move(*read)) : readUpTo_.reset();
        Q_EMIT changed();
    };
    if (now.second == Offset()) {
        inquiry_.cancel();
        take({});
        return;
    }
    inquiry_.read(
        sourceOf(*partition),
        [name, start = partition->logStart, end = now.second](inspect::Logs& logs) {
            registry::Catalog catalog;
            for (inspect::RecordPage page{.next = start}; !page.isLast;) {
                page = inspect::readRecords(logs, {name, page.next, end});
                for (const inspect::StoredRecord& record : page.records) {
                    catalog.apply({record.key.value_or(""), record.value});
                }
            }
            return catalog;
        },
        take);
}

} // namespace vitrine::ui
