#include "core/worlds/supervisor/resizer.h"

#include "core/control/actions/resizing.h"

#include <fmt/format.h>

namespace vitrine::live {

Result<> Resizer::reshape(const cluster::ClusterSpec& spec) {
    const auto saved = site_.save({spec, site_.record.demo});
    if (saved) {
        watchers_.onUpdate(cluster::updates::Reshaped{spec});
        fleet_.reshape(spec);
    }
    return saved;
}

void Resizer::add(Fleet::Done done) {
    cluster::ClusterSpec spec = site_.record.spec.withBrokers(site_.record.spec.brokers + 1);
    if (const auto valid = spec.validate(); !valid) {
        done(std::unexpected(valid.error()));
        return;
    }
    if (const auto possible = checkDescriptorLimit(spec); !possible) {
        done(possible);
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

void Resizer::remove(NodeId broker, Fleet::Done done) {
    if (const auto removable = cluster::checkRemovable(site_.record.spec, *watchers_.view(), broker);
        !removable) {
        done(removable);
        return;
    }
    removing_ = true;
    Fleet::Done finish = [this, broker, done = std::move(done)](const Result<>& unregistered) mutable {
        removing_ = false;
        done(unregistered ? forget(broker) : unregistered);
    };
    fleet_.control({cluster::actions::NodeVerb::Stop, broker},
                   [this, broker, finish = std::move(finish)](const Result<>&) mutable {
                       cluster::unregisterBroker(env_, client_, *watchers_.view(), broker, std::move(finish));
                   });
}

Result<> Resizer::forget(NodeId broker) {
    const cluster::ClusterSpec spec = site_.record.spec.withBrokers(raw(broker) - 1);
    if (const auto reshaped = reshape(spec); !reshaped) {
        return reshaped;
    }
    site_.ports.erase(site_.ports.begin() + spec.brokers);
    std::error_code error;
    std::filesystem::remove_all(DataDirectory::logDirectory(site_.directory.handle(), broker), error);
    return error ? fail(fmt::format("Broker {} is removed, but its directory is left: {}.", broker,
                                    error.message()))
                 : Result<>();
}

} // namespace vitrine::live
