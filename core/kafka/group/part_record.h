#pragma once

#include "core/events/reports.h"

#include <variant>

namespace vitrine::group {

/// One part of a consumer, share or Streams group, or of one of its members. All three have the same five
/// parts, and may have `More`. Each value names its `keyType`, and says whether it is `perMember`.
template <GroupKind Kind, typename MetadataValue, typename MemberValue, typename TargetMetadataValue,
          typename TargetValue, typename CurrentValue, typename... More>
struct PartRecord {
    static constexpr GroupKind kind = Kind;
    using Metadata = MetadataValue;
    using Member = MemberValue;
    using TargetMetadata = TargetMetadataValue;
    using Target = TargetValue;
    using Current = CurrentValue;
    using Value = std::variant<std::optional<Metadata>, std::optional<Member>, std::optional<TargetMetadata>,
                               std::optional<Target>, std::optional<Current>, std::optional<More>...>;

    std::string group;
    std::string member;
    Value value;

    template <typename Part>
    bool holds() const {
        return std::holds_alternative<std::optional<Part>>(value);
    }
    bool isTombstone() const {
        return std::visit([](const auto& held) { return !held; }, value);
    }
    bool deletesGroup() const { return isTombstone() && holds<Metadata>(); }
};

template <typename Part>
inline constexpr std::optional<Part> tombstone = std::nullopt;

} // namespace vitrine::group
