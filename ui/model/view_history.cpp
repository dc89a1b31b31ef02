#include "ui/model/view_history.h"

#include "core/observe/view/applications.h"

#include <algorithm>

namespace vitrine::ui {

namespace {

/// As if it shared nothing with other views, which is how it ends up once its neighbours are gone.
size_t weightOf(const cluster::ClusterView& view) {
    size_t bytes = 4096 + std::span(view.trend).size_bytes() + (view.clients.size() * 1024);
    if (view.applications) {
        bytes += (view.applications->clients.size() * 2048) + (view.applications->findings.size() * 1024);
    }
    for (const cluster::HeldRequest& held : view.faults.held) {
        bytes += held.request.bytes.size();
    }
    for (const cluster::GroupView& group : view.groups) {
        bytes += std::span(group.lagHistory).size_bytes() +
                 ((group.partitions.size() + group.members.size()) * 256);
        for (const cluster::GroupPartitionView& progress : group.partitions) {
            // A run has its member's id besides.
            bytes += progress.window
                         ? 128 * (2 + progress.window->runs.size() + progress.window->passed.size())
                         : 0;
        }
    }
    for (const cluster::TopicView& topic : view.topics) {
        for (const cluster::PartitionView& partition : topic.partitions) {
            bytes += 256;
            for (const cluster::ReplicaView& replica : partition.replicas) {
                bytes += replica.report && partition.recordsPerSecond > 0
                             ? 384 + std::span(replica.report->segments).size_bytes()
                             : 0;
            }
        }
    }
    return bytes;
}

} // namespace

void ViewHistory::add(ViewPtr view, bool notable) {
    const Timestamp now = view->time;
    while (!entries_.empty() && (entries_.front().time < now - spanMs || entries_.back().time > now)) {
        erase(entries_.back().time > now ? entries_.size() - 1 : 0);
    }
    const size_t bytes = weightOf(*view);
    bytes_ += bytes;
    entries_.push_back({now, std::move(view), bytes, notable});
    while (bytes_ > budget_ && entries_.size() > 2) {
        const auto loss = [this](size_t i) {
            return (entries_[i + 1].time - entries_[i - 1].time) * (entries_[i].notable ? 10 : 1);
        };
        size_t least = 1;
        for (size_t i = 2; i + 1 < entries_.size(); ++i) {
            least = loss(i) < loss(least) ? i : least;
        }
        erase(least);
    }
}

void ViewHistory::erase(size_t index) {
    bytes_ -= entries_[index].bytes;
    entries_.erase(entries_.begin() + static_cast<ptrdiff_t>(index));
}

ViewPtr ViewHistory::at(Timestamp time) const {
    const auto found = std::ranges::lower_bound(entries_, time, {}, &Entry::time);
    return found != entries_.end() ? found->view : nullptr;
}

} // namespace vitrine::ui
