#pragma once

#include "core/control/actions/operator.h"
#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include "tests/sim/stage.h"

namespace vitrine::test {

/// A stage as a user meets it: through the built-in client and Actions.
class ClientRig : public Stage {
public:
    explicit ClientRig(uint64_t seed, int32_t brokers = 3);

    /// The one process in which all clients run.
    sim::Process& env() { return process_; }
    client::ClientConfig clientConfig(std::string clientId = "tester") const;
    bool isDemoRunning() const { return operator_->isDemoRunning(); }
    /// Replaces the operator, as a restart of the supervisor does.
    void restartOperator();

    /// Checks `condition` every 10 ms.
    bool eventually(const std::function<bool()>& condition, Duration limit = 2min);
    template <typename T>
    Result<T> resultOf(auto call) {
        std::optional<Result<T>> result;
        call([&](Result<T> given) { result = std::move(given); });
        eventually([&] { return result.has_value(); }, 10min);
        return std::move(result.value());
    }
    using SimCluster::perform;
    Result<cluster::Outcome> perform(cluster::ClientAction action);

    /// Returns once the view shows it.
    void addTopic(const std::string& topic, int32_t partitions);
    /// Appends `count` records to each of the topic's partitions.
    void fill(const std::string& topic, int32_t count);
    /// Each partition's values, up to its high watermark.
    std::vector<std::vector<std::string>> readAll(const std::string& topic);
    NodeId leaderOf(const TopicPartition& partition);
    /// Empty for one that the view lacks.
    cluster::GroupView group(std::string_view id);

private:
    sim::Process& process_;
    std::unique_ptr<cluster::Operator> operator_;
};

/// A consumer that takes records as soon as they come.
struct EagerReader {
    EagerReader(Env& env, client::ConsumerConfig config);

    std::vector<client::ConsumerRecord> records;
    std::vector<Error> errors;
    client::Consumer consumer;
};

} // namespace vitrine::test
