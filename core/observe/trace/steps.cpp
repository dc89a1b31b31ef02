#include "core/observe/trace/judge.h"
#include "core/observe/trace/story.h"

#include <array>
#include <set>

namespace vitrine::trace {

using cluster::Phrase;
using cluster::phrase;
using cluster::Tone;

namespace {

/// A consumer that is stuck may fetch one record thousands of times.
constexpr int maxLikeSteps = 20;

/// Within one millisecond, a cause comes before its effect.
int rankOf(const Step& step, bool waitsForReplicas) {
    using enum StepType;
    // A share group's steps are in order already.
    if (step.type >= Acquired && step.type <= Archived) {
        return rankOf({.type = Fetched}, waitsForReplicas);
    }
    constexpr std::array order{
        Written, Replicated, Visible,    Retried,   Acknowledged, Unanswered, Aborted, TransactionCommitted,
        Fetched, Committed,  Superseded, Truncated, Deleted,      Gap};
    const auto rank = static_cast<int>(std::ranges::find(order, step.type) - order.begin());
    const bool isReply = step.type == Unanswered || step.type == Retried || step.type == Acknowledged;
    return isReply && !waitsForReplicas ? rank : rank * 10;
}

class Teller {
public:
    explicit Teller(const Story& story) : story_(story), store_(story.store) {}

    std::vector<Step> tell() {
        tellWrite();
        tellReplicas();
        tellDeletion();
        for (const Span* reply : story_.replies) {
            tellReply(*reply);
        }
        tellResends();
        tellMarker();
        for (const Span* fetch : story_.fetches) {
            tellFetch(*fetch);
        }
        for (const Span* commit : story_.commits) {
            tellCommit(*commit);
        }
        std::ranges::move(deliveryStepsOf(story_, std::max(visibleAt_, writtenAt_)),
                          std::back_inserter(steps_));
        tellSuperseder();
        const bool waits = story_.written == nullptr || story_.written->acks != 1;
        std::ranges::stable_sort(steps_, {},
                                 [&](const Step& step) { return std::pair(step.time, rankOf(step, waits)); });
        tellGaps();
        return std::move(steps_);
    }

private:
    /// Merged notes give only an estimate of the time, which must not put it before its `cause`.
    Step& add(StepType type, const Span& span, Phrase what, Phrase why = {}, Timestamp cause = 0) {
        return steps_.emplace_back(Step{.type = type,
                                        .time = std::max({span.timeAt(story_.offset), cause, writtenAt_}),
                                        .slackMs = span.last - span.first,
                                        .node = span.node,
                                        .client = span.client,
                                        .clientId = store_.names.text(span.clientId),
                                        .group = store_.names.text(span.group),
                                        .what = std::move(what),
                                        .why = std::move(why)});
    }

    bool isOneTooMany(StepType type, Name group) {
        const bool isTooMany = ++counts_[{type, group}] > maxLikeSteps;
        leftOut_ += isTooMany ? 1 : 0;
        return isTooMany;
    }

    void tellWrite() {
        const Span* span = story_.isMarker() ? story_.marker : story_.written;
        if (span == nullptr) {
            return;
        }
        const Phrase what =
            story_.isMarker()   ? phrase("Events", "Broker %1 wrote it, as the marker of a transaction")
            : span->batches > 1 ? phrase("Events", "Broker %1 wrote it for %2")
                                : phrase("Events", "Broker %1 wrote it for %2, in a batch of %3");
        const Phrase why =
            store_.incidents.during(span->node, span->first, span->last, {Mishap::CutOff}) != Mishap::None
                ? phrase("Events", "It led %1 in epoch %2, and was cut off from other nodes.")
                : phrase("Events", "It led %1 in epoch %2.");
        writtenAt_ = add(StepType::Written, *span, what.with(span->node, story_.clientOf(*span), span->count),
                         why.with(story_.name, story_.epoch))
                         .time;
        holders_.insert(span->node);
    }

    void tellReplicas() {
        const auto visible = std::ranges::find(story_.replicas, Kind::Visible, &Span::kind);
        const Span* passed = visible != story_.replicas.end() ? *visible : nullptr;
        const Timestamp since = story_.written != nullptr ? story_.written->first : 0;
        for (const Span* span : story_.replicas) {
            if (span->kind == Kind::Replicated && holders_.insert(span->node).second) {
                Step& step =
                    add(StepType::Replicated, *span, phrase("Events", "Broker %1 copied it").with(span->node),
                        phrase("Events", "A follower fetches from the leader, as a consumer does."));
                if (passed != nullptr && span->first <= passed->last) {
                    step.time = std::max(std::min(step.time, passed->last), writtenAt_);
                    visibleAt_ = std::max(visibleAt_, step.time);
                }
            } else if (span->kind == Kind::Truncated || span->kind == Kind::Opened) {
                if (span->last >= since && holders_.erase(span->node) > 0) {
                    tellRemoval(*span);
                }
            }
        }
        if (passed != nullptr) {
            Step& step =
                add(StepType::Visible, *passed, phrase("Events", "It became visible to consumers"),
                    phrase("Events", "Every in-sync replica had it, so the high watermark passed it."),
                    visibleAt_);
            step.tone = Tone::Good;
            visibleAt_ = step.time;
        }
    }

    void tellDeletion() {
        const Kind end = story_.isCompacted ? Kind::Compacted : Kind::Deleted;
        const auto first = std::ranges::find(story_.replicas, end, &Span::kind);
        if (first == story_.replicas.end() || !(story_.isCompacted || story_.isDeleted)) {
            return;
        }
        Span span = **first;
        if (story_.isCompacted) {
            // Any of the cleaner's passes may have been the one.
            for (const Span* pass : story_.replicas) {
                span.last = pass->kind == end && pass->node == span.node ? pass->last : span.last;
            }
        }
        add(StepType::Deleted, span, phrase("Events", "Broker %1 deleted it").with(span.node),
            story_.isCompacted
                ? phrase("Events", "Compaction keeps only the latest record of each key.")
                : phrase("Events",
                         "Retention, or a request to delete records, moved the log's start past it."),
            visibleAt_);
    }

    void tellRemoval(const Span& span) {
        const Mishap mishap =
            store_.incidents.during(span.node, writtenAt_, span.last,
                                    {Mishap::Wiped, Mishap::PowerCut, Mishap::Damaged}, story_.name);
        const bool isTruncated = span.kind == Kind::Truncated;
        const Phrase what = isTruncated ? phrase("Events", "Broker %1 removed it")
                                        : phrase("Events", "Broker %1 came back without it");
        const Phrase why = isTruncated ? phrase("Events", "A follower keeps only what its leader has.")
                           : mishap == Mishap::Wiped ? phrase("Events", "Its disk was wiped.")
                           : mishap == Mishap::PowerCut
                               ? phrase("Events", "It lost power before it had synced the record to disk.")
                           : mishap == Mishap::Damaged ? phrase("Events", "Its log was damaged.")
                                                       : Phrase();
        add(StepType::Truncated, span, what.with(span.node), why).tone =
            story_.superseder != nullptr ? Tone::Bad : Tone::Warning;
    }

    void tellReply(const Span& span) {
        const std::string client = story_.clientOf(span);
        if (span.kind == Kind::Acknowledged) {
            const Phrase why =
                span.acks == 1 ? phrase("Events", "With acks=1, the leader does not wait for its followers.")
                : span.transactional
                    ? phrase("Events", "It counts only if its transaction commits.")
                    : phrase("Events", "With acks=all, the leader waits for all in-sync replicas.");
            add(StepType::Acknowledged, span, phrase("Events", "%1 was told that it is written").with(client),
                why, span.acks == 1 ? 0 : visibleAt_)
                .tone = Tone::Good;
        } else if (span.kind == Kind::Retried) {
            if (!isOneTooMany(StepType::Retried, noName)) {
                add(StepType::Retried, span, phrase("Events", "%1 sent it again").with(client),
                    phrase("Events",
                           "Broker %1 recognised the retry by its sequence number, and stored nothing.")
                        .with(span.node));
            }
        } else if (!isOneTooMany(StepType::Unanswered, noName)) {
            const Phrase what = span.kind == Kind::Doubted
                                    ? phrase("Events", "%1 may not have got that reply")
                                : span.error != ErrorCode::None ? phrase("Events", "%1 got the error %2")
                                                                : phrase("Events", "%1 got no reply");
            add(StepType::Unanswered, span, what.with(client, errorName(span.error)),
                whyUnanswered(store_, span))
                .tone = Tone::Warning;
        }
    }

    void tellResends() {
        for (const Resend& resend : story_.history.resends) {
            const bool isOriginal =
                resend.original.epoch == story_.epoch && resend.original.range.contains(story_.offset);
            if (!isOriginal && (resend.epoch != story_.epoch || !resend.copy.contains(story_.offset))) {
                continue;
            }
            Span span = resend.original;
            span.first = span.last = isOriginal ? std::max(resend.time, span.last) : writtenAt_;
            if (const Lineage::Epoch* epoch = story_.history.lineage.find(resend.epoch)) {
                span.node = epoch->leader;
            }
            const Phrase what = isOriginal
                                    ? phrase("Events", "%1 sent it again, and that copy got offset %2")
                                    : phrase("Events", "%1 had sent it before, and that copy got offset %2");
            add(StepType::Retried, span,
                what.with(story_.clientOf(span),
                          story_.offset + (isOriginal ? resend.shift() : -resend.shift())),
                phrase("Events", "The producer did not learn that the earlier write had succeeded."))
                .tone = Tone::Warning;
        }
    }

    void tellMarker() {
        if (story_.marker == nullptr || story_.isMarker()) {
            return;
        }
        const Offset at = story_.marker->range.to - 1;
        if (story_.isAborted()) {
            add(StepType::Aborted, *story_.marker, phrase("Events", "Its transaction was aborted"),
                phrase("Events", "The marker at offset %1 makes read_committed consumers skip it.").with(at))
                .tone = Tone::Warning;
        } else {
            add(StepType::TransactionCommitted, *story_.marker,
                phrase("Events", "Its transaction was committed"),
                phrase("Events", "The marker at offset %1 lets read_committed consumers have it.").with(at))
                .tone = Tone::Good;
        }
    }

    void tellFetch(const Span& span) {
        const bool isAgain = span.group != noName && fetchedAt_.contains({span.group, span.livesAgo});
        if (isOneTooMany(StepType::Fetched, span.group)) {
            return;
        }
        const Lineage::Epoch* epoch = story_.history.lineage.find(span.epoch);
        const bool isFromFollower = epoch != nullptr && epoch->leader != noNode && epoch->leader != span.node;
        const Phrase what = span.group == noName ? phrase("Events", "%1 fetched it")
                            : isAgain            ? phrase("Events", "%1 fetched it again, for group %2")
                                                 : phrase("Events", "%1 fetched it, for group %2");
        const Phrase why =
            story_.isAborted() && span.readCommitted
                ? phrase("Events",
                         "A read_committed client drops aborted records before its program sees them.")
            : span.group == noName
                ? phrase("Events", "A Fetch names no group, and this client has none or several.")
            : isAgain
                ? phrase("Events", "After a restart, a rebalance or a seek, a group goes on from an earlier "
                                   "offset.")
            : isFromFollower
                ? phrase("Events", "It came from broker %1, a follower, and not from the leader.")
                      .with(span.node)
                : phrase("Events", "A broker sees what is fetched, but not what is processed.");
        const bool waitsForMarker = span.readCommitted && story_.marker != nullptr;
        Step& step =
            add(StepType::Fetched, span, what.with(story_.clientOf(span), store_.names.text(span.group)), why,
                std::max(visibleAt_, waitsForMarker ? story_.marker->first : 0));
        step.tone = isAgain ? Tone::Warning : Tone::Neutral;
        fetchedAt_.try_emplace({span.group, span.livesAgo}, step.time);
    }

    void tellCommit(const Span& span) {
        using How = notes::Commit::Kind;
        const auto fetched = fetchedAt_.find({span.group, span.livesAgo});
        // A first position beyond it says only that the group started later.
        if ((span.isFirst && fetched == fetchedAt_.end()) || isOneTooMany(StepType::Committed, span.group)) {
            return;
        }
        const Phrase what = span.commit == How::Rewind ? phrase("Events", "Group %1 was moved past it")
                            : span.batches > 1
                                ? phrase("Events", "Group %1 committed past it")
                                : phrase("Events", "Group %1 committed offset %2, which is past it");
        const Phrase why = span.commit == How::InTransaction
                               ? phrase("Events", "The commit was part of a transaction.")
                           : span.commit == How::ByMember
                               ? phrase("Events", "Member %1 committed, in generation %2.")
                               : phrase("Events", "The commit came from outside the group's members.");
        add(StepType::Committed, span, what.with(store_.names.text(span.group), span.range.to),
            why.with(store_.names.text(span.member), int64_t{span.generation}),
            fetched != fetchedAt_.end() ? std::min(fetched->second, span.last) : 0);
        if (fetched != fetchedAt_.end() && fetched->second > span.last) {
            keepBefore(span);
        }
    }

    /// A commit's time is exact, so a fetch whose estimate is later, by less than its slack, came before it.
    void keepBefore(const Span& commit) {
        const std::string group = store_.names.text(commit.group);
        const auto fetch = std::ranges::find_if(
            steps_, [&](const Step& step) { return step.type == StepType::Fetched && step.group == group; });
        if (fetch != steps_.end() && fetch->time - fetch->slackMs <= commit.last) {
            steps_.back().slackMs += fetch->time - steps_.back().time;
            steps_.back().time = fetch->time;
        }
    }

    void tellSuperseder() {
        const Lineage::Epoch* next = story_.superseder;
        if (next == nullptr) {
            return;
        }
        const NodeId old = story_.written != nullptr ? story_.written->node : noNode;
        const Mishap mishap = store_.incidents.during(
            old, std::min(writtenAt_, next->since), next->since,
            {Mishap::CutOff, Mishap::Killed, Mishap::Ended, Mishap::Frozen, Mishap::Fenced});
        Phrase why = phrase("Events", "Its log ended at offset %1.");
        if (next->start > story_.offset) {
            why = phrase("Events", "Its log has another record at this offset.");
        } else if (store_.incidents.wasElectedUncleanly(story_.name, story_.epoch, next->epoch)) {
            why = phrase("Events", "Its log ended at offset %1. No in-sync replica was left, so the election "
                                   "was unclean.");
        } else if (old != next->leader && mishap != Mishap::None) {
            why = mishap == Mishap::CutOff
                      ? phrase("Events", "Its log ended at offset %1. Broker %2 was cut off.")
                  : mishap == Mishap::Killed
                      ? phrase("Events", "Its log ended at offset %1. Broker %2 was killed.")
                  : mishap == Mishap::Ended
                      ? phrase("Events", "Its log ended at offset %1. Broker %2 was down.")
                  : mishap == Mishap::Frozen
                      ? phrase("Events", "Its log ended at offset %1. Broker %2 was frozen.")
                      : phrase("Events", "Its log ended at offset %1. Broker %2 was fenced.");
        }
        // A leader that does not know yet that it was replaced writes after this.
        steps_.push_back({.type = StepType::Superseded,
                          .time = next->since,
                          .node = next->leader,
                          .tone = Tone::Bad,
                          .what = phrase("Events", "Broker %1 became the leader without it, in epoch %2")
                                      .with(next->leader, next->epoch),
                          .why = why.with(next->start, old)});
    }

    void tellGaps() {
        const Timestamp last = steps_.empty() ? store_.now : steps_.back().time;
        if (leftOut_ > 0) {
            steps_.push_back(
                {.type = StepType::Gap,
                 .time = last,
                 .what = phrase("Events", "Repeated steps that are left out: %1").with(leftOut_)});
        }
        if (!story_.hasGap) {
            return;
        }
        if (story_.written != nullptr) {
            steps_.push_back(
                {.type = StepType::Gap,
                 .time = last,
                 .what = phrase("Events", "Some steps may be missing"),
                 .why = phrase("Events", "Notes were dropped to keep within the trace's memory.")});
            return;
        }
        const Phrase why =
            story_.offset < story_.history.knownFrom()
                ? phrase("Events",
                         "It was written before the trace of this partition began. The trace starts "
                         "afresh whenever the cluster does.")
                : phrase("Events",
                         "Its notes have not come yet, or were dropped or merged to keep within the "
                         "trace's memory.");
        steps_.insert(steps_.begin(), {.type = StepType::Gap,
                                       .time = steps_.empty() ? store_.now : steps_.front().time,
                                       .what = phrase("Events", "Who wrote it is unknown"),
                                       .why = why});
    }

    const Story& story_;
    const Store& store_;
    std::vector<Step> steps_;
    Timestamp writtenAt_ = 0;
    Timestamp visibleAt_ = 0;
    /// When each group first fetched it, in each of its lives.
    std::map<std::pair<Name, uint8_t>, Timestamp> fetchedAt_;
    std::set<NodeId> holders_;
    std::map<std::pair<StepType, Name>, int> counts_;
    int64_t leftOut_ = 0;
};

} // namespace

std::vector<Step> stepsOf(const Story& story) {
    return Teller(story).tell();
}

} // namespace vitrine::trace
