// The windows of share groups. A partition's leader knows the most of one, but only while it leads and has
// the group's latest state. Otherwise the share coordinator's copy is the truth.

#include "core/observe/view/fold_state.h"

namespace vitrine::cluster {
namespace {

/// False if it comes from a broker that has been deposed.
bool renewClaim(std::optional<WindowClaim>& claim, NodeId node, SharePartitionReport report, Timestamp now) {
    if (claim && report.epoch < claim->report->epoch) {
        return false;
    }
    claim = WindowClaim{node, Shared<SharePartitionReport>::of(std::move(report)), now};
    return true;
}

FoldedWindow& windowFor(FoldState& state, const SharePartitionReport& report) {
    return state.windows[report.group][{report.topicId, report.partition.partition}];
}

/// Null if it has been deleted.
const PartitionReport* sharedPartitionOf(const FoldState& state, const SharePartitionReport& window) {
    const auto topic = state.metadata.topics.find(window.partition.topic);
    const int32_t index = window.partition.partition;
    const bool exists = topic != state.metadata.topics.end() && topic->second->id == window.topicId &&
                        index >= 0 && index < std::ssize(topic->second->partitions);
    return exists ? &topic->second->partitions.at(index) : nullptr;
}

/// Null if the group has no window there.
const WindowClaim* truestClaimOf(const FoldState& state, const FoldedWindow& window) {
    const auto& [led, stored] = window;
    if (stored && stored->report->removed) {
        return nullptr;
    }
    if (led && !led->isVoid && !led->report->removed &&
        (!stored || led->report->stateEpoch >= stored->report->stateEpoch)) {
        const PartitionReport* partition = sharedPartitionOf(state, *led->report.pointer);
        if (partition != nullptr && partition->leader == led->node) {
            return &*led;
        }
    }
    return stored && sharedPartitionOf(state, *stored->report.pointer) != nullptr ? &*stored : nullptr;
}

} // namespace

void takeWindows(FoldState& state, NodeId node, NodeReport& report) {
    if (report.complete) {
        voidWindowsOf(state, node);
    }
    for (SharePartitionReport& each : report.shareStates) {
        FoldedWindow& window = windowFor(state, each);
        const bool isDeleted = each.removed;
        // A group that is made again counts its state epochs afresh.
        if (renewClaim(window.stored, node, std::move(each), state.time) && isDeleted && window.led) {
            window.led->isVoid = true;
        }
    }
    for (SharePartitionReport& each : report.sharePartitions) {
        FoldedWindow& window = windowFor(state, each);
        renewClaim(window.led, node, std::move(each), state.time);
    }
}

void voidWindowsOf(FoldState& state, NodeId node) {
    for (auto& [group, windows] : state.windows) {
        for (auto& [partition, window] : windows) {
            if (window.led && window.led->node == node) {
                window.led->isVoid = true;
            }
        }
    }
}

void forgetOldWindows(FoldState& state) {
    const auto isOld = [&](const std::optional<WindowClaim>& claim) {
        return !claim || claim->reportedAt <= state.time - historyMs;
    };
    for (auto each = state.windows.begin(); each != state.windows.end();) {
        const bool hasGroup = state.groups.contains(each->first);
        std::erase_if(each->second, [&](const auto& entry) {
            const FoldedWindow& window = entry.second;
            return isOld(window.led) && isOld(window.stored) &&
                   (!hasGroup || truestClaimOf(state, window) == nullptr);
        });
        each = each->second.empty() ? state.windows.erase(each) : std::next(each);
    }
}

std::vector<std::shared_ptr<const SharePartitionReport>> windowsOf(const FoldState& state,
                                                                   const std::string& group) {
    std::vector<std::shared_ptr<const SharePartitionReport>> truest;
    if (const auto found = state.windows.find(group); found != state.windows.end()) {
        for (const auto& [partition, window] : found->second) {
            if (const WindowClaim* claim = truestClaimOf(state, window)) {
                truest.push_back(claim->report.pointer);
            }
        }
    }
    return truest;
}

} // namespace vitrine::cluster
