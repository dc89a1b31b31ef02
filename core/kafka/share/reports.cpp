#include "core/kafka/share/reports.h"

#include "core/events/notebook.h"
#include "core/events/sink.h"

namespace vitrine::share {
namespace {

using DeliveryKind = notes::Delivery::Kind;

void addRun(const Run& run, const Env& env, std::vector<DeliveryRun>& runs) {
    const DeliveryRun next{run.from,
                           run.to,
                           run.state,
                           run.deliveryCount,
                           run.holder ? run.holder->member : "",
                           run.state == DeliveryState::Acquired
                               ? env.wallClock() + toMilliseconds(run.lockedUntil - env.now())
                               : noTimestamp};
    const auto traits = [](const DeliveryRun& of) {
        return std::tie(of.state, of.deliveryCount, of.member, of.lockedUntil);
    };
    if (!runs.empty() && traits(runs.back()) == traits(next)) {
        runs.back().to = next.to;
    } else {
        runs.push_back(next);
    }
}

/// Some changes of one member for one reason, as an event tells them.
struct Told {
    std::string clientId;
    bool isRejected = false;
    Offset first{};
    int64_t count = 0;
};

std::vector<Told> summed(std::span<const Change> changes, bool (*counts)(const Change&)) {
    std::vector<Told> sums;
    for (const Change& change : changes) {
        if (!counts(change)) {
            continue;
        }
        const Told next{change.holder ? change.holder->clientId : "",
                        change.reason == Change::Reason::Rejected, change.from, change.to - change.from};
        if (!sums.empty() && sums.back().clientId == next.clientId &&
            sums.back().isRejected == next.isRejected) {
            sums.back().first = std::min(sums.back().first, next.first);
            sums.back().count += next.count;
        } else {
            sums.push_back(next);
        }
    }
    return sums;
}

} // namespace

void describe(const Window& window, const Env& env, SharePartitionReport& report) {
    report.start = window.start();
    report.end = window.end();
    for (const auto& [from, run] : window.runs()) {
        report.completed += isFinished(run.state) ? run.to - from : 0;
        if (report.runs.size() < SharePartitionReport::maxRuns) {
            addRun(run, env, report.runs);
        }
    }
    for (const Run& run : window.passed()) {
        addRun(run, env, report.passed);
    }
}

void Witness::onLoaded(const Window& window, int32_t stateEpoch) {
    note_.stateEpoch = stateEpoch;
    note(DeliveryKind::Loaded, {window.start(), window.end()}, nullptr);
}

void Witness::onLocked(DeliveryKind kind, const Holder& holder, std::span<const Lock> locks) {
    for (const Lock& lock : locks) {
        counts_.acquired += kind == DeliveryKind::Acquired ? lock.to - lock.from : 0;
        note(kind, lock, &holder);
    }
}

void Witness::onStored(std::span<const Change> changes) {
    std::vector<Change> givenUp;
    for (const Change& change : changes) {
        const auto tell = [&](DeliveryKind kind, int64_t* count) {
            note(kind, {change.from, change.to, change.deliveryCount}, change.holder.get());
            if (count != nullptr) {
                *count += change.to - change.from;
            }
        };
        switch (change.reason) {
        case Change::Reason::Accepted:
            tell(DeliveryKind::Accepted, &counts_.accepted);
            break;
        case Change::Reason::Released:
            tell(DeliveryKind::Released, &counts_.released);
            break;
        case Change::Reason::Rejected:
            tell(DeliveryKind::Rejected, &counts_.rejected);
            break;
        case Change::Reason::Expired:
            tell(DeliveryKind::Expired, &counts_.expired);
            break;
        case Change::Reason::Passed:
            tell(DeliveryKind::Passed, nullptr);
            break;
        case Change::Reason::DeadLettered:
            break;
        }
        if (change.isExhaustion()) {
            tell(DeliveryKind::Exhausted, &counts_.exhausted);
        }
        if (change.state == DeliveryState::Archived &&
            (change.isExhaustion() || change.reason == Change::Reason::Rejected)) {
            givenUp.push_back(change);
        }
    }
    const auto isExpiry = [](const Change& change) { return change.reason == Change::Reason::Expired; };
    for (const Told& told : summed(changes, isExpiry)) {
        if (mayTell()) {
            env_.events().record(
                events::LocksExpired{note_.group, note_.partition, told.clientId, told.first, told.count},
                causes::Timeout{"share.record.lock.duration.ms", settings_.lockMs()});
        }
    }
    onArchived(givenUp, "");
}

void Witness::onArchived(std::span<const Change> changes, const std::string& deadLetterTopic) {
    for (const Told& told : summed(changes, [](const Change&) { return true; })) {
        if (mayTell()) {
            env_.events().record(events::RecordsArchived{note_.group, note_.partition, told.clientId,
                                                         told.first, told.count, deadLetterTopic},
                                 told.isRejected
                                     ? Cause(causes::Requested{})
                                     : causes::Limit{"share.delivery.count.limit", settings_.deliveryLimit});
        }
    }
}

void Witness::note(DeliveryKind kind, Lock records, const Holder* holder) {
    notes::Notebook* notebook = env_.events().notebook();
    if (notebook == nullptr) {
        return;
    }
    note_.kind = kind;
    note_.time = notebook->now();
    note_.from = records.from;
    note_.to = records.to;
    note_.deliveryCount = records.deliveryCount;
    note_.member = holder != nullptr ? std::string_view(holder->member) : "";
    note_.connection = holder != nullptr ? std::optional(holder->connection) : std::nullopt;
    notebook->note(note_);
}

bool Witness::mayTell() {
    if (env_.now() >= secondEnds_) {
        secondEnds_ = env_.now() + 1s;
        told_ = 0;
    }
    return told_++ < eventsPerSecond;
}

} // namespace vitrine::share
