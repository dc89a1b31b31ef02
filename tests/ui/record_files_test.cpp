#include "tests/support/test.h"
#include "ui/records/record_files.h"
#include "ui/records/record_text.h"

#include <QStringEncoder>

using namespace vitrine;
using namespace vitrine::ui;

class RecordFilesTest : public QObject {
    Q_OBJECT

    static QString refusal(const QByteArray& bytes, bool exported) try {
        RecordFiles::parse(bytes, exported);
        return {};
    } catch (const std::runtime_error& error) {
        return error.what();
    }

private Q_SLOTS:
    void aFileReadsTheSameHoweverItWasSaved() {
        const QString text = "pão\nvinho, 2\n";
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& saved :
             {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8().replace("\n", "\r\n"),
              text.toUtf8().replace("\n", "\n \n\n"), text.chopped(1).toUtf8(), utf16}) {
            const RecordFiles::Records records = RecordFiles::parse(saved, false);
            QCOMPARE(records.size(), 2U);
            QCOMPARE(records[0].value.value_or(""), "pão");
            QCOMPARE(records[1].value.value_or(""), "vinho, 2");
        }
    }

    void aWrongFileIsRefusedWithItsLine() {
        QVERIFY(refusal(QString("pão").toLatin1(), false).contains("not UTF-8"));
        QCOMPARE(refusal("\n\n", false), "The file has no records.");
        QVERIFY(refusal("{\"value\":\"a\"}\n\n{\"value\":", true).startsWith("Line 3: it is not JSON"));
        QCOMPARE(refusal(R"({"value_base64":"?"})", true), "Line 1: “value_base64” is not base64.");
    }

    void noCellRunsAsAFormula() {
        for (const char* value : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1"}) {
            const QByteArray line = RecordFiles::csvLine(0, {.key = value, .value = value});
            QCOMPARE(line.count("\"'" + QByteArray(value) + '"'), 2);
        }
        QCOMPARE(RecordFiles::csvLine(1, {.offset = Offset{2}, .timestamp = 0, .value = "a\",=b"}),
                 "1,2,1970-01-01T00:00:00.000Z,,\"a\"\",=b\",,false\r\n");
    }

    void jsonIsIndentedAsItWasWritten() {
        QCOMPARE(RecordText::json("{\"z\":12345678901234567890,\"a\":[\"x,\\\"}\"],\"e\":{}}").value_or(""),
                 "{\n  \"z\": 12345678901234567890,\n  \"a\": [\n    \"x,\\\"}\"\n  ],\n  \"e\": {}\n}");
        QVERIFY(!RecordText::json("{plain"));
    }
};

VITRINE_TEST(RecordFilesTest)
#include "record_files_test.moc"
