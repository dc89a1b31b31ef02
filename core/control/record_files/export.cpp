#include "core/control/record_files/cells.h"
#include "core/control/record_files/record_files.h"
#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

namespace vitrine::record_files {

namespace {

using Exported = nlohmann::ordered_json;

void putBytes(Exported& object, const std::string& name, const std::optional<Bytes>& bytes) {
    if (bytes && !isText(*bytes)) {
        object[name + "_base64"] = toBase64(*bytes);
    } else {
        object[name] = bytes ? Exported(*bytes) : Exported();
    }
}

Exported headersOf(const inspect::StoredRecord& record) {
    Exported headers = Exported::array();
    for (const auto& [name, value] : record.headers) {
        putBytes(headers.emplace_back(), "key", name);
        putBytes(headers.back(), "value", value);
    }
    return headers;
}

std::string timeCell(Timestamp time) {
    constexpr Timestamp year10000 = 253'402'300'800'000;
    if (time < 0 || time >= year10000) {
        return time < 0 ? "" : std::to_string(time);
    }
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(time / 1000), time % 1000);
}

} // namespace

std::string jsonLine(int32_t partition, const inspect::StoredRecord& record) {
    Exported object{
        {"partition", partition}, {"offset", raw(record.offset)}, {"timestamp", record.timestamp}};
    putBytes(object, "key", record.key);
    putBytes(object, "value", record.value);
    object["headers"] = headersOf(record);
    if (record.kind == inspect::RecordKind::Aborted) {
        object["aborted"] = true;
    } else if (record.isOpen) {
        object["aborted"] = nullptr;
    }
    return object.dump() + '\n';
}

// With a byte-order mark, without which spreadsheets guess another encoding.
std::string csvHeading() {
    return "\xef\xbb\xbfpartition,offset,timestamp,key,value,headers,aborted\r\n";
}

std::string csvLine(int32_t partition, const inspect::StoredRecord& record) {
    return fmt::format("{},{},{},{},{},{},{}\r\n", partition, raw(record.offset), timeCell(record.timestamp),
                       quotedCell(record.key), quotedCell(record.value),
                       record.headers.empty() ? "" : quotedCell(headersOf(record).dump()),
                       record.isOpen ? "" : fmt::to_string(record.kind == inspect::RecordKind::Aborted));
}

} // namespace vitrine::record_files
