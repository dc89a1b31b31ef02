#include "ui/model/message_log.h"

#include "core/kafka/protocol/api_key.h"

#include <algorithm>

namespace vitrine::ui {

namespace {

const cluster::NodeView* serverOf(const cluster::ClusterView& view, const WireMessage& message) {
    const auto found = std::ranges::find_if(view.nodes, [&](const cluster::NodeView& node) {
        return message.server && (node.broker == message.server || node.controller == message.server);
    });
    return found != view.nodes.end() ? &*found : nullptr;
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
    if (!party) {
        return true;
    }
    const auto [asking, answering] = partiesOf(view, message);
    return asking == *party || answering == *party;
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
