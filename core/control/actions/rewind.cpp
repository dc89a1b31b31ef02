#include "core/control/actions/rewind.h"

#include "core/kafka/client/consumer_protocol.h"

#include <algorithm>
#include <fmt/format.h>

namespace vitrine::cluster {
namespace {

using actions::RewindTarget;
using client::andThen;
using client::Offsets;
using Planned = client::Done<std::vector<OffsetMove>>;

/// The steps of `planRewind`, in order. It lives as long as one of them is under way.
class RewindPlanner : public std::enable_shared_from_this<RewindPlanner> {
public:
    RewindPlanner(client::Admin& admin, actions::Rewind rewind, Timestamp now)
        : admin_(admin), rewind_(std::move(rewind)), now_(now) {}

    void start(Planned done) {
        admin_.describeGroup(rewind_.group, [self = shared_from_this(), done = std::move(done)](
                                                const Result<client::GroupDescription>& group) mutable {
            if (group) {
                self->onGroup(*group, std::move(done));
            } else if (group.error().code == ErrorCode::GroupIdNotFound) {
                self->tryShareGroup(group.error(), std::move(done));
            } else {
                done(std::unexpected(group.error()));
            }
        });
    }

private:
    template <typename T>
    client::Done<T> then(void (RewindPlanner::*step)(const T&, Planned), Planned done) {
        return andThen(std::move(done), std::bind_front(step, shared_from_this()));
    }

    void onGroup(const client::GroupDescription& group, Planned done) {
        isStreams_ = group.protocolType == "streams";
        if (!isStreams_ && !group.protocolType.empty() &&
            group.protocolType != client::consumerProtocolType) {
            done(fail(ErrorCode::InconsistentGroupProtocol,
                      fmt::format("Group '{}' is of type '{}'. Only groups of consumers can be rewound.",
                                  rewind_.group, group.protocolType)));
            return;
        }
        for (const auto& member : group.members) {
            used_.insert(member.assignment.begin(), member.assignment.end());
        }
        admin_.fetchOffsets(rewind_.group, then(&RewindPlanner::onCommitted, std::move(done)));
    }

    void tryShareGroup(const Error& notFound, Planned done) {
        admin_.describeShareGroup(
            rewind_.group, [self = shared_from_this(), notFound,
                            done = std::move(done)](const Result<client::GroupDescription>& group) mutable {
                if (group) {
                    self->admin_.fetchShareOffsets(self->rewind_.group,
                                                   self->then(&RewindPlanner::onWindows, std::move(done)));
                } else {
                    done(std::unexpected(group.error().code == notFound.code ? notFound : group.error()));
                }
            });
    }

    /// A share group's position is where its window starts.
    void onWindows(const client::ShareOffsets& windows, Planned done) {
        Offsets starts;
        for (const auto& [partition, window] : windows) {
            used_.insert(partition);
            if (window.start != noOffset) {
                starts[partition] = window.start;
            }
            if (window.lag == 0) {
                drained_.insert(partition);
            }
        }
        onCommitted(starts, std::move(done));
    }

    void onCommitted(const Offsets& committed, Planned done) {
        committed_ = committed;
        for (const auto& [partition, offset] : committed) {
            used_.insert(partition);
        }
        std::set<std::string> topics;
        for (const TopicPartition& partition : used_) {
            topics.insert(partition.topic);
        }
        admin_.describeTopics(rewind_.topic ? std::set{*rewind_.topic} : topics,
                              then(&RewindPlanner::onTopology, std::move(done)));
    }

    void onTopology(const client::Topology& topology, Planned done) {
        if (const auto chosen = choosePartitions(topology); !chosen) {
            done(std::unexpected(chosen.error()));
            return;
        }
        list(client::earliestOffset, then(&RewindPlanner::onStarts, std::move(done)));
    }

    /// A Streams application will write these records again, so it must not also read the old ones again.
    bool isOwnRepartitionTopic(const std::string& topic) const {
        return isStreams_ && topic.starts_with(rewind_.group + '-') && topic.ends_with("-repartition");
    }

    Result<> choosePartitions(const client::Topology& topology) {
        if (!rewind_.topic) {
            std::erase_if(used_, [&](const TopicPartition& partition) {
                return !topology.contains(partition) || isOwnRepartitionTopic(partition.topic);
            });
            if (used_.empty()) {
                return fail(ErrorCode::UnknownTopicOrPartition,
                            fmt::format("Group '{}' has no committed offsets and owns no partitions. Name "
                                        "the topic to move it on.",
                                        rewind_.group));
            }
            return {};
        }
        used_.clear();
        for (int32_t index = 0; index < topology.partitionCount(*rewind_.topic); ++index) {
            if (rewind_.partitions.empty() || std::ranges::count(rewind_.partitions, index) > 0) {
                used_.insert({*rewind_.topic, index});
            }
        }
        return checkExists(topology, *rewind_.topic, rewind_.partitions);
    }

    void onStarts(const Offsets& starts, Planned done) {
        starts_ = starts;
        if (rewind_.target == RewindTarget::ToTimestamp || rewind_.target == RewindTarget::ByDuration) {
            // Negative times have other meanings in ListOffsets.
            const Timestamp time = rewind_.target == RewindTarget::ToTimestamp
                                       ? rewind_.amount
                                       : now_ - std::max<int64_t>(0, rewind_.amount);
            list(std::max<Timestamp>(0, time), then(&RewindPlanner::onTimes, std::move(done)));
        } else {
            onTimes({}, std::move(done));
        }
    }

    void onTimes(const Offsets& atTimes, Planned done) {
        atTimes_ = atTimes;
        list(client::latestOffset, then(&RewindPlanner::onEnds, std::move(done)));
    }

    void onEnds(const Offsets& ends, Planned done) {
        for (const auto& [partition, end] : ends) {
            if (drained_.contains(partition)) {
                committed_[partition] = end;
            }
        }
        std::vector<OffsetMove> moves;
        for (const TopicPartition& partition : used_) {
            const auto from =
                committed_.contains(partition) ? std::optional(committed_.at(partition)) : std::nullopt;
            const auto to =
                rewindTarget(rewind_, {starts_.at(partition), ends.at(partition), from,
                                       atTimes_.contains(partition) ? atTimes_.at(partition) : noOffset});
            if (!to) {
                done(fail(ErrorCode::InvalidRequest,
                          fmt::format("Group '{}' has no committed offset on {} to shift from. Move it to an "
                                      "offset or a time instead.",
                                      rewind_.group, partition.toString())));
                return;
            }
            moves.push_back({partition, from, *to, ends.at(partition)});
        }
        done(std::move(moves));
    }

    void list(Timestamp time, client::Done<Offsets> done) {
        std::map<TopicPartition, Timestamp> times;
        for (const TopicPartition& partition : used_) {
            times[partition] = time;
        }
        admin_.listOffsets(std::move(times), std::move(done));
    }

    client::Admin& admin_;
    actions::Rewind rewind_;
    Timestamp now_;
    bool isStreams_ = false;
    client::Partitions used_;
    Offsets committed_;
    /// Where a share group has finished all. Its stored start is then still the one before its last change.
    client::Partitions drained_;
    Offsets starts_;
    Offsets atTimes_;
};

} // namespace

std::optional<Offset> rewindTarget(const actions::Rewind& rewind, const RewindBounds& bounds) {
    const auto within = [&](Offset offset) {
        return std::min(std::max(offset, bounds.logStart), bounds.highWatermark);
    };
    switch (rewind.target) {
    case RewindTarget::Earliest:
        return within(bounds.logStart);
    case RewindTarget::Latest:
        return bounds.highWatermark;
    case RewindTarget::ToOffset:
        return within(Offset{rewind.amount});
    case RewindTarget::ToTimestamp:
    case RewindTarget::ByDuration:
        return bounds.atTime == noOffset ? bounds.highWatermark : within(bounds.atTime);
    case RewindTarget::ShiftBy:
        break;
    }
    if (!bounds.committed) {
        return std::nullopt;
    }
    // Limited first, so that the sum cannot overflow.
    return within(*bounds.committed + std::min(rewind.amount, bounds.highWatermark - *bounds.committed));
}

void planRewind(client::Admin& admin, const actions::Rewind& rewind, Timestamp now, Planned done) {
    std::make_shared<RewindPlanner>(admin, rewind, now)->start(std::move(done));
}

Result<> checkExists(const client::Topology& topology, const std::string& topic,
                     const std::vector<int32_t>& partitions) {
    const int32_t count = topology.partitionCount(topic);
    if (count == 0) {
        return fail(ErrorCode::UnknownTopicOrPartition,
                    fmt::format("There is no topic '{}'. Check its spelling.", topic));
    }
    for (const int32_t index : partitions) {
        if (index < 0 || index >= count) {
            return fail(
                ErrorCode::UnknownTopicOrPartition,
                fmt::format("Topic '{}' has no partition {}. Choose from 0 to {}.", topic, index, count - 1));
        }
    }
    return {};
}

} // namespace vitrine::cluster
