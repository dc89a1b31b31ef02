#include "core/kafka/broker/client_stats.h"

#include "core/kafka/protocol/constants.h"

namespace vitrine::broker {

void ClientStats::countProduced(const std::string& clientId, const std::string& topic, int16_t acks,
                                const log::AppendInfo& appended) {
    ClientReport& client = clients_[clientId];
    client.acks = acks;
    // Clients send a batch plain when compressing does not shrink it, so one plain batch says little.
    if (client.compression.empty() || appended.compression != protocol::Compression::None) {
        client.compression = protocol::compressionName(appended.compression);
    }
    TrafficReport& traffic = client.topics[topic];
    traffic.recordsIn += appended.records;
    traffic.bytesIn += appended.bytes;
    onChanged_();
}

void ClientStats::countFetched(const std::string& clientId, const std::string& topic, size_t bytes) {
    clients_[clientId].topics[topic].bytesOut += static_cast<int64_t>(bytes);
    onChanged_();
}

void ClientStats::forgetTopic(const std::string& topic) {
    for (auto& [id, client] : clients_) {
        client.topics.erase(topic);
    }
}

std::vector<ClientReport> ClientStats::report(const std::map<std::string, int32_t>& connections) {
    std::erase_if(clients_, [&](const auto& entry) { return !connections.contains(entry.first); });
    std::vector<ClientReport> reports;
    for (const auto& [id, count] : connections) {
        if (id != protocol::fetcherClientId && id != protocol::controllerClientId &&
            id != protocol::transactionsClientId) {
            ClientReport& report = reports.emplace_back(clients_[id]);
            report.clientId = id;
            report.connections = count;
        }
    }
    return reports;
}

} // namespace vitrine::broker
