#include "core/worlds/store/cluster_record.h"

#include "core/kafka/protocol/crc32c.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace vitrine::live {
namespace {

using Json = nlohmann::ordered_json;
using Names = std::vector<std::string>;

Json toJson(const ClusterRecord& record) {
    const cluster::ClusterSpec& spec = record.spec;
    return {{"format", ClusterRecord::format},
            {"checksum", ""},
            {"cluster_id", spec.clusterId},
            {"brokers", spec.brokers},
            {"controllers", spec.controllers},
            {"combined", spec.combined},
            {"racks", spec.racks},
            {"timing", spec.timing == Timing::Fast ? "fast" : "kafka"},
            {"settings", spec.settings},
            {"host", spec.host},
            {"broker_ports", spec.brokerPorts},
            {"controller_ports", spec.controllerPorts},
            {"registry_port", spec.registryPort},
            {"container_host", spec.containerHost},
            {"container_port", spec.containerPort},
            {"container_bind", spec.containerBind},
            {"allow_users", spec.allowedUsers},
            {"demo", record.demo}};
}

/// Of the values, so that spaces, line ends and the order of keys do not count.
std::string checksumOf(const Json& json) {
    nlohmann::json sorted = json;
    sorted.erase("checksum");
    return fmt::format("{:08x}", protocol::crc32c(sorted.dump()));
}

/// Nothing if it is not a whole record. Throws `Json::exception`.
std::optional<ClusterRecord> fromJson(const Json& json) {
    ClusterRecord record{.spec = {.clusterId = json.at("cluster_id"),
                                  .brokers = json.at("brokers"),
                                  .controllers = json.at("controllers"),
                                  .combined = json.at("combined"),
                                  .timing = json.at("timing") == "kafka" ? Timing::Kafka : Timing::Fast,
                                  .settings = json.at("settings").get<Settings>(),
                                  .host = json.at("host"),
                                  .brokerPorts = json.at("broker_ports").get<std::vector<uint16_t>>(),
                                  .controllerPorts = json.at("controller_ports").get<std::vector<uint16_t>>(),
                                  .racks = json.value("racks", Names()),
                                  .registryPort = json.value<uint16_t>("registry_port", 0),
                                  .containerHost = json.value("container_host", ""),
                                  .containerPort = json.value<uint16_t>("container_port", 0),
                                  .allowedUsers = json.value("allow_users", Names())},
                         .demo = json.at("demo")};
    // A record without `allow_users` is from when 0.0.0.0 was the default, so nobody chose that.
    if (const std::string bind = json.value("container_bind", record.spec.containerBind);
        bind != "0.0.0.0" || json.contains("allow_users")) {
        record.spec.containerBind = bind;
    }
    // An unknown key may be the checksum's, damaged.
    const Json known = toJson({});
    for (const auto& item : json.items()) {
        if (!known.contains(item.key())) {
            return std::nullopt;
        }
    }
    const bool whole = json.at("format") >= 1 && json.at("format") <= ClusterRecord::format &&
                       std::ssize(record.spec.brokerPorts) == record.spec.brokers &&
                       std::ssize(record.spec.controllerPorts) == record.spec.controllers;
    return whole ? std::optional(record) : std::nullopt;
}

} // namespace

std::optional<std::string> ClusterRecord::toText() const try {
    Json json = toJson(*this);
    json["checksum"] = checksumOf(json);
    return json.dump(2) + "\n";
} catch (const Json::exception&) {
    return std::nullopt;
}

StoredRecord StoredRecord::parse(std::string_view text) {
    StoredRecord stored;
    try {
        const Json json = Json::parse(text);
        stored.isAltered = json.contains("checksum") && json.at("checksum") != checksumOf(json);
        stored.format = json.at("format");
        stored.record = fromJson(json);
    } catch (const Json::exception&) {
        stored.record.reset();
    }
    return stored;
}

} // namespace vitrine::live
