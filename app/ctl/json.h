#pragma once

#include "app/ctl/style.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace vitrine::ctl {

using Json = nlohmann::ordered_json;

template <typename T>
Json toJson(const T& value) {
    if constexpr (HasFields<T>) {
        Json object = Json::object();
        [[maybe_unused]] const auto names = split(T::fieldNames, ",");
        value.withFields([&](const auto&... fields) {
            ((object.emplace(snakeCase(names[object.size()]), toJson(fields))), ...);
        });
        return object;
    } else if constexpr (std::is_same_v<T, NodeId>) {
        return value == noNode ? Json() : Json(raw(value));
    } else if constexpr (std::is_same_v<T, Timing>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, events::RequestFate>) {
        return std::array{"fail", "slow", "drop", "hold"}.at(raw(value));
    } else if constexpr (std::is_enum_v<T>) {
        return raw(value);
    } else if constexpr (isA<T, std::optional>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (isA<T, std::map>) {
        Json object = Json::object();
        for (const auto& [name, element] : value) {
            object[name] = toJson(element);
        }
        return object;
    } else if constexpr (isA<T, std::vector> || isA<T, std::set>) {
        Json array = Json::array();
        for (const auto& element : value) {
            array.push_back(toJson(element));
        }
        return array;
    } else {
        return value;
    }
}

template <typename T>
Json listOf(const std::vector<T>& items, const auto& describe) {
    Json array = Json::array();
    for (const T& item : items) {
        array.push_back(describe(item));
    }
    return array;
}

inline Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

/// Names from clients need not be UTF-8. Plain ASCII is also safe on any terminal.
inline std::string dump(const Json& json, int indent = 2) {
    return json.dump(indent, ' ', true, Json::error_handler_t::replace) + "\n";
}

} // namespace vitrine::ctl
