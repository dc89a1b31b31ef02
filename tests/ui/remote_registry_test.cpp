#include "tests/support/test.h"
#include "ui/model/remote_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>
#include <QSslKey>
#include <QSslServer>
#include <QTemporaryDir>
#include <QUrlQuery>

using namespace vitrine;

/// Reading a registry that answers as Confluent's does.
class RemoteRegistryTest : public QObject {
    Q_OBJECT

    /// It has the subjects `s1` to `s5`, of which `s2` is soft-deleted, gives at most two at once, and knows
    /// no contexts.
    static QByteArray listing(const QUrlQuery& query) {
        QJsonArray page;
        for (int id = 1, skipped = 0; id <= 5 && page.size() < 2 && !query.hasQueryItem("subjectPrefix");
             ++id) {
            if ((id != 2 || query.queryItemValue("deleted") == "true") &&
                skipped++ >= query.queryItemValue("offset").toInt()) {
                page.append(QJsonObject{{"subject", QString("s%1").arg(id)},
                                        {"version", 1},
                                        {"id", id},
                                        {"schemaType", id == 5 ? "JSON" : "AVRO"},
                                        {"schema", R"("long")"}});
            }
        }
        return QJsonDocument(page).toJson();
    }

    static void serve(QTcpServer& server) {
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::pendingConnectionAvailable, [&server] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [socket] {
                if (socket->peek(65536).endsWith("\r\n\r\n")) {
                    const QByteArray body = listing(QUrlQuery(QUrl(socket->readAll().split(' ').value(1))));
                    socket->write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) +
                                  "\r\n\r\n" + body);
                }
            });
        });
    }

    static bool read(ui::RemoteRegistry& registry) {
        QSignalSpy changed(&registry, &ui::RemoteRegistry::changed);
        registry.follow();
        return changed.wait(60'000) && registry.problem().isEmpty();
    }

    attach::Target targetOf(const QString& scheme, const QTcpServer& server, Settings settings = {}) const {
        settings["bootstrap.servers"] = "127.0.0.1:1";
        settings["schema.registry.url"] =
            QString("%1://127.0.0.1:%2").arg(scheme).arg(server.serverPort()).toStdString();
        return attach::Target::of(settings, scratch_.path().toStdString());
    }

    /// Writes NAME.pem, which signs itself, and NAME.key.
    bool certify(const QString& name) const {
        QProcess openssl;
        openssl.start("openssl",
                      QStringList{"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                  "-noenc", "-subj", "/CN=" + name, "-addext", "subjectAltName=IP:127.0.0.1",
                                  "-out", scratch_.filePath(name + ".pem"), "-keyout",
                                  scratch_.filePath(name + ".key")});
        return openssl.waitForFinished() && openssl.exitCode() == 0;
    }

    QTemporaryDir scratch_;

private Q_SLOTS:
    void shortPagesAndSoftDeletedSchemasAreRead() {
        QTcpServer server;
        serve(server);
        ui::RemoteRegistry registry(targetOf("http", server));
        QVERIFY2(read(registry), qPrintable(registry.problem()));
        QVERIFY((registry.catalog().subjects() == std::vector<std::string>{"s1", "s3", "s4", "s5"}));
        QCOMPARE(registry.catalog().decode(ByteView("\0\0\0\0\2\x0e", 6)).value_or(""), "7");
        QVERIFY(!registry.catalog().decode(ByteView("\0\0\0\0\5\x0e", 6)));
    }

    void itHasItsOwnTrustAndCertificate() {
        QVERIFY(certify("registry") && certify("client") && certify("broker"));
        QFile key(scratch_.filePath("registry.key"));
        QVERIFY(key.open(QIODevice::ReadOnly));
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setLocalCertificateChain(QSslCertificate::fromPath(scratch_.filePath("registry.pem")));
        configuration.setPrivateKey({&key, QSsl::Ec});
        configuration.setCaCertificates(QSslCertificate::fromPath(scratch_.filePath("client.pem")));
        configuration.setPeerVerifyMode(QSslSocket::VerifyPeer);
        QSslServer server;
        server.setSslConfiguration(configuration);
        serve(server);
        const auto reads = [&](const Settings& settings) {
            ui::RemoteRegistry registry(targetOf("https", server, settings));
            return read(registry);
        };

        Settings settings{{"schema.registry.ssl.truststore.location", "registry.pem"},
                          {"schema.registry.ssl.certificate.location", "client.pem"},
                          {"schema.registry.ssl.key.location", "client.key"}};
        QVERIFY(reads(settings));
        settings.insert({{"security.protocol", "SSL"},
                         {"ssl.ca.location", "broker.pem"},
                         {"ssl.certificate.location", "broker.pem"},
                         {"ssl.key.location", "broker.key"}});
        QVERIFY(reads(settings));
        settings["ssl.ca.location"] = "registry.pem";
        settings["schema.registry.ssl.truststore.location"] = "broker.pem";
        QVERIFY(!reads(settings));
        settings.erase("schema.registry.ssl.truststore.location");
        QVERIFY(reads(settings));
    }
};

VITRINE_TEST(RemoteRegistryTest)
#include "remote_registry_test.moc"
