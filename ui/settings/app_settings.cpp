// The settings of the built-in applications.

#include "core/control/workload/app_config.h"
#include "ui/model/format.h"
#include "ui/settings/setting.h"
#include "ui/settings/setting_help.h"

namespace vitrine::ui {
namespace {

/// Numbers, and for a setting with choices, the place of the default among them. The others have none.
std::map<std::string_view, int64_t> appDefaults() {
    const workload::AppConfig app;
    const client::ProducerConfig& producer = app.producer;
    const client::ConsumerConfig& consumer = app.consumer;
    const auto count = [](size_t value) { return static_cast<int64_t>(std::min<size_t>(value, INT32_MAX)); };
    return {{"request.timeout.ms", toMilliseconds(producer.client.requestTimeout)},
            {"retry.backoff.ms", toMilliseconds(producer.client.retryBackoff)},
            {"records.per.second", app.recordsPerSecond},
            {"keys", app.keys},
            {"value.bytes", count(app.valueBytes)},
            {"poison.percent", app.poisonPercent},
            {"tombstone.percent", app.tombstonePercent},
            {"transaction.records", app.transactionRecords},
            {"acks", raw(producer.acks) + 1},
            {"enable.idempotence", producer.idempotence ? 0 : 1},
            {"retries", count(producer.retries)},
            {"max.in.flight.requests.per.connection", count(producer.maxInFlight)},
            {"linger.ms", toMilliseconds(producer.linger)},
            {"batch.size", count(producer.batchBytes)},
            {"compression.type", raw(producer.compression)},
            {"delivery.timeout.ms", toMilliseconds(producer.deliveryTimeout)},
            {"transaction.timeout.ms", toMilliseconds(app.transactions.timeout)},
            {"abort.percent", app.abortPercent},
            {"group.protocol", raw(consumer.groupProtocol)},
            {"partition.assignment.strategy", raw(consumer.assignor)},
            {"auto.offset.reset", raw(consumer.offsetReset)},
            {"isolation.level", raw(consumer.isolation)},
            {"share.acknowledgement.mode", raw(app.share.acknowledgementMode)},
            {"share.acquire.mode", raw(app.share.acquireMode)},
            {"on.poison", raw(app.onPoison)},
            {"commit", raw(app.commit)},
            {"auto.commit.interval.ms", toMilliseconds(consumer.autoCommitInterval.value_or(Duration()))},
            {"session.timeout.ms", toMilliseconds(consumer.sessionTimeout)},
            {"heartbeat.interval.ms", toMilliseconds(consumer.heartbeatInterval)},
            {"max.poll.interval.ms", toMilliseconds(consumer.rebalanceTimeout)},
            {"max.poll.records", count(app.maxPollRecords)},
            {"processing.ms", toMilliseconds(app.processingTime)}};
}

} // namespace

std::vector<Setting> SettingLists::ofApp(const workload::AppSpec& app) {
    const auto defaults = appDefaults();
    std::vector<Setting> settings;
    for (const auto& [name, values] : workload::appSettings(app.kind)) {
        if (name == "topic") {
            continue;
        }
        Setting& setting = settings.emplace_back(
            Setting{.name = std::string(name),
                    .source = tr("default"),
                    .help = helpOnAppSetting(name, app.kind == workload::AppKind::ShareConsumer)});
        if (values.contains('|')) {
            setting.choices = Format::text(values).split('|');
        }
        if (const auto known = defaults.find(name); known != defaults.end()) {
            setting.inherited = setting.byDefault =
                values.contains('|') ? setting.choices.at(known->second) : QString::number(known->second);
        }
        if (app.settings.contains(name)) {
            setting.own = app.setting(name);
        }
    }
    // Those that all kinds have matter least, and a processor cannot start without its output.
    std::ranges::stable_sort(settings, {}, [&](const Setting& setting) {
        return setting.name == "output.topic" && app.kind == workload::AppKind::Processor   ? 0
               : setting.name == "request.timeout.ms" || setting.name == "retry.backoff.ms" ? 2
                                                                                            : 1;
    });
    return settings;
}

} // namespace vitrine::ui
