#include "core/worlds/campaign/notary.h"

#include "core/kafka/protocol/messages/offset_commit.h"

namespace vitrine::campaign {

using namespace protocol;

Notary::Notary(Env& env, const std::vector<Endpoint>& bootstrap, std::vector<TopicPartition> partitions)
    : config_{.bootstrap = bootstrap, .clientId = "notary", .requestTimeout = 2s, .callTimeout = 2s},
      admin_(env, config_), connections_(env, config_), partitions_(std::move(partitions)), timer_(env) {
    commit();
}

void Notary::commit() {
    const std::string group = fmt::format("notary-{}", commits_ / partitions_.size());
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

void Notary::audit(Verdicts& verdicts) {
    timer_.stop();
    committing_.renew();
    if (hasAudited()) {
        return;
    }
    admin_.fetchOffsets(
        acknowledged_.begin()->first, [this, &verdicts](const Result<client::Offsets>& found) {
            if (found) {
                const auto entry = acknowledged_.extract(acknowledged_.begin());
                if (!std::ranges::includes(*found, entry.mapped())) {
                    verdicts.violate("committed_offsets_survive",
                                     "Group {} lacks an offset whose commit was acknowledged.", entry.key());
                }
            }
            audit(verdicts);
        });
}

} // namespace vitrine::campaign
