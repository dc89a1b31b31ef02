#include "core/control/scenario/figures.h"

#include "core/observe/view/holdings.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::scenario {
namespace {

/// It keeps its view alive.
std::shared_ptr<const cluster::GroupView> shareGroupOf(const Figure::Asked& asked) {
    const auto view = asked.facts.stage.view();
    const cluster::GroupView* group = view->group(asked.subject);
    if (group == nullptr || group->kind != GroupKind::Share) {
        throw Absent(fmt::format("There is no share group '{}'.", asked.subject));
    }
    return {view, group};
}

enum class OverWindows : uint8_t { Sum, Greatest };

Figure ofWindows(std::string_view name, OverWindows over,
                 std::function<int64_t(const SharePartitionReport&)> measure) {
    return {name, Figure::Takes::Subject, [over, measure = std::move(measure)](const Figure::Asked& asked) {
                const auto group = shareGroupOf(asked);
                std::optional<int64_t> all;
                for (const cluster::GroupPartitionView& progress : group->partitions) {
                    if (progress.window && progress.window->start != noOffset) {
                        const int64_t one = measure(*progress.window);
                        all =
                            over == OverWindows::Sum ? all.value_or(0) + one : std::max(all.value_or(0), one);
                    }
                }
                return all ? *all
                           : throw Absent(fmt::format("No member of '{}' has fetched yet.", asked.subject));
            }};
}

Figure ofDeliveries(std::string_view name, int64_t DeliveryCounts::* count) {
    return ofWindows(name, OverWindows::Sum,
                     [count](const SharePartitionReport& window) { return window.counts.*count; });
}

int64_t highestDeliveryCount(const SharePartitionReport& window) {
    int64_t highest = 0;
    for (const DeliveryRun& run : window.runs) {
        highest = std::max<int64_t>(highest, run.deliveryCount);
    }
    return highest;
}

int64_t countHeldRecords(const Figure::Asked& asked) {
    const auto group = shareGroupOf(asked);
    if (asked.text.empty()) {
        return heldIn(*group);
    }
    int64_t held = 0;
    for (const MemberReport& member : group->members) {
        held += member.clientId == asked.text ? heldIn(*group, member.memberId) : 0;
    }
    return held;
}

int64_t countBusyMembers(const Figure::Asked& asked) {
    const auto group = shareGroupOf(asked);
    return std::ranges::count_if(
        group->members, [&](const MemberReport& member) { return heldIn(*group, member.memberId) > 0; });
}

} // namespace

std::vector<Figure> shareGroupFigures() {
    using Window = SharePartitionReport;
    using enum OverWindows;
    return {
        {"held records", Figure::Takes::SubjectWithText, countHeldRecords},
        {"busy members", Figure::Takes::Subject, countBusyMembers},
        ofWindows("window start", Sum, [](const Window& window) { return raw(window.start); }),
        ofWindows("window end", Sum, [](const Window& window) { return raw(window.end); }),
        ofWindows("finished in window", Sum, [](const Window& window) { return window.completed; }),
        ofWindows("delivery count", Greatest, highestDeliveryCount),
        ofWindows("delivery limit", Greatest, [](const Window& window) { return window.deliveryLimit; }),
        ofWindows("lock time", Greatest, [](const Window& window) { return window.lockMs; }),
        ofDeliveries("accepted", &DeliveryCounts::accepted),
        ofDeliveries("released", &DeliveryCounts::released),
        ofDeliveries("rejected", &DeliveryCounts::rejected),
        ofDeliveries("expired locks", &DeliveryCounts::expired),
        ofDeliveries("exhausted", &DeliveryCounts::exhausted),
    };
}

} // namespace vitrine::scenario
