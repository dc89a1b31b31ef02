// A record's way through share groups, and why one did not get it.

#include "core/events/client_notes.h"
#include "core/observe/trace/story.h"
#include "core/observe/view/health.h"

namespace vitrine::trace {

using cluster::Phrase;
using cluster::phrase;
using cluster::Tone;

namespace {

using Handling = notes::Delivery::Kind;

/// A member may renew its lock for hours.
constexpr int maxRenewalsTold = 5;
constexpr int maxDeliveryStepsTold = 100;

/// Empty unless the record went to one, and the group still has it.
std::string deadLetterTopicOf(const Story& story, const Span& span) {
    const auto found = story.view.groupConfigs.find(story.store.names.text(span.group));
    return span.isDeadLetter && found != story.view.groupConfigs.end()
               ? cluster::deadLetterTopicIn(found->second)
               : "";
}

Phrase whyNeverAgain(const Story& story, const Span& span) {
    const std::string topic = deadLetterTopicOf(story, span);
    return !topic.empty()
               ? phrase("Events", "The group never gets it again. Its dead-letter topic is %1.").with(topic)
               : phrase("Events", "The group never gets it again, though it stays in the log.");
}

/// `before` is the group's last step with it, if there is one.
Phrase whyAcquired(const Story& story, const Span& span, const Span* before) {
    if (before != nullptr && before->livesAgo != span.livesAgo) {
        return phrase("Events",
                      "The group's offsets were moved or deleted, so it counts from the start again.");
    }
    if (before != nullptr && before->delivery <= Handling::Renewed) {
        return phrase("Events", "Locks are kept only in the leader's memory, and the earlier one was lost.");
    }
    return phrase("Events", "Member %1 holds it, and no other gets it while its lock lasts.")
        .with(story.store.names.text(span.member));
}

Step deliveryStepOf(const Story& story, const Span& span, const Span* before) {
    const std::string client = story.clientOf(span);
    const std::string group = story.store.names.text(span.group);
    const auto step = [&](StepType type, Tone tone, Phrase what, Phrase why) {
        return Step{.type = type, .tone = tone, .what = std::move(what), .why = std::move(why)};
    };
    switch (span.delivery) {
    case Handling::Loaded:
    case Handling::Acquired:
        return step(StepType::Acquired, Tone::Neutral,
                    phrase("Events", "%1 got it for group %2, in delivery %3")
                        .with(client, group, int64_t{span.deliveryCount}),
                    whyAcquired(story, span, before));
    case Handling::Renewed:
        return step(StepType::Renewed, Tone::Neutral, phrase("Events", "%1 renewed its lock").with(client),
                    phrase("Events", "It is still working on it, so the lock's time starts again."));
    case Handling::Accepted:
        return step(StepType::Accepted, Tone::Good, phrase("Events", "%1 accepted it").with(client),
                    phrase("Events", "The share coordinator has stored that, so the group is done with it."));
    case Handling::Released:
        return step(StepType::Released, Tone::Warning, phrase("Events", "%1 released it").with(client),
                    phrase("Events", "It gave the record back, or its session ended."));
    case Handling::Expired:
        return step(StepType::Expired, Tone::Warning, phrase("Events", "The lock of %1 ran out").with(client),
                    phrase("Events", "No acknowledgement came in time, so the leader took the record back."));
    case Handling::Rejected:
        return step(StepType::Rejected, Tone::Warning, phrase("Events", "%1 rejected it").with(client),
                    whyNeverAgain(story, span));
    case Handling::Exhausted:
        return step(StepType::Archived, span.isDeadLetter ? Tone::Warning : Tone::Bad,
                    phrase("Events", "Group %1 archived it, at its limit of %2 deliveries")
                        .with(group, int64_t{span.deliveryCount}),
                    whyNeverAgain(story, span));
    case Handling::Passed:
        break;
    }
    return step(StepType::Archived, Tone::Neutral, phrase("Events", "Group %1 passed over it").with(group),
                phrase("Events", "A share group leaves out markers, aborted records if it reads committed "
                                 "ones only, and what the log no longer has."));
}

/// Of a record that was delivered. `last` is the group's last step with it.
Phrase outcomeOf(const Story& story, const Span& last, const std::string& group) {
    const std::string client = story.clientOf(last);
    const int64_t count = last.deliveryCount;
    switch (last.delivery) {
    case Handling::Accepted:
        return phrase("Events", "Group %1 got it, and %2 accepted it in delivery %3.")
            .with(group, client, count);
    case Handling::Rejected:
        return phrase("Events", "Group %1 got it, and %2 rejected it in delivery %3.")
            .with(group, client, count);
    case Handling::Exhausted:
        return phrase("Events", "Group %1 got it, and gave up on it after delivery %2.").with(group, count);
    case Handling::Released:
    case Handling::Expired:
        return phrase("Events",
                      "Group %1 got it, but delivery %2 did not finish it, so it waits for the next.")
            .with(group, count);
    case Handling::Passed:
        return phrase("Events", "Group %1 got it, but it was deleted before a member had finished it.")
            .with(group);
    case Handling::Loaded:
    case Handling::Acquired:
    case Handling::Renewed:
        break;
    }
    return phrase("Events",
                  "Group %1 got it: %2 had it last, in delivery %3, and no acknowledgement was seen.")
        .with(group, client, count);
}

const cluster::GroupPartitionView* shareProgressOf(const cluster::GroupView& group,
                                                   const TopicPartition& name) {
    const auto found = std::ranges::find(group.partitions, name, &cluster::GroupPartitionView::partition);
    return found != group.partitions.end() ? &*found : nullptr;
}

/// A window takes in whole batches, so some records in it may never have been delivered.
bool hasHandled(const SharePartitionReport& window, Offset offset) {
    return offset < window.end && std::ranges::none_of(
                                      window.runs,
                                      [&](const DeliveryRun& run) {
                                          return Interval{run.from, run.to}.contains(offset) &&
                                                 run.state == DeliveryState::Available &&
                                                 run.deliveryCount == 0;
                                      });
}

/// Of a record that the group has handled, by its window.
Phrase whyPassedUnseen(const Story& story, const std::string& group) {
    const auto queue = story.history.queues.find(story.store.names.find(notes::shortened(group)));
    if (!story.hasGap && !story.isOlderThanTrace && queue != story.history.queues.end() &&
        story.offset < queue->second.startedAt) {
        return phrase("Events",
                      "Group %1 started after it, at offset %2. A new share group starts at the end, "
                      "unless share.auto.offset.reset says otherwise or its offsets are set.")
            .with(group, queue->second.startedAt);
    }
    return phrase("Events", "The window of group %1 has reached it, but the trace saw no delivery of it.")
        .with(group);
}

bool sharesCommittedOnly(const Story& story, const std::string& group) {
    const auto settings = story.view.groupConfigs.find(group);
    if (settings == story.view.groupConfigs.end()) {
        return false;
    }
    const auto level = settings->second.find("share.isolation.level");
    return level != settings->second.end() && level->second == "read_committed";
}

/// Of a record that the group has yet to handle. `window` is null if it has none.
Phrase whyStillQueued(const Story& story, const cluster::GroupView& group,
                      const SharePartitionReport* window) {
    if (story.isDeleted || story.isCompacted) {
        return phrase("Events", "Group %1 never got it, because it was deleted before the group reached it.")
            .with(group.id);
    }
    if (story.isAborted() && sharesCommittedOnly(story, group.id)) {
        return phrase("Events", "Group %1 did not get it, and its transaction was aborted, so no "
                                "read_committed consumer will.")
            .with(group.id);
    }
    if (group.members.empty()) {
        return phrase("Events", "Group %1 has not fetched it, and has no members now.").with(group.id);
    }
    if (story.partition.leader == noNode) {
        return phrase("Events", "Group %1 cannot fetch it now, because %2 has no leader.")
            .with(group.id, story.name);
    }
    if (window == nullptr || window->start == noOffset) {
        return phrase("Events", "No member of group %1 has fetched from %2 yet.").with(group.id, story.name);
    }
    if (story.offset >= story.partition.lastStableOffset && story.partition.blockedBy != noProducer &&
        sharesCommittedOnly(story, group.id)) {
        return phrase("Events", "Group %1 reads only committed records, and waits at offset %2 for "
                                "the open transaction of producer %3.")
            .with(group.id, story.partition.lastStableOffset, story.partition.blockedBy);
    }
    if (story.offset >= window->end && window->maxLocks > 0 &&
        window->end - window->start >= window->maxLocks) {
        return phrase("Events", "Group %1 cannot get it yet: its window is full until offset %2 is finished.")
            .with(group.id, window->start);
    }
    if (story.offset < window->end) {
        return phrase("Events", "It is in the window of group %1, and waits for a member to fetch it.")
            .with(group.id);
    }
    return phrase("Events", "Group %1 has not reached it yet: its window ends at offset %2.")
        .with(group.id, window->end);
}

} // namespace

// Times cannot decide: merging blurs them, and an outcome is noted only once it is stored.
void sortDeliveries(std::vector<const Span*>& deliveries) {
    std::ranges::stable_sort(deliveries, {}, [](const Span* span) {
        return std::tuple(span->group, -int{span->livesAgo}, span->epoch, span->delivery == Handling::Passed,
                          span->deliveryCount, span->delivery);
    });
}

std::vector<Step> deliveryStepsOf(const Story& story, Timestamp since) {
    std::vector<Step> steps;
    const Span* before = nullptr;
    int told = 0;
    int renewals = 0;
    int64_t leftOut = 0;
    for (const Span* span : story.deliveries) {
        if (before != nullptr && before->group != span->group) {
            before = nullptr;
            told = 0;
        }
        renewals = span->delivery == Handling::Renewed ? renewals + 1 : 0;
        if (renewals > maxRenewalsTold || ++told > maxDeliveryStepsTold) {
            ++leftOut;
            continue;
        }
        Step step = deliveryStepOf(story, *span, before);
        step.time = std::max(span->timeAt(story.offset), before != nullptr ? steps.back().time : since);
        step.slackMs = span->last - span->first;
        step.node = span->node;
        step.client = span->client;
        step.clientId = story.store.names.text(span->clientId);
        step.group = story.store.names.text(span->group);
        steps.push_back(std::move(step));
        before = span;
    }
    if (leftOut > 0) {
        steps.push_back({.type = StepType::Gap,
                         .time = std::ranges::max(steps, {}, &Step::time).time,
                         .what = phrase("Events", "Repeated steps that are left out: %1").with(leftOut)});
    }
    return steps;
}

std::optional<GroupFate> deliveredFateOf(const Story& story, const std::string& group) {
    const Name name = story.store.names.find(notes::shortened(group));
    const Span* last = nullptr;
    bool wasGiven = false;
    for (const Span* span : story.deliveries) {
        if (name != noName && span->group == name) {
            last = span;
            wasGiven |= span->delivery != Handling::Passed;
        }
    }
    if (last == nullptr) {
        return std::nullopt;
    }
    if (!wasGiven) {
        return GroupFate{
            group, false,
            (story.isAborted()
                 ? phrase("Events", "Group %1 passed over it, because its transaction was aborted.")
                 : phrase("Events", "Group %1 passed over it, because it was no longer in the log."))
                .with(group)};
    }
    if (last->livesAgo > 0) {
        return GroupFate{
            group, false,
            phrase("Events", "Group %1 got it before its offsets were moved or deleted, and not since.")
                .with(group)};
    }
    return GroupFate{group, true, outcomeOf(story, *last, group)};
}

GroupFate undeliveredFateOf(const Story& story, const cluster::GroupView& group) {
    const cluster::GroupPartitionView* progress = shareProgressOf(group, story.name);
    const SharePartitionReport* window = progress != nullptr ? progress->window.get() : nullptr;
    return {group.id, false,
            window != nullptr && hasHandled(*window, story.offset) ? whyPassedUnseen(story, group.id)
                                                                   : whyStillQueued(story, group, window)};
}

} // namespace vitrine::trace
