#pragma once

#include "core/data/registry/catalog.h"
#include "core/worlds/attach/target.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QSslConfiguration>

class QJsonDocument;
class QNetworkAccessManager;

namespace vitrine::ui {

/// An attached cluster's schema registry, read over Confluent's REST API. It only ever sends GET.
class RemoteRegistry : public QObject {
    Q_OBJECT

public:
    explicit RemoteRegistry(const attach::Target& target);

    /// Reads again, unless it has lately. With a subject, also how compatible its versions must be.
    void follow(const std::string& subject = {});
    const registry::Catalog& catalog() const { return catalog_; }
    const QString& url() const { return url_; }
    /// Why it could not be read.
    const QString& problem() const { return problem_; }

Q_SIGNALS:
    void changed();

private:
    /// What the pages of one reading have given so far.
    struct Reading {
        std::map<std::pair<std::string, int32_t>, registry::Version> versions;
        /// The rest is of the listing that is under way.
        bool allContexts = true;
        bool deletedToo = true;
        qsizetype offset = 0;
        std::set<std::pair<std::string, int32_t>> seen;
    };

    void readOn(const std::shared_ptr<Reading>& reading);
    void finish(const Reading& reading);
    void askLevel();
    void get(const QString& path, const std::function<void(const QJsonDocument&)>& take);

    QString url_;
    QByteArray credentials_;
    std::optional<QSslConfiguration> tls_;
    QNetworkAccessManager* network_;
    registry::Catalog catalog_;
    std::string subject_;
    QString problem_;
    QDeadlineTimer fresh_;
};

} // namespace vitrine::ui
