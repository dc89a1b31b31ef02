#include "core/record_files/record_files.h"
#include "tests/support/test.h"

using namespace vitrine;
using record_files::Format;

class RecordFilesTest : public QObject {
    Q_OBJECT

    /// `key=value` for each record, or why there are none.
    static QString read(std::string_view text, Format format, const std::string& keyField = {}) try {
        QStringList records;
        for (const auto& record : record_files::parse(text, {format, keyField})) {
            records << QString::fromStdString(record.key.value_or("-") + '=' + record.value.value_or("-"));
        }
        return records.join(' ');
    } catch (const record_files::BadFile& bad) {
        return bad.what();
    }

private Q_SLOTS:
    void linesAreValuesHoweverTheyEnd() {
        for (const char* text :
             {"pão\nvinho, 2\n", "\xef\xbb\xbfpão\r\nvinho, 2", "\npão\n \n\rvinho, 2\r"}) {
            QCOMPARE(read(text, Format::Lines), "-=pão -=vinho, 2");
        }
    }

    void jsonKeepsItsNumbersInAnyLayout() {
        for (const char* text :
             {"{\"id\":7,\"p\":1.10}\n{\"id\":\"ã ]\",\"p\":123456789012345678901}",
              "{\"id\": 7, \"p\": 1.10}\r\n\r\n{\"id\": \"ã ]\", \"p\": 123456789012345678901}\r\n",
              "[\n {\"id\": 7,\n  \"p\": 1.10},\n {\"id\": \"ã ]\", \"p\": 123456789012345678901}\n]\n"}) {
            QCOMPARE(read(text, Format::Json, "id"),
                     "7={\"id\":7,\"p\":1.10} ã ]={\"id\":\"ã ]\",\"p\":123456789012345678901}");
        }
        QCOMPARE(read("{\"key\":\"a\",\"value\":{\"x\":1}}\n{\"key\":\"b\",\"value\":null}", Format::Json),
                 "a={\"x\":1} b=-");
        QCOMPARE(read("{\"timestamp\":5,\"value\":21.5}", Format::Json),
                 "-={\"timestamp\":5,\"value\":21.5}");
    }

    void csvIsTheSameWithAnySeparator() {
        for (const char* text :
             {"sku,name\n007,\"a, \"\"b\"\"\"\n", "\xef\xbb\xbfsku;name\r\n;\r\n007;\"a, \"\"b\"\"\"\r\n",
              "sep=|\nsku|name|\n007|\"a, \"\"b\"\"\"|", "\nsku\tname\n\n007\t\"a, \"\"b\"\"\""}) {
            QCOMPARE(read(text, Format::Csv, "sku"), "007={\"sku\":\"007\",\"name\":\"a, \\\"b\\\"\"}");
        }
        QCOMPARE(read("Key;Value\na;1,5\nb;", Format::Csv), "a=1,5 b=-");
    }

    void whatIsAmbiguousIsRefusedWithItsLine() {
        QVERIFY(read("ok\np\xe3o", Format::Lines).startsWith("Line 2: This is not UTF-8"));
        QVERIFY(read("{\"a\":1}\n\n{\"a\":", Format::Json).startsWith("Line 3: It is not JSON"));
        QVERIFY(read("[\n1,\n2\n3]", Format::Json).startsWith("Line 4: It is not JSON"));
        QVERIFY(read("[{\"id\":1},\n{}]", Format::Json, "id").startsWith("Line 2: It has no “id”"));
        QVERIFY(read("{\"value\":1}\n{\"a\":1}", Format::Json).startsWith("Line 2: Some items"));
        QVERIFY(read(std::string(100'000, '['), Format::Json).contains("nested"));
        QCOMPARE(read("{\"value_base64\":\"?\"}", Format::Json), "Line 1: “value_base64” is not base64.");
        QVERIFY(read("sep=§\na§b\n1§2", Format::Csv).startsWith("Line 1: The separator"));
        QVERIFY(read("Report\na,b\n1,2", Format::Csv).startsWith("Line 2: It has 2 cells"));
        QVERIFY(read("a,b\n\"x\ny\",2\n1", Format::Csv).startsWith("Line 4: It has 1 cells"));
        QVERIFY(read("a,b\n1,\"2\n3,4", Format::Csv).startsWith("Line 2: A quote"));
        QVERIFY(read("key,value,timestamp\na,b,01/02/2024", Format::Csv).contains("not “01/02/2024”"));
    }

    void anExportComesBackWhole() {
        const std::vector<std::optional<Bytes>> odd{std::nullopt,       "",         " ação ", "a\r\n\"b\",;",
                                                    Bytes("\0\xff", 2), "=1",       "'=1",    "''",
                                                    "base64:AA==",      "'base64:", "-5",     "null"};
        for (const Format format : {Format::Json, Format::Csv}) {
            for (const std::optional<Bytes>& bytes : odd) {
                const inspect::StoredRecord stored{.timestamp = 1'700'000'000'123,
                                                   .key = bytes,
                                                   .value = bytes,
                                                   .headers = {{bytes.value_or("h"), bytes}, {"h", "2"}}};
                const auto back =
                    record_files::parse(format == Format::Csv
                                            ? record_files::csvHeading() + record_files::csvLine(0, stored)
                                            : record_files::jsonLine(0, stored),
                                        {format})
                        .at(0);
                QVERIFY2(back.key == bytes && back.value == bytes && back.headers == stored.headers,
                         bytes.value_or("").c_str());
                QCOMPARE(back.timestamp, stored.timestamp);
            }
        }
    }

    void noCellRunsAsAFormula() {
        for (const std::string value : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1"}) {
            QVERIFY(record_files::csvLine(0, {.value = value}).contains("\"'" + value + '"'));
        }
        QCOMPARE(record_files::csvLine(1, {.offset = Offset{2}, .timestamp = 0, .value = "a\",=b"}),
                 "1,2,1970-01-01T00:00:00.000Z,,\"a\"\",=b\",,false\r\n");
    }
};

VITRINE_TEST(RecordFilesTest)
#include "record_files_test.moc"
