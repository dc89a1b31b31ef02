#pragma once

#include "core/worlds/live/live_cluster.h"
#include "ui/model/performer.h"
#include "ui/model/worlds.h"
#include <future>

namespace vitrine::ui {

/// Starts, joins or attaches to the live cluster off the GUI thread, and shows it in the session.
/// Its destructor waits for a cluster that was started here to stop, unless that was told to keep running.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// With a `file`, that settles what `options` leaves open.
    Launcher(Worlds& worlds, Performer& performer, live::OpenOptions options, QString file)
        : worlds_(worlds), performer_(performer), first_(options), options_(std::move(options)),
          file_(std::move(file)), startsWithFile_(!file_.isEmpty()) {}

    /// Also after a failure, or after the cluster has ended.
    void start();
    void startOnFreePorts();
    void startIn(const QString& directory);
    /// Fails unless a cluster runs there.
    void join(const QString& directory);
    /// In place of the present cluster, which stays if the file is wrong. Without a file, the cluster that
    /// needs none.
    void startFile(const QString& file);

    /// To the Kafka at those addresses or in that `client.properties`. The present cluster stays unless that
    /// works.
    void attach(const QString& place, Settings settings = {});
    void abandonAttaching() { wantsAttaching_ = false; }
    static bool namesFile(const QString& place);

    /// Null while there is none, and while another is attached.
    live::LiveCluster* cluster() const { return cluster_.get(); }
    const QString& file() const { return file_; }

Q_SIGNALS:
    void starting();
    void failed(const vitrine::live::OpenError& error);
    void opened();
    void notAttached(const QString& why);

private:
    struct Opening {
        live::Opened<std::unique_ptr<live::LiveCluster>> cluster;
        /// What of its file could not be applied.
        std::vector<std::string> notes;
        /// In the place of `cluster`.
        std::unique_ptr<attach::AttachedCluster> attached;
    };

    /// Ends the present cluster, and then shows what `open` gives.
    void replace(std::move_only_function<Opening()> open);
    static Opening open(live::OpenOptions options, const std::string& file);
    void finish();
    void finishAttaching();

    Worlds& worlds_;
    Performer& performer_;
    const live::OpenOptions first_;
    live::OpenOptions options_;
    QString file_;
    const bool startsWithFile_;
    bool wantsAttaching_ = false;
    std::unique_ptr<live::LiveCluster> cluster_;
    std::unique_ptr<attach::AttachedCluster> attached_;
    std::future<Result<std::unique_ptr<attach::AttachedCluster>>> attaching_;
    std::future<void> checking_;
    std::future<Opening> opening_;
};

} // namespace vitrine::ui
