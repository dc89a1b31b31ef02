#include "core/kafka/client/share_consumer.h"

#include "core/kafka/protocol/messages/share_group_heartbeat.h"

#include <algorithm>
#include <ranges>

namespace vitrine::client {

using namespace protocol;

namespace {

constexpr int32_t shareJoiningEpoch = 0;
constexpr int32_t shareLeavingEpoch = -1;

std::set<SharedPartition> sharedPartitionsIn(const std::vector<TopicIdPartitions>& topics) {
    std::set<SharedPartition> partitions;
    for (const TopicIdPartitions& topic : topics) {
        for (const int32_t index : topic.partitions) {
            partitions.insert({topic.topicId, index});
        }
    }
    return partitions;
}

} // namespace

ShareConsumer::ShareConsumer(Env& env, ShareConfig config, std::set<std::string> topics,
                             ShareListener listener)
    : env_(env), config_(std::move(config)), topics_(std::move(topics)),
      memberId_(env.random("client.member").uuid().toString()),
      metadata_(env, config_.client, [this] { fetcher_.wake(); }), admin_(env, config_.client),
      connections_(env, config_.client),
      fetcher_(env, config_, memberId_, metadata_, watching(std::move(listener))), nextHeartbeat_(env),
      pollDeadline_(env) {
    for (const std::string& topic : topics_) {
        metadata_.track(topic);
    }
    heartbeatAfter(0s);
}

ShareListener ShareConsumer::watching(ShareListener listener) {
    onError_ = std::move(listener.onError);
    return {[this, onRecords = std::move(listener.onRecords)]() mutable {
                expectPoll();
                onRecords();
            },
            [this](const Error& error) { onError_(error); }, std::move(listener.onAcknowledged)};
}

// Heartbeats go on while the application is stuck, so only the consumer itself can leave for it.
void ShareConsumer::expectPoll() {
    if (!pollDeadline_.isActive() && !absent_ && !ended_) {
        pollDeadline_.start(config_.maxPollInterval, [this] {
            absent_ = true;
            leave([] {});
        });
    }
}

void ShareConsumer::acceptIfImplicit() {
    if (config_.acknowledgementMode == AcknowledgementMode::Implicit) {
        for (const auto& [place, held] : std::exchange(inHand_, {})) {
            fetcher_.acknowledge(held.record, Acknowledgement::Accept);
        }
    }
}

Result<std::vector<ShareRecord>> ShareConsumer::poll() {
    acceptIfImplicit();
    if (!std::ranges::all_of(std::views::values(inHand_), &InHand::isRenewed)) {
        return fail(ErrorCode::InvalidRecordState, "Acknowledge each record before the next poll.");
    }
    pollDeadline_.stop();
    if (std::exchange(absent_, false)) {
        heartbeatAfter(0s);
    }
    std::vector<ShareRecord> records;
    for (const auto& [place, held] : inHand_) {
        records.push_back(held.record);
    }
    if (records.empty()) {
        records = fetcher_.take();
    } else {
        fetcher_.commit([](const Result<>& /*result*/) {});
    }
    for (const ShareRecord& each : records) {
        inHand_[{each.record.partition, each.record.offset}] = {each};
        expectPoll();
    }
    return records;
}

Result<> ShareConsumer::acknowledge(const ShareRecord& record, Acknowledgement type) {
    const auto held = inHand_.find({record.record.partition, record.record.offset});
    if (held == inHand_.end() || config_.acknowledgementMode == AcknowledgementMode::Implicit) {
        return fail(ErrorCode::InvalidRecordState,
                    "Only a record of the last poll can be acknowledged, and only in the explicit mode.");
    }
    fetcher_.acknowledge(held->second.record, type);
    if (type == Acknowledgement::Renew) {
        held->second.isRenewed = true;
    } else {
        inHand_.erase(held);
    }
    return {};
}

void ShareConsumer::commit(Done<> done) {
    acceptIfImplicit();
    fetcher_.commit(std::move(done));
}

void ShareConsumer::close(Task done) {
    ended_ = true;
    pollDeadline_.stop();
    inHand_.clear();
    fetcher_.close([this, done = std::move(done)]() mutable { leave(std::move(done)); });
}

void ShareConsumer::leave(Task done) {
    heartbeat_.renew();
    nextHeartbeat_.stop();
    fetcher_.assign({});
    memberEpoch_ = shareJoiningEpoch;
    if (!coordinator_) {
        env_.post(lifetime_.guard(std::move(done)));
        return;
    }
    connections_.send(*coordinator_,
                      ShareGroupHeartbeatRequest{.groupId = config_.groupId,
                                                 .memberId = memberId_,
                                                 .memberEpoch = shareLeavingEpoch},
                      [done = std::move(done)](
                          const Result<ShareGroupHeartbeatResponse>& /*response*/) mutable { done(); });
}

void ShareConsumer::heartbeatAfter(Duration delay) {
    heartbeat_.renew();
    if (!ended_) {
        nextHeartbeat_.start(delay, [this] { heartbeat(); });
    }
}

// Each names the topics, and so asks for the whole assignment: a lost reply then leaves nothing out.
void ShareConsumer::heartbeat() {
    if (!coordinator_) {
        admin_.findCoordinator(config_.groupId, heartbeat_.guard([this](const Result<Coordinator>& found) {
            coordinator_ = found ? std::optional(found->endpoint) : std::nullopt;
            found ? heartbeatAfter(0s) : recover(found.error());
        }));
        return;
    }
    const ShareGroupHeartbeatRequest request{.groupId = config_.groupId,
                                             .memberId = memberId_,
                                             .memberEpoch = memberEpoch_,
                                             .subscribedTopicNames =
                                                 std::vector<std::string>(topics_.begin(), topics_.end())};
    connections_.send(*coordinator_, request,
                      heartbeat_.guard([this](const Result<ShareGroupHeartbeatResponse>& response) {
                          if (!response || response->errorCode != ErrorCode::None) {
                              recover(response ? check(response->errorCode, response->errorMessage).error()
                                               : response.error());
                              return;
                          }
                          memberEpoch_ = response->memberEpoch;
                          if (response->assignment) {
                              fetcher_.assign(sharedPartitionsIn(response->assignment->topicPartitions));
                          }
                          heartbeatAfter(response->heartbeatIntervalMs * 1ms);
                      }));
}

// What it holds stays locked for it, since the leaders know nothing of the group's members.
void ShareConsumer::recover(const Error& error) {
    const bool isFenced = error.code == ErrorCode::FencedMemberEpoch ||
                          error.code == ErrorCode::UnknownMemberId ||
                          (error.code == ErrorCode::GroupIdNotFound && memberEpoch_ > shareJoiningEpoch);
    if (isFenced) {
        memberEpoch_ = shareJoiningEpoch;
        fetcher_.assign({});
    } else if (isRetriable(error.code)) {
        coordinator_.reset();
    } else {
        ended_ = true;
        fetcher_.assign({});
        onError_(error);
    }
    heartbeatAfter(config_.client.retryBackoff);
}

} // namespace vitrine::client
