#pragma once

#include "core/events/reports.h"
#include "core/kafka/log/validation.h"

#include <functional>

namespace vitrine::broker {

/// Counts each client's traffic, for whoever watches.
class ClientStats {
public:
    explicit ClientStats(std::function<void()> onChanged) : onChanged_(std::move(onChanged)) {}

    void countProduced(const std::string& clientId, const std::string& topic, int16_t acks,
                       const log::AppendInfo& appended);
    void countFetched(const std::string& clientId, const std::string& topic, size_t bytes);
    void forgetTopic(const std::string& topic);

    /// Of the clients in `connections`. The others are forgotten.
    std::vector<ClientReport> report(const std::map<std::string, int32_t>& connections);

private:
    std::function<void()> onChanged_;
    std::map<std::string, ClientReport> clients_;
};

} // namespace vitrine::broker
