#include "core/worlds/campaign/share_traffic.h"

#include "core/kafka/protocol/messages/share_fetch.h"

#include <algorithm>

namespace vitrine::campaign {

using namespace protocol;

template <typename Request>
void ShareTraffic::takeRequest(Exchange& exchange, const Request& request) {
    connections_[exchange.connection].member = exchange.member = request.memberId.value();
    exchange.opensOrClosesSession = request.shareSessionEpoch <= openShareSession;
    for (const auto& topic : request.topics) {
        for (const AcknowledgedPartition& partition : topic.partitions) {
            for (const auto& [first, last, types] : partition.acknowledgementBatches) {
                for (Offset offset = first; offset <= last; offset = offset + 1) {
                    stories_[{partition.partitionIndex, offset}].answers.push_back(
                        {&exchange, types.at(types.size() == 1 ? 0 : static_cast<size_t>(offset - first))});
                }
            }
        }
    }
}

ShareTraffic::Exchange& ShareTraffic::onRequest(uint64_t connection, const RequestHeader& header,
                                                ByteView body, Instant now) {
    exchanges_.push_back({.clientId = header.clientId.value(),
                          .connection = connection,
                          .asked = now,
                          .isFetch = header.apiKey == ApiKey::ShareFetch});
    Exchange& exchange = exchanges_.back();
    if (exchange.isFetch) {
        takeRequest(exchange, readBody<ShareFetchRequest>(body, header.version));
    } else {
        takeRequest(exchange, readBody<ShareAcknowledgeRequest>(body, header.version));
    }
    return exchange;
}

void ShareTraffic::onResponse(Exchange& exchange, NodeId broker, Version version, ByteView body,
                              Instant now) {
    exchange.answered = now;
    exchange.broker = broker;
    if (!exchange.isFetch) {
        const auto response = readBody<ShareAcknowledgeResponse>(body, version);
        for (const auto& topic : response.responses) {
            for (const auto& partition : topic.partitions) {
                if (response.errorCode == ErrorCode::None && partition.errorCode == ErrorCode::None) {
                    exchange.confirmed.push_back(partition.partitionIndex);
                }
            }
        }
        return;
    }
    const auto response = readBody<ShareFetchResponse>(body, version);
    exchange.hasFailed = response.errorCode != ErrorCode::None;
    for (const auto& topic : response.responses) {
        for (const auto& partition : topic.partitions) {
            exchange.hasFailed |= partition.errorCode != ErrorCode::None;
            if (response.errorCode == ErrorCode::None && partition.acknowledgeErrorCode == ErrorCode::None) {
                exchange.confirmed.push_back(partition.partitionIndex);
            }
            for (const auto& [first, last, deliveryCount] : partition.acquiredRecords) {
                for (Offset offset = first; offset <= last; offset = offset + 1) {
                    stories_[{partition.partitionIndex, offset}].grants.push_back({&exchange, deliveryCount});
                }
            }
        }
    }
}

void ShareTraffic::onEnd(uint64_t connection, Instant now) {
    if (const auto found = connections_.find(connection); found != connections_.end()) {
        found->second.ends.push_back(now);
    }
}

// Without a reply or an end, no broker has accepted its connection.
bool ShareTraffic::overlaps(const Exchange& exchange, Instant from, Instant to) const {
    const std::vector<Instant>& ends = connections_.at(exchange.connection).ends;
    return exchange.asked <= to &&
           (exchange.answered ? *exchange.answered >= from : !ends.empty() && ends.back() >= from);
}

bool ShareTraffic::mayHaveLostSession(const Exchange& since, Instant to) const {
    const auto isThen = [&](Instant end) { return since.asked <= end && end <= to; };
    return std::ranges::any_of(connections_,
                               [&](const auto& entry) {
                                   return entry.second.member == since.member &&
                                          std::ranges::any_of(entry.second.ends, isThen);
                               }) ||
           std::ranges::any_of(exchanges_, [&](const Exchange& other) {
               return other.opensOrClosesSession && &other != &since && other.member == since.member &&
                      overlaps(other, since.asked, to);
           });
}

} // namespace vitrine::campaign
