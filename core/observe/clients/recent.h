#pragma once

#include <deque>
#include <map>

namespace vitrine::clients {

/// Null if the map has no such key.
auto* findIn(auto& map, const auto& key) {
    const auto found = map.find(key);
    return found != map.end() ? &found->second : nullptr;
}

/// A map that keeps only the keys that were added last.
template <typename Key, typename Value>
class Recent {
public:
    explicit Recent(size_t maxSize) : maxSize_(maxSize) {}

    Value& operator[](const Key& key) {
        const auto [entry, isNew] = values_.try_emplace(key);
        if (isNew) {
            order_.push_back(key);
            if (order_.size() > maxSize_) {
                values_.erase(order_.front());
                order_.pop_front();
            }
        }
        return entry->second;
    }

    /// Null if there is none.
    Value* find(const Key& key) { return findIn(values_, key); }
    const Value* find(const Key& key) const { return findIn(values_, key); }

private:
    size_t maxSize_;
    std::map<Key, Value> values_;
    std::deque<Key> order_;
};

} // namespace vitrine::clients
