#include "core/control/actions/resizing.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/unregister_broker.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {

Result<> checkRemovable(const ClusterSpec& spec, const ClusterView& view, NodeId broker) {
    if (raw(broker) != spec.brokers) {
        return fail(fmt::format("Only the broker with the highest id, {}, can be removed.", spec.brokers));
    }
    if (spec.brokers == 1 || (spec.combined && spec.brokers == spec.controllers)) {
        return fail(fmt::format("Broker {} cannot be removed: it is {}.", broker,
                                spec.brokers == 1 ? "the last one" : "a controller too"));
    }
    for (const TopicView& topic : view.topics) {
        for (const PartitionView& partition : topic.partitions) {
            if (std::ranges::count(partition.replicas, broker, &ReplicaView::broker) > 0) {
                return fail(fmt::format("Broker {} still has a replica of {}-{}. Move its replicas away "
                                        "first, as with kafka-reassign-partitions.",
                                        broker, topic.name, partition.index));
            }
        }
    }
    return view.activeController ? Result<>()
                                 : fail("There is no active controller. Start the controllers first.");
}

void unregisterBroker(Env& env, std::optional<rpc::Client>& client, const ClusterView& view, NodeId broker,
                      Callback<Result<>> done) {
    const auto refusal = [broker](const std::string& why =
                                      "The active controller did not answer. Try again.") {
        return fail(fmt::format("Broker {} is stopped, but not removed. {}", broker, why));
    };
    if (!view.activeController) {
        done(refusal());
        return;
    }
    client.emplace(env, view.node(*view.activeController)->controller.value(),
                   std::string(protocol::operatorClientId));
    client->send(protocol::UnregisterBrokerRequest{broker}, 5s,
                 [refusal, done = std::move(done)](const auto& response) mutable {
                     if (!response || response->errorCode == ErrorCode::NotController) {
                         done(refusal());
                     } else if (response->errorCode == ErrorCode::None ||
                                response->errorCode == ErrorCode::BrokerIdNotRegistered) {
                         done({});
                     } else {
                         done(refusal(response->errorMessage.value_or(errorName(response->errorCode))));
                     }
                 });
}

} // namespace vitrine::cluster
