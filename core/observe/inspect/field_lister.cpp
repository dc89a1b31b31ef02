#include "core/observe/inspect/field_lister.h"

#include "core/kafka/protocol/record_batch.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::inspect {

void FieldLister::fill(Field& field, ErrorCode& code) {
    field.value = errorName(code);
    whole_.error = whole_.error == ErrorCode::None ? code : whole_.error;
}

void FieldLister::fill(Field& field, protocol::Blob& blob) {
    constexpr size_t shown = 32;
    for (const char byte : ByteView(blob.bytes).substr(0, shown)) {
        field.value += fmt::format("{:02x} ", static_cast<uint8_t>(byte));
    }
    field.value += fmt::format("{}({} B)", blob.bytes.size() > shown ? "… " : "", blob.bytes.size());
}

void FieldLister::fill(Field& field, protocol::Records& records) {
    field.value = fmt::format("({} B)", records.size());
    std::vector<protocol::BatchView> batches;
    try {
        batches = protocol::splitBatches(records.bytes.view());
    } catch (const DecodeError&) {
        // FetchSnapshot cuts its bytes anywhere.
        return;
    }
    for (const protocol::BatchView batch : batches) {
        whole_.records += batch.recordCount();
        if (field.children.size() < maxElements) {
            field.children.push_back(
                {std::to_string(field.children.size()),
                 {},
                 {{"BaseOffset", fmt::to_string(raw(batch.baseOffset()))},
                  {"RecordCount", fmt::to_string(batch.recordCount())},
                  {"PartitionLeaderEpoch", fmt::to_string(raw(batch.leaderEpoch()))},
                  {"ProducerId", fmt::to_string(raw(batch.producerId()))},
                  {"ProducerEpoch", fmt::to_string(batch.producerEpoch())},
                  {"BaseSequence", fmt::to_string(batch.baseSequence())},
                  {"Compression", std::string(protocol::compressionName(batch.compression()))},
                  {"IsTransactional", fmt::to_string(batch.isTransactional())},
                  {"IsControl", fmt::to_string(batch.isControl())}}});
        }
    }
}

void FieldLister::closeArray(Field& field, size_t length) {
    const bool plain =
        std::ranges::all_of(field.children, [](const Field& each) { return each.children.empty(); });
    if (length > field.children.size()) {
        field.children.push_back({"…", fmt::format("+{}", length - field.children.size())});
    }
    if (plain) {
        std::vector<std::string> values;
        std::ranges::transform(std::exchange(field.children, {}), std::back_inserter(values), &Field::value);
        field.value = fmt::format("[{}]", fmt::join(values, ", "));
    }
}

} // namespace vitrine::inspect
