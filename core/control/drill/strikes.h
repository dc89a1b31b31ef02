#pragma once

#include "core/control/drill/run.h"

// Each strike is something that a real Kafka, its network or an orchestrator could do to a program. It ends
// with all faults healed and one instance started, and returns why it has not fired, or nothing if it has.

namespace vitrine::drill::strikes {

Phrase crashAfterCommit(Run& run);
Phrase crashBeforeCommit(Run& run);
Phrase crashAfterTransaction(Run& run);
Phrase crashAfterWrite(Run& run);
Phrase crashAfterFetch(Run& run);
Phrase holdWrites(Run& run);

Phrase loseWriteReply(Run& run);
Phrase loseCommitReply(Run& run);
Phrase loseTransactionReply(Run& run);
Phrase failWrites(Run& run);
Phrase refuseWrites(Run& run);
Phrase killLeader(Run& run);
Phrase killCoordinator(Run& run);

Phrase secondInstance(Run& run);
Phrase terminate(Run& run);
Phrase zombie(Run& run);

// What they share.

/// Why a program has no request of that kind to strike. Empty if it has.
Phrase lacks(const Run& run, protocol::ApiKey api);
Phrase neverCame();
/// The request with which it stores its offsets, or acknowledges records.
protocol::ApiKey commitApi(const Run& run);
/// A fault on one write to one of its outputs.
rpc::RequestFault onWrite(Run& run, events::RequestFate fate);
/// Sets the fault, and lets input flow until it fires. If it does not, it is healed.
bool provoke(Run& run, const rpc::RequestFault& fault);
/// Kills all instances, discards their held requests, and starts a successor.
void crash(Run& run);
/// The step of a commit, before which that many records have no output.
Phrase committedWithout(const TopicPartition& partition, Offset offset, int64_t unwritten);
/// Tells that it has committed past inputs that have no output. False if it has not.
bool tellAbandoned(Run& run);

} // namespace vitrine::drill::strikes
