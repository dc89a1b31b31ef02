#include "core/observe/trace/story.h"

#include "core/observe/inspect/records.h"
#include "core/observe/trace/judge.h"

#include <fmt/format.h>
#include <set>

namespace vitrine::trace {

using cluster::phrase;

namespace {

/// The spans of a partition that hold any of the wanted offsets, so that its lists are searched only once.
struct Excerpt {
    std::vector<const Span*> writes;
    std::vector<const Span*> replies;
    std::vector<const Span*> replicas;
    std::vector<const Span*> fetches;
    std::vector<const Span*> commits;
    std::vector<const Span*> deliveries;
};

Excerpt excerptOf(const History& history, const OffsetSet& offsets) {
    const Interval around{offsets.parts().front().from, offsets.parts().back().to};
    const auto pick = [&](const std::vector<Span>& spans, std::vector<const Span*>& picked) {
        for (const Span& span : spans) {
            if (span.kind == Kind::Opened || (span.range.from < around.to && span.range.to > around.from &&
                                              offsets.countIn(span.range) > 0)) {
                picked.push_back(&span);
            }
        }
    };
    Excerpt excerpt;
    pick(history.writes, excerpt.writes);
    pick(history.replies, excerpt.replies);
    pick(history.doubts, excerpt.replies);
    pick(history.replicas, excerpt.replicas);
    pick(history.fetches, excerpt.fetches);
    pick(history.commits, excerpt.commits);
    pick(history.deliveries, excerpt.deliveries);
    return excerpt;
}

Offset logEndOf(const cluster::PartitionView& partition) {
    const auto leader =
        std::ranges::find(partition.replicas, partition.leader, &cluster::ReplicaView::broker);
    return leader != partition.replicas.end() && leader->report
               ? std::max(leader->report->logEnd, partition.highWatermark)
               : partition.highWatermark;
}

/// In which epochs a record was written at that offset, oldest first.
std::vector<LeaderEpoch> epochsAt(const History& history, const Excerpt& excerpt, Offset offset,
                                  Offset logEnd) {
    std::set<LeaderEpoch> noted;
    for (const Span* write : excerpt.writes) {
        if (write->range.contains(offset)) {
            noted.insert(write->epoch);
        }
    }
    for (const Span& marker : history.markers) {
        if (marker.range.to - 1 == offset) {
            noted.insert(marker.epoch);
        }
    }
    // The view may still show the end of an earlier leader's log.
    const Lineage& lineage = history.lineage;
    const LeaderEpoch current = lineage.epochAt(lineage.latest(), offset);
    if (offset < logEnd && (noted.empty() || current != lineage.latest() || offset < history.forgottenEnd)) {
        noted.insert(current);
    }
    return {noted.begin(), noted.end()};
}

bool isGoneFromLog(const Story& story, NodeId node) {
    bool isGone = false;
    story.store.readLogs(node, [&](inspect::Logs& logs) {
        try {
            const auto page =
                inspect::readRecords(logs, {story.name, story.offset, story.offset + 1}, {.maxBytes = 0});
            isGone = page.records.empty() && page.next > story.offset;
        } catch (const std::runtime_error&) {
            // The cleaner may be replacing the files just now.
            isGone = false;
        }
    });
    return isGone;
}

void findWriter(Story& story, const Excerpt& excerpt) {
    for (const Span* write : excerpt.writes) {
        if (write->epoch == story.epoch && write->range.contains(story.offset) && write->isDense()) {
            story.written = write;
        }
    }
    for (const Span& marker : story.history.markers) {
        if (marker.epoch == story.epoch && marker.range.to - 1 == story.offset) {
            story.marker = &marker;
        }
    }
    if (story.written != nullptr && story.written->transactional) {
        story.marker = story.history.markerAfter(story.written->producer, story.epoch, story.offset);
    }
}

void gather(Story& story, const Excerpt& excerpt) {
    const History& history = story.history;
    const Offset offset = story.offset;
    findWriter(story, excerpt);
    story.superseder = story.epoch != noEpoch ? history.lineage.superseder(story.epoch, offset) : nullptr;
    const auto isOfIt = [&](const Span* span) {
        return span->range.contains(offset) && history.lineage.epochAt(span->epoch, offset) == story.epoch;
    };
    std::ranges::copy_if(excerpt.replies, std::back_inserter(story.replies), [&](const Span* span) {
        return span->range.contains(offset) && span->epoch == story.epoch &&
               (span->isDense() || (story.written != nullptr && span->client == story.written->client));
    });
    std::ranges::copy_if(excerpt.replicas, std::back_inserter(story.replicas), [&](const Span* span) {
        return span->kind == Kind::Opened      ? span->range.to <= offset
               : span->kind == Kind::Truncated ? span->range.contains(offset)
                                               : isOfIt(span);
    });
    std::ranges::copy_if(excerpt.fetches, std::back_inserter(story.fetches), isOfIt);
    std::ranges::copy_if(excerpt.deliveries, std::back_inserter(story.deliveries), isOfIt);
    sortDeliveries(story.deliveries);
    // A commit names no epoch. It is about the record that was at the offset then.
    const Timestamp since = story.written != nullptr ? story.written->first : 0;
    std::ranges::copy_if(excerpt.commits, std::back_inserter(story.commits), [&](const Span* span) {
        return span->range.contains(offset) && span->last >= since &&
               (story.superseder == nullptr || span->first <= story.superseder->since);
    });

    const bool isInLog = story.superseder == nullptr;
    const Lineage::Epoch* own = history.lineage.find(story.epoch);
    story.isOlderThanTrace = own == nullptr || own->leader == noNode;
    story.isVisible =
        (own != nullptr && offset < own->visibleEnd) || (isInLog && offset < story.partition.highWatermark);
    story.isDeleted =
        (own != nullptr && offset < own->deletedEnd) || (isInLog && offset < story.partition.logStart);
    story.isCompacted = isInLog && !story.isDeleted && story.partition.leader != noNode &&
                        (history.cleaned.contains(offset) || story.isOlderThanTrace) &&
                        isGoneFromLog(story, story.partition.leader);
    story.hasGap = (story.written == nullptr && !story.isMarker()) || since <= history.forgottenUntil ||
                   std::ranges::any_of(story.store.gaps, [&](const Gap& gap) {
                       return gap.node != noNode && gap.until >= since;
                   });
    story.hasGap = story.hasGap && !story.isMarker();
}

std::optional<Loss> lossOf(const Story& story, const Span& acknowledged) {
    for (const Loss& loss : story.history.losses) {
        if (loss.records.epoch == story.epoch && loss.client == acknowledged.client &&
            Interval{loss.records.from, loss.records.to}.contains(story.offset)) {
            return loss;
        }
    }
    // Its verdict may have been merged with others.
    Casualty casualty{acknowledged.only({story.offset, story.offset + 1})};
    const auto losses = judge(story.store, story.key, story.history, casualty);
    return losses.empty() ? std::nullopt : std::optional(losses.front());
}

void concludeGone(const Story& story, Journey& journey) {
    const auto conclude = [&](Fate fate, const cluster::Phrase& summary) {
        journey.fate = fate;
        journey.summary = summary.with(story.superseder->leader);
    };
    const auto reply = std::ranges::find(story.replies, Kind::Acknowledged, &Span::kind);
    if (reply == story.replies.end()) {
        if (story.hasGap) {
            conclude(Fate::Unknown,
                     phrase("Events", "Broker %1 took over without it. The trace does not know "
                                      "whether it had been acknowledged."));
        } else if (story.written != nullptr && story.written->acks == 0) {
            conclude(Fate::Dropped,
                     phrase("Events", "It is gone: broker %1 took over without it. With acks=0, "
                                      "its producer asked for no acknowledgement."));
        } else {
            conclude(Fate::Dropped,
                     phrase("Events", "It is gone, but it was never acknowledged: broker %1 took "
                                      "over without it."));
        }
    } else if (!(*reply)->isCasualty && (*reply)->client != cluster::noClient) {
        conclude(Fate::Pending,
                 phrase("Events", "Broker %1 has just taken over without it. It is lost unless "
                                  "another leader brings it back."));
    } else if (const auto loss = lossOf(story, **reply); loss && loss->proved) {
        conclude(
            Fate::Lost,
            phrase("Events", "It is lost: it was acknowledged, and then broker %1 took over without it."));
    } else if (loss) {
        conclude(Fate::ProbablyLost,
                 phrase("Events", "It is probably lost: broker %1 took over without it, "
                                  "and its acknowledgement may or may not have arrived."));
    } else if (story.history.isUnsearched(story.epoch, story.offset)) {
        conclude(Fate::Unknown,
                 phrase("Events", "Broker %1 took over without it. Its producer may have written it more "
                                  "than once, so the trace does not know whether it is lost."));
    } else if ((*reply)->transactional) {
        conclude(Fate::Pending, phrase("Events", "Broker %1 took over without it. It is lost if its "
                                                 "transaction commits."));
    } else {
        conclude(Fate::Dropped, phrase("Events", "Broker %1 took over without this copy, but its producer "
                                                 "wrote the record more than once."));
    }
}

void conclude(const Story& story, Journey& journey) {
    const auto is = [&](Fate fate, cluster::Phrase summary) {
        journey.fate = fate;
        journey.summary = std::move(summary);
    };
    for (EarlierCopy at{{}, story.epoch, story.offset}; story.superseder == nullptr;) {
        const auto copies = earlierCopies(story.history, at.epoch, {at.offset, at.offset + 1});
        if (copies.empty()) {
            break;
        }
        at = copies.front();
        journey.copyOf = at.offset;
    }
    if (story.isAborted()) {
        is(Fate::Aborted,
           phrase("Events", "Its transaction was aborted, so read_committed consumers skip it."));
    } else if (story.isDeleted) {
        is(Fate::Deleted, phrase("Events", "It was deleted: the log now starts after it."));
    } else if (story.superseder != nullptr) {
        concludeGone(story, journey);
    } else if (story.isCompacted) {
        is(Fate::Deleted, phrase("Events", "Compaction has removed it."));
    } else if (story.isMarker()) {
        is(Fate::Stored, phrase("Events", "It is a marker that ends a transaction. Consumers never see it."));
    } else if (journey.copyOf) {
        is(Fate::Duplicate,
           phrase("Events", "It is a duplicate of offset %1: its producer did not learn that "
                            "the first write had succeeded, and sent it again.")
               .with(*journey.copyOf));
    } else if (!story.isVisible) {
        is(Fate::Pending, phrase("Events", "The leader has it, but it is above the high watermark, so no "
                                           "consumer can fetch it yet."));
    } else if (story.written == nullptr) {
        is(Fate::Unknown, phrase("Events", "It is in the log, but the trace does not know who wrote it."));
    } else if (story.written->transactional && story.marker == nullptr && !story.hasGap) {
        is(Fate::Pending, phrase("Events", "It is stored, but its transaction is still open."));
    } else {
        is(Fate::Stored, phrase("Events", "It is stored, and consumers can fetch it."));
    }
}

Journey journeyOf(const Story& story, const std::optional<std::string>& group) {
    Journey journey{.partition = story.name, .offset = story.offset, .epoch = story.epoch};
    const NodeId leader = story.written != nullptr ? story.written->node : story.partition.leader;
    if (leader != noNode) {
        journey.replicas.push_back(leader);
    }
    for (const cluster::ReplicaView& replica : story.partition.replicas) {
        if (replica.broker != leader) {
            journey.replicas.push_back(replica.broker);
        }
    }
    conclude(story, journey);
    journey.steps = stepsOf(story);
    journey.groups = groupFatesOf(story, journey.fate, group);
    return journey;
}

Result<> checkWanted(const cluster::ClusterView& view, const TopicPartition& name, Offset offset) {
    const cluster::TopicView* topic = view.topic(name.topic);
    if (topic == nullptr) {
        return fail(ErrorCode::UnknownTopicOrPartition, fmt::format("There is no topic {}.", name.topic));
    }
    if (name.partition < 0 || name.partition >= std::ssize(topic->partitions)) {
        return fail(ErrorCode::UnknownTopicOrPartition,
                    fmt::format("Topic {} has no partition {}. Its partitions are 0 to {}.", name.topic,
                                name.partition, std::ssize(topic->partitions) - 1));
    }
    if (isInternalTopic(name.topic)) {
        return fail(ErrorCode::InvalidTopicException,
                    fmt::format("{} is one of Kafka's internal topics, which are not traced.", name.topic));
    }
    if (offset < Offset{0} || offset == noEnd) {
        return fail(ErrorCode::OffsetOutOfRange, fmt::format("No record can have offset {}.", offset));
    }
    return {};
}

} // namespace

std::string Story::clientOf(const Span& span) const {
    const std::string id = store.names.text(span.clientId);
    return !id.empty() ? id : span.client == cluster::noClient ? "Vitrine" : "?";
}

Result<std::vector<Journey>> tellJourneys(const Store& store, const Follow& wanted,
                                          const cluster::ClusterView& view) {
    constexpr size_t maxRecords = 1000;
    if (wanted.records.size() > maxRecords) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("At most {} records can be followed at once.", maxRecords));
    }
    std::map<TopicPartition, OffsetSet> offsets;
    for (const auto& [name, offset] : wanted.records) {
        if (const auto valid = checkWanted(view, name, offset); !valid) {
            return std::unexpected(valid.error());
        }
        offsets[name].add({offset, offset + 1});
    }
    const History none{};
    std::map<TopicPartition, Excerpt> excerpts;
    std::vector<Journey> journeys;
    for (const auto& [name, offset] : wanted.records) {
        const PartitionKey key{view.topic(name.topic)->id, name.partition};
        const auto found = store.histories.find(key);
        const History& history = found != store.histories.end() ? found->second : none;
        const auto [excerpt, isNew] = excerpts.try_emplace(name);
        if (isNew) {
            excerpt->second = excerptOf(history, offsets.at(name));
        }
        const cluster::PartitionView& partition = *view.partition(name);
        const auto epochs = epochsAt(history, excerpt->second, offset, logEndOf(partition));
        if (epochs.empty()) {
            return fail(ErrorCode::OffsetOutOfRange,
                        fmt::format("Offset {} of {} has not been written yet. The next record there gets "
                                    "offset {}.",
                                    offset, name.toString(), logEndOf(partition)));
        }
        for (const LeaderEpoch epoch : epochs) {
            Story story{store, view, partition, key, history, name, offset, epoch};
            gather(story, excerpt->second);
            journeys.push_back(journeyOf(story, wanted.group));
        }
    }
    return journeys;
}

} // namespace vitrine::trace
