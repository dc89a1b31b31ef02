#include "core/worlds/campaign/plan.h"

#include <fmt/format.h>

// Each draw is a statement of its own or stands in braces, since compilers differ in the order of arguments.

namespace vitrine::campaign {
namespace {

using workload::AppKind;

class Planner {
public:
    explicit Planner(Random random) : random_(random) {}

    Plan draw() {
        const Random additions = random_.fork("additions");
        plan_.reckless = random_.chance(0.1);
        drawCluster();
        drawLimits();
        drawWeather();
        addTopic("events", {{"retention.ms", "-1"}});
        addProducer("steady", "events", true);
        addProducer("other", "events", false);
        addReaders("events");
        if (random_.chance(0.5)) {
            addTopic("state", {{"cleanup.policy", "compact"},
                               {"min.cleanable.dirty.ratio", pick({"0.01", "0.3"})},
                               {"delete.retention.ms", plan_.reckless ? "2000" : "86400000"}});
            addProducer("updater", "state", false);
        }
        if (random_.chance(0.3)) {
            addTopic("brief", {{"retention.ms", pick({"3000", "-1"})}, {"retention.bytes", "3000"}});
            addProducer("chatter", "brief", false);
        }
        if (!plan_.reckless && random_.chance(0.5)) {
            addProcessors();
        }
        if (random_.chance(0.5)) {
            addCareless();
        }
        random_ = additions;
        drawAdditions();
        return plan_;
    }

private:
    std::string pick(std::initializer_list<const char*> choices) { return oneOf(random_, choices); }
    std::string between(int64_t low, int64_t high) { return std::to_string(random_.between(low, high)); }

    void drawCluster() {
        cluster::ClusterSpec& spec = plan_.spec;
        spec.brokers = oneOf(random_, {1, 2, 3, 3, 3, 3, 3, 3, 4, 5});
        spec.controllers = oneOf(random_, {1, 3, 3, 3, 3, 3, 5});
        spec.combined = spec.controllers <= spec.brokers && random_.chance(0.4);
        spec.timing = random_.chance(0.6) ? Timing::Fast : Timing::Kafka;
        if (random_.chance(0.2)) {
            spec.racks = {"a", "b"};
        }
        const int32_t minIsr = spec.brokers == 1 || random_.chance(0.15) ? 1 : 2;
        spec.settings["min.insync.replicas"] = spec.settings["transaction.state.log.min.isr"] =
            std::to_string(minIsr);
        plan_.mayLoseData = plan_.reckless ? spec.brokers : minIsr - 1;
        if (plan_.reckless && random_.chance(0.6)) {
            spec.settings["unclean.leader.election.enable"] = "true";
        }
    }

    /// Small enough that a minute rolls, snapshots, compacts and evicts.
    void drawLimits() {
        Settings& settings = plan_.spec.settings;
        settings.insert({{"offsets.topic.num.partitions", between(1, 2)},
                         {"transaction.state.log.num.partitions", between(1, 2)},
                         {"offsets.topic.segment.bytes", between(4000, 20'000)},
                         {"transaction.state.log.segment.bytes", between(2000, 20'000)},
                         {"log.cleaner.backoff.ms", between(500, 5000)},
                         {"log.retention.check.interval.ms", between(500, 5000)},
                         {"log.index.interval.bytes", pick({"0", "200", "4096"})},
                         {"group.consumer.min.session.timeout.ms", "6000"},
                         {"group.consumer.min.heartbeat.interval.ms", "500"},
                         {"group.consumer.session.timeout.ms", between(6000, 15'000)},
                         {"group.consumer.heartbeat.interval.ms", between(500, 2000)}});
        const Settings sometimes{{"metadata.log.max.record.bytes.between.snapshots", between(300, 3000)},
                                 {"metadata.max.retention.bytes", "1"},
                                 {"max.incremental.fetch.session.cache.slots", between(0, 2)},
                                 {"replica.fetch.max.bytes", between(1, 1000)},
                                 {"replica.lag.time.max.ms", between(1500, 8000)},
                                 {"replica.high.watermark.checkpoint.interval.ms", between(100, 2000)},
                                 {"leader.imbalance.check.interval.seconds", between(1, 10)}};
        for (const auto& setting : sometimes) {
            if (random_.chance(0.5)) {
                settings.insert(setting);
            }
        }
    }

    void drawWeather() {
        plan_.weather = {.split = oneOf(random_, {0.0, 0.02, 0.2}),
                         .stall = oneOf(random_, {0.0, 0.0005, 0.003}),
                         .longestStall = oneOf<Duration>(random_, {300ms, 3s, 10s}),
                         .reset = oneOf(random_, {0.0, 0.001, 0.01}),
                         .slowSync = oneOf(random_, {0.0, 0.02, 0.2})};
        plan_.clocksWander = random_.chance(0.5);
        plan_.disksRot = !plan_.reckless && random_.chance(0.4);
    }

    void addTopic(const std::string& name, Settings configs = {}) {
        configs["internal.segment.bytes"] = between(2000, 10'000);
        if (random_.chance(0.2)) {
            configs["segment.ms"] = between(1000, 10'000);
        }
        if (random_.chance(0.1)) {
            configs["flush.ms"] = between(1, 1000);
        }
        plan_.topics.push_back({.name = name,
                                .partitions = static_cast<int32_t>(random_.between(1, 3)),
                                .configs = std::move(configs)});
    }

    Settings writerSettings() {
        return {
            {"request.timeout.ms", pick({"1000", "3000", "10000"})},
            {"delivery.timeout.ms", pick({"4000", "30000", "120000"})},
            {"linger.ms", pick({"0", "5", "300"})},
            {"batch.size", pick({"100", "1000"})},
            {"max.in.flight.requests.per.connection", between(1, 5)},
            {"compression.type", pick({"none", "none", "none", "none", "gzip", "snappy", "lz4", "zstd"})}};
    }

    void makeTransactional(Settings& settings, const std::string& id) {
        settings.insert({{"transactional.id", id},
                         {"transaction.timeout.ms", between(3000, 20'000)},
                         {"abort.percent", pick({"0", "20"})}});
    }

    void addProducer(const std::string& name, const std::string& topic, bool isPlain) {
        Settings settings = writerSettings();
        settings.insert({{"topic", topic},
                         {"records.per.second", between(2, 6)},
                         {"keys", topic == "state" ? between(3, 40) : pick({"0", "10"})},
                         {"tombstone.percent", topic == "state" ? "15" : "0"},
                         {"poison.percent", "2"}});
        const int64_t kind = isPlain ? 0 : random_.between(0, 9);
        if (kind >= 6 && !plan_.reckless) {
            makeTransactional(settings, name);
            settings["transaction.records"] = between(1, 6);
        } else if (kind >= 2 && kind <= 4) {
            settings.insert({{"enable.idempotence", "false"},
                             {"acks", pick({"0", "1", "1", "all"})},
                             {"retries", pick({"0", "3", "1000"})}});
        }
        const auto acks = settings.find("acks");
        if (!plan_.reckless && (acks == settings.end() || acks->second == "all")) {
            plan_.durable.insert(name);
        }
        // A replica that is rebuilt from a trimmed log does not know the batches that are gone.
        if (!plan_.reckless && acks == settings.end() && topic == "events") {
            plan_.exact.insert(name);
        }
        plan_.apps.push_back({name, AppKind::Producer, std::move(settings)});
    }

    Settings groupSettings(const std::string& group, const std::string& topic) {
        return {{"topic", topic},
                {"group.id", group},
                {"group.protocol", pick({"classic", "classic", "consumer"})},
                {"partition.assignment.strategy", pick({"range", "roundrobin", "cooperative-sticky"})},
                {"group.remote.assignor", pick({"uniform", "range"})},
                {"request.timeout.ms", pick({"3000", "10000"})},
                {"session.timeout.ms", between(6000, 10'000)},
                {"heartbeat.interval.ms", between(500, 2000)},
                {"max.poll.interval.ms", between(2000, 8000)},
                {"max.poll.records", between(5, 50)},
                {"processing.ms", pick({"0", "0", "10"})},
                {"dead.letter.topic", "results"}};
    }

    void addMembers(const std::string& group, AppKind kind, const Settings& common, int64_t count) {
        const bool areStatic = random_.chance(0.3);
        for (int64_t index = 1; index <= count; ++index) {
            const std::string name = fmt::format("{}-{}", group, index);
            Settings settings = common;
            if (areStatic) {
                settings["group.instance.id"] = name;
            }
            if (kind == AppKind::Processor) {
                makeTransactional(settings, name);
            }
            plan_.apps.push_back({name, kind, std::move(settings)});
        }
    }

    void addReaders(const std::string& topic) {
        addTopic("results");
        Settings settings = groupSettings("readers", topic);
        settings.insert(
            {{"commit", pick({"before", "after", "auto", "auto"})},
             {"auto.commit.interval.ms", between(500, 3000)},
             {"isolation.level", pick({"read_committed", "read_committed", "read_uncommitted"})}});
        if (!plan_.reckless && settings["commit"] != "before") {
            plan_.atLeastOnce["readers"] = topic;
        }
        addMembers("readers", AppKind::Consumer, settings, random_.between(1, 3));
    }

    void addProcessors() {
        Settings settings = groupSettings("copiers", "events");
        settings.merge(writerSettings());
        settings.insert({{"output.topic", "results"}, {"isolation.level", "read_committed"}});
        addMembers("copiers", AppKind::Processor, settings, 2);
        plan_.atLeastOnce["copiers"] = "events";
        plan_.exactlyOnce.insert("copiers");
        plan_.durable.insert({"copiers-1", "copiers-2"});
        plan_.exact.insert({"copiers-1", "copiers-2"});
    }

    /// So that the trace has losses, duplicates and skips to find.
    void addCareless() {
        addTopic("loose", {{"retention.bytes", "1000"}});
        Settings writer = writerSettings();
        writer.insert({{"topic", "loose"},
                       {"records.per.second", between(4, 12)},
                       {"value.bytes", "300"},
                       {"enable.idempotence", "false"},
                       {"acks", pick({"1", "1", "1", "all"})}});
        plan_.apps.push_back({"careless", AppKind::Producer, std::move(writer)});
        Settings reader = groupSettings("laggards", "loose");
        reader.insert({{"auto.offset.reset", pick({"earliest", "latest"})},
                       {"auto.commit.interval.ms", between(500, 3000)}});
        addMembers("laggards", AppKind::Consumer, reader, 1);
    }

    /// They have a stream of their own, and a third of the plans have none of them.
    void drawAdditions() {
        if (random_.chance(0.35)) {
            addQueue();
        }
        if (random_.chance(0.2)) {
            readFromFollowers();
        }
        if (random_.chance(0.2)) {
            migrateGroups();
        }
        plan_.throttles = random_.chance(0.2);
    }

    void addQueue() {
        Plan::Queue queue{.group = "workers",
                          .topic = "events",
                          .lock = random_.between(1000, 6000) * 1ms,
                          .deliveryLimit = random_.between(2, 5),
                          .readsCommitted = random_.chance(0.6)};
        queue.settings = {
            {"share.auto.offset.reset", "earliest"},
            {"share.record.lock.duration.ms", std::to_string(toMilliseconds(queue.lock))},
            {"share.delivery.count.limit", std::to_string(queue.deliveryLimit)},
            {"share.isolation.level", queue.readsCommitted ? "read_committed" : "read_uncommitted"}};
        if (random_.chance(0.3)) {
            addTopic("dlq.workers", {{"errors.deadletterqueue.group.enable", "true"}});
            queue.settings["errors.deadletterqueue.topic.name"] = "dlq.workers";
        }
        Settings& settings = plan_.spec.settings;
        settings.insert({{"share.coordinator.state.topic.num.partitions", between(1, 2)},
                         {"share.coordinator.state.topic.min.isr", settings.at("min.insync.replicas")},
                         {"share.coordinator.state.topic.segment.bytes", between(4000, 20'000)},
                         {"share.coordinator.state.topic.prune.interval.ms", between(2000, 20'000)},
                         {"share.coordinator.snapshot.update.records.per.snapshot", between(0, 30)},
                         {"group.share.partition.max.record.locks", pick({"100", "2000"})},
                         {"group.share.min.record.lock.duration.ms", "1000"},
                         {"group.share.min.session.timeout.ms", "6000"},
                         {"group.share.session.timeout.ms", between(6000, 15'000)},
                         {"group.share.min.heartbeat.interval.ms", "500"},
                         {"group.share.heartbeat.interval.ms", between(500, 2000)}});
        for (int64_t index = random_.between(2, 3); index > 0; --index) {
            addWorker(fmt::format("workers-{}", index), queue);
        }
        plan_.queue = std::move(queue);
    }

    void addWorker(const std::string& name, const Plan::Queue& queue) {
        Settings settings{{"topic", queue.topic},
                          {"group.id", queue.group},
                          {"request.timeout.ms", pick({"3000", "10000"})},
                          {"share.acquire.mode", pick({"batch_optimized", "record_limit"})},
                          {"max.poll.records", pick({"1", "5", "50"})},
                          {"max.poll.interval.ms", between(2000, 8000)},
                          {"processing.ms", pick({"0", "10", "60"})},
                          {"commit", pick({"after", "auto"})},
                          {"on.poison", pick({"release", "reject"})}};
        if (random_.chance(0.3)) {
            settings["renew.interval.ms"] = std::to_string(toMilliseconds(queue.lock) / 2);
        }
        plan_.apps.push_back({name, AppKind::ShareConsumer, std::move(settings)});
    }

    void readFromFollowers() {
        plan_.spec.racks = {"a", "b"};
        plan_.spec.settings["replica.selector.class"] =
            "org.apache.kafka.common.replica.RackAwareReplicaSelector";
        for (workload::AppSpec& app : plan_.apps) {
            if (app.kind == AppKind::Consumer || app.kind == AppKind::Processor) {
                app.settings["client.rack"] = pick({"a", "b"});
            }
        }
    }

    void migrateGroups() {
        for (workload::AppSpec& app : plan_.apps) {
            if (app.group() != "readers" && app.group() != "copiers") {
                continue;
            }
            plan_.migrating.insert(app.group());
            // Such a member's assignment may carry user data, and Kafka converts no group that has any.
            if (app.settings.contains("group.instance.id") &&
                app.setting("partition.assignment.strategy") == "cooperative-sticky") {
                app.settings["partition.assignment.strategy"] = "range";
            }
        }
    }

    Random random_;
    Plan plan_;
};

} // namespace

Plan Plan::draw(Random random) {
    return Planner(random).draw();
}

std::string Plan::describe() const {
    std::vector<std::string> names;
    std::ranges::transform(apps, std::back_inserter(names), &workload::AppSpec::name);
    std::string traits = reckless ? ", reckless" : (disksRot ? ", bit rot" : "");
    traits += spec.settings.contains("replica.selector.class") ? ", reads from followers" : "";
    traits += migrating.empty() ? "" : ", migrating groups";
    traits += throttles ? ", throttles" : "";
    return fmt::format("{} brokers, {} controllers{}, {} timing, min.insync.replicas {}{}; {}", spec.brokers,
                       spec.controllers, spec.combined ? " combined" : "",
                       spec.timing == Timing::Fast ? "fast" : "kafka",
                       spec.settings.at("min.insync.replicas"), traits, fmt::join(names, ", "));
}

} // namespace vitrine::campaign
