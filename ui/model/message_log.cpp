#include "ui/model/message_log.h"

#include "core/kafka/protocol/api_key.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/request_header.h"

#include <algorithm>
#include <ranges>

namespace vitrine::ui {

namespace {

const cluster::NodeView* serverOf(const cluster::ClusterView& view, const WireMessage& message) {
    const auto found = std::ranges::find_if(view.nodes, [&](const cluster::NodeView& node) {
        return message.server && (node.broker == message.server || node.controller == message.server);
    });
    return found != view.nodes.end() ? &*found : nullptr;
}

bool bringsAnything(const protocol::ShareFetchResponse& body) {
    return body.errorCode != ErrorCode::None || std::ranges::any_of(body.responses, [](const auto& topic) {
               return std::ranges::any_of(topic.partitions, [](const auto& each) {
                   return !each.acquiredRecords.empty() || each.errorCode != ErrorCode::None ||
                          each.acknowledgeErrorCode != ErrorCode::None;
               });
           });
}

/// Records, an error, or the news that the logs differ. One that is too large to keep has records.
bool bringsAnything(const WireMessage& response) try {
    using protocol::FetchResponse;
    ByteReader in(response.bytes);
    in.integer<int32_t>();
    if (response.apiKey == raw(protocol::ApiKey::ShareFetch)) {
        return bringsAnything(protocol::readBody<protocol::ShareFetchResponse>(in.rest(), response.version));
    }
    const auto body = protocol::readBody<FetchResponse>(in.rest(), response.version);
    return body.errorCode != ErrorCode::None ||
           std::ranges::any_of(body.responses, [](const FetchResponse::FetchableTopic& topic) {
               return std::ranges::any_of(topic.partitions, [](const FetchResponse::PartitionData& each) {
                   return each.records.size() > 0 || each.errorCode != ErrorCode::None ||
                          each.divergingEpoch.epoch != noEpoch || each.snapshotId.epoch != noEpoch;
               });
           });
} catch (const DecodeError&) {
    return true;
}

bool isAnsweredBy(const WireMessage& request, const WireMessage& response) {
    // The correlation id follows a request's API and version, and begins a response.
    return !request.isResponse && request.apiKey == response.apiKey && request.node == response.node &&
           request.server == response.server && request.clientId == response.clientId &&
           (request.bytes.size() < 8 || response.bytes.size() < 4 ||
            request.bytes.compare(4, 4, response.bytes, 0, 4) == 0);
}

} // namespace

std::pair<Party, Party> partiesOf(const cluster::ClusterView& view, const WireMessage& message) {
    if (!message.server) {
        return {message.clientId, message.node};
    }
    const cluster::NodeView* server = serverOf(view, message);
    return {message.node, server != nullptr ? Party(server->id) : message.server->toString()};
}

bool MessageFilter::matches(const cluster::ClusterView& view, const WireMessage& message) const {
    using protocol::ApiKey;
    if (apiKey && apiKey != message.apiKey) {
        return false;
    }
    if (!apiKey && !routine &&
        (message.apiKey == raw(ApiKey::Fetch) || message.apiKey == raw(ApiKey::BrokerHeartbeat))) {
        if (const cluster::NodeView* server = serverOf(view, message);
            server != nullptr && server->controller == message.server) {
            return false;
        }
    }
    if (party) {
        const auto [asking, answering] = partiesOf(view, message);
        const size_t needed = party->isClosed && party->chosen.size() > 1 ? 2 : 1;
        if (party->chosen.count(asking) + party->chosen.count(answering) < needed) {
            return false;
        }
    }
    const bool isFetch = message.apiKey == raw(ApiKey::Fetch) || message.apiKey == raw(ApiKey::ShareFetch);
    return !hidesEmptyFetches || !isFetch || (message.isResponse && bringsAnything(message));
}

CapturedPtr MessageLog::requestOf(const Captured& response) const {
    const auto earlier =
        std::ranges::subrange(entries_.begin(),
                              std::ranges::lower_bound(entries_, response.number, {}, &Captured::number)) |
        std::views::reverse;
    const auto found = std::ranges::find_if(
        earlier, [&](const CapturedPtr& each) { return isAnsweredBy(each->message, response.message); });
    return found != earlier.end() ? *found : nullptr;
}

void MessageLog::add(std::vector<WireMessage> messages) {
    for (WireMessage& message : messages) {
        bytes_ += message.bytes.size();
        entries_.push_back(std::make_shared<const Captured>(Captured{++last_, std::move(message)}));
    }
    for (; entries_.size() > maxMessages || bytes_ > maxBytes; entries_.pop_front()) {
        bytes_ -= entries_.front()->message.bytes.size();
    }
}

void MessageLog::clear() {
    entries_.clear();
    bytes_ = 0;
}

} // namespace vitrine::ui
