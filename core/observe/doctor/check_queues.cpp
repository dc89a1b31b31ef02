// What goes wrong in share groups.

#include "core/observe/doctor/diagnosis.h"
#include "core/observe/view/health.h"

namespace vitrine::doctor {

namespace {

/// A busy window is full often, but its start moves on.
constexpr Timestamp longFullMs = 5000;
/// The default of group.share.max.record.lock.duration.ms.
constexpr int64_t longestUsualLockMs = 60'000;

Finding& addRecurring(Diagnosis& diagnosis, std::string code, Severity severity, const GroupView& group,
                      const Recurring& recurring) {
    Finding& finding = diagnosis.add(std::move(code), severity, recurring.first, group);
    finding.last = recurring.last;
    finding.topic = recurring.ranges.front().partition.topic;
    finding.records = recurring.ranges;
    if (const Client* latest =
            recurring.clients.empty() ? nullptr : diagnosis.clients.find(recurring.clients.front())) {
        finding.clients = recurring.clients;
        finding.clientId = latest->clientId;
    }
    return finding;
}

void reportExpiredLocks(Diagnosis& diagnosis, const GroupView& group, const Recurring& expired) {
    // One that acknowledged too late has done the work, so its records were processed twice.
    const bool finishedLate =
        std::ranges::any_of(diagnosis.clients.evidence().refusals, [&](const auto& each) {
            return each.problem.error == ErrorCode::InvalidRecordState && !each.problem.injected &&
                   each.last >= expired.first && std::ranges::count(expired.clients, each.client) > 0;
        });
    Finding& finding = addRecurring(diagnosis, "locks_expired",
                                    finishedLate ? Severity::Error : Severity::Warning, group, expired);
    finding.what = (expired.records == 1 ? phrase("Events", "A lock of %1 ran out in group %2")
                                         : phrase("Events", "%3 locks ran out in group %2, last those of %1"))
                       .with(diagnosis.nameOf(finding), group.id, expired.records);
    finding.why =
        (finishedLate
             ? phrase("Events",
                      "It worked for longer than its lock of %1, so its acknowledgement was refused. "
                      "Such records are delivered, and processed, again.")
             : phrase("Events", "It stayed connected, but acknowledged nothing within its lock of %1. It is "
                                "probably slow or stuck. Such records are delivered again."))
            .with(durationText(expired.limit));
    finding.cure = phrase("Events", "Take fewer records at a time, or renew their locks while working.");
    if (expired.limit < longestUsualLockMs) {
        finding.cure = phrase("Events", "Take fewer records at a time, renew their locks while working, or "
                                        "allow more time with this setting of the group.");
        finding.cureSettings = fmt::format("share.record.lock.duration.ms={}", longestUsualLockMs);
    }
    finding.lesson = "slow-worker";
}

void reportArchived(Diagnosis& diagnosis, const GroupView& group, const Recurring& dropped) {
    Finding& finding = addRecurring(diagnosis, "records_archived", Severity::Error, group, dropped);
    finding.what = (dropped.records == 1 ? phrase("Events", "Group %3 gave up on 1 record of %2")
                                         : phrase("Events", "Group %3 gave up on %1 records of %2"))
                       .with(dropped.records, finding.topic, group.id);
    finding.why =
        phrase("Events", "After %1 deliveries, a record that no member has accepted is archived. The "
                         "group had no dead-letter topic, so nothing else tells of it.")
            .with(dropped.limit);
    finding.cure =
        phrase("Events", "Find out why members fail on such records. To keep track of them, create a "
                         "topic with errors.deadletterqueue.group.enable=true, and name it in this "
                         "setting of the group.");
    finding.cureSettings = fmt::format("{}=dlq.{}", cluster::deadLetterSetting, finding.topic);
    finding.lesson = "poison-in-a-queue";
}

/// Returns whether it is full.
bool checkWindow(Diagnosis& diagnosis, const GroupView& group, const cluster::GroupPartitionView& each) {
    const SharePartitionReport* window = each.window.get();
    const WindowPast* past = diagnosis.queues.window(group.id, each.partition);
    // If much of it is unfinished, the members are merely slower than the window is large.
    if (window == nullptr || past == nullptr || window->runs.empty() || past->fullAt != window->start ||
        window->runs.front().state != DeliveryState::Acquired || each.highWatermark <= window->end ||
        window->completed * 2 < window->end - window->start ||
        diagnosis.view.time - std::max(past->fullSince, diagnosis.history.troubledAt()) < longFullMs) {
        return false;
    }
    const DeliveryRun& held = window->runs.front();
    Finding& finding = diagnosis.add("window_full", Severity::Warning, past->fullSince, group);
    if (const auto holder = std::ranges::find(group.members, held.member, &MemberReport::memberId);
        holder != group.members.end()) {
        finding.clientId = holder->clientId;
    }
    if (const ClientKey key = diagnosis.clients.clientOfMember(group.id, held.member);
        key != cluster::noClient) {
        finding.clients = {key};
    }
    finding.topic = each.partition.topic;
    finding.records = {{each.partition, held.from, held.to}};
    finding.what =
        phrase("Events", "Group %1 waits behind offset %3 of %2").with(group.id, each.partition, held.from);
    finding.why =
        phrase("Events", "%1 has not finished that record, and the window behind it has been full for "
                         "%2, with %3 offsets. Until its start moves, no member gets a new record.")
            .with(diagnosis.nameOf(finding), secondsText(diagnosis.view.time - past->fullSince),
                  window->end - window->start);
    finding.cure = phrase("Events", "Have the member finish or reject a slow record sooner. A larger "
                                    "share.partition.max.record.locks lets the others go on for longer.");
    finding.lesson = "queue-on-a-log";
    return true;
}

bool choosesItsStart(const cluster::ClusterView& view, const std::string& group) {
    const auto settings = view.groupConfigs.find(group);
    return settings != view.groupConfigs.end() && settings->second.contains("share.auto.offset.reset");
}

void checkStart(Diagnosis& diagnosis, const GroupView& group) {
    std::vector<cluster::RecordRange> skipped;
    int64_t count = 0;
    Timestamp since = diagnosis.view.time;
    for (const cluster::GroupPartitionView& each : group.partitions) {
        const WindowPast* past = diagnosis.queues.window(group.id, each.partition);
        const Offset logStart = diagnosis.view.partition(each.partition)->logStart;
        if (past != nullptr && past->wasUnset && past->loadedAt > logStart) {
            skipped.push_back({each.partition, logStart, past->loadedAt});
            count += past->loadedAt - logStart;
            since = std::min(since, past->loaded);
        }
    }
    if (skipped.empty() || choosesItsStart(diagnosis.view, group.id)) {
        return;
    }
    Finding& finding = diagnosis.add("started_at_latest", Severity::Hint, since, group);
    finding.last = since;
    for (cluster::RecordRange& range : skipped) {
        addRecords(finding, std::move(range));
    }
    finding.what = (count == 1 ? phrase("Events", "Group %2 started at the end, and skipped 1 record")
                               : phrase("Events", "Group %2 started at the end, and skipped %1 records"))
                       .with(count, group.id);
    finding.why = phrase("Events", "A share group gets only what is written after its first fetch from a "
                                   "partition. A consumer's auto.offset.reset does not change that.");
    finding.cure = phrase("Events", "To get those records, stop the members and rewind the group. Give a new "
                                    "group this setting before its first member starts.");
    finding.cureSettings = "share.auto.offset.reset=earliest";
    finding.lesson = "queue-on-a-log";
}

void checkShareGroup(Diagnosis& diagnosis, const GroupView& group) {
    std::set<std::string_view> topics;
    for (const cluster::GroupPartitionView& each : group.partitions) {
        topics.insert(each.partition.topic);
    }
    for (const std::string_view topic : topics) {
        const QueuePast* past = diagnosis.queues.queue(group.id, topic);
        if (past != nullptr && past->dropped.records > 0) {
            reportArchived(diagnosis, group, past->dropped);
        }
        if (past != nullptr && past->expired.records > 0) {
            reportExpiredLocks(diagnosis, group, past->expired);
        }
    }
    // One member that is stuck fills the windows of all its partitions.
    if (!diagnosis.isDown(group)) {
        for (const cluster::GroupPartitionView& each : group.partitions) {
            if (checkWindow(diagnosis, group, each)) {
                break;
            }
        }
    }
    checkStart(diagnosis, group);
}

} // namespace

void checkQueues(Diagnosis& diagnosis) {
    for (const GroupView& group : diagnosis.view.groups) {
        if (group.kind == GroupKind::Share) {
            checkShareGroup(diagnosis, group);
        }
    }
}

} // namespace vitrine::doctor
