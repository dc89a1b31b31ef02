#include "core/worlds/campaign/offset_checks.h"

#include "core/kafka/protocol/messages/offset_commit.h"

namespace vitrine::campaign {

using namespace protocol;

OffsetChecks::OffsetChecks(Env& env, const std::vector<Endpoint>& bootstrap,
                           std::vector<TopicPartition> partitions)
    : config_{.bootstrap = bootstrap, .clientId = "offset-check", .requestTimeout = 2s, .callTimeout = 2s},
      admin_(env, config_), connections_(env, config_), partitions_(std::move(partitions)), timer_(env) {
    commit();
}

void OffsetChecks::commit() {
    const std::string group = fmt::format("offset-check-{}", commits_ / partitions_.size());
    const TopicPartition partition = partitions_[commits_ % partitions_.size()];
    const Offset offset{static_cast<int64_t>(++commits_)};
    const auto again = [this] { timer_.start(1s, [this] { commit(); }); };
    admin_.findCoordinator(group, committing_.guard([=,
                                                     this](const Result<client::Coordinator>& coordinator) {
        if (!coordinator) {
            again();
            return;
        }
        const OffsetCommitRequest request{
            .groupId = group,
            .topics = {{.name = partition.topic,
                        .partitions = {{.partitionIndex = partition.partition, .committedOffset = offset}}}}};
        connections_.send(coordinator->endpoint, request,
                          committing_.guard([=, this](const Result<OffsetCommitResponse>& response) {
                              if (client::checkAll(response)) {
                                  acknowledged_[group][partition] = offset;
                              }
                              again();
                          }));
    }));
}

void OffsetChecks::verify(Violations& violations) {
    timer_.stop();
    committing_.renew();
    if (isVerified()) {
        return;
    }
    admin_.fetchOffsets(
        acknowledged_.begin()->first, [this, &violations](const Result<client::Offsets>& found) {
            if (found) {
                const auto entry = acknowledged_.extract(acknowledged_.begin());
                if (!std::ranges::includes(*found, entry.mapped())) {
                    violations.add("committed_offsets_survive",
                                   "Group {} lacks an offset whose commit was acknowledged.", entry.key());
                }
            }
            verify(violations);
        });
}

} // namespace vitrine::campaign
