#include "core/kafka/replica/replica_manager.h"

#include "core/kafka/replica/log_config.h"
#include "core/kafka/replica/strays.h"

namespace vitrine::replica {

using metadata::contains;

ReplicaManager::ReplicaManager(Env& env, const metadata::Config& config, const metadata::Image& image,
                               const raft::RaftNode& raft, const Identity& identity, Listener& listener)
    : config_(config), identity_(identity), listener_(listener),
      broker_{.env = env,
              .image = image,
              .self = identity.self,
              .onChanged =
                  [this](const Partition& partition) {
                      unreported_.insert(partition.name());
                      housekeeper_.noteChange();
                      listener_.onReplicasChanged();
                  },
              .onIsrProposed = [this](const Partition& partition) { isrUpdater_.submit(partition); },
              .onLogStartMoved = [this] { housekeeper_.writeCheckpoints(); }},
      highWatermarks_(log::readHighWatermarks(env.files())),
      logStarts_(log::parseOffsetCheckpoint(log::contentsOf(env.files(), log::logStartCheckpoint))),
      isrUpdater_(env, raft, identity.self, identity.epoch,
                  [this](Uuid topicId, int32_t index) {
                      const metadata::Topic* topic = broker_.image.topic(topicId);
                      return topic != nullptr ? find({topic->name, index}).get() : nullptr;
                  }),
      housekeeper_(broker_, config, partitions_) {
    onSettingsChanged();
    const auto directories = env.files().list("");
    for (const TopicPartition& name : clearStrays(env, image, identity.self)) {
        // Its id may only be damaged, and then this replica has lost all its records.
        if (const auto* state = image.partition(name);
            state != nullptr && contains(state->replicas, identity.self)) {
            identity_.shortened.insert(name);
        }
    }
    // A new topic must not inherit the offsets of an old one.
    for (log::PartitionOffsets* offsets : {&highWatermarks_, &logStarts_}) {
        std::erase_if(*offsets, [&](const auto& entry) {
            const std::string directory = entry.first.toString();
            return std::ranges::binary_search(directories, directory) && !env.files().exists(directory);
        });
    }
}

void ReplicaManager::onSettingsChanged() {
    broker_.maxLag = config_["replica.lag.time.max.ms"].duration();
    broker_.selectsByRack = config_["replica.selector.class"].text() == metadata::rackAwareSelector;
    fetcherOptions_ = {.self = identity_.self,
                       .epoch = identity_.epoch,
                       .maxWait = config_["replica.fetch.wait.max.ms"].duration(),
                       .backoff = std::max<Duration>(config_["replica.fetch.backoff.ms"].duration(), 1ms),
                       .timeout = config_["replica.socket.timeout.ms"].duration(),
                       .partitionMaxBytes = static_cast<int32_t>(config_["replica.fetch.max.bytes"].number()),
                       .responseMaxBytes =
                           static_cast<int32_t>(config_["replica.fetch.response.max.bytes"].number())};
}

void ReplicaManager::configureThrottles() {
    constexpr int64_t longestWindow = 3600;
    const std::chrono::seconds window(
        std::min(longestWindow, config_["replication.quota.window.num"].number() *
                                    config_["replication.quota.window.size.seconds"].number()));
    const auto rate = [&](std::string_view name) {
        return config_[*metadata::findBrokerConfig(name)].number();
    };
    broker_.leaderThrottle.configure(rate("leader.replication.throttled.rate"), window, broker_.env.now());
    broker_.followerThrottle.configure(rate("follower.replication.throttled.rate"), window,
                                       broker_.env.now());
}

ReplicaManager::TopicRules ReplicaManager::rulesOf(const metadata::Topic& topic) const {
    const auto list = [&](metadata::TopicKey key) {
        return ThrottledPartitions(config_.ofTopic(topic.configs, key).text(), identity_.self);
    };
    return {logConfigOf(config_, topic.configs), list("leader.replication.throttled.replicas"),
            list("follower.replication.throttled.replicas")};
}

void ReplicaManager::apply(const metadata::Delta& delta) {
    const metadata::Image& image = broker_.image;
    const size_t before = partitions_.size();
    for (const std::string& name : delta.removedTopics) {
        removeTopic(name);
    }
    const bool removedAny = partitions_.size() < before;
    if (delta.everything || delta.brokerConfigs) {
        configureThrottles();
        for (const auto& [name, topic] : image.topics()) {
            applyTopic(topic);
        }
        highWatermarks_.clear();
        logStarts_.clear();
    }
    for (const std::string& name : delta.reconfiguredTopics) {
        applyTopic(*image.topic(name));
    }
    for (const auto& [name, indexes] : delta.partitions) {
        const metadata::Topic& topic = *image.topic(name);
        const TopicRules rules = rulesOf(topic);
        for (const int32_t index : indexes) {
            applyPartition(topic, index, rules);
        }
    }
    std::erase_if(fetchers_, [](const auto& entry) { return entry.second.empty(); });
    if (delta.brokers || delta.everything) {
        onBrokersChanged();
    }
    // A new topic of the same name must not inherit the old one's offsets.
    if (removedAny || delta.everything) {
        housekeeper_.writeCheckpoints();
    }
}

void ReplicaManager::removeTopic(const std::string& name) {
    for (auto found = partitions_.lower_bound({name, 0});
         found != partitions_.end() && found->first.topic == name;) {
        remove(found++);
    }
}

void ReplicaManager::remove(Partitions::iterator found) {
    const std::shared_ptr<Partition> partition = found->second;
    partitions_.erase(found);
    identity_.shortened.erase(partition->name());
    stopFollowing(*partition);
    partition->remove();
    listener_.onLeadershipChanged(*partition);
}

void ReplicaManager::applyTopic(const metadata::Topic& topic) {
    const TopicRules rules = rulesOf(topic);
    for (int32_t index = 0; index < std::ssize(topic.partitions); ++index) {
        applyPartition(topic, index, rules);
    }
}

void ReplicaManager::applyPartition(const metadata::Topic& topic, int32_t index, const TopicRules& rules) {
    const TopicPartition name{topic.name, index};
    const metadata::PartitionState& state = topic.partitions[index];
    auto found = partitions_.find(name);
    if (!contains(state.replicas, identity_.self)) {
        if (found != partitions_.end()) {
            remove(found);
        }
        return;
    }
    if (found == partitions_.end()) {
        const auto stored = [&](const log::PartitionOffsets& offsets) {
            return offsets.contains(name) ? offsets.at(name) : Offset{0};
        };
        const log::LoadOptions options{.cleanShutdown = identity_.cleanShutdown,
                                       .logStart = stored(logStarts_),
                                       .soleReplica = state.replicas.size() == 1,
                                       .highWatermark = stored(highWatermarks_)};
        found = partitions_
                    .emplace(name, std::make_shared<Partition>(broker_, name, topic.id, rules.log, options))
                    .first;
        if (found->second->log().local().wasShortened || identity_.shortened.contains(name)) {
            identity_.shortened.insert(name);
            found->second->noteShortened();
        }
    }
    Partition& partition = *found->second;
    partition.log().setConfig(rules.log);
    partition.setThrottled(rules.asLeader.contains(index), rules.asFollower.contains(index));
    if (partition.log().setAgeMarks(topic.ageMarksOf(index))) {
        housekeeper_.sweepSoon();
    }
    // A fetch that was sent in the old epoch must not be applied in the new one, even if the leader is the
    // same.
    const bool newEpoch = state.leaderEpoch > partition.state().leaderEpoch;
    if (newEpoch) {
        stopFollowing(partition);
    }
    partition.update(state, metadata::minInsyncReplicas(config_, topic, state));
    if (newEpoch) {
        startFollowing(partition);
        listener_.onLeadershipChanged(partition);
    }
}

void ReplicaManager::stopFollowing(const Partition& partition) {
    if (const auto fetcher = fetchers_.find(partition.state().leader); fetcher != fetchers_.end()) {
        fetcher->second.remove(partition);
    }
}

void ReplicaManager::startFollowing(Partition& partition) {
    const metadata::BrokerRegistration* leader = broker_.image.broker(partition.state().leader);
    if (leader != nullptr && leader->id != identity_.self) {
        fetchers_.try_emplace(leader->id, broker_.env, fetcherOptions_, leader->interBrokerEndpoint())
            .first->second.add(partition);
    }
}

void ReplicaManager::onBrokersChanged() {
    const size_t moved = std::erase_if(fetchers_, [&](const auto& entry) {
        return broker_.image.broker(entry.first)->interBrokerEndpoint() != entry.second.leader();
    });
    for (const auto& [name, partition] : partitions_) {
        if (moved > 0) {
            startFollowing(*partition);
        }
        if (partition->state().isr.size() < partition->state().replicas.size()) {
            partition->reviewIsr();
        }
    }
}

void ReplicaManager::roll(Partition& partition) {
    if (partition.log().tryRoll()) {
        broker_.onChanged(partition);
    }
}

void ReplicaManager::close(Task done) {
    fetchers_.clear();
    const auto finished = std::make_shared<std::pair<size_t, Task>>(partitions_.size() + 1, std::move(done));
    const auto countDown = [finished] {
        if (--finished->first == 0) {
            finished->second();
        }
    };
    housekeeper_.finish(countDown);
    for (const auto& [name, partition] : partitions_) {
        partition->log().flusher().close(countDown);
    }
}

std::shared_ptr<Partition> ReplicaManager::find(const TopicPartition& name) const {
    const auto found = partitions_.find(name);
    return found != partitions_.end() ? found->second : nullptr;
}

std::expected<std::shared_ptr<Partition>, ErrorCode> ReplicaManager::findLeader(const TopicPartition& name,
                                                                                LeaderEpoch epoch) const {
    auto partition = find(name);
    if (!partition) {
        return std::unexpected(broker_.image.partition(name) != nullptr ? ErrorCode::NotLeaderOrFollower
                                                                        : ErrorCode::UnknownTopicOrPartition);
    }
    if (const ErrorCode error = partition->checkLeader(epoch); error != ErrorCode::None) {
        return std::unexpected(error);
    }
    return partition;
}

void ReplicaManager::report(NodeReport& report) {
    for (const TopicPartition& name : std::exchange(unreported_, {})) {
        if (const auto partition = find(name)) {
            report.replicas.push_back(partition->report());
        } else {
            report.removedReplicas.push_back(name);
        }
    }
}

} // namespace vitrine::replica
