#include "tests/sim/drill_rig.h"

#include "core/base/check.h"
#include "core/control/drill/ids.h"

#include <algorithm>

namespace vitrine::test {

Result<> SimInstances::start(int instance) {
    constexpr int32_t firstHost = 2 * sim::Process::firstClientHost;
    workload::AppSpec spec = program_(instance, ++starts_);
    // The simulator's clients have no process ids, so only their client ids tell two lives apart.
    spec.name += "-" + std::to_string(starts_);
    auto config = workload::AppConfig::parse(spec, cluster_.spec().bootstrap());
    if (!config) {
        return std::unexpected(config.error());
    }
    Life& life = lives_[instance];
    VITRINE_CHECK(life.app == nullptr);
    life = {std::move(*config), std::make_unique<sim::Process>(cluster_.world, NodeId{firstHost + starts_})};
    const auto onEnded = [&life](const std::optional<Error>& error) {
        life.process->post([&life, error] {
            life.app.reset();
            life.status = error ? 1 : 0;
            life.output = error ? error->text() : "";
        });
    };
    workload::App::Context context{*life.process, life.config, ledger_,           tagger_,
                                   starts_,       onEnded,     [](const auto&) {}};
    life.app = workload::startApp(std::move(context));
    return {};
}

void SimInstances::signal(int instance, Signal signal) {
    Life& life = lives_.at(instance);
    if (life.app && signal == Signal::Terminate) {
        life.process->run([&life] { life.app ? life.app->stop() : void(); });
    } else if (life.app) {
        life.process->setFrozen(signal == Signal::Freeze);
    }
}

void SimInstances::kill(int instance) {
    constexpr int killed = 137;
    Life& life = lives_.at(instance);
    life.app.reset();
    life.process.reset();
    life.status = life.status.value_or(killed);
}

std::string SimInstances::output(int instance) {
    return lives_.contains(instance) ? lives_.at(instance).output : "";
}

bool SimInstances::isAnyRunning() const {
    return std::ranges::any_of(lives_, [](const auto& entry) { return entry.second.app != nullptr; });
}

DrillRig::DrillRig(drill::Terms terms, SimInstances::Program program, int32_t brokers)
    : terms_(std::move(terms)), cluster_({.brokers = brokers,
                                          .controllers = 1,
                                          .settings = {{"offsets.topic.num.partitions", "1"},
                                                       {"share.coordinator.state.topic.num.partitions", "1"},
                                                       {"transaction.state.log.num.partitions", "1"}}},
                                         terms_.seed),
      instances_(cluster_, std::move(program)), config_{.bootstrap = cluster_.spec().bootstrap(),
                                                        .clientId = std::string(protocol::operatorClientId),
                                                        .allowAutoCreateTopics = false},
      admin_(host_, config_), producer_(host_, {.client = config_, .linger = 0s}),
      reader_(host_, {.client = config_,
                      .offsetReset = client::OffsetReset::Earliest,
                      .fetchMaxWait = 100ms,
                      .isolation = client::Isolation::ReadCommitted}) {
    view_ = cluster_.freshView();
    cluster_.watch(*this);
}

drill::Verdict DrillRig::run() {
    VITRINE_CHECK(drill::whyInvalid(terms_).text.empty());
    drill::Verdict verdict = drill::run(terms_, *this);
    if (instances_.isAnyRunning() || shown_ != verdict) {
        throw std::runtime_error("The drill has not cleared up, or has not shown how it ended.");
    }
    return verdict;
}

void DrillRig::onView(std::shared_ptr<const cluster::ClusterView> view) {
    view_ = std::move(view);
    hasNewView_ = true;
}

void DrillRig::wait(Duration most) {
    if (elapsed() > 1h) {
        throw std::runtime_error("The drill does not end.");
    }
    cluster_.world.runUntil([this] { return std::exchange(hasNewView_, false) || !reader_.records.empty(); },
                            most);
}

Result<doctor::Answer> DrillRig::ask(const doctor::Query& query) {
    Result<doctor::Answer> result;
    cluster_.ask(query, [&](const doctor::Answer& answer) {
        result = answer.error ? std::unexpected(*answer.error) : Result<doctor::Answer>(answer);
    });
    return result;
}

std::vector<drill::Place> DrillRig::feed(const record_files::Records& records) {
    std::vector<drill::Place> places(records.size());
    size_t written = 0;
    for (size_t index = 0; const record_files::Record& record : records) {
        client::ProducerRecord outgoing{
            .topic = record.topic, .partition = record.partition, .key = record.key, .value = record.value};
        for (const auto& [key, value] : record.headers) {
            outgoing.headers.push_back({key, value});
        }
        const auto onAnswer = [&, place = &places[index++]](const Result<client::Delivery>& delivery) {
            *place = {delivery.value().partition, delivery.value().offset};
            ++written;
        };
        producer_.send(std::move(outgoing), onAnswer).value();
    }
    cluster_.await([&] { return written == records.size(); });
    return places;
}

client::Partitions DrillRig::outputPartitions() const {
    client::Partitions partitions;
    for (const std::string& topic : terms_.outputs) {
        for (const cluster::PartitionView& partition : view_->topic(topic)->partitions) {
            partitions.insert({topic, partition.index});
        }
    }
    return partitions;
}

std::vector<drill::Output> DrillRig::takeOutputs() {
    if (reader_.consumer.assignment().empty()) {
        reader_.consumer.assign(outputPartitions());
    }
    std::vector<drill::Output> outputs;
    for (const client::ConsumerRecord& record : std::exchange(reader_.records, {})) {
        const auto id = drill::idIn({.key = record.key, .value = record.value}, terms_.outputId, {});
        outputs.push_back({{record.partition, record.offset}, id, id ? "" : record.value.value_or("")});
        ++arrivals_[id.value_or("")];
    }
    return outputs;
}

void DrillRig::catchUp() {
    std::map<TopicPartition, Timestamp> times;
    for (const TopicPartition& partition : outputPartitions()) {
        times[partition] = client::latestOffset;
    }
    std::optional<client::Offsets> ends;
    admin_.listOffsets(
        times, [&](const Result<client::Offsets>& listed) { ends = listed.value(); },
        client::Isolation::ReadCommitted);
    cluster_.await([&] {
        const client::Offsets positions = reader_.consumer.positions();
        return ends && std::ranges::all_of(*ends, [&](const auto& end) {
                   return positions.contains(end.first) && positions.at(end.first) >= end.second;
               });
    });
}

} // namespace vitrine::test
