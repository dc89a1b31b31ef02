#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace vitrine::trace {

/// If `map` has more than `limit` entries, erases the quarter with the lowest `rank`. `onErase` sees each.
void keepAtMost(auto& map, size_t limit, const auto& rank, const auto& onErase) {
    if (map.size() <= limit) {
        return;
    }
    std::vector<decltype(map.begin())> entries;
    for (auto each = map.begin(); each != map.end(); ++each) {
        entries.push_back(each);
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [&](auto a, auto b) { return rank(a->second) < rank(b->second); });
    entries.resize(map.size() - limit * 3 / 4);
    for (const auto each : entries) {
        onErase(*each);
        map.erase(each);
    }
}

enum class Name : uint32_t {};
inline constexpr Name noName{0};

/// Small numbers for client ids, groups and members. It forgets those that were not used for longest.
class Names {
public:
    Name of(std::string_view text);
    /// `noName` for one that it does not know.
    Name find(std::string_view text) const;
    /// Empty for one that is forgotten.
    std::string text(Name name) const;

private:
    struct Entry {
        Name name = noName;
        int64_t used = 0;
    };

    std::map<std::string, Entry, std::less<>> entries_;
    std::map<Name, std::string_view> texts_;
    uint32_t lastName_ = 0;
    int64_t uses_ = 0;
};

} // namespace vitrine::trace
