#include "core/live/resizer.h"

#include "core/cluster/operator.h"
#include "core/protocol/messages/unregister_broker.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::live {

Result<> Resizer::reshape(const cluster::ClusterSpec& spec) {
    const auto saved = site_.save({spec, site_.record.demo});
    if (saved) {
        audience_.onUpdate(cluster::updates::Reshaped{spec});
        fleet_.reshape(spec, site_.directory);
    }
    return saved;
}

void Resizer::add(Fleet::Done done) {
    cluster::ClusterSpec spec = site_.record.spec.withBrokers(site_.record.spec.brokers + 1);
    if (const auto valid = spec.validate(); !valid) {
        done(std::unexpected(valid.error()));
        return;
    }
    auto claim = claimNextBrokerPort(spec);
    const Result<> added = claim ? reshape(spec) : fail(claim.error().message);
    if (!added) {
        done(added);
        return;
    }
    site_.ports.insert(site_.ports.begin() + spec.brokers - 1, std::move(*claim));
    fleet_.control({cluster::actions::NodeVerb::Start, NodeId{spec.brokers}}, std::move(done));
}

Result<> Resizer::checkRemovable(NodeId broker) const {
    const cluster::ClusterSpec& spec = site_.record.spec;
    if (raw(broker) != spec.brokers) {
        return fail(fmt::format("Only the broker with the highest id, {}, can be removed.", spec.brokers));
    }
    if (spec.brokers == 1 || (spec.combined && spec.brokers == spec.controllers)) {
        return fail(fmt::format("Broker {} cannot be removed: it is {}.", broker,
                                spec.brokers == 1 ? "the last one" : "a controller too"));
    }
    const auto view = audience_.view();
    for (const cluster::TopicView& topic : view->topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            if (std::ranges::count(partition.replicas, broker, &cluster::ReplicaView::broker) > 0) {
                return fail(fmt::format("Broker {} still has a replica of {}-{}. Move its replicas away "
                                        "first, as with kafka-reassign-partitions.",
                                        broker, topic.name, partition.index));
            }
        }
    }
    return view->activeController ? Result<>()
                                  : fail("There is no active controller. Start the controllers first.");
}

void Resizer::remove(NodeId broker, Fleet::Done done) {
    if (const auto removable = checkRemovable(broker); !removable) {
        done(removable);
        return;
    }
    removing_ = true;
    Fleet::Done finish = [this, broker, done = std::move(done)](const Result<>& unregistered) mutable {
        removing_ = false;
        done(unregistered ? forget(broker)
                          : fail(fmt::format("Broker {} is stopped, but not removed. {}", broker,
                                             unregistered.error().message)));
    };
    fleet_.control({cluster::actions::NodeVerb::Stop, broker},
                   [this, broker, finish = std::move(finish)](const Result<>&) mutable {
                       unregister(broker, std::move(finish));
                   });
}

void Resizer::unregister(NodeId broker, Fleet::Done done) {
    const auto view = audience_.view();
    const auto lost = [] { return fail("The active controller did not answer. Try again."); };
    if (!view->activeController) {
        done(lost());
        return;
    }
    client_.emplace(env_, view->node(*view->activeController)->controller.value(),
                    std::string(cluster::operatorClientId));
    client_->send(protocol::UnregisterBrokerRequest{broker}, 5s,
                  [lost, done = std::move(done)](const auto& response) mutable {
                      if (!response || response->errorCode == ErrorCode::NotController) {
                          done(lost());
                      } else if (response->errorCode == ErrorCode::None ||
                                 response->errorCode == ErrorCode::BrokerIdNotRegistered) {
                          done({});
                      } else {
                          done(fail(response->errorMessage.value_or(errorName(response->errorCode))));
                      }
                  });
}

Result<> Resizer::forget(NodeId broker) {
    const cluster::ClusterSpec spec = site_.record.spec.withBrokers(raw(broker) - 1);
    if (const auto reshaped = reshape(spec); !reshaped) {
        return reshaped;
    }
    site_.ports.erase(site_.ports.begin() + spec.brokers);
    std::error_code error;
    std::filesystem::remove_all(site_.directory.logDirectory(broker), error);
    return error ? fail(fmt::format("Broker {} is removed, but its directory is left: {}.", broker,
                                    error.message()))
                 : Result<>();
}

} // namespace vitrine::live
