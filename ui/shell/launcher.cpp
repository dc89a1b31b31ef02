#include "ui/shell/launcher.h"

#include "core/worlds/live/blocking_cluster.h"
#include "core/worlds/live/provision.h"
#include "ui/model/format.h"
#include <QFileInfo>

namespace vitrine::ui {

Launcher::Opening Launcher::open(live::OpenOptions options, const std::string& file) {
    if (file.empty()) {
        return {live::LiveCluster::open(options)};
    }
    Opening opening;
    try {
        const scenario::ClusterFile wanted = live::loadClusterFile(file);
        options.directory =
            options.directory.empty() ? live::directoryOfClusterFile(file) : options.directory;
        options.demo = live::DemoChoice::AsBefore;
        opening.cluster = live::LiveCluster::open(live::withClusterFile(options, wanted));
        if (opening.cluster) {
            if (auto joined = live::LiveCluster::join(options.directory);
                joined && (*opening.cluster)->ownsCluster()) {
                // A node that cannot start says why at once.
                if (const auto ready =
                        live::BlockingCluster(std::move(*joined)).perform(cluster::actions::Recover{});
                    !ready) {
                    throw std::runtime_error(ready.error().message);
                }
            }
            opening.notes = live::provision(options.directory, wanted);
        }
    } catch (const std::runtime_error& error) {
        opening.notes = {error.what()};
        if (opening.cluster && *opening.cluster == nullptr) {
            opening.cluster = std::unexpected(live::OpenError{.message = error.what()});
        }
    }
    return opening;
}

void Launcher::start() {
    replace([options = options_, file = file_.toStdString()] { return open(options, file); });
}

void Launcher::replace(std::move_only_function<Opening()> open) {
    if (opening_.valid()) {
        return;
    }
    worlds_.leave();
    Q_EMIT starting();
    opening_ = std::async(std::launch::async, [this, open = std::move(open), own = std::move(cluster_),
                                               other = std::move(attached_)]() mutable {
        own.reset();
        other.reset();
        Opening opening = open();
        QMetaObject::invokeMethod(this, &Launcher::finish, Qt::QueuedConnection);
        return opening;
    });
}

bool Launcher::namesFile(const QString& place) {
    return place.endsWith(".properties") || QFileInfo(place).isFile();
}

void Launcher::attach(const QString& place, Settings settings) {
    if (attaching_.valid()) {
        Q_EMIT notAttached(tr("The last attempt is still under way. Try again in a moment."));
        return;
    }
    wantsAttaching_ = true;
    attaching_ = std::async(std::launch::async, [this, place, settings = std::move(settings)]() mutable {
        Result<std::unique_ptr<attach::AttachedCluster>> opened;
        try {
            if (!namesFile(place)) {
                settings["bootstrap.servers"] = place.toStdString();
            }
            opened = attach::AttachedCluster::open(namesFile(place)
                                                       ? attach::Target::load(place.toStdString(), settings)
                                                       : attach::Target::of(settings));
        } catch (const std::runtime_error& error) {
            opened = fail(error.what());
        }
        QMetaObject::invokeMethod(this, &Launcher::finishAttaching, Qt::QueuedConnection);
        return opened;
    });
}

void Launcher::finishAttaching() {
    auto opened = attaching_.get();
    if (!wantsAttaching_) {
        return;
    }
    if (!opened || opening_.valid()) {
        Q_EMIT notAttached(opened ? tr("The last attempt is still under way. Try again in a moment.")
                                  : Format::error(opened.error()));
        return;
    }
    file_.clear();
    worlds_.showWorld(World::Live);
    replace([attached = std::move(*opened)]() mutable { return Opening{.attached = std::move(attached)}; });
}

void Launcher::startOnFreePorts() {
    options_.port = 0;
    start();
}

void Launcher::startIn(const QString& directory) {
    options_.directory = directory.toStdString();
    start();
}

void Launcher::join(const QString& directory) {
    replace([directory = directory.toStdString()] { return Opening{live::LiveCluster::join(directory)}; });
}

void Launcher::startFile(const QString& file) {
    checking_ = std::async(std::launch::async, [this, file] {
        QString mistake;
        try {
            file.isEmpty() ? void() : void(live::loadClusterFile(file.toStdString()));
        } catch (const std::runtime_error& error) {
            mistake = Format::message(error.what());
        }
        QMetaObject::invokeMethod(
            this,
            [this, file, mistake] {
                if (!mistake.isEmpty()) {
                    performer_.complain(mistake);
                } else if (!opening_.valid()) {
                    // The flags were meant for the cluster that the window began with.
                    options_ = file.isEmpty() && !startsWithFile_
                                   ? first_
                                   : live::OpenOptions{.port = first_.port == 0 ? first_.port : std::nullopt,
                                                       .demo = first_.demo};
                    file_ = file;
                    worlds_.showWorld(World::Live);
                    start();
                }
            },
            Qt::QueuedConnection);
    });
}

void Launcher::finish() {
    Opening opening = opening_.get();
    if (!opening.cluster) {
        Q_EMIT failed(opening.cluster.error());
        return;
    }
    cluster_ = std::move(*opening.cluster);
    attached_ = std::move(opening.attached);
    attached_ ? worlds_.join(*attached_) : worlds_.join(*cluster_);
    for (const std::string& note : opening.notes) {
        performer_.announce(Format::message(note), Tone::Warning);
    }
    Q_EMIT opened();
}

} // namespace vitrine::ui
