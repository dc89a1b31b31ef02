#pragma once

#include "ui/model/performer.h"

namespace vitrine::ui {

/// Announces each group whose lag passes the limit that the user has set for it.
class LagAlerts : public QObject {
    Q_OBJECT

public:
    explicit LagAlerts(Performer& performer);

    /// In records, by group.
    const std::map<std::string, int64_t>& limits() const { return limits_; }
    /// For both, 0 is none.
    int64_t limitOf(const std::string& group) const {
        return limits_.contains(group) ? limits_.at(group) : 0;
    }
    void setLimit(const std::string& group, int64_t records);
    bool isAlerting(const cluster::GroupView& group) const;
    /// For its lag, wherever that is shown.
    Tone toneOf(const cluster::GroupView& group) const;

private:
    void raise();

    Performer& performer_;
    std::map<std::string, int64_t> limits_;
    std::set<std::string> announced_;
};

} // namespace vitrine::ui
