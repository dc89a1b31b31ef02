#include "core/observe/view/task_copies.h"

#include "core/observe/view/applications.h"

#include <algorithm>

namespace vitrine::cluster {
namespace {

// Kafka Streams names a thread's consumers `ID-StreamThread-1-consumer` and
// `ID-StateUpdater-1-restore-consumer`.
constexpr std::string_view threadMark = "-StreamThread-";
constexpr std::string_view memberSuffix = "-consumer";

std::string instanceNameOf(const MemberReport& member) {
    const size_t mark = member.clientId.rfind(threadMark);
    return mark != std::string::npos && mark > 0 ? member.clientId.substr(0, mark) : member.tasks->processId;
}

std::string restoreConsumerOf(std::string clientId) {
    const size_t mark = clientId.rfind(threadMark);
    if (mark == std::string::npos || !clientId.ends_with(memberSuffix)) {
        return {};
    }
    clientId.resize(clientId.size() - memberSuffix.size());
    return clientId.replace(mark, threadMark.size(), "-StateUpdater-") + std::string(restoreConsumerSuffix);
}

class LagFinder {
public:
    LagFinder(const ClusterView& view, const GroupView& group) : view_(view), group_(group) {
        if (view.applications) {
            for (const ChangelogRead& read : view.applications->changelogReads) {
                const ChangelogRead*& latest = reads_[{read.clientId, read.partition}];
                latest = latest == nullptr || latest->time < read.time ? &read : latest;
            }
        }
        for (const TaskProgress& progress : group.topology->progress) {
            reports_[{progress.member, progress.task}] = &progress;
        }
    }

    TaskCopy copyOf(const MemberReport& member, const TaskId& task, bool active) const {
        TaskCopy copy{task, active, &member};
        const auto& subtopologies = group_.topology->subtopologies;
        const auto found = std::ranges::find(subtopologies, task.subtopology, &SubtopologyReport::id);
        if (found == subtopologies.end()) {
            return copy;
        }
        for (const std::string& changelog : found->changelogs) {
            const ChangelogRead* read = readOf(copy, changelog);
            if (read != nullptr && (!active || isRestoring(*read))) {
                copy.lags.push_back({changelog, ChangelogLag::Source::Fetched, read->lag});
            } else if (!active) {
                copy.lags.push_back(reportedLag(copy, changelog, found->changelogs.size()));
            }
        }
        return copy;
    }

private:
    /// Since when the member has had the task in this role, as far as the view remembers.
    Timestamp heldSince(const TaskCopy& copy) const {
        Timestamp since = view_.time;
        for (auto at = group_.ownership.rbegin(); at != group_.ownership.rend(); ++at) {
            const auto& members = (*at)->members;
            const auto then = std::ranges::find(members, copy.member->memberId, &MemberReport::memberId);
            if (then == members.end() || !then->tasks ||
                std::ranges::count(copy.active ? then->tasks->active : then->tasks->standby, copy.task) ==
                    0) {
                break;
            }
            since = (*at)->since;
        }
        return since;
    }

    /// An earlier fetch says nothing: the member may have written the changelog itself since then.
    const ChangelogRead* readOf(const TaskCopy& copy, const std::string& changelog) const {
        const auto found =
            reads_.find({restoreConsumerOf(copy.member->clientId), {changelog, copy.task.partition}});
        return found != reads_.end() && (found->second->lag == 0 || found->second->time >= heldSince(copy))
                   ? found->second
                   : nullptr;
    }

    /// A task writes nothing until it has restored its state.
    bool isRestoring(const ChangelogRead& read) const {
        constexpr Timestamp recentMs = 2000;
        const PartitionView* partition = view_.partition(read.partition);
        return read.lag > 0 && view_.time - read.time < recentMs && partition != nullptr &&
               partition->recordsPerSecond == 0;
    }

    ChangelogLag reportedLag(const TaskCopy& copy, const std::string& changelog, size_t changelogs) const {
        const auto found = reports_.find({copy.member->memberId, copy.task});
        // A client sends the greatest number for an end that it does not know yet.
        if (found == reports_.end() || found->second->offset < 0 || found->second->endOffset < 0 ||
            found->second->endOffset == INT64_MAX) {
            return {changelog};
        }
        const int64_t lag = std::max<int64_t>(found->second->endOffset - found->second->offset, 0);
        return {changelog,
                changelogs > 1 && lag > 0 ? ChangelogLag::Source::ReportedSum
                                          : ChangelogLag::Source::Reported,
                lag};
    }

    const ClusterView& view_;
    const GroupView& group_;
    std::map<std::pair<std::string, TopicPartition>, const ChangelogRead*> reads_;
    std::map<std::pair<std::string, TaskId>, const TaskProgress*> reports_;
};

} // namespace

std::vector<StreamsInstance> instancesOf(const ClusterView& view, const GroupView& group) {
    if (!group.topology) {
        return {};
    }
    const LagFinder finder(view, group);
    std::map<std::string, StreamsInstance> byProcess;
    for (const MemberReport& member : group.members) {
        if (!member.tasks) {
            continue;
        }
        StreamsInstance& instance = byProcess[member.tasks->processId];
        instance.name = instanceNameOf(member);
        instance.members.push_back(&member);
        for (const bool active : {true, false}) {
            for (const TaskId& task : active ? member.tasks->active : member.tasks->standby) {
                instance.copies.push_back(finder.copyOf(member, task, active));
            }
        }
    }
    std::vector<StreamsInstance> instances;
    for (auto& [process, instance] : byProcess) {
        std::ranges::stable_sort(instance.copies, {}, &TaskCopy::task);
        instances.push_back(std::move(instance));
    }
    std::ranges::stable_sort(instances, {}, &StreamsInstance::name);
    return instances;
}

std::string taskName(const TaskId& task) {
    return task.subtopology + '_' + std::to_string(task.partition);
}

} // namespace vitrine::cluster
