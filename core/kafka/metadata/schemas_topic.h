#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/kafka/metadata/config.h"

namespace vitrine::metadata {

/// The schema registry's topic. It is always compacted, since retention would take the schemas of records
/// that are still there.
inline constexpr std::string_view schemasTopic = "_schemas";

/// Refuses any other policy for that topic.
inline Result<> validateSchemasPolicy(std::string_view topic, const Settings& configs) {
    const auto policy = configs.find("cleanup.policy");
    return topic == schemasTopic && policy != configs.end() && trim(policy->second) != "compact"
               ? fail(ErrorCode::InvalidConfig,
                      "The cleanup.policy of _schemas must be compact, or the registry would lose schemas.")
               : Result<>();
}

} // namespace vitrine::metadata
