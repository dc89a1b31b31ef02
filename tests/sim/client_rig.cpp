#include "tests/sim/client_rig.h"

#include "core/base/check.h"

namespace vitrine::test {

ClientRig::ClientRig(uint64_t seed, int32_t brokers)
    : Stage({.brokers = brokers,
             .controllers = brokers,
             .settings = {{"offsets.topic.num.partitions", "3"},
                          {"transaction.state.log.num.partitions", "2"}}},
            seed),
      process_(newClient()) {
    restartOperator();
}

client::ClientConfig ClientRig::clientConfig(std::string clientId) const {
    return {.bootstrap = spec().bootstrap(), .clientId = std::move(clientId), .requestTimeout = 5s};
}

void ClientRig::restartOperator() {
    operator_ = std::make_unique<cluster::Operator>(
        process_, cluster::Operator::Options{spec().bootstrap(), std::bind_front(&Stage::sendCommand, this)});
}

bool ClientRig::eventually(const std::function<bool()>& condition, Duration limit) {
    for (const Instant deadline = world.now() + limit; !condition(); world.runFor(10ms)) {
        if (world.now() >= deadline) {
            return false;
        }
    }
    return true;
}

Result<cluster::Outcome> ClientRig::perform(cluster::ClientAction action) {
    return resultOf<cluster::Outcome>([&](auto done) { operator_->perform(std::move(action), done); });
}

void ClientRig::addTopic(const std::string& topic, int32_t partitions) {
    perform(cluster::actions::CreateTopic{topic, partitions}).value();
    VITRINE_CHECK(eventually([&] { return view().topic(topic) != nullptr; }));
}

void ClientRig::fill(const std::string& topic, int32_t count) {
    client::Producer producer(process_, {.client = clientConfig("filler")});
    const size_t partitions = view().topic(topic)->partitions.size();
    for (int32_t partition = 0; std::cmp_less(partition, partitions); ++partition) {
        for (int32_t number = 0; number < count; ++number) {
            producer
                .send({.topic = topic, .partition = partition, .value = std::to_string(number)},
                      [](const Result<client::Delivery>& delivery) { VITRINE_CHECK(delivery.has_value()); })
                .value();
        }
    }
    VITRINE_CHECK(eventually([&] { return producer.bufferedBytes() == 0; }));
}

std::vector<std::vector<std::string>> ClientRig::readAll(const std::string& topic) {
    std::vector<std::vector<std::string>> values(view().topic(topic)->partitions.size());
    client::Partitions partitions;
    std::map<TopicPartition, Timestamp> latest;
    for (int32_t index = 0; index < std::ssize(values); ++index) {
        partitions.insert({topic, index});
        latest[{topic, index}] = client::latestOffset;
    }
    client::Admin admin(process_, clientConfig());
    const auto ends = resultOf<client::Offsets>([&](auto done) { admin.listOffsets(latest, done); }).value();
    EagerReader reader(process_, {.client = clientConfig(), .offsetReset = client::OffsetReset::Earliest});
    reader.consumer.assign(partitions);
    VITRINE_CHECK(eventually([&] { return reader.consumer.positions() == ends; }));
    for (const client::ConsumerRecord& record : reader.records) {
        values[record.partition.partition].push_back(record.value.value_or("null"));
    }
    return values;
}

NodeId ClientRig::leaderOf(const TopicPartition& partition) {
    return view().topic(partition.topic)->partitions.at(partition.partition).leader;
}

cluster::GroupView ClientRig::group(std::string_view id) {
    const cluster::ClusterView& current = view();
    return current.group(id) != nullptr ? *current.group(id) : cluster::GroupView{};
}

EagerReader::EagerReader(Env& env, client::ConsumerConfig config)
    : consumer(env, std::move(config),
               {.onRecords = [this] { std::ranges::move(consumer.poll(), std::back_inserter(records)); },
                .onError = [this](const Error& error) { errors.push_back(error); }}) {}

} // namespace vitrine::test
