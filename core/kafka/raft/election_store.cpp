#include "core/kafka/raft/election_store.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/base/text.h"
#include "core/kafka/protocol/crc32c.h"

#include <fmt/format.h>

namespace vitrine::raft {
namespace {

constexpr auto quorumStatePath = "__cluster_metadata-0/quorum-state";

/// As Kafka writes it, and as data format 1 has it.
std::string plainJson(const ElectionState& state) {
    return fmt::format(
        R"({{"leaderId":{},"leaderEpoch":{},"votedId":{},"votedDirectoryId":"{}","data_version":1}})",
        state.leader, state.epoch, state.votedFor, Uuid().toString());
}

std::string checkedJson(const ElectionState& state) {
    const std::string plain = plainJson(state);
    return fmt::format(R"({},"crc32c":{}}})", plain.substr(0, plain.size() - 1), protocol::crc32c(plain));
}

} // namespace

ElectionStore::ElectionStore(FileSystem& files, bool isVoter) : files_(files), isVoter_(isVoter) {
    if (!isVoter_ || !files_.exists(quorumStatePath)) {
        return;
    }
    const Bytes json = files_.open(quorumStatePath)->readAll();
    const auto number = [&](std::string_view key) {
        return static_cast<int32_t>(numberInJson(json, key).value_or(0));
    };
    const ElectionState stored{LeaderEpoch{number("leaderEpoch")}, NodeId{number("leaderId")},
                               NodeId{number("votedId")}};
    blank_ = damaged_ = json != checkedJson(stored) && json != plainJson(stored);
    if (!damaged_) {
        state_ = stored;
        // The last life may have been killed between the rename and its sync.
        save();
    }
}

void ElectionStore::set(const ElectionState& state) {
    VITRINE_CHECK(state.epoch >= state_.epoch);
    VITRINE_CHECK(state.epoch > state_.epoch || state_.votedFor == noNode ||
                  state.votedFor == state_.votedFor);
    blank_ = blank_ && state.votedFor == noNode;
    if (std::exchange(state_, state) != state && isVoter_ && !blank_ && !saving_) {
        save();
    }
}

void ElectionStore::whenDurable(Task task) {
    if (saving_) {
        waiting_.push_back(std::move(task));
    } else {
        task();
    }
}

void ElectionStore::save() {
    saving_ = true;
    const std::string json = checkedJson(state_);
    if (isPlanted(Bug::VoteNotSynced)) {
        files_.replace(quorumStatePath, json);
        files_.open(quorumStatePath)->sync([] {});
        saving_ = false;
        return;
    }
    files_.replaceDurably(quorumStatePath, json, [this, saved = state_] {
        if (saved != state_) {
            save();
            return;
        }
        saving_ = false;
        for (Task& task : std::exchange(waiting_, {})) {
            task();
        }
    });
}

} // namespace vitrine::raft
