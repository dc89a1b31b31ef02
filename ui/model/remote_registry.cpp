#include "ui/model/remote_registry.h"

#include "ui/model/format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>
#include <QSslKey>

namespace vitrine::ui {
namespace {

/// The most that Confluent's registry gives at once.
constexpr int schemasAtOnce = 1000;
constexpr int registryPatienceMs = 15'000;
constexpr qint64 maxReplyBytes = qint64{256} * 1024 * 1024;

registry::Version versionIn(const QJsonValue& given) {
    registry::Version version{given["subject"].toString().toStdString(), given["version"].toInt(),
                              given["id"].toInt(), given["schema"].toString().toStdString()};
    for (const QJsonValue each : given["references"].toArray()) {
        version.references.push_back({each["name"].toString().toStdString(),
                                      each["subject"].toString().toStdString(), each["version"].toInt()});
    }
    return version;
}

QSslConfiguration configurationFor(const attach::Target::Tls& tls) {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.addCaCertificates(QSslCertificate::fromData(QByteArray::fromStdString(tls.authorities)));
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
      tls_(target.tls.value_or(attach::Target::Tls())), network_(new QNetworkAccessManager(this)) {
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

void RemoteRegistry::readOn(const std::shared_ptr<Reading>& reading) {
    const size_t before = reading->seen.size();
    get(QString("/schemas?offset=%1&limit=%2").arg(before).arg(schemasAtOnce),
        [=, this](const QJsonDocument& page) {
            for (const QJsonValue each : page.array()) {
                const registry::Version version = versionIn(each);
                if (reading->seen.emplace(version.subject, version.number).second) {
                    each["schemaType"].toString("AVRO") == "AVRO"
                        ? reading->catalog.apply(registry::Entry::of(version))
                        : void(++reading->others);
                }
            }
            if (page.array().size() == schemasAtOnce && reading->seen.size() > before) {
                readOn(reading);
                return;
            }
            reading->catalog.apply(registry::Entry::ofLevel(subject_, catalog_.ownLevelOf(subject_)));
            catalog_ = std::move(reading->catalog);
            problem_ = reading->others > 0
                           ? tr("%Ln schema(s) in JSON Schema or Protobuf (is|are) not shown.", nullptr,
                                reading->others)
                           : QString();
            fresh_ = QDeadlineTimer(10s);
            askLevel();
            Q_EMIT changed();
        });
}

void RemoteRegistry::askLevel() {
    if (subject_.empty()) {
        return;
    }
    get("/config/" + QUrl::toPercentEncoding(QString::fromStdString(subject_)) + "?defaultToGlobal=true",
        [this, subject = subject_](const QJsonDocument& reply) {
            catalog_.apply(registry::Entry::ofLevel(
                subject, registry::levelNamed(reply["compatibilityLevel"].toString().toStdString())));
            Q_EMIT changed();
        });
}

void RemoteRegistry::get(const QString& path, const std::function<void(const QJsonDocument&)>& take) {
    QNetworkRequest request(QUrl(url_ + path));
    if (url_.startsWith("https")) {
        request.setSslConfiguration(configurationFor(tls_));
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
