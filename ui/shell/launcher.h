#pragma once

#include "core/live/live_cluster.h"
#include "ui/model/session.h"

#include <future>

namespace vitrine::ui {

/// Starts or joins the live cluster off the GUI thread, and attaches the session to it.
/// Its destructor waits for a cluster that was started here to stop, unless that was told to keep running.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(Session& session, live::OpenOptions options) : session_(session), options_(std::move(options)) {}

    /// Also after a failure, or after the cluster has ended.
    void start();
    void startOnFreePorts();
    void startIn(const QString& directory);
    /// Null while there is none.
    live::LiveCluster* cluster() const { return cluster_.get(); }

Q_SIGNALS:
    void starting();
    void failed(const vitrine::live::OpenError& error);

private:
    void finish();

    Session& session_;
    live::OpenOptions options_;
    std::unique_ptr<live::LiveCluster> cluster_;
    std::future<live::Opened<std::unique_ptr<live::LiveCluster>>> opening_;
};

} // namespace vitrine::ui
