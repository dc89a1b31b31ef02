// "Why did group G not get this?" In each answer, `%1` is the group.

#include "core/events/client_notes.h"
#include "core/observe/trace/story.h"

#include <set>

namespace vitrine::trace {

using cluster::Phrase;
using cluster::phrase;

namespace {

bool readsTopic(const cluster::GroupView& group, const std::string& topic) {
    return std::ranges::any_of(group.partitions,
                               [&](const auto& each) { return each.partition.topic == topic; }) ||
           std::ranges::any_of(group.members, [&](const MemberReport& member) {
               return std::ranges::binary_search(member.subscription, topic);
           });
}

class Inquiry {
public:
    Inquiry(const Story& story, Fate fate, const std::string& group)
        : story_(story), fate_(fate), group_(group), shortened_(notes::shortened(group)),
          name_(story.store.names.find(shortened_)), view_(story.view.group(group)) {
        if (const auto found = story.history.groups.find(name_); found != story.history.groups.end()) {
            reader_ = &found->second;
        }
        if (view_ != nullptr) {
            const auto found =
                std::ranges::find(view_->partitions, story.name, &cluster::GroupPartitionView::partition);
            position_ = found != view_->partitions.end() ? &*found : nullptr;
        }
    }

    GroupFate answer() const {
        if (story_.isMarker()) {
            return no(phrase("Events", "Group %1 does not get it, because it is a marker and no record."));
        }
        if (view_ == nullptr || view_->kind == GroupKind::Share) {
            if (auto delivered = deliveredFateOf(story_, group_)) {
                return std::move(*delivered);
            }
        }
        if (view_ != nullptr && view_->kind == GroupKind::Share) {
            return whyNot();
        }
        const Span* fetch = firstFetch(false);
        const bool wasFetched =
            fetch != nullptr || (reader_ != nullptr && story_.superseder == nullptr && !story_.isAborted() &&
                                 reader_->fetched.contains(story_.offset));
        if (wasFetched) {
            return mayHaveBeenCompacted(fetch) ? fetchedPast()
                                               : GroupFate{group_, true, whenFetched().with(group_)};
        }
        for (const Span* span : story_.fetches) {
            if (span->group == noName && !(story_.isAborted() && span->readCommitted) &&
                story_.store.clients.mayReadFor(span->client, shortened_)) {
                return no(phrase("Events",
                                 "It is unknown whether group %1 got it: %2 fetched it, and may or may "
                                 "not read for that group."),
                          story_.clientOf(*span));
            }
        }
        if (const Span* former = firstFetch(true)) {
            return mayHaveBeenCompacted(former)
                       ? fetchedPast()
                       : no(phrase("Events", "Group %1 fetched it before its offsets were deleted or "
                                             "expired, and not since."));
        }
        return whyNot();
    }

private:
    GroupFate no(const Phrase& answer, const auto&... arguments) const {
        return {group_, false, answer.with(group_, arguments...)};
    }

    const Span* firstFetch(bool inFormerLife) const {
        const auto found = std::ranges::find_if(story_.fetches, [&](const Span* span) {
            return span->group == name_ && (span->livesAgo > 0) == inFormerLife &&
                   !(story_.isAborted() && span->readCommitted);
        });
        return name_ != noName && found != story_.fetches.end() ? *found : nullptr;
    }

    const Span* firstCommit() const {
        const auto found = std::ranges::find_if(
            story_.commits, [&](const Span* span) { return span->group == name_ && span->livesAgo == 0; });
        return name_ != noName && found != story_.commits.end() ? *found : nullptr;
    }

    bool mayHaveMissedAFetch() const {
        return story_.isOlderThanTrace || story_.history.blindUntil ||
               story_.history.unsure.contains(story_.offset);
    }

    bool isCommittedPast() const {
        return position_ != nullptr ? position_->committed > story_.offset : firstCommit() != nullptr;
    }

    Phrase whenFetched() const {
        return story_.superseder != nullptr
                   ? phrase("Events", "Group %1 fetched it before it disappeared from the log.")
               : isCommittedPast() ? phrase("Events", "Group %1 fetched it, and has committed past it.")
                                   : phrase("Events", "Group %1 fetched it, but has not committed past it.");
    }

    /// By the time of `fetch`, which passes the offsets that compaction has emptied too.
    bool mayHaveBeenCompacted(const Span* fetch) const {
        const bool isUnreadable = story_.isDeleted || story_.partition.leader == noNode;
        if (!story_.isCompacted && !(isUnreadable && story_.history.cleaned.contains(story_.offset))) {
            return false;
        }
        const auto pass = std::ranges::find(story_.replicas, Kind::Compacted, &Span::kind);
        return fetch == nullptr || story_.hasGap || pass == story_.replicas.end() ||
               fetch->last >= (*pass)->first;
    }

    GroupFate fetchedPast() const {
        return no(phrase("Events",
                         "Group %1 fetched past its offset, but compaction may have removed it by then."));
    }

    bool readsCommitted() const {
        return std::ranges::any_of(story_.store.clients.list(), [&](const cluster::Client& client) {
            const auto level = client.settings.find("isolation.level");
            return client.groups.contains(shortened_) && level != client.settings.end() &&
                   level->second == "read_committed";
        });
    }

    GroupFate whyNot() const {
        // Only the notes of the fetches themselves tell of a record that is gone or aborted.
        if ((story_.superseder != nullptr || story_.isAborted()) && story_.hasGap) {
            return no(phrase("Events", "The trace does not know whether group %1 fetched it."));
        }
        if (fate_ == Fate::Lost || fate_ == Fate::ProbablyLost) {
            return story_.isVisible
                       ? no(phrase("Events", "Group %1 did not get it, because it was lost before the group "
                                             "fetched it."))
                       : no(phrase("Events", "Group %1 never saw it, because it was lost while it was still "
                                             "above the high watermark."));
        }
        if (story_.superseder != nullptr && !story_.isDeleted) {
            return no(
                phrase("Events", "Group %1 did not get it, because broker %2 became the leader without it."),
                story_.superseder->leader);
        }
        const bool hasRead = reader_ != nullptr || firstCommit() != nullptr;
        if (!hasRead && view_ == nullptr) {
            return no(phrase("Events", "There is no group %1."));
        }
        if (!hasRead && !readsTopic(*view_, story_.name.topic)) {
            return no(phrase("Events", "Group %1 does not read topic %2."), story_.name.topic);
        }
        if (view_ != nullptr && view_->kind == GroupKind::Share && story_.isVisible) {
            return undeliveredFateOf(story_, *view_);
        }
        if (story_.isAborted()) {
            return no(phrase("Events", "Group %1 did not get it, and its transaction was aborted, so no "
                                       "read_committed consumer will."));
        }
        if (!story_.isVisible) {
            return no(phrase("Events", "Group %1 cannot get it yet, because not enough in-sync replicas have "
                                       "copied it."));
        }
        return isCommittedPast() ? whyPassed() : whyWaiting();
    }

    GroupFate whyPassed() const {
        const Span* commit = firstCommit();
        for (const Skip& skip : story_.history.skips) {
            if (skip.group == shortened_ && skip.records.epoch == story_.epoch &&
                (commit == nullptr || skip.time >= commit->first) &&
                Interval{skip.records.from, skip.records.to}.contains(story_.offset)) {
                return skip.deleted
                           ? no(phrase("Events",
                                       "Group %1 never got it, because it was deleted before the group "
                                       "reached it."))
                           : no(phrase("Events",
                                       "Group %1 skipped it: the group jumped from offset %2 to %3, as a "
                                       "seek or auto.offset.reset=latest does."),
                                skip.records.from, skip.records.to);
            }
        }
        const bool isSure = commit != nullptr && !mayHaveMissedAFetch();
        if (isSure && commit->isFirst) {
            return story_.isDeleted
                       ? no(phrase("Events", "Group %1 started after it, and it has been deleted."))
                       : no(phrase("Events", "Group %1 started after it, as a new group does with "
                                             "auto.offset.reset=latest."));
        }
        if (isSure && (commit->commit == notes::Commit::Kind::Rewind ||
                       commit->commit == notes::Commit::Kind::FromOutside)) {
            return no(phrase("Events", "Group %1 did not get it, because its offset was moved past it from "
                                       "outside the group."));
        }
        return no(phrase("Events",
                         "Group %1 has committed past it, but the trace does not know whether the group "
                         "fetched it."));
    }

    GroupFate whyWaiting() const {
        const Offset committed = position_ != nullptr ? position_->committed.value_or(noOffset) : noOffset;
        if (story_.partition.blockedBy != noProducer && story_.offset >= story_.partition.lastStableOffset &&
            readsCommitted()) {
            const TransactionReport* open = story_.view.transaction(story_.partition.blockedBy);
            return open != nullptr
                       ? no(phrase("Events",
                                   "Group %1 reads only committed records, and waits at offset %2 for "
                                   "the open transaction of %3."),
                            story_.partition.lastStableOffset, open->transactionalId)
                       : no(phrase("Events",
                                   "Group %1 reads only committed records, and waits at offset %2 for "
                                   "the open transaction of producer %3."),
                            story_.partition.lastStableOffset, story_.partition.blockedBy);
        }
        if (mayHaveMissedAFetch()) {
            return no(phrase("Events", "Group %1 has not committed past it, and the trace does not know "
                                       "whether the group fetched it."));
        }
        if (story_.isDeleted || story_.isCompacted) {
            return no(phrase("Events", "Group %1 never got it, because it was deleted before the group "
                                       "reached it."));
        }
        if (reader_ != nullptr && reader_->position > story_.offset) {
            return committed != noOffset
                       ? no(phrase("Events", "Group %1 jumped over it, as a seek does, and has fetched later "
                                             "records."))
                       : no(phrase("Events", "Group %1 started after it, as a new group does with "
                                             "auto.offset.reset=latest."));
        }
        if (view_ == nullptr || view_->members.empty()) {
            return no(phrase("Events", "Group %1 has not fetched it, and has no members now."));
        }
        if (view_->state != GroupState::Stable) {
            return no(phrase("Events", "Group %1 has not fetched it, and is rebalancing."));
        }
        if (position_ == nullptr || position_->owner.empty()) {
            return no(phrase("Events", "Group %1 has not fetched it, because none of its members owns %2."),
                      story_.name);
        }
        if (story_.partition.leader == noNode) {
            return no(phrase("Events", "Group %1 cannot fetch it now, because %2 has no leader."),
                      story_.name);
        }
        return committed != noOffset
                   ? no(phrase("Events", "Group %1 has not reached it yet: its committed offset is %2."),
                        committed)
                   : no(phrase("Events", "Group %1 has neither fetched it nor committed here, so it is "
                                         "behind, or it started at the end with auto.offset.reset=latest."));
    }

    const Story& story_;
    const Fate fate_;
    const std::string group_;
    const std::string shortened_;
    const Name name_;
    // Each of these is null where the cluster or the trace knows none.
    const cluster::GroupView* view_;
    const cluster::GroupPartitionView* position_ = nullptr;
    const Reader* reader_ = nullptr;
};

} // namespace

std::vector<GroupFate> groupFatesOf(const Story& story, Fate fate, const std::optional<std::string>& asked) {
    constexpr size_t maxGroups = 100;
    std::set<std::string> groups;
    for (const cluster::GroupView& group : story.view.groups) {
        const bool hasFetched =
            story.history.groups.contains(story.store.names.find(notes::shortened(group.id)));
        if (groups.size() < maxGroups && (hasFetched || readsTopic(group, story.name.topic))) {
            groups.insert(group.id);
        }
    }
    if (asked) {
        groups.insert(*asked);
    }
    std::vector<GroupFate> fates;
    for (const std::string& group : groups) {
        fates.push_back(Inquiry(story, fate, group).answer());
    }
    return fates;
}

} // namespace vitrine::trace
