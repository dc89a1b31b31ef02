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
    /// With a `file`, that settles what `options` leaves open.
    Launcher(Session& session, live::OpenOptions options, QString file)
        : session_(session), first_(options), options_(std::move(options)), file_(std::move(file)),
          startsWithFile_(!file_.isEmpty()) {}

    /// Also after a failure, or after the cluster has ended.
    void start();
    void startOnFreePorts();
    void startIn(const QString& directory);
    /// In place of the present cluster, which stays if the file is wrong. Without a file, the cluster that
    /// needs none.
    void startFile(const QString& file);

    /// Null while there is none.
    live::LiveCluster* cluster() const { return cluster_.get(); }
    const QString& file() const { return file_; }

Q_SIGNALS:
    void starting();
    void failed(const vitrine::live::OpenError& error);
    void opened();

private:
    struct Opening {
        live::Opened<std::unique_ptr<live::LiveCluster>> cluster;
        /// What of its file could not be applied.
        std::vector<std::string> notes;
    };

    static Opening open(live::OpenOptions options, const std::string& file);
    void finish();

    Session& session_;
    const live::OpenOptions first_;
    live::OpenOptions options_;
    QString file_;
    const bool startsWithFile_;
    std::unique_ptr<live::LiveCluster> cluster_;
    std::future<void> checking_;
    std::future<Opening> opening_;
};

} // namespace vitrine::ui
