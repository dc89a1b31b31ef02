#include "ui/model/topic_colors.h"

#include "ui/theme/theme.h"

#include <algorithm>

namespace vitrine::ui {

void TopicColors::update(const cluster::ClusterView& view) {
    std::erase_if(indexes_, [&](const auto& entry) { return view.topic(entry.first) == nullptr; });
    std::array<int, Colors::topicCount> uses{};
    for (const auto& [topic, index] : indexes_) {
        ++uses.at(index);
    }
    for (const cluster::TopicView& topic : view.topics) {
        if (!topic.internal && !indexes_.contains(topic.name)) {
            const auto index = static_cast<size_t>(std::ranges::min_element(uses) - uses.begin());
            indexes_[topic.name] = index;
            ++uses.at(index);
        }
    }
}

QColor TopicColors::of(std::string_view topic) const {
    const auto found = indexes_.find(topic);
    return found == indexes_.end() ? colors().muted : colors().topics.at(found->second);
}

} // namespace vitrine::ui
