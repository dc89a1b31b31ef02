#include "core/kafka/metadata/group_configs.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace vitrine::metadata {
namespace {

Result<> checkBounds(const ConfigDef& def, const ConfigValue& value, const Config& broker) {
    const GroupSynonyms synonyms(def.name);
    for (const ConfigDef* bound : {synonyms.lowest, synonyms.highest}) {
        if (bound == nullptr) {
            continue;
        }
        const int64_t limit = broker[*bound].number();
        if (bound == synonyms.lowest && value.number() < limit) {
            return fail(ErrorCode::InvalidConfig, fmt::format("{} must be at least {}, the brokers' {}.",
                                                              def.name, limit, bound->name));
        }
        if (bound == synonyms.highest && value.number() > limit) {
            return fail(ErrorCode::InvalidConfig,
                        fmt::format("{} must be at most {}, the brokers' {}.", def.name, limit, bound->name));
        }
    }
    return {};
}

Result<> checkHeartbeats(const Settings& configs, const Config& broker) {
    for (const std::string kind : {"consumer", "share", "streams"}) {
        const ConfigDef& session = *findConfig(groupConfigs(), kind + ".session.timeout.ms");
        const ConfigDef& heartbeat = *findConfig(groupConfigs(), kind + ".heartbeat.interval.ms");
        if ((configs.contains(session.name) || configs.contains(heartbeat.name)) &&
            groupConfigOf(broker, configs, session).number() <=
                groupConfigOf(broker, configs, heartbeat).number()) {
            return fail(ErrorCode::InvalidConfig,
                        fmt::format("{} must be above {}.", session.name, heartbeat.name));
        }
    }
    return {};
}

/// Takes a leading sign.
double takeIsoSign(std::string_view& text) {
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    return isNegative ? -1 : 1;
}

/// Takes a number and its `unit`, if they come next. Only seconds may have a fraction.
double takeIsoPart(std::string_view& text, char unit) {
    constexpr std::string_view digits = "0123456789";
    constexpr size_t maxDecimals = 9;
    std::string_view rest = text;
    const double sign = takeIsoSign(rest);
    const size_t whole = std::min(rest.find_first_not_of(digits), rest.size());
    size_t end = whole;
    if (unit == 'S' && rest.substr(whole).starts_with('.')) {
        end = std::min(rest.find_first_not_of(digits, whole + 1), whole + 1 + maxDecimals);
    }
    double value = 0;
    if (whole == 0 || end >= rest.size() || rest[end] != unit ||
        std::from_chars(rest.data(), rest.data() + end, value).ec != std::errc()) {
        return 0;
    }
    text = rest.substr(end + 1);
    return sign * value;
}

} // namespace

// For `share.x` they are `group.share.x`, `group.share.min.x` and `group.share.max.x`.
GroupSynonyms::GroupSynonyms(std::string_view groupSetting) {
    const size_t dot = groupSetting.find('.');
    const auto named = [&](std::string_view infix, std::string_view rest) {
        return findConfig(brokerConfigs,
                          fmt::format("group.{}.{}{}", groupSetting.substr(0, dot), infix, rest));
    };
    std::string_view rest = groupSetting.substr(dot + 1);
    byDefault = named("", rest == "assignor.name" ? "assignors" : rest);
    rest.remove_prefix(rest.starts_with("num.") ? 4 : 0);
    lowest = named("min.", rest);
    highest = named("max.", rest);
}

Result<> validateGroupConfigs(const Settings& configs, const Config& broker) {
    for (const auto& [name, value] : configs) {
        const ConfigDef* def = findConfig(groupConfigs(), name);
        if (def == nullptr) {
            return fail(ErrorCode::InvalidConfig, "Unknown group config name: " + name);
        }
        if (const auto valid = validateValue(*def, value); !valid) {
            return valid;
        }
        if (const auto within = checkBounds(*def, {name, value}, broker); !within) {
            return within;
        }
    }
    return checkHeartbeats(configs, broker);
}

std::vector<ConfigValue> groupLayers(const Config& broker, const Settings& overrides, GroupKey key) {
    const ConfigDef* synonym = GroupSynonyms(key.name).byDefault;
    std::vector<ConfigValue> layers =
        synonym != nullptr ? broker.brokerLayers(*synonym)
                           : std::vector{ConfigValue{key.name, std::optional<std::string>(key.defaultValue)}};
    if (const auto own = overrides.find(key.name); own != overrides.end()) {
        layers.insert(layers.begin(), {key.name, own->second, ConfigSource::Group});
    }
    return layers;
}

ConfigValue groupConfigOf(const Config& broker, const Settings& overrides, GroupKey key) {
    ConfigValue value = groupLayers(broker, overrides, key).front();
    if (value.source == ConfigSource::Group) {
        const GroupSynonyms synonyms(key.name);
        if (synonyms.lowest != nullptr && value.number() < broker[*synonyms.lowest].number()) {
            value.value = broker[*synonyms.lowest].value;
        } else if (synonyms.highest != nullptr && value.number() > broker[*synonyms.highest].number()) {
            value.value = broker[*synonyms.highest].value;
        }
    }
    return value;
}

std::optional<Duration> parseIsoDuration(std::string_view text) {
    std::string spelt(text);
    std::ranges::transform(spelt, spelt.begin(), [](char each) {
        return each == ',' ? '.' : (each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each);
    });
    std::string_view rest = spelt;
    const double sign = takeIsoSign(rest);
    if (!rest.starts_with('P') || rest.ends_with('P') || rest.ends_with('T')) {
        return std::nullopt;
    }
    rest.remove_prefix(1);
    double seconds = takeIsoPart(rest, 'D') * 86'400;
    if (rest.starts_with('T')) {
        rest.remove_prefix(1);
        for (const auto& [unit, scale] : {std::pair('H', 3600), {'M', 60}, {'S', 1}}) {
            seconds += takeIsoPart(rest, unit) * scale;
        }
    }
    seconds *= sign;
    if (!rest.empty() || !(seconds >= 0 && seconds < static_cast<double>(INT64_MAX))) {
        return std::nullopt;
    }
    using Seconds = std::chrono::duration<double>;
    return std::chrono::round<Duration>(std::min<Seconds>(Seconds(seconds), std::chrono::years(100)));
}

} // namespace vitrine::metadata
