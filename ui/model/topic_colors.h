#pragma once

#include "core/observe/view/view.h"

#include <QColor>

namespace vitrine::ui {

/// Gives each topic a colour, and lets it keep that: also back in time, and in the next window.
class TopicColors {
public:
    TopicColors() = default;
    TopicColors(const TopicColors&) = delete;
    TopicColors& operator=(const TopicColors&) = delete;
    /// Stores the colours that it gave.
    ~TopicColors();

    void update(const cluster::ClusterView& view);
    /// Grey for internal and unknown topics.
    QColor of(std::string_view topic) const;

private:
    struct Given {
        Uuid topicId;
        size_t index = 0;
    };

    void give(const std::vector<const cluster::TopicView*>& topics, std::span<int> uses);

    /// Those of deleted topics too, since the past shows them.
    std::map<std::string, Given, std::less<>> byName_;
    /// By a digest of the topic's name and id. It is read when the first topic comes.
    std::optional<std::map<QString, size_t>> remembered_;
    /// The digests that this window has met.
    std::set<QString> met_;
};

} // namespace vitrine::ui
