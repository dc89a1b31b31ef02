#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct AlterReplicaLogDirsResponse {
    static constexpr Version flexibleSince = 2;

    int32_t throttleTimeMs = 0;
    std::vector<PartitionsByTopicName<PartitionError>> results;
    VITRINE_IN_EVERY_VERSION(throttleTimeMs, results)
};

struct AlterReplicaLogDirsRequest {
    using Response = AlterReplicaLogDirsResponse;
    static constexpr ApiKey apiKey = ApiKey::AlterReplicaLogDirs;
    static constexpr Versions versions = between(1, 2);
    static constexpr Version flexibleSince = 2;

    struct AlterReplicaLogDir {
        std::string path;
        std::vector<PartitionsByName<int32_t>> topics;
        VITRINE_IN_EVERY_VERSION(path, topics)
    };

    std::vector<AlterReplicaLogDir> dirs;
    VITRINE_IN_EVERY_VERSION(dirs)
};

} // namespace vitrine::protocol
