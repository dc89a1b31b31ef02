#include "core/control/incident/judge.h"

#include "core/observe/view/applications.h"

namespace vitrine::incident {

namespace {

constexpr int64_t lookIntervalMs = 1000;

} // namespace

Judge::Judge(const Case& judged, Timestamp pagedAt)
    : mended_(judged.mended), holdsMs_(toMilliseconds(judged.incident.holds)),
      limitMs_(toMilliseconds(judged.incident.limit)), pagedAt_(pagedAt),
      due_(pagedAt - toMilliseconds(window)) {}

void Judge::look(scenario::Stage& stage) {
    const auto view = stage.view();
    // In whole seconds, so that the verdict does not depend on how the run was played.
    const int64_t elapsedMs = due_ - pagedAt_ + ((view->time - due_) / lookIntervalMs * lookIntervalMs);
    due_ = pagedAt_ + elapsedMs + lookIntervalMs;
    earlier_.push_back({view->workload.ledger, stage.events().empty() ? 0 : stage.events().back().id});
    if (std::ssize(earlier_) > (toMilliseconds(window) / lookIntervalMs) + 1) {
        earlier_.pop_front();
    }
    if (elapsedMs < 0) {
        return;
    }
    const workload::Tally& total = view->workload.ledger.total;
    standing_ = {elapsedMs, {}, false, {{}, total.lost, total.duplicated + total.reprocessed, total.skipped}};
    if (!looksMended(stage)) {
        wellSinceMs_.reset();
        standing_.isClosed = elapsedMs >= limitMs_;
        return;
    }
    wellSinceMs_ = wellSinceMs_.value_or(elapsedMs);
    standing_.wellForMs = elapsedMs - *wellSinceMs_;
    standing_.isClosed = standing_.wellForMs >= holdsMs_;
    standing_.toll.mendedAfterMs = standing_.isClosed ? wellSinceMs_ : std::nullopt;
}

bool Judge::looksMended(scenario::Stage& stage) const try {
    scenario::Facts facts{stage, earlier_.front().ledger, earlier_.front().lastEvent,
                          std::make_shared<cluster::Applications>(),
                          stage.view()->time - toMilliseconds(window)};
    return mended_(facts) != 0;
} catch (const scenario::Absent&) {
    return false;
}

} // namespace vitrine::incident
