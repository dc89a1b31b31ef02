#pragma once

#include <QString>
#include <span>

namespace vitrine::ui {

struct SettingHint {
    std::string_view name;
    const char* sentence;
};

/// The sentence for that name, in the user's language. Empty if there is none.
QString helpAmong(std::span<const SettingHint> hints, std::string_view name);
/// For a topic's setting or a broker's. One without effect has none.
QString helpOnClusterSetting(std::string_view name);
QString helpOnAppSetting(std::string_view name);

} // namespace vitrine::ui
