#include "core/kafka/group/streams/sticky_assignor.h"

#include "core/base/check.h"

#include <algorithm>

namespace vitrine::group::streams {
namespace {

/// How many tasks a member may keep. It falls as members fill up, so that the rest still get their share.
class Quota {
public:
    Quota(int64_t tasks, int64_t members) : tasks_(tasks), members_(members) {}

    int64_t limit() const { return members_ > 0 ? (tasks_ + members_ - 1) / members_ : 0; }
    void onMemberHas(int64_t tasks) {
        if (tasks == limit()) {
            tasks_ -= tasks;
            --members_;
        }
    }

private:
    int64_t tasks_;
    int64_t members_;
};

std::vector<TaskId> tasksOf(const Subtopologies& subtopologies, bool onlyStateful) {
    std::vector<TaskId> tasks;
    for (const auto& [id, subtopology] : subtopologies) {
        for (int32_t partition = 0; partition < subtopology.tasks; ++partition) {
            if (subtopology.isStateful || !onlyStateful) {
                tasks.push_back({id, partition});
            }
        }
    }
    // So a member that must give tasks up keeps some of each subtopology.
    std::ranges::stable_sort(tasks, {}, &TaskId::partition);
    return tasks;
}

class StickyAssignor {
public:
    StickyAssignor(const Subtopologies& subtopologies, const std::vector<Candidate>& members,
                   int32_t standbys)
        : active_(tasksOf(subtopologies, false)), stateful_(tasksOf(subtopologies, true)),
          standbys_(standbys), activeQuota_(std::ssize(active_), std::ssize(members)),
          totalQuota_(std::ssize(active_) + (std::ssize(stateful_) * standbys), std::ssize(members)),
          targets_(members.size()) {
        std::map<std::string_view, size_t> places;
        for (size_t member = 0; member < members.size(); ++member) {
            const size_t place = places.try_emplace(members[member].processId, places.size()).first->second;
            processes_.resize(places.size());
            processes_[place].members.push_back(member);
            processOf_.push_back(place);
            remember(member, members[member]);
        }
        for (auto& [task, copies] : copies_) {
            std::ranges::stable_sort(copies, std::greater(),
                                     [](const Copy& copy) { return std::pair(copy.isStandby, copy.offset); });
        }
    }

    std::vector<Tasks> assign() {
        assignActive();
        assignStandby();
        return std::move(targets_);
    }

private:
    struct Process {
        std::vector<size_t> members;
        TaskSet tasks;

        bool isLighterThan(const Process& other) const {
            return tasks.size() * other.members.size() < other.tasks.size() * members.size();
        }
    };
    /// State that a member has of a task, as a standby or left on its disk.
    struct Copy {
        size_t member = 0;
        bool isStandby = false;
        int64_t offset = 0;
    };

    void remember(size_t member, const Candidate& candidate) {
        for (const TaskId& task : candidate.current.active) {
            owners_[task] = member;
        }
        TaskOffsets offsets = candidate.offsets;
        for (const TaskId& task : candidate.current.standby) {
            offsets.try_emplace(task, 0);
        }
        for (const auto& [task, offset] : offsets) {
            copies_[task].push_back({member, candidate.current.standby.contains(task), offset});
        }
    }

    const Process& processOf(size_t member) const { return processes_[processOf_[member]]; }
    int64_t countOf(size_t member) const {
        return std::ssize(targets_[member].active) + std::ssize(targets_[member].standby);
    }

    std::optional<size_t> ownerOf(const TaskId& task) const {
        const auto found = owners_.find(task);
        return found != owners_.end() ? std::optional(found->second) : std::nullopt;
    }

    /// The best copy, unless a worse one's member and its process both have less to do.
    std::optional<size_t> holderOf(const TaskId& task) const {
        const auto found = copies_.find(task);
        if (found == copies_.end()) {
            return std::nullopt;
        }
        std::optional<size_t> best;
        for (const Copy& copy : found->second) {
            const Process& process = processOf(copy.member);
            if (!process.tasks.contains(task) && (!best || (process.isLighterThan(processOf(*best)) &&
                                                            countOf(copy.member) < countOf(*best)))) {
                best = copy.member;
            }
        }
        return best;
    }

    /// Of the processes that lack the task.
    std::optional<size_t> leastLoadedFor(const TaskId& task) const {
        const Process* lightest = nullptr;
        for (const Process& process : processes_) {
            if (!process.tasks.contains(task) && (lightest == nullptr || process.isLighterThan(*lightest))) {
                lightest = &process;
            }
        }
        if (lightest == nullptr) {
            return std::nullopt;
        }
        return std::ranges::min(lightest->members, {}, [this](size_t member) { return countOf(member); });
    }

    void give(size_t member, const TaskId& task, bool active) {
        // Two copies in one process would share a state directory, and die together.
        const bool isFirstCopy = processes_[processOf_[member]].tasks.insert(task).second;
        VITRINE_CHECK(isFirstCopy);
        (active ? targets_[member].active : targets_[member].standby).insert(task);
        if (active) {
            activeQuota_.onMemberHas(countOf(member));
        }
        totalQuota_.onMemberHas(countOf(member));
    }

    /// Returns whether the member had room.
    bool offer(std::optional<size_t> member, const TaskId& task, bool active) {
        if (!member || processOf(*member).tasks.contains(task) ||
            countOf(*member) >= (active ? activeQuota_ : totalQuota_).limit()) {
            return false;
        }
        give(*member, task, active);
        return true;
    }

    void assignActive() {
        std::vector<TaskId> moved;
        for (const TaskId& task : active_) {
            if (!offer(ownerOf(task), task, true)) {
                moved.push_back(task);
            }
        }
        TaskSet left;
        for (const TaskId& task : moved) {
            if (!offer(holderOf(task), task, true)) {
                left.insert(task);
            }
        }
        for (const TaskId& task : left) {
            give(leastLoadedFor(task).value(), task, true);
        }
    }

    /// Backwards, so that those who got the most active tasks do not also get the most standbys.
    void assignStandby() {
        std::map<TaskId, int32_t, std::greater<>> left;
        for (auto task = stateful_.rbegin(); task != stateful_.rend(); ++task) {
            int32_t& wanted = left[*task] = standbys_;
            while (wanted > 0 &&
                   (offer(ownerOf(*task), *task, false) || offer(holderOf(*task), *task, false))) {
                --wanted;
            }
        }
        for (auto& [task, wanted] : left) {
            for (; wanted > 0; --wanted) {
                const std::optional<size_t> member = leastLoadedFor(task);
                if (!member) {
                    break;
                }
                give(*member, task, false);
            }
        }
    }

    const std::vector<TaskId> active_;
    const std::vector<TaskId> stateful_;
    const int32_t standbys_;
    Quota activeQuota_;
    Quota totalQuota_;
    std::vector<Tasks> targets_;
    std::vector<Process> processes_;
    std::vector<size_t> processOf_;
    std::map<TaskId, size_t> owners_;
    /// The best first.
    std::map<TaskId, std::vector<Copy>> copies_;
};

} // namespace

std::vector<Tasks> assignTasks(const Subtopologies& subtopologies, const std::vector<Candidate>& members,
                               int32_t standbys) {
    return members.empty() ? std::vector<Tasks>() : StickyAssignor(subtopologies, members, standbys).assign();
}

} // namespace vitrine::group::streams
