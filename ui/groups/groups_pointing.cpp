// The part of `GroupsPage` that finds what is selected, and what a lesson points at.

#include "ui/groups/delivery_view.h"
#include "ui/groups/groups_page.h"
#include "ui/groups/topology_view.h"
#include "ui/lessons/pointing.h"

namespace vitrine::ui {

const cluster::GroupView* GroupsPage::pointedGroup() const {
    if (!pointer().group.empty()) {
        return view().group(pointer().group);
    }
    if (pointer().kind != scenario::Pointer::Kind::Event) {
        return groupOf(selectionFor(pointer(), view()), view());
    }
    const std::vector<EventPtr> chain = viewer().events().chainOf(pointer().id);
    for (const Selection& subject :
         chain.empty() ? std::vector<Selection>() : subjectsOf(chain.front()->event)) {
        if (const cluster::GroupView* group = groupOf(subject, view())) {
            return group;
        }
    }
    return nullptr;
}

const cluster::GroupView& GroupsPage::groupToShow() const {
    const auto named = std::ranges::find_if(view().groups, [this](const cluster::GroupView& each) {
        return selector().isSelected(GroupName{each.id}) || selector().isTouched(GroupName{each.id});
    });
    if (named != view().groups.end()) {
        return *named;
    }
    const cluster::GroupView* pointed = pointedGroup();
    const cluster::GroupView* found = pointed != nullptr ? pointed : view().group(chosen_);
    return found != nullptr ? *found : view().groups.front();
}

std::vector<Spot> GroupsPage::spots() const {
    using enum scenario::Pointer::Kind;
    const cluster::GroupView* shown = view().group(chosen_);
    const cluster::GroupView* pointed = pointedGroup();
    if (shown == nullptr || (pointed != nullptr && pointed != shown)) {
        return {};
    }
    const bool isShared = shown->kind == GroupKind::Share;
    if (pointed != nullptr && (pointer().kind == Group || pointer().kind == Event)) {
        return isShared ? std::vector{Spot::of(deliveries_)}
               : shown->topology
                   ? std::vector{Spot::of(topology_)}
                   : std::vector{Spot::of(chart_->parentWidget()), Spot::of(lanes_->parentWidget())};
    }
    std::vector<Spot> found = isShared ? deliveries_->spots() : std::vector<Spot>();
    if (found.empty() && pointed != nullptr) {
        // A member that has restarted has a lane for each life, of which the present one comes first.
        found = lanes_->spotsOf([this](const MemberLane& lane) { return lane.clientId == pointer().name; });
        found.resize(std::min<size_t>(found.size(), 1));
    }
    return found;
}

// One record says little without its neighbours and the legend.
std::vector<Spot> GroupsPage::context() const {
    const std::vector<Spot> found = spots();
    if (!found.empty() && deliveries_->isAncestorOf(found.front().on)) {
        return {Spot::of(heading_), Spot::of(deliveries_)};
    }
    return {Spot::of(heading_)};
}

} // namespace vitrine::ui
