#include "core/kafka/controller/metadata_writer.h"

namespace vitrine::controller {

ErrorCode MetadataWriter::append(const metadata::Record& record) {
    batch_.push_back(metadata::encodeRecord(record));
    return ErrorCode::None;
}

void MetadataWriter::replay(const metadata::Record& record) {
    metadata::Delta unused;
    image_.apply(record, unused);
}

void MetadataWriter::commit(Callback<ErrorCode> done) {
    if (!batch_.empty()) {
        raft_.append(std::exchange(batch_, {}));
    }
    afterCommit(std::move(done), std::exchange(events_, {}));
}

void MetadataWriter::resign() {
    if (!deferred_.isEmpty()) {
        env_.events().reach(RarePath::DecisionAbandoned);
    }
    deferred_.failAll(ErrorCode::NotController);
}

} // namespace vitrine::controller
