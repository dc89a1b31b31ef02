#include "ui/model/remote_registry.h"

#include "ui/model/format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>
#include <QSslKey>

namespace vitrine::ui {
namespace {

/// The most that Confluent's registry gives at once, unless `schema.search.max.limit` makes it fewer.
constexpr int schemasAtOnce = 1000;
constexpr int registryPatienceMs = 15'000;
constexpr qint64 maxReplyBytes = qint64{256} * 1024 * 1024;

registry::Version versionIn(const QJsonValue& given) {
    registry::Version version{given["subject"].toString().toStdString(), given["version"].toInt(),
                              given["id"].toInt(), given["schema"].toString().toStdString()};
    version.type = given["schemaType"].toString("AVRO").toStdString();
    for (const QJsonValue each : given["references"].toArray()) {
        version.references.push_back({each["name"].toString().toStdString(),
                                      each["subject"].toString().toStdString(), each["version"].toInt()});
    }
    return version;
}

/// What the registry's own settings leave open is as for the brokers, and the system's authorities count too.
QSslConfiguration configurationFor(const attach::Target& target) {
    const attach::Target::Tls& own = target.registry.tls;
    const attach::Target::Tls brokers = target.tls.value_or(attach::Target::Tls());
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    own.authorities.empty() ? configuration.addCaCertificates(
                                  QSslCertificate::fromData(QByteArray::fromStdString(brokers.authorities)))
                            : configuration.setCaCertificates(
                                  QSslCertificate::fromData(QByteArray::fromStdString(own.authorities)));
    const attach::Target::Tls& tls = own.key.empty() ? brokers : own;
    if (!tls.key.empty()) {
        const QList<QSslCertificate> chain =
            QSslCertificate::fromData(QByteArray::fromStdString(tls.certificates));
        configuration.setLocalCertificateChain(chain);
        configuration.setPrivateKey(
            {QByteArray::fromStdString(tls.key), chain.value(0).publicKey().algorithm()});
    }
    return configuration;
}

} // namespace

RemoteRegistry::RemoteRegistry(const attach::Target& target)
    : url_(QString::fromStdString(target.registry.url)),
      credentials_(QByteArray::fromStdString(target.registry.credentials)),
      network_(new QNetworkAccessManager(this)) {
    if (url_.startsWith("https")) {
        tls_ = configurationFor(target);
    }
    // The credentials must not follow a redirection to another server.
    network_->setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    network_->setTransferTimeout(registryPatienceMs);
    network_->setAutoDeleteReplies(true);
}

void RemoteRegistry::follow(const std::string& subject) {
    if (!subject.empty() && std::exchange(subject_, subject) != subject) {
        askLevel();
    }
    if (fresh_.hasExpired()) {
        fresh_ = QDeadlineTimer::Forever;
        readOn(std::make_shared<Reading>());
    }
}

// Records outlive a soft delete of their schema, and older registries do not mark those that are deleted. So
// all are listed first, and then those that are not.
void RemoteRegistry::readOn(const std::shared_ptr<Reading>& reading) {
    get(QString("/schemas?deleted=%1&offset=%2&limit=%3%4")
            .arg(reading->deletedToo ? "true" : "false")
            .arg(reading->offset)
            .arg(schemasAtOnce)
            .arg(reading->allContexts ? "&subjectPrefix=:*:" : ""),
        [=, this](const QJsonDocument& page) {
            const size_t before = reading->seen.size();
            for (const QJsonValue each : page.array()) {
                registry::Version version = versionIn(each);
                version.deleted = reading->deletedToo;
                if (reading->seen.emplace(version.subject, version.number).second) {
                    reading->versions.insert_or_assign({version.subject, version.number}, version);
                }
            }
            reading->offset += page.array().size();
            // A short page need not be the last, and a registry that does not page repeats itself.
            if (reading->seen.size() > before) {
                readOn(reading);
            } else if (reading->deletedToo && before == 0 && std::exchange(reading->allContexts, false)) {
                // To a registry without contexts, that was a prefix like any other.
                readOn(reading);
            } else if (std::exchange(reading->deletedToo, false)) {
                reading->seen.clear();
                reading->offset = 0;
                readOn(reading);
            } else {
                finish(*reading);
            }
        });
}

void RemoteRegistry::finish(const Reading& reading) {
    registry::Catalog catalog;
    for (const auto& [name, version] : reading.versions) {
        catalog.put(version);
    }
    catalog.setLevel(subject_, catalog_.ownLevelOf(subject_));
    catalog_ = std::move(catalog);
    problem_.clear();
    fresh_ = QDeadlineTimer(10s);
    askLevel();
    Q_EMIT changed();
}

void RemoteRegistry::askLevel() {
    if (subject_.empty()) {
        return;
    }
    get("/config/" + QUrl::toPercentEncoding(QString::fromStdString(subject_)) + "?defaultToGlobal=true",
        [this, subject = subject_](const QJsonDocument& reply) {
            catalog_.setLevel(subject,
                              registry::levelNamed(reply["compatibilityLevel"].toString().toStdString()));
            Q_EMIT changed();
        });
}

void RemoteRegistry::get(const QString& path, const std::function<void(const QJsonDocument&)>& take) {
    QNetworkRequest request(QUrl(url_ + path));
    if (tls_) {
        request.setSslConfiguration(*tls_);
    }
    if (!credentials_.isEmpty()) {
        request.setRawHeader("Authorization", "Basic " + credentials_.toBase64());
    }
    QNetworkReply* reply = network_->get(request);
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
        if (received > maxReplyBytes) {
            reply->abort();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply, take] {
        const bool arrived = reply->error() == QNetworkReply::NoError;
        if (const QJsonDocument body = arrived ? QJsonDocument::fromJson(reply->readAll()) : QJsonDocument();
            !body.isNull()) {
            take(body);
            return;
        }
        problem_ = tr("The registry at %1 cannot be read: %2")
                       .arg(url_, arrived ? tr("its answer is not JSON") : reply->errorString());
        fresh_ = QDeadlineTimer(10s);
        Q_EMIT changed();
    });
}

} // namespace vitrine::ui
