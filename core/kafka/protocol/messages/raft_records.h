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

    void describe(auto& f) {
        f("Version", version);
        f("LeaderId", leaderId);
        f("Voters", voters);
        f("GrantingVoters", grantingVoters);
    }
};

struct SnapshotHeaderRecord {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int16_t version = 0;
    int64_t lastContainedLogTimestamp = 0;

    void describe(auto& f) {
        f("Version", version);
        f("LastContainedLogTimestamp", lastContainedLogTimestamp);
    }
};

struct SnapshotFooterRecord {
    static constexpr Versions versions = between(0, 0);
    static constexpr Version flexibleSince = 0;

    int16_t version = 0;

    void describe(auto& f) { f("Version", version); }
};

} // namespace vitrine::protocol
