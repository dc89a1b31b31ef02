#include "ui/model/lag_alerts.h"

#include "ui/model/diagnosis.h"
#include "ui/model/format.h"
#include "ui/model/wording.h"

namespace vitrine::ui {

LagAlerts::LagAlerts(Performer& performer) : performer_(performer) {
    connect(&performer.viewer(), &Viewer::viewArrived, this, &LagAlerts::raise);
    connect(&performer.viewer(), &Viewer::replaced, this, [this] { announced_.clear(); });
}

void LagAlerts::setLimit(const std::string& group, int64_t records) {
    limits_.erase(group);
    if (records > 0) {
        limits_[group] = records;
    }
    raise();
    Q_EMIT performer_.viewer().changed();
}

bool LagAlerts::isAlerting(const cluster::GroupView& group) const {
    return limits_.contains(group.id) && group.backlog > limits_.at(group.id);
}

Tone LagAlerts::toneOf(const cluster::GroupView& group) const {
    if (isAlerting(group)) {
        return Tone::Bad;
    }
    return Diagnosis::heldBack(performer_.viewer().view(), group) > 0 ? Tone::Warning
                                                                      : lagTone(group.lag, group.backlog);
}

// Lag drops at each commit, so a group is announced again only after it has fallen well below its limit.
void LagAlerts::raise() {
    for (const auto& [id, limit] : limits_) {
        const cluster::GroupView* group = performer_.viewer().feed().view->group(id);
        if (group == nullptr || group->backlog <= limit / 2) {
            announced_.erase(id);
        } else if (group->backlog > limit && announced_.insert(id).second) {
            performer_.announce(tr("Group %1 lags by more than %Ln record(s).", nullptr, howMany(limit))
                                    .arg(Format::text(id)),
                                Tone::Warning);
        }
    }
}

} // namespace vitrine::ui
