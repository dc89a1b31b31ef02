#include "core/observe/doctor/queues.h"

#include "core/observe/view/health.h"

namespace vitrine::doctor {

namespace {

constexpr size_t maxRecurrencesKept = 8;
/// How long members need to find their brokers again after a fault.
constexpr Timestamp regroupingMs = 10'000;

} // namespace

WindowPast* Queues::windowIn(int32_t stateEpoch, std::string_view group, const TopicPartition& partition) {
    WindowPast& window =
        windows_.touch({digestOf(group), digestOf(partition.topic), partition.partition}, now_);
    if (stateEpoch > window.stateEpoch) {
        window = {.stateEpoch = stateEpoch, .last = now_};
    }
    return stateEpoch == window.stateEpoch ? &window : nullptr;
}

void Queues::add(Recurring& recurring, NodeId node, const notes::Delivery& delivery, int64_t limit) const {
    recurring.first = recurring.records == 0 ? delivery.time : std::min(recurring.first, delivery.time);
    recurring.last = std::max(recurring.last, delivery.time);
    recurring.records += delivery.to - delivery.from;
    recurring.limit = limit;
    const cluster::RecordRange range{delivery.partition, delivery.from, delivery.to};
    if (recurring.ranges.size() < maxRecurrencesKept && std::ranges::count(recurring.ranges, range) == 0) {
        recurring.ranges.push_back(range);
    }
    const cluster::ClientKey client =
        delivery.connection ? clients_.clientOf(node, *delivery.connection) : cluster::noClient;
    if (client != cluster::noClient) {
        std::erase(recurring.clients, client);
        recurring.clients.insert(recurring.clients.begin(), client);
        recurring.clients.resize(std::min(recurring.clients.size(), maxRecurrencesKept));
    }
}

void Queues::take(NodeId node, const notes::Delivery& delivery) {
    using enum notes::Delivery::Kind;
    const auto queue = [&]() -> QueuePast& {
        return queues_.touch({digestOf(delivery.group), digestOf(delivery.partition.topic)}, delivery.time);
    };
    if (delivery.kind == Loaded) {
        if (WindowPast* window = windowIn(delivery.stateEpoch, delivery.group, delivery.partition);
            window != nullptr && window->loadedAt == noOffset) {
            window->loadedAt = delivery.from;
            window->loaded = delivery.time;
        }
    } else if (delivery.kind == Expired) {
        QueuePast& past = queue();
        const Timestamp troubledAt = history_.troubledAt();
        if (past.lockMs > 0 && (troubledAt == 0 || delivery.time - troubledAt > past.lockMs + regroupingMs)) {
            add(past.expired, node, delivery, past.lockMs);
        }
    } else if (delivery.kind == Exhausted && !deadLettering_.contains(digestOf(delivery.group))) {
        add(queue().dropped, node, delivery, delivery.deliveryCount);
    }
}

void Queues::onUpdate(const cluster::Update& update) {
    if (const auto* tick = std::get_if<cluster::updates::Tick>(&update)) {
        now_ = tick->time;
    } else if (const auto* reported = std::get_if<cluster::updates::NodeReported>(&update)) {
        take(reported->report);
    }
}

void Queues::take(const NodeReport& report) {
    if (report.metadata && report.metadata->offset >= metadataOffset_) {
        metadataOffset_ = report.metadata->offset;
        deadLettering_.clear();
        for (const auto& [group, settings] : report.metadata->groupConfigs) {
            if (!cluster::deadLetterTopicIn(settings).empty()) {
                deadLettering_.insert(digestOf(group));
            }
        }
    }
    for (const SharePartitionReport& stored : report.shareStates) {
        if (stored.removed) {
            windows_.erase(
                {digestOf(stored.group), digestOf(stored.partition.topic), stored.partition.partition});
        } else if (WindowPast* window = windowIn(stored.stateEpoch, stored.group, stored.partition)) {
            window->wasUnset |= stored.start == noOffset;
        }
    }
    for (const SharePartitionReport& led : report.sharePartitions) {
        if (WindowPast* window = led.removed ? nullptr : windowIn(led.stateEpoch, led.group, led.partition)) {
            queues_.touch({digestOf(led.group), digestOf(led.partition.topic)}, now_).lockMs = led.lockMs;
            const Offset fullAt = led.end - led.start >= led.maxLocks ? led.start : noOffset;
            if (std::exchange(window->fullAt, fullAt) != fullAt) {
                window->fullSince = now_;
            }
        }
    }
}

} // namespace vitrine::doctor
