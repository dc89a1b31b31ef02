#pragma once

#include "core/base/error.h"
#include "core/events/share_reports.h"
#include "core/kafka/protocol/messages/share_acknowledge.h"
#include "core/kafka/protocol/messages/share_state.h"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <ranges>
#include <span>

// How a log becomes a queue (KIP-932). For each share group, a partition's leader keeps a window of offsets.
// All before it is finished, and nothing after it was ever delivered. Within it, each record has a state:
//
//                 fetched                  accepted
//     Available ----------->  Acquired  ------------->  Acknowledged
//         ^                    |    |
//         +--------------------+    +---------------->  (Archiving)  ---->  Archived
//       released, or its              rejected, or given back
//       lock ran out                  after its last delivery
//
// To acquire is not stored, so a new leader delivers again whatever was held. Every other step is a `Change`,
// which takes effect only once the share coordinator has stored it. Until then nobody can touch its records.

namespace vitrine::share {

/// A member, in one share session.
struct Holder {
    std::string member;
    std::string clientId;
    uint64_t connection = 0;
};

struct Rules {
    Duration lockDuration = 30s;
    int16_t deliveryLimit = 5;
    /// The window takes in no new batch once it has so many offsets.
    int32_t maxLocks = 2000;
    bool mayRenew = true;
    /// If it is set, records are `Archiving` until they are written there.
    std::string deadLetterTopic;
    bool operator==(const Rules&) const = default;
};

/// Neighbouring records that are alike. Here and below, `to` is not one of them.
struct Run {
    Offset from{};
    Offset to{};
    DeliveryState state = DeliveryState::Available;
    int16_t deliveryCount = 0;
    /// Who holds them, or held them last.
    std::shared_ptr<const Holder> holder;
    Instant lockedUntil;
    /// The state that is being stored.
    std::optional<DeliveryState> becoming;
    /// The offsets with which they were first handed out. As in Kafka, those are delivered again together.
    Offset batchFrom = noOffset;
    Offset batchTo = noOffset;

    bool isAvailable() const;
    bool isHeld() const { return state == DeliveryState::Acquired && !becoming; }
    bool isHeldBy(std::string_view member) const { return isHeld() && holder->member == member; }
};

constexpr bool isFinished(DeliveryState state) {
    return state == DeliveryState::Acknowledged || state == DeliveryState::Archived;
}

struct Change {
    /// `Passed` is for offsets with nothing to deliver.
    enum class Reason : uint8_t { Accepted, Released, Rejected, Expired, Passed, DeadLettered };

    Offset from{};
    Offset to{};
    Reason reason = Reason::Accepted;
    DeliveryState state = DeliveryState::Available;
    int16_t deliveryCount = 0;
    std::shared_ptr<const Holder> holder;

    bool isAskedByMember() const { return reason <= Reason::Rejected; }
    /// Whether the limit of deliveries made it.
    bool isExhaustion() const {
        return (reason == Reason::Released || reason == Reason::Expired) && state != DeliveryState::Available;
    }
};

/// A record batch in the log.
struct LogBatch {
    Offset from{};
    Offset to{};
    size_t bytes = 0;
    /// Its transaction was aborted, and the group reads only what is committed.
    bool isAborted = false;
};

/// What one fetch asks for.
struct Demand {
    std::shared_ptr<const Holder> holder;
    int64_t maxRecords = 0;
    int64_t batchSize = 1;
    /// Otherwise `maxRecords` is rounded up to a whole batch (KIP-1206).
    bool isExact = false;
};

/// Records that a member has just locked.
struct Lock {
    Offset from{};
    Offset to{};
    int16_t deliveryCount = 0;
    bool operator==(const Lock&) const = default;
};

/// The state machine of one share-partition. It has no clock, no log and no network.
/// window.cpp has the steps from `Acquired` on, and window_acquire.cpp chooses what a fetch gets.
class Window {
public:
    /// `rules` outlives it, and may change. `stored` is sorted, without overlaps, and not before `start`.
    Window(const Rules& rules, Offset start, std::span<const protocol::ShareStateBatch> stored = {});

    Offset start() const { return start_; }
    Offset end() const { return end_; }
    /// By `from`, and without holes.
    const std::map<Offset, Run>& runs() const { return runs_; }
    /// The last runs that the start has passed.
    const std::deque<Run>& passed() const { return passed_; }
    /// How many offsets in it are finished, or will be once all changes are stored.
    int64_t completed() const;

    /// The first offset at or after `from` that could be delivered. It may be the end.
    Offset nextAvailable(Offset from = noOffset) const;
    bool canAcquire() const { return end_ - start_ < rules_.maxLocks || nextAvailable() < end_; }
    /// How far a fetch must read the log, if the first batch for `nextAvailable` starts at `from`.
    Offset reach(Offset from, const Demand& demand) const;
    /// `batches` are the log's, from the one for `nextAvailable` on.
    std::vector<Lock> acquire(const Demand& demand, std::span<const LogBatch> batches, Instant now);

    /// All of the well-formed `batches`, or none. Returns the locks that were renewed.
    Result<std::vector<Lock>> acknowledge(std::string_view member,
                                          std::span<const protocol::AcknowledgementBatch> batches,
                                          Instant now);
    void releaseAll(std::string_view member);
    /// Returns when the next lock runs out.
    std::optional<Instant> expireLocks(Instant now);
    /// These `Archiving` records need wait no longer.
    void finishArchiving(Offset from, Offset to);
    /// The log no longer has the records before `logStart`.
    void skipTo(Offset logStart);

    bool hasChanges() const { return !changes_.empty(); }
    /// What to store. Each must come back through one of the next two.
    std::vector<Change> takeChanges() { return std::exchange(changes_, {}); }
    void onStored(const Change& change);
    /// What a member asked for is undone, so that it holds the records as before. The rest is tried again.
    void onNotStored(const Change& change);

private:
    using Runs = std::map<Offset, Run>;

    Runs::const_iterator holding(Offset offset) const;
    Runs::iterator splitAt(Offset offset);
    /// The runs of exactly these offsets, as far as they are in the window.
    std::ranges::subrange<Runs::iterator> cut(Offset from, Offset to);
    void extendTo(Offset offset);
    void dropFirst();
    void advance();

    void begin(Run& run, Change::Reason reason);
    DeliveryState outcomeOf(const Run& run, Change::Reason reason) const;
    Result<> checkHeld(std::string_view member,
                       std::span<const protocol::AcknowledgementBatch> batches) const;

    int64_t quotaOf(const Demand& demand) const;
    void pass(Offset from, Offset to);
    void formBatch(Offset from, Offset limit, const Demand& demand, std::span<const LogBatch> batches);
    /// Records with so many deliveries are handed out in ever smaller portions.
    int16_t suspectFrom() const { return static_cast<int16_t>(std::max(2, (rules_.deliveryLimit + 1) / 2)); }
    int64_t lock(Offset from, Offset to, const Demand& demand, Instant now, std::vector<Lock>& locks);

    const Rules& rules_;
    Offset start_;
    Offset end_;
    Runs runs_;
    std::deque<Run> passed_;
    std::vector<Change> changes_;
};

} // namespace vitrine::share
