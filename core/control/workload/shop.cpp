#include "core/control/workload/shop.h"

#include "core/kafka/client/consumer.h"
#include "core/kafka/client/producer.h"
#include "core/spec/shop_plan.h"

#include <fmt/format.h>

namespace vitrine::workload {
namespace {

constexpr int64_t ticksPerSecond = 5;
constexpr int64_t ticksPerWave = 60 * ticksPerSecond;
/// On top of its usual pace, a consumer reads each second this part of its backlog. So every lag is
/// bounded, and a rewind of any depth drains in under about a minute.
constexpr int64_t backlogDivisor = 20;
/// Paces are counted in thousandths of a record.
constexpr int64_t wholeRecord = 1000;

client::ClientConfig shopClientConfig(const std::vector<Endpoint>& bootstrap, std::string_view clientId) {
    return {.bootstrap = bootstrap,
            .clientId = std::string(clientId),
            .requestTimeout = 3s,
            .metadataMaxAge = 30s,
            .allowAutoCreateTopics = false};
}

/// A triangle from 100 up to 150, down to 50 and back.
int64_t businessPercent(int64_t tick) {
    const int64_t phase = (tick + (ticksPerWave / 4)) % ticksPerWave;
    return 50 + (200 * std::min(phase, ticksPerWave - phase) / ticksPerWave);
}

} // namespace

/// Turns a pace into whole records for each tick, and carries the fractions over.
class Shop::Pace {
public:
    int64_t recordsThisTick(int64_t thousandthsPerSecond) {
        const int64_t due = carry_ + (thousandthsPerSecond / ticksPerSecond);
        carry_ = due % wholeRecord;
        return due / wholeRecord;
    }

private:
    int64_t carry_ = 0;
};

class Shop::Writer {
public:
    Writer(Env& env, const std::vector<Endpoint>& bootstrap, const Department& department)
        : department_(department), random_(env.random(department.clientId)),
          producer_(env, {.client = shopClientConfig(bootstrap, department.clientId),
                          .compression = department.compression,
                          .bufferBytes = size_t{1024} * 1024}) {}

    void tick(int64_t percent) {
        for (int64_t left = pace_.recordsThisTick(wholeRecord * department_.recordsPerSecond * percent / 100);
             left > 0; --left) {
            const std::string customer = fmt::format("usr_{}", random_.between(100, 999));
            // With a full buffer, after a long outage, the shop turns customers away.
            if (!producer_.send({.topic = std::string(department_.topic),
                                 .key = customer,
                                 .value = department_.describe(random_, customer)})) {
                return;
            }
        }
    }

private:
    const Department& department_;
    Random random_;
    client::Producer producer_;
    Pace pace_;
};

class Shop::Reader {
public:
    Reader(Env& env, const std::vector<Endpoint>& bootstrap, const Team& team, const std::string& name)
        : pacePerPartition_(wholeRecord * team.recordsPerSecond() /
                            (shopPartitions * std::ssize(team.topics))),
          consumer_(env, {.client = shopClientConfig(bootstrap, name),
                          .groupId = std::string(team.group),
                          .instanceId = name,
                          .assignor = team.assignor,
                          .offsetReset = client::OffsetReset::Earliest,
                          .sessionTimeout = 10s,
                          .heartbeatInterval = 1s,
                          .rebalanceTimeout = 10s,
                          .autoCommitInterval = 1s,
                          .partitionFetchBytes = 32 * 1024}) {
        std::set<std::string> topics;
        for (const std::string_view topic : team.topics) {
            topics.emplace(topic);
        }
        consumer_.subscribe(std::move(topics));
    }

    void tick() {
        const int64_t pace = (pacePerPartition_ * std::ssize(consumer_.assignment())) +
                             (wholeRecord * consumer_.lag() / backlogDivisor);
        consumer_.poll(static_cast<size_t>(pace_.recordsThisTick(pace)));
    }

private:
    int64_t pacePerPartition_;
    client::Consumer consumer_;
    Pace pace_;
};

Shop::Shop(Env& env, const std::vector<Endpoint>& bootstrap) : timer_(env) {
    for (const Department& department : shopDepartments()) {
        writers_.push_back(std::make_unique<Writer>(env, bootstrap, department));
    }
    for (const Team& team : shopTeams()) {
        for (const std::string& name : team.memberNames()) {
            readers_.push_back(std::make_unique<Reader>(env, bootstrap, team, name));
        }
    }
    tick();
}

Shop::~Shop() = default;

void Shop::tick() {
    for (const auto& writer : writers_) {
        writer->tick(businessPercent(ticks_));
    }
    for (const auto& reader : readers_) {
        reader->tick();
    }
    ++ticks_;
    timer_.start(Duration(1s) / ticksPerSecond, [this] { tick(); });
}

} // namespace vitrine::workload
