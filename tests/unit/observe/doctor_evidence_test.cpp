#include "core/control/scenario/course.h"
#include "core/observe/clients/process_table.h"
#include "core/observe/doctor/codes.h"
#include "core/observe/doctor/cures.h"
#include "core/observe/doctor/examiner.h"
#include "core/observe/doctor/traffic.h"
#include "core/observe/doctor/typos.h"
#include "core/observe/trace/trace.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace vitrine;

/// The doctor on made-up evidence, of the libraries and processes that the simulator does not have.
class DoctorEvidenceTest : public QObject {
    Q_OBJECT

    using Process = cluster::ClientProcess;

    /// One broker with the topic `orders`. A peer's port is its pid.
    struct Scene : clients::ProcessTable {
        static constexpr NodeId broker{1};
        static constexpr Uuid orders{7, 7};

        Process find(const Endpoint& peer, const Endpoint& /*listener*/) override {
            return {.kind = Process::Kind::Users, .pid = peer.port, .startTicks = 1, .command = "java Shop"};
        }
        Process::State stateOf(const Process& /*process*/) override { return Process::State::Running; }

        Scene() {
            wait(0);
            apply(cluster::updates::Discovered{"c", {{broker, {.broker = Endpoint{"h", 1}}}}});
            apply(cluster::updates::ProcessChanged{broker, {cluster::ProcessState::Running}});
            const TopicReport topic{
                .name = "orders", .id = orders, .partitions = {{broker, {}, {broker}, {broker}}}};
            report({.metadata = MetadataReport{.offset = Offset{1}, .complete = true, .topics = {topic}}});
        }

        void apply(const cluster::Update& update) {
            examiner.onUpdate(update);
            fold.apply(update);
        }
        void report(NodeReport report) {
            report.serving = true;
            apply(cluster::updates::NodeReported{broker, std::move(report)});
        }
        void wait(Timestamp ms) {
            for (const Timestamp end = now + ms; apply(cluster::updates::Tick{now}), now < end;) {
                now += 250;
            }
        }

        uint64_t connect(const std::string& clientId, uint16_t pid) {
            examiner.take(broker, notes::OfClients{
                                      .connected = {{++connections, now, {"h", pid}, {"h", 1}, clientId}}});
            return connections;
        }
        void join(uint64_t connection, const std::string& clientId, const std::string& member,
                  const std::string& topic = "orders") {
            const notes::GroupUse use{
                connection, now, notes::GroupUse::Role::Member, "g", member, {topic}, 6000, 9000, true};
            examiner.take(broker, notes::OfClients{.groups = {use}, .fetching = {{connection, {topic}}}});
            members.push_back({.memberId = member,
                               .clientId = clientId,
                               .assignment = {{topic, 0}},
                               .subscription = {topic}});
            reportGroup();
        }
        void remove(const std::string& reason, const Cause& cause) {
            const MemberReport member = members.back();
            members.pop_back();
            examiner.onEvent({1, now, broker,
                              events::MemberRemoved{"g", member.memberId, member.clientId, reason}, cause});
            reportGroup();
        }
        void reportGroup() {
            report({.groups = {{.id = "g",
                                .state = GroupState::Stable,
                                .protocolType = "consumer",
                                .members = members}}});
        }
        void note(notes::RangeKind kind, uint64_t connection, int64_t offset) {
            const notes::Range range{.kind = kind,
                                     .topic = orders,
                                     .from = Offset{offset},
                                     .to = Offset{offset + 1},
                                     .epoch = {},
                                     .connection = connection,
                                     .first = now,
                                     .last = now};
            examiner.take(broker, notes::OfRanges{.ranges = {range}, .until = now});
        }

        std::vector<cluster::Finding> complaints() {
            auto findings = examiner.examine(*fold.view()).findings;
            std::erase_if(findings,
                          [](const auto& each) { return each.severity == cluster::Severity::Hint; });
            return findings;
        }

        Timestamp now = 1'000'000;
        uint64_t connections = 0;
        std::vector<MemberReport> members;
        cluster::Fold fold;
        doctor::Examiner examiner{*this, [](NodeId, const auto&) {}};
    };

    static QString sourceFile(const QString& path) {
        QFile file(QFINDTESTDATA("../../../" + path));
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private Q_SLOTS:
    void javaSaysThatItWasTooSlow() {
        Scene scene;
        const uint64_t connection = scene.connect("billing", 10);
        scene.join(connection, "billing", "m1");
        scene.wait(10'000);
        scene.remove("the consumer is being closed", causes::MemberLeft{"m1"});
        QVERIFY(scene.complaints().empty());
        for (const std::string member : {"m2", "m3"}) {
            scene.join(connection, "billing", member);
            scene.remove("consumer poll timeout has expired.", causes::MemberLeft{member});
        }
        QCOMPARE(scene.complaints().size(), 1U);
        const cluster::Finding finding = scene.complaints().front();
        QCOMPARE(toText(finding.what), "billing was too slow 2 times, and lost its place in group g");
        QVERIFY(toText(finding.why).starts_with("It said that it had not polled for 9 s"));
    }

    void onlyKafkaJsLosesItsSessionBySlowness() {
        for (const std::string library : {"kafkajs", "sarama"}) {
            Scene scene;
            const uint64_t connection = scene.connect("mailer", 10);
            scene.examiner.take(Scene::broker,
                                notes::OfClients{.revealed = {{connection, {.library = library}}}});
            scene.join(connection, "mailer", "m1");
            scene.note(notes::RangeKind::Fetched, connection, 0);
            scene.wait(7000);
            scene.remove("", causes::MemberTimeout{"session.timeout.ms", 6000, "m1"});
            scene.wait(1000);
            scene.join(connection, "mailer", "m2");
            scene.note(notes::RangeKind::Fetched, connection, 0);
            scene.wait(1000);
            const auto found = scene.complaints();
            QCOMPARE(found.size(), library == "kafkajs" ? 1U : 0U);
            QVERIFY(found.empty() || found[0].cureSettings.starts_with("sessionTimeout: "));
        }
    }

    void listenersOfOneProgramMayShareAGroup() {
        for (const int secondPid : {10, 11}) {
            Scene scene;
            scene.join(scene.connect("billing", 10), "billing", "m1");
            scene.join(scene.connect("mailer", static_cast<uint16_t>(secondPid)), "mailer", "m2", "mail");
            scene.wait(11'000);
            const auto found = scene.complaints();
            QCOMPARE(found.size(), secondPid == 10 ? 0U : 1U);
            QVERIFY(found.empty() || found[0].code == "mixed_subscriptions");
        }
    }

    void javasNumberedProducersAddUpInTheirProcess() {
        for (const bool oneProcess : {true, false}) {
            Scene scene;
            for (int number = 1; number <= 12; ++number) {
                const uint64_t connection = scene.connect(fmt::format("producer-{}", number),
                                                          static_cast<uint16_t>(oneProcess ? 1 : number));
                scene.note(notes::RangeKind::Written, connection, number);
                scene.examiner.take(Scene::broker, notes::OfClients{.closed = {{connection, scene.now}}});
            }
            const auto found = scene.complaints();
            QCOMPARE(found.size(), oneProcess ? 1U : 0U);
            QVERIFY(found.empty() ||
                    toText(found[0].what) == "java Shop makes a new producer for each record");
        }
    }

    void aStrangerIsToldWhatThePortSpeaks() {
        for (const auto& [spoken, node, cure] :
             {std::tuple("TLS", Scene::broker, "security.protocol=PLAINTEXT"),
              std::tuple("HTTP", Scene::broker, ""), std::tuple("Kafka", noNode, "bootstrap.servers=h:1")}) {
            Scene scene;
            QVERIFY(scene.complaints().empty());
            for (const uint16_t pid : {uint16_t{10}, uint16_t{11}}) {
                scene.examiner.take(
                    node, notes::OfClients{.strangers = {{scene.now, {"h", pid}, {"h", 9092}, spoken}}});
            }
            const auto found = scene.complaints();
            QCOMPARE(found.size(), 1U);
            QCOMPARE(toText(found[0].what), fmt::format("java Shop spoke {} to h:9092", spoken));
            QCOMPARE(found[0].cureSettings, cure);
        }
    }

    void whatIsRememberedIsBoundedAndKeepsWhatIsInUse() {
        clients::Recent<int, doctor::Reading, 64> recent;
        for (int key = 1; key < 1000; ++key) {
            recent.touch(0, key).times += 1;
            recent.touch(key, key);
            QVERIFY(std::ranges::distance(recent) <= 64);
        }
        QCOMPARE(recent.find(0)->times, 999);
        QVERIFY(recent.find(999) != nullptr && recent.find(1) == nullptr);
    }

    void curesAreSpelledAsTheLibraryDoes() {
        const auto spelled = [](doctor::Cure cure, const std::string& library,
                                const std::string& version = "", const std::string& command = "") {
            const cluster::Client client{
                .process = {.command = command}, .library = library, .libraryVersion = version};
            return doctor::spell(cure, &client, 20);
        };
        using enum doctor::Cure;
        QCOMPARE(spelled(AcksAll, "unheard-of"), "acks=all, enable.idempotence=true");
        QCOMPARE(spelled(AcksAll, "confluent-kafka-python"), R"("acks": "all", "enable.idempotence": True)");
        QCOMPARE(spelled(AcksAll, "confluent-kafka-go"), R"("acks": "all", "enable.idempotence": true)");
        QCOMPARE(spelled(AcksAll, "confluent-kafka-javascript"), R"("acks": -1, "enable.idempotence": true)");
        QCOMPARE(spelled(AcksAll, "confluent-kafka-dotnet"), "Acks = Acks.All, EnableIdempotence = true");
        QCOMPARE(spelled(Murmur2, "confluent-kafka-dotnet"), "Partitioner = Partitioner.Murmur2Random");
        QCOMPARE(spelled(AcksAll, "librdkafka", "2.0.2", "kcat"), "-X acks=all -X enable.idempotence=true");
        QCOMPARE(spelled(Linger, "confluent-kafka-python"), R"("linger.ms": 20)");
        QCOMPARE(spelled(Linger, "kgo"), "kgo.ProducerLinger(20 * time.Millisecond)");
        QCOMPARE(spelled(Idempotence, "kafka-python", "2.0.2"), "");
        QCOMPARE(spelled(Idempotence, "kafka-python", "2.2.0"), R"(acks="all", enable_idempotence=True)");
    }

    void typosAreToldFromNamesThatDifferOnPurpose() {
        for (const auto* name : {"order", "ordres", "Orders", "orderz", "oorders"}) {
            QVERIFY2(doctor::isTypoOf(name, "orders"), name);
        }
        QVERIFY(doctor::isTypoOf("order_events", "order-events"));
        for (const auto& [name, other] : {std::pair("orders", "orders"),
                                          {"orders2", "orders"},
                                          {"orders-v1", "orders-v2"},
                                          {"events.a", "events.b"},
                                          {"topicA", "topicB"},
                                          {"foo", "boo"},
                                          {"input", "output"},
                                          {"orders-in", "orders-out"},
                                          {"", "x"}}) {
            QVERIFY2(!doctor::isTypoOf(name, other), name);
        }
    }

    void eachLessonExistsAndEachCodeIsInTheManual() {
        const QString manual = sourceFile("docs/troubleshooting.md");
        for (const std::string_view code : doctor::codes) {
            QVERIFY2(manual.contains(QString::fromStdString(fmt::format("\n| `{}` |", code))), code.data());
        }
        QString checks;
        for (QDirIterator files(QFINDTESTDATA("../../../core/observe/doctor"), {"check_*.cpp"});
             files.hasNext();) {
            checks += sourceFile("core/observe/doctor/" + files.nextFileInfo().fileName());
        }
        int lessons = 0;
        for (const auto& line : QRegularExpression(R"(finding\.lesson = ([^;]*);)").globalMatch(checks)) {
            for (const auto& name :
                 QRegularExpression(R"re("([a-z][-\w]*\w)")re").globalMatch(line.captured(1))) {
                QVERIFY2(scenario::findLesson(name.captured(1).toStdString()) != nullptr,
                         qPrintable(name.captured(1)));
                ++lessons;
            }
        }
        QVERIFY(lessons > 20);
    }
};

VITRINE_TEST(DoctorEvidenceTest)
#include "doctor_evidence_test.moc"
