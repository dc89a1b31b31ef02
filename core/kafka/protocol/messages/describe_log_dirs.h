#pragma once

#include "core/kafka/protocol/messages/shared.h"

namespace vitrine::protocol {

struct DescribeLogDirsResponse {
    static constexpr Version flexibleSince = 2;

    struct Partition {
        int32_t partitionIndex = 0;
        int64_t partitionSize = 0;
        int64_t offsetLag = 0;
        bool isFutureKey = false;
        VITRINE_IN_EVERY_VERSION(partitionIndex, partitionSize, offsetLag, isFutureKey)
    };

    using Topic = PartitionsByName<Partition>;

    struct ResultEntry {
        ErrorCode errorCode = ErrorCode::None;
        std::string logDir;
        std::vector<Topic> topics;
        int64_t totalBytes = -1;
        int64_t usableBytes = -1;
        bool isCordoned = false;

        void describe(auto& f) {
            f("ErrorCode", errorCode);
            f("LogDir", logDir);
            f("Topics", topics);
            f("TotalBytes", totalBytes, since(4));
            f("UsableBytes", usableBytes, since(4));
            f("IsCordoned", isCordoned, since(5));
        }
    };

    int32_t throttleTimeMs = 0;
    ErrorCode errorCode = ErrorCode::None;
    std::vector<ResultEntry> results;

    void describe(auto& f) {
        f("ThrottleTimeMs", throttleTimeMs);
        f("ErrorCode", errorCode, since(3));
        f("Results", results);
    }
};

struct DescribeLogDirsRequest {
    using Response = DescribeLogDirsResponse;
    static constexpr ApiKey apiKey = ApiKey::DescribeLogDirs;
    static constexpr Versions versions = between(1, 5);
    static constexpr Version flexibleSince = 2;

    using DescribableLogDirTopic = PartitionsByTopic<int32_t>;

    std::optional<std::vector<DescribableLogDirTopic>> topics;
    VITRINE_IN_EVERY_VERSION(topics)
};

} // namespace vitrine::protocol
