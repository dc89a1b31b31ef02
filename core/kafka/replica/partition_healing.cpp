#include "core/kafka/replica/partition.h"

// The part of `Partition` for a replica that has found damage in its log. It first has the controller take it
// out of the ISR, in a new leader epoch. Only then does it give up records, and fetch them again: a member of
// the ISR or the ELR (KIP-966) may be elected at any time, and must then have every committed record.

namespace vitrine::replica {

using metadata::contains;

ErrorCode Partition::errorForReader(const Error& error) const {
    return error.code == ErrorCode::CorruptMessage && state_.replicas.size() > 1
               ? ErrorCode::KafkaStorageError
               : error.code;
}

bool Partition::wantsToLeave() const {
    if (!damage() || state_.leader == noNode || removed_) {
        return false;
    }
    if (!leadership_ || state_.isr.size() > 1) {
        return true;
    }
    // The last one in the ISR stays, and serves what it can, until another is ready that has no less.
    return std::ranges::any_of(leadership_->followers, [&](const auto& entry) {
        const auto& [id, follower] = entry;
        // One that is stuck at the damage has enough only if nothing after that is committed.
        const bool hasEnough =
            follower.logEnd >= highWatermark_ &&
            (follower.logEnd > damage() || (follower.logEnd == damage() && hasCommittedUpToEpoch()));
        return broker_.image.isActive(id) &&
               (contains(state_.elr, id) || (contains(state_.lastKnownElr, id) && hasEnough));
    });
}

void Partition::askToLeaveIfDamaged() {
    // A coordinator cannot work from a part of its log, and would only keep its clients waiting.
    if (damage() && state_.replicas.size() == 1 && isInternalTopic(name().topic)) {
        throw StorageError(
            log_.reader().describeDamage(*damage()) +
            ", and no other broker has a copy. Put a sound copy of that file back and delete log-manifest "
            "beside it, or move its directory away to go on without what it holds");
    }
    if (wantsToLeave()) {
        broker_.onIsrProposed(*this);
    }
}

// The new leader has had no fetch from this replica yet, so it cannot be about to take it into the ISR.
void Partition::healIfDamaged() {
    const NodeId self = broker_.self;
    if (damage() && state_.leader != noNode && !contains(state_.isr, self) && !contains(state_.elr, self)) {
        log_.setAsideFrom(*damage(), causes::Failure{log_.reader().describeDamage(*damage())});
        highWatermark_ = std::min(highWatermark_, log_.endOffset());
        shortened_ = true;
    }
}

} // namespace vitrine::replica
