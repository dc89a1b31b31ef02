#include "core/raft/election_store.h"

#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace vitrine::raft {
namespace {

constexpr auto quorumStatePath = "__cluster_metadata-0/quorum-state";

int32_t numberIn(std::string_view json, std::string_view key) {
    const auto number = numberInJson(json, key);
    if (!number || !std::in_range<int32_t>(*number)) {
        throw StorageError(fmt::format("{} is damaged: it has no {}", quorumStatePath, key));
    }
    return static_cast<int32_t>(*number);
}

} // namespace

ElectionStore::ElectionStore(FileSystem& files, bool isVoter) : files_(files), isVoter_(isVoter) {
    if (files_.exists(quorumStatePath)) {
        const Bytes json = files_.open(quorumStatePath)->readAll();
        state_ = {LeaderEpoch{numberIn(json, "leaderEpoch")}, NodeId{numberIn(json, "leaderId")},
                  NodeId{numberIn(json, "votedId")}};
        // The last life may have been killed between the rename and its sync.
        save();
    }
}

void ElectionStore::set(const ElectionState& state) {
    VITRINE_CHECK(state.epoch >= state_.epoch);
    VITRINE_CHECK(state.epoch > state_.epoch || state_.votedFor == noNode ||
                  state.votedFor == state_.votedFor);
    if (std::exchange(state_, state) != state && isVoter_ && !saving_) {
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
    const std::string json = fmt::format(
        R"({{"leaderId":{},"leaderEpoch":{},"votedId":{},"votedDirectoryId":"{}","data_version":1}})",
        state_.leader, state_.epoch, state_.votedFor, Uuid().toString());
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
