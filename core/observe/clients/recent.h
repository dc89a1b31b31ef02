#pragma once

#include "core/base/time.h"

#include <algorithm>
#include <map>
#include <vector>

namespace vitrine::clients {

/// Null if the map has no such key.
auto* findIn(auto& map, const auto& key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

/// A map that, when it is full, forgets the quarter of its values whose `last` is oldest.
template <typename Key, typename Value, size_t capacity>
class Recent {
public:
    /// Makes the value if it is missing, which may forget others.
    Value& touch(const Key& key, Timestamp now) {
        auto found = values_.find(key);
        if (found == values_.end()) {
            makeRoom();
            found = values_.emplace(key, Value()).first;
        }
        found->second.last = std::max(found->second.last, now);
        return found->second;
    }

    const Value* find(const Key& key) const { return findIn(values_, key); }
    Value* find(const Key& key) { return findIn(values_, key); }
    void erase(const Key& key) { values_.erase(key); }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto lowerBound(const Key& key) const { return values_.lower_bound(key); }

private:
    void makeRoom() {
        if (values_.size() < capacity) {
            return;
        }
        std::vector<Timestamp> times;
        for (const auto& [key, value] : values_) {
            times.push_back(value.last);
        }
        const auto quartile = times.begin() + (capacity / 4);
        std::ranges::nth_element(times, quartile);
        std::erase_if(values_, [&](const auto& entry) { return entry.second.last <= *quartile; });
    }

    std::map<Key, Value> values_;
};

} // namespace vitrine::clients
