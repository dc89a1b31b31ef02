#include "core/observe/trace/fingerprints.h"

#include "core/base/random.h"

#include <set>

namespace vitrine::trace {

using protocol::BatchView;

namespace {

/// What opening a log and looking at a batch count as, in bytes.
constexpr int64_t costOfScan = 32'768;
constexpr int64_t costOfBatch = 256;
constexpr int64_t costOfRecord = 32;
/// Packed or unpacked. The search runs in the supervisor's loop, which a larger one would hold up.
constexpr size_t largestSearchedBatch = size_t{8} << 20;

void fingerprint(BatchView batch, const Suspect& suspect, const FingerprintReader::Visit& visit) {
    Bytes asSent;
    if (batch.timestampType() == protocol::TimestampType::LogAppendTime) {
        asSent = batch.bytes();
        protocol::BatchEditor(asSent).setMaxTimestamp(protocol::TimestampType::CreateTime, 0);
        batch = BatchView(asSent);
    }
    for (protocol::RecordReader reader(batch); const protocol::Record* record = reader.next();) {
        uint64_t hash = 0;
        const auto add = [&](std::optional<ByteView> bytes) {
            hash =
                stableHash(bytes.value_or(""), hash * 0x9e3779b97f4a7c15 + (bytes ? bytes->size() + 1 : 0));
        };
        add(record->key);
        add(record->value);
        for (const protocol::RecordHeader& header : record->headers) {
            add(header.key);
            add(header.value);
        }
        const auto time = static_cast<uint64_t>(suspect.isRestamped ? 0 : record->timestamp);
        visit(record->offset, Fingerprint{hash + time, hash, record->timestamp});
    }
}

} // namespace

void FingerprintReader::scan(NodeId writer, LeaderEpoch epoch, Interval range,
                             const std::function<bool(inspect::Logs::Batch&)>& visit) {
    const auto& epochs = history_.lineage.epochs();
    std::set<NodeId> asked{noNode};
    const auto ask = [&](NodeId node) {
        if (range.empty() || !asked.insert(node).second) {
            return;
        }
        allowance_ -= costOfScan;
        const auto each = [&](inspect::Logs::Batch& batch) {
            const BatchView header = batch.header();
            if (header.leaderEpoch() != epoch || header.baseOffset() >= range.to) {
                return false;
            }
            allowance_ -= costOfBatch;
            const Offset next = header.nextOffset();
            range.to = visit(batch) ? range.to : next;
            range.from = next;
            return !range.empty();
        };
        store_.readLogs(node, [&](inspect::Logs& logs) {
            try {
                logs.scan(name_, range.from, each);
            } catch (const std::runtime_error&) {
                // Its broker is changing the files, or they are damaged. What was not read proves
                // nothing.
                history_.doubt(range);
            }
        });
    };
    ask(writer);
    ask(epochs.empty() ? noNode : epochs.back().leader);
    for (auto span = history_.replicas.begin(); !range.empty() && span != history_.replicas.end(); ++span) {
        if (span->kind == Kind::Replicated && span->range.overlaps(range)) {
            ask(span->node);
        }
    }
}

bool FingerprintReader::read(inspect::Logs::Batch& batch, const Suspect& suspect, const Visit& visit) {
    const Interval range{batch.header().baseOffset(), batch.header().nextOffset()};
    if (batch.header().size() > largestSearchedBatch) {
        history_.doubt(range);
        return false;
    }
    const BatchView whole = batch.whole();
    allowance_ -= static_cast<int64_t>(whole.size());
    if (whole.compression() != protocol::Compression::None && whole.recordCount() > 0) {
        const ByteView packed = whole.bytes().substr(BatchView::headerSize);
        try {
            allowance_ -= std::ssize(protocol::decompress(whole.compression(), packed, largestSearchedBatch));
        } catch (const DecodeError&) {
            allowance_ -= static_cast<int64_t>(largestSearchedBatch);
            history_.doubt(range);
            return false;
        }
    }
    allowance_ -= whole.recordCount() * costOfRecord;
    fingerprint(whole, suspect, visit);
    return true;
}

} // namespace vitrine::trace
