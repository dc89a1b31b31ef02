#pragma once

#include <string_view>
#include <tuple>

/// Lists a plain struct's fields once, for `pack`, `unpack` and JSON. Also makes it comparable.
#define VITRINE_FIELDS(Type, ...)                                                                            \
    static constexpr std::string_view typeName = #Type;                                                      \
    static constexpr std::string_view fieldNames = #__VA_ARGS__;                                             \
    decltype(auto) withFields(auto&& visit) {                                                                \
        return visit(__VA_ARGS__);                                                                           \
    }                                                                                                        \
    decltype(auto) withFields(auto&& visit) const {                                                          \
        return visit(__VA_ARGS__);                                                                           \
    }                                                                                                        \
    bool operator==(const Type&) const = default;

#define VITRINE_NO_FIELDS(Type) VITRINE_FIELDS(Type, )

namespace vitrine {

template <typename T>
concept HasFields = requires { T::fieldNames; };

/// Whether `T` is an instance of `Template`, as in `isA<T, std::vector>`.
template <typename T, template <typename...> class Template>
inline constexpr bool isA = false;
template <template <typename...> class Template, typename... Args>
inline constexpr bool isA<Template<Args...>, Template> = true;

} // namespace vitrine
