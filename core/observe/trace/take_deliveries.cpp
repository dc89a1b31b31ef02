// The notes of what share groups got, and what they made of it. They lead to no verdict: a share group gets
// a record again whenever a member does not finish it, and cannot pass one by a commit.

#include "core/events/client_notes.h"
#include "core/observe/trace/parts.h"

namespace vitrine::trace {
namespace {

constexpr size_t maxQueues = 256;

/// What goes by that name from now on starts anew, so the deliveries so far are of a former life.
void endQueueLife(History& history, Name group) {
    for (Span& span : history.deliveries) {
        if (span.group == group) {
            span.livesAgo = static_cast<uint8_t>(std::min(span.livesAgo + 1, UINT8_MAX));
        }
    }
    history.queues.erase(group);
}

Queue& queueOf(Store& store, History& history, Name group) {
    keepAtMost(
        history.queues, maxQueues, [](const Queue& queue) { return queue.last; },
        [&](const auto& entry) {
            history.forgottenUntil = std::max(history.forgottenUntil, entry.second.last);
        });
    Queue& queue = history.queues[group];
    queue.last = store.now;
    return queue;
}

void takeLoad(Store& store, History& history, Name group, const notes::Delivery& load) {
    if (const auto known = history.queues.find(group);
        known != history.queues.end() &&
        known->second.stateEpoch.value_or(load.stateEpoch) < load.stateEpoch) {
        endQueueLife(history, group);
    }
    Queue& queue = queueOf(store, history, group);
    if (!queue.stateEpoch) {
        queue.stateEpoch = load.stateEpoch;
        queue.startedAt = queue.end == Offset{0} ? load.from : Offset{0};
    }
}

void countAcquired(Store& store, History& history, const std::string& group, const Span& span) {
    using cluster::ReadCounts;
    Queue& queue = queueOf(store, history, span.group);
    const Interval fresh = span.deliveryCount > 1 ? Interval{} : span.range.within({queue.end, noEnd});
    queue.end = std::max(queue.end, span.range.to);
    history.lineage.walk(span.epoch, fresh, [&](const Lineage::Epoch& epoch, Interval part) {
        countDelivery(store, history, span, epoch.epoch, part);
    });
    store.tallies.add(group, &ReadCounts::fetched, span.count);
    store.tallies.add(group, &ReadCounts::redelivered, span.count - fresh.size());
    if (span.client != cluster::noClient) {
        store.tallies.meterFetched(span.client, span.last, span.count);
        store.tallies.add(span.client, &ReadCounts::fetched, span.count);
        store.tallies.add(span.client, &ReadCounts::redelivered, span.count - fresh.size());
    }
}

} // namespace

void Trace::Parts::take(NodeId node, const notes::Delivery& delivery) {
    using How = notes::Delivery::Kind;
    const auto key = store.keyOf(delivery.partition);
    if (!key) {
        return;
    }
    History& history = store.historyOf(*key);
    history.lastUsed = store.now;
    const std::string group = notes::shortened(delivery.group);
    if (delivery.kind == How::Loaded) {
        takeLoad(store, history, store.names.of(group), delivery);
        return;
    }
    Span span{.range = {delivery.from, delivery.to},
              .count = delivery.to - delivery.from,
              .first = delivery.time,
              .last = delivery.time,
              .epoch = delivery.epoch,
              .node = node,
              .group = store.names.of(group),
              .member = store.names.of(notes::shortened(delivery.member)),
              .deliveryCount = delivery.deliveryCount,
              .kind = Kind::Fetched,
              .delivery = delivery.kind,
              .isDeadLetter = (delivery.kind == How::Rejected || delivery.kind == How::Exhausted) &&
                              store.hasDeadLetterTopic(delivery.group)};
    if (delivery.connection) {
        identify(span, *delivery.connection);
    }
    store.makeRoomIn(history, history.deliveries);
    store.insert(history.deliveries, span);
    if (delivery.kind == How::Acquired) {
        countAcquired(store, history, group, span);
    }
}

void forgetQueue(Store& store, const SharePartitionReport& deleted) {
    if (History* history = store.find({deleted.topicId, deleted.partition.partition})) {
        endQueueLife(*history, store.names.find(notes::shortened(deleted.group)));
    }
}

} // namespace vitrine::trace
