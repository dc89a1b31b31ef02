#pragma once

#include "core/observe/view/view.h"

#include <QColor>

namespace vitrine::ui {

/// Gives each topic the least used colour, and lets it keep that for as long as it exists.
class TopicColors {
public:
    void update(const cluster::ClusterView& view);
    /// Grey for internal and unknown topics.
    QColor of(std::string_view topic) const;

private:
    std::map<std::string, size_t, std::less<>> indexes_;
};

} // namespace vitrine::ui
