#include "ui/shell/launcher.h"

namespace vitrine::ui {

void Launcher::start() {
    if (opening_.valid()) {
        return;
    }
    session_.detach();
    Q_EMIT starting();
    opening_ =
        std::async(std::launch::async, [this, options = options_, previous = std::move(cluster_)]() mutable {
            previous.reset();
            auto opened = live::LiveCluster::open(options);
            QMetaObject::invokeMethod(this, &Launcher::finish, Qt::QueuedConnection);
            return opened;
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

void Launcher::finish() {
    auto opened = opening_.get();
    if (!opened) {
        Q_EMIT failed(opened.error());
        return;
    }
    cluster_ = std::move(*opened);
    session_.attach(*cluster_);
}

} // namespace vitrine::ui
