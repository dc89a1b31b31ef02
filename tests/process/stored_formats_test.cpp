#include "tests/process/kafka.h"
#include "tests/process/sandbox.h"
#include "tests/support/test.h"

#include <filesystem>

using namespace vitrine;
using namespace vitrine::test;

/// What users stored with a release opens, whole, in every later one. See tests/fixtures/README.md.
class StoredFormatsTest : public QObject {
    Q_OBJECT

    static void checkContents(const Sandbox& box) {
        const auto records = kafka::readAll(box.bootstrap(), "plain", 1);
        QCOMPARE(records.size(), 5U);
        for (size_t index = 0; const char* codec : {"none", "gzip", "snappy", "lz4", "zstd"}) {
            const kafka::Record expected{.partition = 0,
                                         .key = codec,
                                         .value = std::string(200, 'v'),
                                         .headers = {{"name", "é"}},
                                         .timestamp = 1'700'000'000'000,
                                         .offset = static_cast<int64_t>(index)};
            QVERIFY(records[index++] == expected);
        }
        QCOMPARE(box.run({"consume", "orders"}).out, "{\"id\":7}\n");
        QCOMPARE(box.run({"consume", "payments"}).out, "committed\n");
        QCOMPARE(box.run({"consume", "payments", "--uncommitted"}).out, "committed\naborted\nopen\n");
        QVERIFY(kafka::committedOffsets(box.bootstrap(), "readers", "plain", 1) == (kafka::Offsets{{0, 3}}));
        VITRINE_EVENTUALLY(
            box.ask({"topics", "describe", "orders"})["settings"].toObject()["cleanup.policy"] == "compact");
    }

private Q_SLOTS:
    void format1() {
        Sandbox box;
        std::filesystem::copy(VITRINE_SOURCE_DIR "/tests/fixtures/format-1", box.directory().toStdString(),
                              std::filesystem::copy_options::recursive);
        box.up();
        checkContents(box);

        // The open transaction is long past its time, so a coordinator that finds it aborts it.
        VITRINE_EVENTUALLY(box.run({"events", "--all"}).out.contains("aborted the transaction of till"));
        kafka::Producer(box.bootstrap(), "payments").fill(1, 1);
        VITRINE_EVENTUALLY(box.run({"consume", "payments"}).out == "committed\n0\n");

        box.ask({"checkpoint", "restore", "kept"});
        checkContents(box);
        QCOMPARE(box.events("log_repaired").size(), 0);
    }
};

VITRINE_TEST(StoredFormatsTest)
#include "stored_formats_test.moc"
