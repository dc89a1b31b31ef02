#include "ui/shell/launcher.h"

#include "core/live/provision.h"
#include "ui/model/format.h"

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
    if (opening_.valid()) {
        return;
    }
    session_.detach();
    Q_EMIT starting();
    opening_ = std::async(std::launch::async, [this, options = options_, file = file_.toStdString(),
                                               previous = std::move(cluster_)]() mutable {
        previous.reset();
        Opening opening = open(options, file);
        QMetaObject::invokeMethod(this, &Launcher::finish, Qt::QueuedConnection);
        return opening;
    });
}

void Launcher::startOnFreePorts() {
    options_.port = 0;
    start();
}

void Launcher::startIn(const QString& directory) {
    options_.directory = directory.toStdString();
    start();
}

void Launcher::startFile(const QString& file) {
    checking_ = std::async(std::launch::async, [this, file] {
        QString mistake;
        try {
            file.isEmpty() ? void() : void(live::loadClusterFile(file.toStdString()));
        } catch (const std::runtime_error& error) {
            mistake = Format::text(error.what());
        }
        QMetaObject::invokeMethod(
            this,
            [this, file, mistake] {
                if (!mistake.isEmpty()) {
                    session_.announce(mistake, Tone::Bad);
                } else if (!opening_.valid()) {
                    // The flags were meant for the cluster that the window began with.
                    options_ = file.isEmpty() && !startsWithFile_
                                   ? first_
                                   : live::OpenOptions{.port = first_.port == 0 ? first_.port : std::nullopt,
                                                       .demo = first_.demo};
                    file_ = file;
                    session_.showWorld(World::Live);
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
    session_.attach(*cluster_);
    for (const std::string& note : opening.notes) {
        session_.announce(Format::text(note), Tone::Warning);
    }
    Q_EMIT opened();
}

} // namespace vitrine::ui
