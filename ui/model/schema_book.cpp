#include "ui/model/schema_book.h"

#include "core/inspect/records.h"

namespace vitrine::ui {

SchemaBook::SchemaBook(Session& session) : session_(session), inquiry_(session) {
    connect(&session, &Session::jumped, this, [this] { readUpTo_.reset(); });
}

void SchemaBook::follow() {
    const TopicPartition name{std::string(registry::schemasTopic), 0};
    const cluster::PartitionView* partition = session_.view().partition(name);
    const auto now = partition != nullptr
                         ? std::pair(session_.view().topic(name.topic)->id, partition->highWatermark)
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
        [name, start = partition->logStart, end = now.second](FileSystem& files) {
            registry::Catalog catalog;
            for (inspect::RecordPage page{.next = start}; !page.isLast;) {
                page = inspect::readRecords(files, {name, page.next, end});
                for (const inspect::StoredRecord& record : page.records) {
                    catalog.apply({record.key.value_or(""), record.value});
                }
            }
            return catalog;
        },
        take);
}

std::optional<Bytes> SchemaBook::readable(const std::optional<Bytes>& bytes) const try {
    return bytes ? catalog_.decode(*bytes).value_or(*bytes) : bytes;
} catch (const registry::AvroError&) {
    return bytes;
}

} // namespace vitrine::ui
