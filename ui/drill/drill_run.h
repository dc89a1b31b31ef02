#pragma once

#include "ui/drill/drill_plan.h"
#include "ui/model/wording.h"

#include <QObject>
#include <QTimer>

#include <stop_token>
#include <thread>

namespace vitrine::ui {

/// One drill, as the GUI thread knows it: its own on a throwaway cluster, or another process's.
class DrillRun : public QObject {
    Q_OBJECT

public:
    /// Starts the cluster and the drill on a thread. The cluster stays until `leave`. The destructor waits
    /// until the program and the cluster are gone.
    DrillRun(DrillPlan plan, QObject* parent);
    /// Only watches the drill on the cluster in that directory.
    DrillRun(std::string directory, QObject* parent);

    /// Ends the program and the cluster in the background, and then deletes this object.
    void leave();
    /// It cannot go on. Does nothing once it is over.
    void fail(const QString& why);

    /// Nothing for one that is only watched.
    const std::optional<DrillPlan>& plan() const { return plan_; }
    const drill::Verdict& verdict() const { return verdict_; }
    /// Why it ended without a verdict, if it did.
    const QString& failure() const { return failure_; }
    bool isOver() const { return verdict_.phase == drill::Verdict::Phase::Done || !failure_.isEmpty(); }
    /// In a few words.
    Status status() const;

Q_SIGNALS:
    void clusterReady(const QString& directory);
    void changed();
    /// Once, after the last change.
    void ended();

private:
    void work(const std::stop_token& stop, const DrillPlan& plan);
    void runOn(const std::string& directory, const DrillPlan& plan, const std::stop_token& stop);
    void post(std::function<void()> task);
    void take(drill::Verdict verdict);
    void readFile();

    std::optional<DrillPlan> plan_;
    drill::Verdict verdict_;
    QString failure_;
    std::string directory_;
    QTimer reading_;
    /// Last, so that it ends before the rest is destroyed.
    std::jthread thread_;
};

} // namespace vitrine::ui
