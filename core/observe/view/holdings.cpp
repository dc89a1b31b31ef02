#include "core/observe/view/holdings.h"

namespace vitrine::cluster {

int64_t heldIn(const GroupPartitionView& progress, std::string_view member) {
    if (!progress.window) {
        return 0;
    }
    int64_t held = 0;
    for (const DeliveryRun& run : progress.window->runs) {
        if (run.state == DeliveryState::Acquired && (member.empty() || run.member == member)) {
            held += run.to - run.from;
        }
    }
    return held;
}

int64_t heldIn(const GroupView& group, std::string_view member) {
    int64_t held = 0;
    for (const GroupPartitionView& progress : group.partitions) {
        held += heldIn(progress, member);
    }
    return held;
}

} // namespace vitrine::cluster
