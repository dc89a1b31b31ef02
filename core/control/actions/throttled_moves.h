#pragma once

#include "core/control/actions/action.h"
#include "core/kafka/client/admin.h"

#include <deque>

namespace vitrine::cluster {

/// Does what `kafka-reassign-partitions` does with `--throttle`, and what its `--verify` does once the moves
/// have ended. It asks the cluster only while it has a throttle to remove.
class ThrottledMoves {
public:
    ThrottledMoves(Env& env, client::Admin& admin) : admin_(admin), review_(env) {}

    /// Done once the move has begun.
    void start(const actions::Reassign& reassign, client::Done<> done);

private:
    struct Move {
        std::set<NodeId> sources;
        std::set<NodeId> destinations;
    };

    struct Change {
        client::ConfigOwner owner{};
        std::string name;
        client::ConfigChanges changes;
        /// Kafka changes a broker's settings only at that broker.
        std::optional<Endpoint> at;
        /// False for what may be gone, such as a deleted topic or a dead broker.
        bool mustSucceed = false;
    };

    void next();
    void begin(const actions::Reassign& reassign, const client::Placement& placement, client::Done<> done);
    void review(client::Done<> done);
    void release(const client::Partitions& moving, const client::Placement& placement, client::Done<> done);
    void apply(std::deque<Change> changes, client::Done<> done);
    Change listsOf(const std::string& topic) const;
    static Change ratesOf(NodeId broker, std::optional<int64_t> rate, const client::Placement& placement);

    client::Admin& admin_;
    /// One at a time, or a review could remove the throttle of a move that is about to begin.
    std::deque<std::pair<actions::Reassign, client::Done<>>> waiting_;
    bool isBusy_ = false;
    std::map<TopicPartition, Move> moves_;
    /// Those whose lists name a move that has ended, and those that have a rate of ours.
    std::set<std::string> staleTopics_;
    std::set<NodeId> brokers_;
    Timer review_;
};

} // namespace vitrine::cluster
