#include "core/base/check.h"
#include "core/base/planted.h"
#include "core/kafka/share/window.h"

namespace vitrine::share {

bool Run::isAvailable() const {
    VITRINE_PLANT(AcquireHeldRecords, if (isHeld() && deliveryCount == 1) { return true; });
    return state == DeliveryState::Available && !becoming;
}

Offset Window::nextAvailable(Offset from) const {
    const auto found = std::find_if(holding(from), runs_.end(),
                                    [](const auto& entry) { return entry.second.isAvailable(); });
    return std::max(from, found != runs_.end() ? found->first : end_);
}

// A full window still delivers again what has come back.
int64_t Window::quotaOf(const Demand& demand) const {
    const int64_t room = rules_.maxLocks - (end_ - start_);
    return std::min(demand.maxRecords, room > 0 ? room : end_ - nextAvailable());
}

Offset Window::reach(Offset from, const Demand& demand) const {
    int64_t missing = quotaOf(demand);
    for (auto entry = holding(from); entry != runs_.end(); ++entry) {
        const Run& run = entry->second;
        const Offset first = std::max(from, run.from);
        if (run.isAvailable() && run.to - first >= missing) {
            return demand.isExact ? first + missing : std::max(first + missing, run.batchTo);
        }
        missing -= run.isAvailable() ? run.to - first : 0;
    }
    return end_ - start_ < rules_.maxLocks ? std::max(from, end_) + missing : end_;
}

std::vector<Lock> Window::acquire(const Demand& demand, std::span<const LogBatch> batches, Instant now) {
    Demand rest = demand;
    rest.maxRecords = quotaOf(demand);
    if (batches.empty() || rest.maxRecords <= 0) {
        return {};
    }
    const Offset first = nextAvailable();
    const Offset limit =
        end_ - start_ < rules_.maxLocks ? batches.back().to : std::min(batches.back().to, end_);
    // Compaction has removed what lay before the first batch.
    pass(first, std::min(batches.front().from, limit));
    VITRINE_PLANT(ArchiveUnseen, if (raw(first) % 3 == 1) { pass(first, first + 1); });
    for (const LogBatch& batch : batches) {
        if (batch.isAborted) {
            pass(std::max(first, batch.from), std::min(batch.to, limit));
        }
    }

    std::vector<Lock> locks;
    for (Offset from = nextAvailable(first); from < limit && rest.maxRecords > 0;) {
        if (from == end_ || holding(from)->second.batchTo == noOffset) {
            formBatch(from, limit, rest, batches);
        }
        const Offset to = std::min(limit, holding(from)->second.batchTo);
        // Records that have failed often travel alone, so that they take no others with them to the limit.
        const bool isSuspect = std::ranges::any_of(cut(from, to), [&](const auto& entry) {
            return entry.second.isAvailable() && entry.second.deliveryCount >= suspectFrom();
        });
        if (!isSuspect || locks.empty()) {
            rest.maxRecords -= lock(from, to, rest, now, locks);
        }
        from = isSuspect ? limit : nextAvailable(to);
    }
    return locks;
}

void Window::pass(Offset from, Offset to) {
    if (from >= to) {
        return;
    }
    extendTo(to);
    for (auto& [first, run] : cut(from, to)) {
        if (run.isAvailable()) {
            begin(run, Change::Reason::Passed);
        }
    }
}

// It ends where a batch of the log ends, since a fetch sends those whole.
void Window::formBatch(Offset from, Offset limit, const Demand& demand, std::span<const LogBatch> batches) {
    const int64_t wanted = demand.isExact ? demand.maxRecords : std::min(demand.maxRecords, demand.batchSize);
    const auto last = std::ranges::lower_bound(batches, from + wanted, {}, &LogBatch::to);
    Offset to = last != batches.end() ? std::min(limit, last->to) : limit;
    if (from < end_) {
        to = std::min(to, holding(from)->second.to);
    }
    extendTo(to);
    for (auto& [first, run] : cut(from, to)) {
        run.batchFrom = from;
        run.batchTo = to;
    }
}

// Within one batch. From `suspectFrom` on, each delivery takes half as many records as the one before, and
// the last takes only one. That narrows a failure down to the record that causes it.
int64_t Window::lock(Offset from, Offset to, const Demand& demand, Instant now, std::vector<Lock>& locks) {
    int64_t allowed = demand.isExact ? demand.maxRecords : to - from;
    int64_t count = 0;
    for (Offset at = from; at < to && count < allowed; at = nextAvailable(at)) {
        Run& run = splitAt(at)->second;
        if (rules_.deliveryLimit > 2 && run.deliveryCount == rules_.deliveryLimit - 1) {
            allowed = 1;
        } else if (run.deliveryCount >= suspectFrom()) {
            const int halvings = std::min(run.deliveryCount - suspectFrom() + 1, 62);
            allowed = std::min(allowed, std::max<int64_t>(1, (run.batchTo - run.batchFrom) >> halvings));
        }
        if (count >= allowed) {
            break;
        }
        splitAt(at + std::min(run.to - at, allowed - count));
        splitAt(to);
        // Nobody else holds them, and they are not finished.
        VITRINE_CHECK(run.isAvailable());
        run.state = DeliveryState::Acquired;
        run.holder = demand.holder;
        run.lockedUntil = now + rules_.lockDuration;
        ++run.deliveryCount;
        if (count > 0 && locks.back().to == at && locks.back().deliveryCount == run.deliveryCount) {
            locks.back().to = run.to;
        } else {
            locks.push_back({at, run.to, run.deliveryCount});
        }
        count += run.to - at;
        at = run.to;
    }
    return count;
}

} // namespace vitrine::share
