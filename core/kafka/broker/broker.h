#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/raft/raft_node.h"

namespace vitrine::injection {
class Injector;
}

namespace vitrine::broker {

class Lifecycle;

/// The broker role of a node. It opens its logs and its port only once it has read the metadata up to its own
/// registration, so that it never acts on a past that it has slept through.
class Broker {
public:
    /// `onChanged` is called when `report` has something new.
    Broker(Env& env, const raft::RaftNode& raft, const metadata::Config& config, const metadata::Image& image,
           metadata::Listeners listeners, injection::Injector& injector, std::function<void()> onChanged);
    ~Broker();

    /// After each change of the quorum or of the image.
    void onMetadata(const metadata::Delta& delta);
    void onTimingChanged();
    /// False while it is starting or stopping. The next three need it to be true.
    bool isServing() const { return running_ && !closing_; }
    void rewind(const std::string& group, const std::map<TopicPartition, Offset>& offsets,
                Callback<Result<>> done);
    void expireSessions(const std::string& group, const std::optional<std::string>& member,
                        Callback<Result<>> done);
    void expireTransaction(const std::string& id, std::optional<ProducerId> producer,
                           std::optional<Timestamp> startedAt, Callback<Result<>> done);
    /// Nothing while it is starting or stopping.
    std::optional<AgeSurvey> surveyAge(int64_t ms, AgeStep step);
    /// A controlled shutdown, after which every log is durable.
    void stop(bool handOver, Task done);

    void report(NodeReport& report);

private:
    class Running;

    void startIfCaughtUp();
    void beginAgain();

    Env& env_;
    const raft::RaftNode& raft_;
    const metadata::Config& config_;
    const metadata::Image& image_;
    metadata::Listeners listeners_;
    injection::Injector& injector_;
    std::function<void()> onChanged_;
    std::unique_ptr<Lifecycle> lifecycle_;
    std::unique_ptr<Running> running_;
    /// What a first opening of the logs found, for the second.
    std::set<TopicPartition> shortened_;
    Timer restart_{env_};
    bool closing_ = false;
};

} // namespace vitrine::broker
