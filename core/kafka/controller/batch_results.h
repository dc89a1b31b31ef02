#pragma once

#include "core/base/error.h"

#include <functional>
#include <set>
#include <vector>

// For requests that ask for several things, and get a result for each.

namespace vitrine::controller {

/// The keys that `items` has more than once.
template <typename Item, typename Key>
auto repeated(const std::vector<Item>& items, Key key) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Key, const Item&>>;
    std::set<Value> seen;
    std::set<Value> again;
    for (const Item& item : items) {
        if (!seen.insert(std::invoke(key, item)).second) {
            again.insert(std::invoke(key, item));
        }
    }
    return again;
}

/// What is asked for twice gets one result.
template <typename Item, typename Key>
std::vector<Item> firstOfEach(const std::vector<Item>& items, Key key) {
    std::set<std::remove_cvref_t<std::invoke_result_t<Key, const Item&>>> seen;
    std::vector<Item> firsts;
    for (const Item& item : items) {
        if (seen.insert(std::invoke(key, item)).second) {
            firsts.push_back(item);
        }
    }
    return firsts;
}

template <typename Entry, typename T>
Entry withError(Entry entry, const Result<T>& result) {
    if (!result) {
        entry.errorCode = result.error().code;
        entry.errorMessage = result.error().message;
    }
    return entry;
}

} // namespace vitrine::controller
