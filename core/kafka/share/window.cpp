#include "core/kafka/share/window.h"

#include "core/base/check.h"

#include <fmt/format.h>

namespace vitrine::share {

using protocol::AcknowledgementBatch;
using protocol::AcknowledgeType;

Window::Window(const Rules& rules, Offset start, std::span<const protocol::ShareStateBatch> stored)
    : rules_(rules), start_(start), end_(start) {
    for (const auto& batch : stored) {
        VITRINE_CHECK(end_ <= batch.firstOffset && batch.firstOffset <= batch.lastOffset);
        // What lies between two stored batches was held under the last leader, or never delivered.
        extendTo(batch.firstOffset);
        end_ = batch.lastOffset + 1;
        const auto state = static_cast<DeliveryState>(batch.deliveryState);
        const bool isOver = isFinished(state) || state == DeliveryState::Archiving;
        runs_[batch.firstOffset] = {.from = batch.firstOffset,
                                    .to = end_,
                                    .state = isOver ? state : DeliveryState::Available,
                                    .deliveryCount = std::clamp<int16_t>(batch.deliveryCount, 0, INT8_MAX),
                                    .batchFrom = batch.firstOffset,
                                    .batchTo = end_};
    }
    advance();
}

int64_t Window::completed() const {
    int64_t count = 0;
    for (const auto& [from, run] : runs_) {
        count += isFinished(run.becoming.value_or(run.state)) ? run.to - from : 0;
    }
    return count;
}

// Acknowledgements.

// Only the holder may say what becomes of a record. Once its lock has run out, another member may be working
// on it, and that member's word counts. Offsets before the window are finished, so nothing said of them
// matters.
Result<> Window::checkHeld(std::string_view member, std::span<const AcknowledgementBatch> batches) const {
    Offset checked = start_;
    for (const auto& [first, last, types] : batches) {
        if (last < start_) {
            continue;
        }
        if (last >= end_) {
            return fail(runs_.empty() ? ErrorCode::InvalidRecordState : ErrorCode::InvalidRequest,
                        fmt::format("Offset {} has not been delivered.", last));
        }
        const Offset from = std::max(first, start_);
        for (auto run = holding(from); run != runs_.end() && run->first <= last; ++run) {
            if (from < checked || !run->second.isHeldBy(member)) {
                return fail(ErrorCode::InvalidRecordState,
                            fmt::format("This member does not hold offset {}. Its lock may have run out.",
                                        std::max(from, run->first)));
            }
        }
        if (!rules_.mayRenew && std::ranges::count(types, AcknowledgeType::Renew) > 0) {
            return fail(ErrorCode::InvalidRecordState, "The group has share.renew.acknowledge.enable=false.");
        }
        checked = last + 1;
    }
    return {};
}

Result<std::vector<Lock>> Window::acknowledge(std::string_view member,
                                              std::span<const AcknowledgementBatch> batches, Instant now) {
    if (const Result<> held = checkHeld(member, batches); !held) {
        return std::unexpected(held.error());
    }
    std::vector<Lock> renewed;
    const auto apply = [&](Offset from, Offset to, AcknowledgeType type) {
        for (auto& [first, run] : cut(from, to)) {
            switch (type) {
            case AcknowledgeType::Gap:
                begin(run, Change::Reason::Passed);
                break;
            case AcknowledgeType::Accept:
                begin(run, Change::Reason::Accepted);
                break;
            case AcknowledgeType::Release:
                begin(run, Change::Reason::Released);
                break;
            case AcknowledgeType::Reject:
                begin(run, Change::Reason::Rejected);
                break;
            case AcknowledgeType::Renew:
                run.lockedUntil = now + rules_.lockDuration;
                renewed.push_back({first, run.to, run.deliveryCount});
                break;
            }
        }
    };
    for (const auto& [first, last, types] : batches) {
        for (auto type = types.begin(); type != types.end();) {
            const auto other = std::find_if(type, types.end(), [&](auto next) { return next != *type; });
            apply(first + (type - types.begin()),
                  other == types.end() ? last + 1 : first + (other - types.begin()), *type);
            type = other;
        }
    }
    return renewed;
}

void Window::releaseAll(std::string_view member) {
    for (auto& [from, run] : runs_) {
        if (run.isHeldBy(member)) {
            begin(run, Change::Reason::Released);
        }
    }
}

std::optional<Instant> Window::expireLocks(Instant now) {
    std::optional<Instant> next;
    for (auto& [from, run] : runs_) {
        if (run.isHeld() && run.lockedUntil <= now) {
            begin(run, Change::Reason::Expired);
        } else if (run.isHeld()) {
            next = std::min(next.value_or(run.lockedUntil), run.lockedUntil);
        }
    }
    return next;
}

void Window::finishArchiving(Offset from, Offset to) {
    for (auto& [first, run] : cut(from, to)) {
        VITRINE_CHECK(run.state == DeliveryState::Archiving);
        begin(run, Change::Reason::DeadLettered);
    }
}

void Window::skipTo(Offset logStart) {
    extendTo(logStart);
    splitAt(logStart);
    while (start_ < logStart) {
        Run& run = runs_.begin()->second;
        if (run.isAvailable() || run.isHeld()) {
            begin(run, Change::Reason::Passed);
        }
        run.state = run.becoming == DeliveryState::Acknowledged || run.state == DeliveryState::Acknowledged
                        ? DeliveryState::Acknowledged
                        : DeliveryState::Archived;
        dropFirst();
    }
    advance();
}

// Changes.

// The limit of deliveries is what keeps a record that nobody can process from coming back for ever.
DeliveryState Window::outcomeOf(const Run& run, Change::Reason reason) const {
    const DeliveryState givenUp =
        rules_.deadLetterTopic.empty() ? DeliveryState::Archived : DeliveryState::Archiving;
    switch (reason) {
    case Change::Reason::Accepted:
        return DeliveryState::Acknowledged;
    case Change::Reason::Released:
    case Change::Reason::Expired:
        return run.deliveryCount < rules_.deliveryLimit ? DeliveryState::Available : givenUp;
    case Change::Reason::Rejected:
        return givenUp;
    case Change::Reason::Passed:
    case Change::Reason::DeadLettered:
        break;
    }
    return DeliveryState::Archived;
}

void Window::begin(Run& run, Change::Reason reason) {
    // What is finished stays so, and a record takes one step at a time.
    VITRINE_CHECK(!isFinished(run.state) && !run.becoming);
    run.becoming = outcomeOf(run, reason);
    changes_.push_back({run.from, run.to, reason, *run.becoming, run.deliveryCount, run.holder});
}

void Window::onStored(const Change& change) {
    for (auto& [from, run] : cut(change.from, change.to)) {
        VITRINE_CHECK(run.becoming == change.state);
        run.state = change.state;
        run.becoming.reset();
    }
    advance();
}

void Window::onNotStored(const Change& change) {
    if (!change.isAskedByMember()) {
        changes_.push_back(change);
        return;
    }
    for (auto& [from, run] : cut(change.from, change.to)) {
        run.becoming.reset();
    }
}

// The start passes only what is stored as finished. So one unfinished record holds it back, and once the
// window is full, the whole partition waits for that record.
void Window::advance() {
    while (!runs_.empty() && isFinished(runs_.begin()->second.state)) {
        dropFirst();
    }
}

// Runs.

void Window::dropFirst() {
    start_ = runs_.begin()->second.to;
    passed_.push_back(std::move(runs_.begin()->second));
    runs_.erase(runs_.begin());
    if (passed_.size() > SharePartitionReport::maxPassed) {
        passed_.pop_front();
    }
}

void Window::extendTo(Offset offset) {
    if (offset > end_) {
        runs_.emplace_hint(runs_.end(), end_, Run{.from = end_, .to = offset});
        end_ = offset;
    }
}

Window::Runs::const_iterator Window::holding(Offset offset) const {
    if (offset >= end_) {
        return runs_.end();
    }
    return offset <= start_ ? runs_.begin() : std::prev(runs_.upper_bound(offset));
}

Window::Runs::iterator Window::splitAt(Offset offset) {
    const auto after = runs_.lower_bound(offset);
    if (after == runs_.begin() || std::prev(after)->second.to <= offset) {
        return after;
    }
    Run& front = std::prev(after)->second;
    Run back = front;
    front.to = back.from = offset;
    return runs_.emplace_hint(after, offset, std::move(back));
}

std::ranges::subrange<Window::Runs::iterator> Window::cut(Offset from, Offset to) {
    VITRINE_CHECK(from <= to);
    const auto first = splitAt(from);
    return {first, splitAt(to)};
}

} // namespace vitrine::share
