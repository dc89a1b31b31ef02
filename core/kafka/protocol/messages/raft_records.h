#pragma once

#include "core/kafka/protocol/message.h"

namespace vitrine::protocol {

struct LeaderChangeMessage {
    static constexpr Versions versions = between(0, 1);
    static constexpr Version flexibleSince = 0;

    struct Voter {
        NodeId voterId{};
        Uuid voterDirectoryId;

        void describe(auto& f) {
            f("VoterId", voterId);
            f("VoterDirectoryId", voterDirectoryId, since(1));
        }
    };

    int16_t version = 0;
    NodeId leaderId{};
    std::vector<Voter> voters;
    std::vector<Voter> grantingVoters;
    VITRINE_IN_EVERY_VERSION(version, leaderId, voters, grantingVoters)
};

struct SnapshotHeaderRecord {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int16_t version = 0;
    int64_t lastContainedLogTimestamp = 0;
    VITRINE_IN_EVERY_VERSION(version, lastContainedLogTimestamp)
};

struct SnapshotFooterRecord {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int16_t version = 0;
    VITRINE_IN_EVERY_VERSION(version)
};

} // namespace vitrine::protocol
