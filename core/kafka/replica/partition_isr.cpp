#include "core/base/check.h"
#include "core/events/sink.h"
#include "core/kafka/replica/partition.h"

// The part of `Partition` that changes the ISR. The leader only proposes, and the controller decides
// (KIP-497). It elects from the ISR that it has stored, so a leader that went by a smaller one of its own
// could commit records that the next leader lacks.

namespace vitrine::replica {

using metadata::contains;
using namespace protocol;

// Lag is measured in time and not in records, so that a burst of writes removes no healthy follower.
bool Partition::isInSync(const Follower& follower) const {
    return follower.logEnd == log_.endOffset() || follower.lastCaughtUp >= broker_.env.now() - broker_.maxLag;
}

// A broker that is fenced or shutting down must not become electable (KIP-841). Nor must one that has
// restarted since its last fetch, since it may have come back empty (KIP-903).
bool Partition::isEligible(NodeId id, const Follower& follower) const {
    const metadata::BrokerRegistration* broker = broker_.image.broker(id);
    return broker != nullptr && broker->isActive() && broker->epoch == follower.epoch;
}

void Partition::expandIsr() {
    if (!leadership_ || state_.isr.size() == state_.replicas.size()) {
        return;
    }
    // A new member must have every committed record. A new leader's high watermark can be behind its
    // predecessor's, so anything before its own epoch may be committed too.
    const Offset committed = std::max(highWatermark_, leadership_->epochStart);
    metadata::NodeIds isr = state_.isr;
    for (const auto& [id, follower] : leadership_->followers) {
        if (!contains(isr, id) && follower.logEnd >= committed && isInSync(follower) &&
            isEligible(id, follower)) {
            isr.push_back(id);
        }
    }
    propose(std::move(isr));
}

// A follower that lags holds back the high watermark, and with it every consumer and acks=all. Without it the
// partition goes on, with one copy fewer.
void Partition::reviewIsr() {
    askToLeaveIfDamaged();
    if (!leadership_) {
        return;
    }
    metadata::NodeIds isr = state_.isr;
    for (const auto& [id, follower] : leadership_->followers) {
        if (!isInSync(follower)) {
            std::erase(isr, id);
        }
    }
    updateLowWatermark();
    propose(std::move(isr));
    expandIsr();
    updateHighWatermark();
}

// One proposal at a time, so that there are only ever two ISRs that the controller may have.
void Partition::propose(metadata::NodeIds isr) {
    if (!leadership_.value().proposedIsr && isr != state_.isr) {
        VITRINE_CHECK(contains(isr, broker_.self) == contains(state_.isr, broker_.self));
        leadership_->proposedIsr = std::move(isr);
        broker_.onIsrProposed(*this);
    }
}

// The two epochs let the controller refuse a deposed leader, and a proposal that was made for an older ISR.
std::optional<AlterPartitionRequest::PartitionData> Partition::isrProposal() const {
    const bool leaves = wantsToLeave();
    if (!leaves && !(leadership_ && leadership_->proposedIsr)) {
        return std::nullopt;
    }
    AlterPartitionRequest::PartitionData proposal{.partitionIndex = name().partition,
                                                  .leaderEpoch = state_.leaderEpoch,
                                                  .partitionEpoch = state_.partitionEpoch};
    for (const NodeId id :
         leaves ? metadata::without(state_.isr, {broker_.self}) : *leadership_->proposedIsr) {
        proposal.newIsrWithEpochs.push_back(
            {id, leaves || id == broker_.self ? noBrokerEpoch : leadership_->followers.at(id).epoch});
    }
    return proposal;
}

bool Partition::onIsrAnswer(int32_t partitionEpoch, const AlterPartitionResponse::PartitionData& answer) {
    if (!leadership_ || partitionEpoch != state_.partitionEpoch) {
        return false;
    }
    switch (answer.errorCode) {
    case ErrorCode::None: {
        metadata::PartitionState confirmed = state_;
        confirmed.isr = answer.isr;
        confirmed.partitionEpoch = answer.partitionEpoch;
        leadership_->proposedIsr.reset();
        update(confirmed, minInsyncReplicas_);
        return false;
    }
    case ErrorCode::IneligibleReplica:
        // Only this error proves that the controller still has the old ISR (KIP-841).
        broker_.env.events().reach(RarePath::IsrProposalIneligible);
        leadership_->proposedIsr.reset();
        updateHighWatermark();
        return false;
    case ErrorCode::FencedLeaderEpoch:
    case ErrorCode::InvalidUpdateVersion:
    case ErrorCode::NewLeaderElected:
    case ErrorCode::UnknownTopicId:
        // An earlier try may have been committed, so the proposal stands until the metadata log says more.
        broker_.env.events().reach(RarePath::IsrProposalOutdated);
        return false;
    default:
        return true;
    }
}

} // namespace vitrine::replica
