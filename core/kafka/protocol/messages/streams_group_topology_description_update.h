#pragma once

#include "core/kafka/protocol/messages/streams_shared.h"

namespace vitrine::protocol {

struct StreamsGroupTopologyDescriptionUpdateResponse {
    static constexpr Version flexibleSince = 0;

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::optional<std::string> errorMessage;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, errorCode, errorMessage)
};

struct StreamsGroupTopologyDescriptionUpdateRequest {
    using Response = StreamsGroupTopologyDescriptionUpdateResponse;
    static constexpr ApiKey apiKey = ApiKey::StreamsGroupTopologyDescriptionUpdate;
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    std::string groupId;
    std::string memberId;
    int32_t topologyEpoch = 0;
    StreamsTopologyDescription topologyDescription;
    VITRINE_IN_EVERY_VERSION(groupId, memberId, topologyEpoch, topologyDescription)
};

} // namespace vitrine::protocol
