#include "core/control/actions/throttled_moves.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vitrine::cluster {

using client::andThen;
using client::Done;

void ThrottledMoves::start(const actions::Reassign& reassign, Done<> done) {
    waiting_.emplace_back(reassign, std::move(done));
    if (!isBusy_) {
        next();
    }
}

void ThrottledMoves::next() {
    constexpr Duration reviewInterval = 1s;
    review_.stop();
    isBusy_ = !waiting_.empty();
    if (isBusy_) {
        const actions::Reassign reassign = waiting_.front().first;
        Done<> finish = [this](const Result<>& result) {
            Done<> done = std::move(waiting_.front().second);
            waiting_.pop_front();
            next();
            done(result);
        };
        admin_.describePlacement(
            reassign.partition,
            andThen(std::move(finish), [this, reassign](const client::Placement& placement, Done<> begun) {
                begin(reassign, placement, std::move(begun));
            }));
    } else if (!moves_.empty() || !staleTopics_.empty() || !brokers_.empty()) {
        review_.start(reviewInterval, [this] {
            isBusy_ = true;
            review([this](const Result<>& /*triedAgainIfFailed*/) { next(); });
        });
    }
}

// The throttle comes first, so that no byte is copied without it. If the move is refused, the next review
// removes it.
void ThrottledMoves::begin(const actions::Reassign& reassign, const client::Placement& placement,
                           Done<> done) {
    std::deque<Change> changes;
    if (!placement.replicas.empty()) {
        Move& move = moves_[reassign.partition];
        move.sources.insert(placement.replicas.begin(), placement.replicas.end());
        std::set<NodeId> involved = move.sources;
        for (const NodeId broker : reassign.replicas) {
            if (broker >= NodeId{0} && involved.insert(broker).second) {
                move.destinations.insert(broker);
            }
        }
        changes.emplace_back(listsOf(reassign.partition.topic)).mustSucceed = true;
        for (const NodeId broker : involved) {
            brokers_.insert(broker);
            changes.emplace_back(ratesOf(broker, reassign.throttle, placement)).mustSucceed =
                placement.brokers.contains(broker);
        }
    }
    apply(std::move(changes), andThen(std::move(done), [this, reassign](Done<> begun) {
              admin_.reassign(reassign.partition, reassign.replicas, std::move(begun));
          }));
}

void ThrottledMoves::review(Done<> done) {
    admin_.listReassignments(
        andThen(std::move(done), [this](const client::Partitions& moving, Done<> listed) {
            admin_.describePlacement(
                std::nullopt, andThen(std::move(listed),
                                      [this, moving](const client::Placement& placement, Done<> released) {
                                          release(moving, placement, std::move(released));
                                      }));
        }));
}

// A rate holds for all of a broker's moves, also for somebody else's. So it stays until none is left.
void ThrottledMoves::release(const client::Partitions& moving, const client::Placement& placement,
                             Done<> done) {
    for (const auto& [partition, move] : moves_) {
        if (!moving.contains(partition)) {
            staleTopics_.insert(partition.topic);
        }
    }
    std::erase_if(moves_, [&](const auto& entry) { return !moving.contains(entry.first); });
    std::deque<Change> changes;
    for (const std::string& topic : staleTopics_) {
        changes.push_back(listsOf(topic));
    }
    const bool isOver = moving.empty();
    for (const NodeId broker : isOver ? brokers_ : std::set<NodeId>()) {
        changes.push_back(ratesOf(broker, std::nullopt, placement));
    }
    apply(std::move(changes), andThen(std::move(done), [this, isOver](Done<> released) {
              staleTopics_.clear();
              if (isOver) {
                  brokers_.clear();
              }
              released({});
          }));
}

void ThrottledMoves::apply(std::deque<Change> changes, Done<> done) {
    if (changes.empty()) {
        done({});
        return;
    }
    const Change change = std::move(changes.front());
    changes.pop_front();
    auto rest = [this, mustSucceed = change.mustSucceed, changes = std::move(changes),
                 done = std::move(done)](const Result<>& result) mutable {
        if (!result && (mustSucceed || client::isRetriable(result.error().code))) {
            done(result);
        } else {
            apply(std::move(changes), std::move(done));
        }
    };
    admin_.alterConfigs(change.owner, change.name, change.changes, std::move(rest), change.at);
}

ThrottledMoves::Change ThrottledMoves::listsOf(const std::string& topic) const {
    const auto list = [&](std::set<NodeId> Move::* side) {
        std::vector<std::string> items;
        for (const auto& [partition, move] : moves_) {
            for (const NodeId broker : partition.topic == topic ? move.*side : std::set<NodeId>()) {
                items.push_back(fmt::format("{}:{}", partition.partition, raw(broker)));
            }
        }
        return items.empty() ? std::nullopt : std::optional(fmt::to_string(fmt::join(items, ",")));
    };
    return {.owner = client::ConfigOwner::Topic,
            .name = topic,
            .changes = {{"leader.replication.throttled.replicas", list(&Move::sources)},
                        {"follower.replication.throttled.replicas", list(&Move::destinations)}}};
}

ThrottledMoves::Change ThrottledMoves::ratesOf(NodeId broker, std::optional<int64_t> rate,
                                               const client::Placement& placement) {
    const auto value = rate ? std::optional(std::to_string(*rate)) : std::nullopt;
    const auto running = placement.brokers.find(broker);
    return {.owner = client::ConfigOwner::Broker,
            .name = std::to_string(raw(broker)),
            .changes = {{"leader.replication.throttled.rate", value},
                        {"follower.replication.throttled.rate", value}},
            .at = running != placement.brokers.end() ? std::optional(running->second) : std::nullopt};
}

} // namespace vitrine::cluster
