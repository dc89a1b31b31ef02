#include "core/kafka/raft/quorum_state_store.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/base/text.h"
#include "core/kafka/protocol/crc32c.h"

#include <fmt/format.h>

namespace vitrine::raft {
namespace {

constexpr auto quorumStatePath = "__cluster_metadata-0/quorum-state";

/// Without a checksum, it is the file as Kafka writes it, and as data format 1 has it.
std::string toJson(const ElectionState& state, std::string_view checksum = "") {
    return fmt::format(
        R"({{"leaderId":{},"leaderEpoch":{},"votedId":{},"votedDirectoryId":"{}","data_version":1{}}})",
        state.leader, state.epoch, state.votedFor, Uuid().toString(), checksum);
}

std::string toJsonWithChecksum(const ElectionState& state) {
    return toJson(state, fmt::format(R"(,"crc32c":{})", protocol::crc32c(toJson(state))));
}

} // namespace

QuorumStateStore::QuorumStateStore(Env& env, bool isVoter) : env_(env), isVoter_(isVoter) {
    if (!isVoter_ || !env_.files().exists(quorumStatePath)) {
        return;
    }
    const Bytes json = env_.files().open(quorumStatePath)->readAll();
    const auto number = [&](std::string_view key) {
        return static_cast<int32_t>(numberInJson(json, key).value_or(0));
    };
    const ElectionState stored{LeaderEpoch{number("leaderEpoch")}, NodeId{number("leaderId")},
                               NodeId{number("votedId")}};
    // The file is sound only if it is, byte for byte, what would have been written for that state.
    empty_ = damaged_ = json != toJsonWithChecksum(stored) && json != toJson(stored);
    if (!damaged_) {
        state_ = stored;
        // The last life may have been killed between the rename and its sync.
        save();
    }
}

void QuorumStateStore::set(const ElectionState& state) {
    // The epoch never goes back, and within an epoch a vote is never changed.
    VITRINE_CHECK(state.epoch >= state_.epoch);
    VITRINE_CHECK(state.epoch > state_.epoch || state_.votedFor == noNode ||
                  state.votedFor == state_.votedFor);
    empty_ = empty_ && state.votedFor == noNode;
    if (std::exchange(state_, state) != state && isVoter_ && !empty_ && !saving_) {
        save();
    }
}

void QuorumStateStore::whenDurable(Task done) {
    Task guarded = lifetime_.guard(std::move(done));
    saving_ ? waiting_.push_back(std::move(guarded)) : env_.post(std::move(guarded));
}

void QuorumStateStore::save() {
    const std::string json = toJsonWithChecksum(state_);
    VITRINE_PLANT(VoteNotSynced, env_.files().replace(quorumStatePath, json);
                  env_.files().open(quorumStatePath)->sync([] {}); return);
    saving_ = true;
    env_.files().replaceDurably(quorumStatePath, json, lifetime_.guard([this, saved = state_] {
        if (saved != state_) {
            save();
            return;
        }
        saving_ = false;
        for (Task& done : std::exchange(waiting_, {})) {
            done();
        }
    }));
}

} // namespace vitrine::raft
