#pragma once

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/control/workload/ledger.h"
#include "core/kafka/client/consumer_config.h"

namespace vitrine::workload {

/// The header by which the ledger knows its records, and not those of an earlier ledger.
class Tagger {
public:
    static constexpr std::string_view key = "vitrine.record";

    explicit Tagger(Random random) : prefix_(random.uuid().toString().substr(0, 8) + ':') {}

    client::Header tagOf(RecordNumber record) const {
        return {std::string(key), prefix_ + std::to_string(record)};
    }

    RecordNumber numberOf(const client::ConsumerRecord& record) const {
        for (const client::Header& header : record.headers) {
            if (header.key == key && header.value && header.value->starts_with(prefix_)) {
                return parseInteger(ByteView(*header.value).substr(prefix_.size())).value_or(noRecord);
            }
        }
        return noRecord;
    }

private:
    std::string prefix_;
};

/// No consumer can process a record with this header.
inline const client::Header poisonHeader{"vitrine.poison", ""};

} // namespace vitrine::workload
