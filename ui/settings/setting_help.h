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
/// For a setting of a topic, a broker or a group. One without effect has none.
QString helpOnClusterSetting(std::string_view name);
/// The part of that which is about share groups, Streams groups and the bounds on groups.
QString helpOnGroupSetting(std::string_view name);
QString helpOnAppSetting(std::string_view name, bool isShareConsumer);

} // namespace vitrine::ui
