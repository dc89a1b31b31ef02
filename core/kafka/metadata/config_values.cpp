// What one setting's value may be, whatever the others are.

#include "core/base/text.h"
#include "core/kafka/metadata/group_configs.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>
#include <utility>

namespace vitrine::metadata {
namespace {

/// What is wrong with a value, if anything.
using Objection = std::optional<std::string>;

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    const auto lower = [](char each) { return each >= 'A' && each <= 'Z' ? each | 0x20 : each; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> some) {
    return std::ranges::find(some, text) != some.end();
}

bool isAllDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view withoutPlus(std::string_view text) {
    return text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
}

/// As Java reads it, but not in hexadecimal.
std::optional<double> parseJavaDouble(std::string_view text) {
    const bool isWord = isAnyOf(text, {"NaN", "Infinity", "-Infinity"});
    if (!isWord && !text.empty() && std::string_view("dDfF").contains(text.back())) {
        text.remove_suffix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole && (isWord || std::isfinite(value)) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseNumber(ConfigType type, std::string_view text) {
    if (type == ConfigType::Double) {
        return parseJavaDouble(withoutPlus(text));
    }
    const auto value = parseInteger(withoutPlus(text));
    const bool fits =
        value && (type == ConfigType::Long || (type == ConfigType::Int ? std::in_range<int32_t>(*value)
                                                                       : std::in_range<int16_t>(*value)));
    return fits ? std::optional(static_cast<double>(*value)) : std::nullopt;
}

/// Unlike `split`, it keeps the empty ones.
std::vector<std::string_view> itemsOf(std::string_view list) {
    std::vector<std::string_view> items;
    for (size_t from = 0; !list.empty() && from <= list.size();) {
        const size_t end = std::min(list.find(',', from), list.size());
        items.push_back(trim(list.substr(from, end - from)));
        from = end + 1;
    }
    return items;
}

Objection objectionToNumber(const ConfigDef& def, std::string_view text) {
    using enum ConfigType;
    const auto number = parseNumber(def.type, text);
    if (!number) {
        return def.type == Double ? "it must be a number"
                                  : fmt::format("it must be a whole number of at most {} bits",
                                                def.type == Long ? 64 : (def.type == Int ? 32 : 16));
    }
    if (def.min && *number < *def.min) {
        return fmt::format("it must be at least {}", *def.min);
    }
    if (def.max && *number > *def.max) {
        return fmt::format("it must be at most {}", *def.max);
    }
    if (def.name.ends_with(".topic.compression.codec") && (*number < 0 || *number > 4)) {
        return "it must be from 0 to 4";
    }
    return def.name == "compression.gzip.level" && *number == 0 ? Objection("it must be -1, or from 1 to 9")
                                                                : std::nullopt;
}

Objection unlessOneOf(const std::vector<std::string_view>& choices, std::string_view item,
                      bool inAnyCase = false) {
    const bool isChoice = std::ranges::any_of(choices, [&](std::string_view choice) {
        return inAnyCase ? equalsIgnoringCase(item, choice) : item == choice;
    });
    if (choices.empty() || isChoice) {
        return std::nullopt;
    }
    return fmt::format("it must be one of: {}", fmt::join(choices, ", "));
}

Objection objectionToText(const ConfigDef& def, std::string_view text) {
    const std::string_view name = def.name;
    if (name == "share.auto.offset.reset" && !isAnyOf(text, {"earliest", "latest"}) &&
        !(text.starts_with("by_duration:") && parseIsoDuration(text.substr(text.find(':') + 1)))) {
        return "it must be earliest, latest, or a length of time such as by_duration:PT2H30M";
    }
    if (name == "errors.deadletterqueue.topic.name" && text.starts_with("__")) {
        return "it must not start with two underscores";
    }
    if (name == "streams.assignor.name") {
        return unlessOneOf({"sticky"}, text);
    }
    if (name == "replica.selector.class" && !text.empty()) {
        return unlessOneOf({rackAwareSelector}, text);
    }
    if (text.empty() && name.starts_with("remote.log.") && !name.ends_with(".path")) {
        return "it must not be empty";
    }
    return unlessOneOf(
        split(def.choices, ","), text,
        isAnyOf(name, {"group.consumer.migration.policy", "sasl.oauthbearer.assertion.algorithm"}));
}

Objection objectionToReplicas(const std::vector<std::string_view>& items) {
    const auto isReplica = [](std::string_view item) {
        const size_t colon = item.find(':');
        return item.empty() || (colon != std::string_view::npos && isAllDigits(item.substr(0, colon)) &&
                                isAllDigits(item.substr(colon + 1)));
    };
    if (std::ranges::all_of(items, isReplica) || fmt::to_string(fmt::join(items, "")) == "*") {
        return std::nullopt;
    }
    return "it must be *, or pairs of a partition and a broker, as in 0:1,0:2";
}

/// Kafka's own assignors may also be named by their classes. No other class can be loaded here.
Objection objectionToAssignors(std::string_view setting, const std::vector<std::string_view>& items) {
    constexpr std::string_view package = "org.apache.kafka.coordinator.group.";
    static constexpr auto known = std::to_array<std::array<std::string_view, 3>>({
        {"group.consumer.assignors", "uniform", "assignor.UniformAssignor"},
        {"group.consumer.assignors", "range", "assignor.RangeAssignor"},
        {"group.share.assignors", "simple", "assignor.SimpleAssignor"},
        {"group.streams.assignors", "sticky", "streams.assignor.StickyTaskAssignor"},
    });
    std::vector<std::string_view> names;
    std::set<std::string_view> left(items.begin(), items.end());
    for (const auto& [owner, name, javaClass] : known) {
        if (owner == setting) {
            names.push_back(name);
            left.erase(left.contains(name) ? std::string(name) : fmt::format("{}{}", package, javaClass));
        }
    }
    return left.empty() ? std::nullopt : unlessOneOf(names, *left.begin());
}

Objection objectionToList(const ConfigDef& def, std::string_view text) {
    const std::string_view name = def.name;
    const auto items = itemsOf(text);
    if (name.ends_with(".throttled.replicas")) {
        return objectionToReplicas(items);
    }
    if (items.empty() &&
        (name.ends_with(".assignors") || isAnyOf(name, {"advertised.listeners", "controller.listener.names",
                                                        "group.coordinator.rebalance.protocols", "listeners",
                                                        "log.dir", "log.dirs", "process.roles"}))) {
        return "it must not be empty";
    }
    for (const std::string_view item : items) {
        if (item.empty()) {
            return "it must not have an empty item";
        }
        if (auto why = unlessOneOf(split(def.choices, ","), item)) {
            return why;
        }
    }
    if (name == "group.coordinator.rebalance.protocols" && std::ranges::count(items, "classic") == 0) {
        return "it must include classic";
    }
    if (name.ends_with(".assignment.tags") && std::set(items.begin(), items.end()).size() < items.size()) {
        return "it must not repeat an item";
    }
    return name.ends_with(".assignors") ? objectionToAssignors(name, items) : std::nullopt;
}

Objection objectionTo(const ConfigDef& def, std::string_view text) {
    using enum ConfigType;
    switch (def.type) {
    case Boolean:
        return equalsIgnoringCase(text, "true") || equalsIgnoringCase(text, "false")
                   ? std::nullopt
                   : Objection("it must be true or false");
    case Int:
    case Short:
    case Long:
    case Double:
        return objectionToNumber(def, text);
    case List:
        return objectionToList(def, text);
    case String:
        return objectionToText(def, text);
    default:
        return std::nullopt;
    }
}

} // namespace

Result<> validateValue(const ConfigDef& def, std::string_view value) {
    if (const auto why = objectionTo(def, trim(value))) {
        return fail(ErrorCode::InvalidConfig,
                    fmt::format("Invalid value {} for configuration {}: {}.", value, def.name, *why));
    }
    return {};
}

std::string ConfigValue::text() const {
    return value ? std::string(trim(*value)) : std::string();
}

int64_t ConfigValue::number() const {
    const int64_t number = parseInteger(withoutPlus(text())).value_or(0);
    return number < 0 && scale > 1 ? -1 : number * scale;
}

double ConfigValue::fraction() const {
    return parseNumber(ConfigType::Double, text()).value_or(0);
}

bool ConfigValue::flag() const {
    return equalsIgnoringCase(text(), "true");
}

Duration ConfigValue::duration() const {
    return Milliseconds(std::clamp<int64_t>(number(), 0, toMilliseconds(std::chrono::years(100))));
}

} // namespace vitrine::metadata
