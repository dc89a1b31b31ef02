#include "core/control/actions/node_control.h"

#include "core/kafka/protocol/constants.h"
#include "core/kafka/protocol/messages/unregister_broker.h"

#include <algorithm>
#include <fmt/format.h>

// The part of `NodeControl` that adds and removes brokers.

namespace vitrine::cluster {
namespace {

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

} // namespace

void NodeControl::run(const actions::AddBroker& /*add*/, Done done) {
    const int32_t brokers = machine_.spec().brokers + 1;
    if (const auto valid = machine_.spec().withBrokers(brokers).validate(machine_.spec().settings); !valid) {
        return done(std::unexpected(valid.error()));
    }
    if (const auto resized = resize(brokers); !resized) {
        return done(resized);
    }
    start(*find(NodeId{brokers}), std::move(done));
}

void NodeControl::run(const actions::RemoveBroker& remove, Done done) {
    const NodeId broker = remove.broker;
    // In the simulator, only a fresh view is the same whether or not somebody has been watching.
    if (const auto removable = checkRemovable(machine_.spec(), *machine_.freshView(), broker); !removable) {
        return done(removable);
    }
    removing_ = broker;
    ManagedNode& node = *find(broker);
    Done forget = [this, &node, done = std::move(done)](const Result<>& unregistered) mutable {
        removing_.reset();
        const Result<> resized = unregistered ? resize(machine_.spec().brokers - 1) : unregistered;
        done(resized ? node.deleteDisk() : resized);
    };
    stop(node, [this, broker, forget = std::move(forget)](const Result<>&) mutable {
        unregister(broker, std::move(forget));
    });
}

Result<> NodeControl::resize(int32_t brokers) {
    const Result<> adopted = machine_.adopt(machine_.spec().withBrokers(brokers));
    if (adopted) {
        machine_.apply(updates::Reshaped{machine_.spec()});
    }
    return adopted;
}

void NodeControl::unregister(NodeId broker, Done done) {
    const auto refusal = [broker](const std::string& why =
                                      "The active controller did not answer. Try again.") {
        return fail(fmt::format("Broker {} is stopped, but not removed. {}", broker, why));
    };
    const auto view = machine_.freshView();
    if (!view->activeController) {
        return done(refusal());
    }
    controller_.emplace(env_, view->node(*view->activeController)->controller.value(),
                        std::string(protocol::operatorClientId));
    controller_->send(protocol::UnregisterBrokerRequest{broker}, 5s,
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
