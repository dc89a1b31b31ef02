#include "core/events/cause.h"

#include "core/base/text.h"
#include "core/env/file_system.h"

namespace vitrine {
namespace {

template <typename Kind>
FlatCause flattenKind(const Kind& cause) {
    FlatCause flat{.kind = snakeCase(Kind::typeName)};
    if constexpr (requires { Kind::kind; }) {
        flat.kind = Kind::kind;
    }
    if constexpr (requires { cause.node; }) {
        flat.node = cause.node;
    }
    if constexpr (requires { cause.setting; }) {
        flat.setting = cause.setting;
    }
    if constexpr (requires { cause.value; }) {
        flat.value = cause.value;
    } else if constexpr (requires { cause.ms; }) {
        flat.value = cause.ms;
    } else if constexpr (requires { cause.epoch; }) {
        flat.value = raw(cause.epoch);
    } else if constexpr (requires { cause.offset; }) {
        flat.value = raw(cause.offset);
    }
    if constexpr (requires { cause.detail; }) {
        flat.detail = cause.detail;
    } else if constexpr (requires { cause.member; }) {
        flat.detail = cause.member;
    }
    return flat;
}

} // namespace

FlatCause flatten(const Cause& cause) {
    return std::visit([](const auto& kind) { return flattenKind(kind); }, cause);
}

Cause causeOf(const std::exception& failure) {
    if (dynamic_cast<const DiskFullError*>(&failure) != nullptr) {
        return causes::DiskFull{failure.what()};
    }
    return causes::Failure{failure.what()};
}

} // namespace vitrine
