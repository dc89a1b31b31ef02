#include "core/control/scenario/cluster_file.h"
#include "core/worlds/attach/attached_cluster.h"
#include "core/worlds/attach/properties.h"
#include "core/worlds/attach/scram.h"
#include "core/worlds/attach/shape.h"
#include "tests/support/test.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <future>

using namespace vitrine;
using namespace vitrine::attach;

class AttachTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

private Q_SLOTS:
    void propertiesAreReadAsJavaDoes() {
        const std::string text =
            "# a comment \\\n! another\n\n  a = 1\nb:two words \nc 3\nd\n"
            "long=x \\\n    y\\\n\tz\npath=C:\\\\keys\\\\\nkey\\ 2=\\u00e7\\ud83d\\ude00\\t\xC3\xA3\na=last";
        const Settings expected{{"a", "last"},    {"b", "two words "},    {"c", "3"},         {"d", ""},
                                {"long", "x yz"}, {"path", "C:\\keys\\"}, {"key 2", "ç😀\tã"}};
        QVERIFY(parseProperties(text) == expected);
        QVERIFY(parseProperties("\xEF\xBB\xBF" +
                                QString::fromStdString(text).replace("\n", "\r\n").toStdString()) ==
                expected);
        QCOMPARE(refusalOf([] { parseProperties("a=1\npassword=caf\xE9\n"); }),
                 "Line 2: This is not UTF-8 text. Save the file as UTF-8.");
        QVERIFY(refusalOf([] { parseProperties("file=C:\\users"); }).startsWith("Line 1: Four hexadecimal"));
    }

    void librdkafkasValuesStayAsTheyAreWritten() {
        Settings read = parseProperties(
            "bootstrap.servers=a\\:1\r\nsasl.password=p\\t\\user\\ \r\nsasl.username=CORP\\ana\\\n"
            "ssl.key.password=a\\b\nbasic.auth.user.info=k:s\\n");
        QVERIFY((read == Settings{{"bootstrap.servers", "a:1"},
                                  {"sasl.password", "p\\t\\user\\"},
                                  {"sasl.username", "CORP\\ana\\"},
                                  {"ssl.key.password", "a\\b"},
                                  {"basic.auth.user.info", "k:s\\n"}}));
        read = parseProperties("ssl.truststore.location=t\nssl.key.password=a\\\\b\n");
        QCOMPARE(read.at("ssl.key.password"), "a\\b");
    }

    void jaasIsReadAsKafkaDoes() {
        for (const auto& [options, password] :
             std::vector<std::pair<std::string, std::optional<std::string>>>{
                 {"/* password=\"old\" */ password=\"new\";", "new"},
                 {"password=\"new\" /* it's password=\"old\"; */;", "new"},
                 {"// password=\"old\"\n password /* now */ = 'new'; // password=\"old\"", "new"},
                 {"password=\"new\" #password=\"old\" # password=\"older\";", "new"},
                 {"password=\"old\" password=\"new\"; b.Module required password=\"other\";", "new"},
                 {"password=\"a//b/*c*/;#d\";", "a//b/*c*/;#d"},
                 {"password=\"a\\tb\\\\\\101\\351\\\"\\q\";", "a\tb\\Aé\"q"},
                 {"username=\"ana\" old-password=\"old\" /* password=\"old\" */;", std::nullopt}}) {
            QVERIFY2(jaasOption("a.Module required " + options, "password") == password, options.c_str());
        }
    }

    void bothSpellingsGiveOneTarget() {
        const Settings common{{"bootstrap.servers", "SASL_SSL://kafka-1:9093, [::1]:9094"},
                              {"security.protocol", "sasl_ssl "},
                              {"schema.registry.url", "https://me:p@ss@registry:8081/,https://other"}};
        for (Settings own : {Settings{{"sasl.mechanism", "SCRAM-SHA-512"},
                                      {"sasl.jaas.config",
                                       "a.Module required password=\"username=\\\"x\\\";\" username='ana';"}},
                             Settings{{"sasl.mechanisms", "SCRAM-SHA-512"},
                                      {"sasl.username", "ana"},
                                      {"sasl.password", "username=\"x\";"}}}) {
            own.insert(common.begin(), common.end());
            const Target target = Target::of(own);
            QVERIFY((target.bootstrap == std::vector<Endpoint>{{"kafka-1", 9093}, {"::1", 9094}}));
            QVERIFY(target.tls);
            const Target::Login login = target.login.value_or(Target::Login());
            QCOMPARE(login.mechanism, Target::Login::Mechanism::ScramSha512);
            QCOMPARE(login.user, "ana");
            QCOMPARE(login.password, "username=\"x\";");
            QCOMPARE(target.registry.url, "https://registry:8081");
            QCOMPARE(target.registry.credentials, "me:p@ss");
        }
    }

    void aMistakeIsNamedWithoutThePassword() {
        const Settings good{{"bootstrap.servers", "kafka:9092"},
                            {"security.protocol", "SASL_SSL"},
                            {"sasl.username", "ana"},
                            {"sasl.password", "hush"},
                            {"schema.registry.url", "https://registry"}};
        for (const auto& [name, value, cause] : std::vector<std::array<std::string, 3>>{
                 {"bootstrap.servers", "", "bootstrap.servers is missing"},
                 {"bootstrap.servers", "a:1,ana:hush@kafka:9092", "Address 2"},
                 {"bootstrap.servers", "kafka:99999", "Address 1"},
                 {"security.protocol", "TLS", "only PLAINTEXT, SSL"},
                 {"sasl.mechanism", "GSSAPI", "only PLAIN, SCRAM-SHA-256"},
                 {"sasl.username", "", "needs a username"},
                 {"ssl.truststore.location", "/no/such.p12", "cannot be read"},
                 {"ssl.truststore.certificates", "\xFE\xED\xFE\xED", "keytool -importkeystore"},
                 {"ssl.ca.pem", "-----BEGIN CERTIFICATE----- hush -----END CERTIFICATE-----", "damaged"},
                 {"schema.registry.ssl.truststore.location", "/no/such.p12",
                  "schema.registry.ssl.truststore.location: "},
                 {"schema.registry.url", "ana:hush@registry", "such as https://"}}) {
            Settings wrong = good;
            wrong[name] = value;
            const QString refusal = refusalOf([&] { Target::of(wrong); });
            QVERIFY2(refusal.contains(cause.c_str()) && !refusal.contains("hush"),
                     qPrintable(name.c_str() + (": " + refusal)));
        }
    }

    // The exchange is the example of RFC 7677.
    void scramProvesBothSides() {
        Scram scram({Target::Login::Mechanism::ScramSha256, "user", "pencil"}, "rOprNGfwEbeRWgbNEkqO");
        const std::string nonce = "r=rOprNGfwEbeRWgbNEkqO%hvYDpWUa2RaTCAfuxFIlj)hNlF$k0";
        QCOMPARE(scram.firstMessage(), "n,,n=user,r=rOprNGfwEbeRWgbNEkqO");
        QCOMPARE(scram.finalMessage(nonce + ",s=W22ZaJ0SNY7soEsUEjb6gQ==,i=4096"),
                 "c=biws," + nonce + ",p=dHzbZapWIk4jUhN+Ute9ytag9zjfMHgsqmmiz7AndVQ=");
        scram.verify("v=6rriTRBi23WpRR/wtup+mMhUZUn/dB5nLTJRsjl95G4=");
        QVERIFY(refusalOf([&] { scram.verify("v=AAAA"); }).contains("impostor"));
        QVERIFY(!refusalOf([&] { scram.finalMessage("r=replayed,s=AAAA,i=4096"); }).isEmpty());
        QVERIFY(!refusalOf([&] { scram.finalMessage(nonce + ",s=AAAA,i=1"); }).isEmpty());
    }

    void aBrokerThatHangsUpSaysMoreThanOneThatIsDown() {
        QTcpServer rude;
        QTcpServer gone;
        QVERIFY(rude.listen(QHostAddress::LocalHost) && gone.listen(QHostAddress::LocalHost));
        connect(&rude, &QTcpServer::newConnection, [&] { rude.nextPendingConnection()->close(); });
        const Endpoint hangsUp{"127.0.0.1", rude.serverPort()};
        // Its port stays taken by this connection, though nothing listens there any more.
        const Endpoint down{"127.0.0.1", gone.serverPort()};
        QTcpSocket holder;
        holder.connectToHost(QHostAddress::LocalHost, down.port);
        QVERIFY(gone.waitForNewConnection(10'000));
        QVERIFY(gone.nextPendingConnection() != nullptr);
        gone.close();

        const auto failureOf = [](std::vector<Endpoint> bootstrap) {
            auto opened = std::async(std::launch::async,
                                     [&] { return AttachedCluster::open({.bootstrap = bootstrap}); });
            while (opened.wait_for(1ms) != std::future_status::ready) {
                QCoreApplication::processEvents();
            }
            return opened.get().error().message;
        };
        QCOMPARE(failureOf({down}), "No broker listens at " + down.toString() + ".");
        QCOMPARE(failureOf({down, hangsUp}),
                 "The broker at " + hangsUp.toString() +
                     " closed the connection. Its listener may want TLS or SASL: check security.protocol.");
    }

    void theShapeOfAnyClusterIsAValidFile() {
        cluster::ClusterView view{.clusterId = "a\nbrokers: 1",
                                  .attachment = cluster::Attachment{
                                      .settings = {{"min.insync.replicas", "2"}, {"vendor.tier", "on"}}}};
        for (int32_t id = 0; id < 12; ++id) {
            view.nodes.push_back(
                {.id = NodeId{id}, .broker = Endpoint(), .rack = id % 2 == 0 ? "east" : "west"});
        }
        const cluster::PartitionView wide{.replicas = std::vector<cluster::ReplicaView>(11)};
        view.topics = {{.name = "__consumer_offsets", .partitions = {wide}},
                       {.name = "null",
                        .configs = {{"cleanup.policy", "compact,delete"}, {"vendor.x", "1"}},
                        .partitions = {wide, wide}}};
        const std::string yaml = shapeOf(view);
        const auto file = scenario::ClusterFile::read(scenario::Tree::parse(yaml));
        QVERIFY(file.brokers == 9 && file.timing == Timing::Kafka);
        QVERIFY((file.settings == Settings{{"min.insync.replicas", "2"}}));
        QCOMPARE(file.topics.size(), 1U);
        QVERIFY((file.topics[0].creation ==
                 cluster::actions::CreateTopic{"null", 2, 9, {{"cleanup.policy", "compact,delete"}}}));
        QVERIFY(yaml.contains("It has 12 brokers") && yaml.contains("Left out: vendor.tier, vendor.x"));
    }
};

VITRINE_TEST(AttachTest)
#include "attach_test.moc"
