#include "core/worlds/live/drill_stage.h"
#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <QDir>

#include <algorithm>
#include <map>
#include <thread>

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::test;
namespace actions = cluster::actions;

/// How a drill feeds and reads a real cluster, and the file that it keeps there.
class DrillStageTest : public QObject {
    Q_OBJECT

    /// Each id, with all the places where it was found.
    using Places = std::multimap<std::string, std::pair<int32_t, Offset>>;

    /// The stage reads what it feeds.
    struct Loopback {
        explicit Loopback(const std::string& subject = {}) {
            box.up();
            stage.emplace(box.directory().toStdString(),
                          drill::Terms{.inputs = {"t"}, .outputs = {"t"}, .subject = subject},
                          live::DrillCommands{{"true"}});
            stage->open([](const drill::Verdict& /*verdict*/) {});
            stage->perform(actions::CreateTopic{"t", 3, 3}).value();
        }

        void feed(int32_t partitions) {
            record_files::Records records;
            const size_t first = fed.size();
            for (size_t id = first; id < first + 12; ++id) {
                records.emplace_back(actions::SendRecord{.topic = "t",
                                                         .partition = static_cast<int32_t>(id) % partitions,
                                                         .value = fmt::format(R"({{"id":"{}"}})", id)},
                                     true);
            }
            for (const drill::Place& place : stage->feed(records)) {
                fed.emplace(std::to_string(fed.size()), std::pair(place.partition.partition, place.offset));
            }
        }

        const Places& take() {
            for (const drill::Output& output : stage->takeOutputs()) {
                read.emplace(output.id.value_or("none: " + output.excerpt),
                             std::pair(output.place.partition.partition, output.place.offset));
            }
            return read;
        }

        Sandbox box;
        std::optional<live::DrillStage> stage;
        Places fed;
        Places read;
    };

    static QString whatThrows(const std::function<void()>& call) try {
        call();
        return "Nothing was thrown.";
    } catch (const std::runtime_error& error) {
        return error.what();
    }

private Q_SLOTS:
    void eachRecordIsReadOnceThroughFaults() {
        Loopback loop;
        QVERIFY(loop.stage->perform(
            actions::FaultRequests{{.count = std::nullopt, .error = ErrorCode::TopicAuthorizationFailed}}));
        loop.feed(3);
        for (const int32_t broker : {1, 2, 3}) {
            loop.take();
            QVERIFY(loop.stage->perform(actions::ControlNode{actions::NodeVerb::Kill, NodeId{broker}}));
            loop.feed(3);
            loop.stage->catchUp();
            QVERIFY(loop.take() == loop.fed);
            QVERIFY(loop.stage->perform(actions::Recover{}));
            VITRINE_EVENTUALLY(loop.box.isHealed());
        }
        QCOMPARE(kafka::readAll(loop.box.bootstrap(), "t", 3).size(), 48U);
    }

    void itFindsNewPartitions() {
        Loopback loop;
        loop.feed(3);
        VITRINE_EVENTUALLY(loop.take() == loop.fed);
        QVERIFY(loop.stage->perform(actions::GrowTopic{"t", 4}));
        VITRINE_EVENTUALLY(loop.box.partitions("t").size() == 4 && loop.box.isHealed());
        kafka::Producer producer(loop.box.bootstrap(), "t");
        producer.send({.partition = 3, .value = "no JSON"});
        producer.flush();
        loop.fed.emplace("none: no JSON", std::pair(3, Offset{0}));
        VITRINE_EVENTUALLY(loop.take() == loop.fed);
    }

    void itSendsAndReadsAvroBySchemasThatComeLater() {
        const auto schemaWith = [](const std::string& type) {
            return fmt::format(R"({{"type":"record","name":"R","fields":[{{"name":"id","type":"{}"}}]}})",
                               type);
        };
        Loopback loop("in");
        loop.take();
        VITRINE_CONTAINS(whatThrows([&] { loop.feed(3); }), "as Avro. The registry has no subject 'in'.");
        // Only a row's string becomes a number.
        QVERIFY(loop.stage->perform(actions::RegisterSchema{"in", schemaWith("long")}));
        loop.feed(3);
        QVERIFY(kafka::readAll(loop.box.bootstrap(), "t", 3).front().value->starts_with('\0'));
        QVERIFY(loop.stage->perform(actions::RegisterSchema{"out", schemaWith("string")}));
        QVERIFY(loop.stage->perform(
            actions::SendRecord{.topic = "t", .partition = 0, .value = R"({"id":"x"})", .subject = "out"}));
        loop.fed.emplace("x", std::pair(0, Offset{4}));
        loop.stage->catchUp();
        QVERIFY(loop.take() == loop.fed);
    }

    void anInterruptionEndsACallThatWaits() {
        Loopback loop;
        const std::jthread other([&] { loop.stage->interrupt("Enough."); });
        // There is no such topic, so it would wait for a minute.
        QCOMPARE(whatThrows([&] { loop.stage->feed({actions::SendRecord{.topic = "u", .partition = 0}}); }),
                 "Enough.");
        QCOMPARE(whatThrows([&] { loop.stage->view(); }), "Enough.");
    }

    void itEndsWithItsCluster() {
        Loopback loop;
        loop.take();
        loop.box.ask({"down"});
        VITRINE_EVENTUALLY(whatThrows([&] { loop.stage->wait(1s); }).contains("stopped"));
    }

    void theVerdictIsKeptWithoutTheProgramsOutput() {
        Sandbox box;
        box.up();
        const std::string directory = box.directory().toStdString();
        QVERIFY(!live::readDrill(directory));
        const drill::Terms terms{.inputs = {"in"}, .outputs = {"out"}};
        drill::Verdict verdict =
            live::LiveDrill(directory, terms, {{"sh", "-c", "echo secret; exit 3"}}).run([](const auto&) {});
        QCOMPARE(std::exchange(verdict.output, {}), "secret");
        QVERIFY(live::readDrill(directory) == verdict);

        QFile file(live::drillFile(directory));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QVERIFY(!file.readAll().contains("secret"));
        QVERIFY(file.seek(file.size() / 2) && file.write("damage") > 0);
        QVERIFY(!live::readDrill(directory));
        QVERIFY(file.resize(0));
        QVERIFY(!live::readDrill(directory));

        live::LiveDrill stopped(directory, terms, {{"sleep", "900"}});
        QCOMPARE(whatThrows([&] { stopped.run([&](const auto&) { stopped.interrupt("Enough."); }); }),
                 "Enough.");
        QCOMPARE(live::readDrill(directory).value().phase, drill::Verdict::Phase::Done);

        box.ask({"checkpoint", "save", "a"});
        box.ask({"checkpoint", "restore", "a"});
        box.ask({"down"});
        box.up();
        box.ask({"down"});
        box.ask({"reset", "--yes"});
        QVERIFY(QDir(box.directory()).isEmpty());
    }
};

VITRINE_TEST(DrillStageTest)
#include "drill_stage_test.moc"
