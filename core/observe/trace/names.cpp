#include "core/observe/trace/names.h"

namespace vitrine::trace {

Name Names::of(std::string_view text) {
    constexpr size_t maxNames = 4096;
    if (text.empty()) {
        return noName;
    }
    auto found = entries_.find(text);
    if (found == entries_.end()) {
        keepAtMost(
            entries_, maxNames, [](const Entry& entry) { return entry.used; },
            [&](const auto& entry) { texts_.erase(entry.second.name); });
        found = entries_.emplace(text, Entry{Name{++lastName_}}).first;
        texts_[found->second.name] = found->first;
    }
    found->second.used = ++uses_;
    return found->second.name;
}

Name Names::find(std::string_view text) const {
    const auto found = entries_.find(text);
    return found != entries_.end() ? found->second.name : noName;
}

std::string Names::text(Name name) const {
    const auto found = texts_.find(name);
    return std::string(found != texts_.end() ? found->second : "");
}

} // namespace vitrine::trace
