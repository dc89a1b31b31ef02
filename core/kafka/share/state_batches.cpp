#include "core/kafka/share/state_batches.h"

#include <algorithm>
#include <set>

namespace vitrine::share {

StateBatches combine(std::span<const protocol::ShareStateBatch> stored,
                     std::span<const protocol::ShareStateBatch> added, Offset start) {
    using Rank = std::pair<int16_t, int8_t>;
    struct Edge {
        Offset at{};
        bool opens = false;
        Rank rank;
    };
    std::vector<Edge> edges;
    edges.reserve(2 * (stored.size() + added.size()));
    for (const auto batches : {stored, added}) {
        for (const auto& [first, last, state, count] : batches) {
            const Offset from = std::max({first, start, Offset{0}});
            if (from <= last && last < Offset{INT64_MAX}) {
                edges.push_back({from, true, {count, state}});
                edges.push_back({last + 1, false, {count, state}});
            }
        }
    }
    std::ranges::sort(edges, {}, &Edge::at);

    StateBatches combined;
    std::multiset<Rank> open;
    Offset from{};
    for (const Edge& edge : edges) {
        if (!open.empty() && from < edge.at) {
            const auto [count, state] = *open.rbegin();
            if (!combined.empty() && combined.back().lastOffset + 1 == from &&
                combined.back().deliveryState == state && combined.back().deliveryCount == count) {
                combined.back().lastOffset = edge.at - 1;
            } else {
                combined.push_back({from, edge.at - 1, state, count});
            }
        }
        from = edge.at;
        if (edge.opens) {
            open.insert(edge.rank);
        } else {
            open.erase(open.find(edge.rank));
        }
    }
    return combined;
}

} // namespace vitrine::share
