#include "core/control/record_files/record_files.h"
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

    void aWholeRecordKeepsItsDigits() {
        const std::string value =
            "{\"id\":31415926535897932384,\"price\":1.10,\"z\":-0,\"e\":1E5,\"s\":\"\\u00e9\",\"s\":2}";
        QCOMPARE(read("{\"key\":1.50,\"value\": " + value + "}", Format::Json),
                 QString::fromStdString("1.50=" + value));
        QCOMPARE(read(value, Format::Lines, "id").section('=', 0, 0), "31415926535897932384");
        const auto record =
            record_files::parse("{\"value\":1,\"headers\":{\"h\":1.10,\"h\":null}}", {Format::Json}).at(0);
        QVERIFY(record.headers == decltype(record.headers)({{"h", "1.10"}, {"h", std::nullopt}}));
    }

    void whatKcatPrintsIsAWholeRecord() {
        const std::string text =
            "{\"topic\":\"t\",\"partition\":0,\"offset\":3,\"tstype\":\"create\",\"ts\":1700000000123,"
            "\"broker\":1,"
            "\"headers\":[\"h\",\"1\",\"n\",null],\"key\":\"k\",\"payload\":\"{\\\"p\\\":1.10}\"}"
            "\n"
            "{\"topic\":\"t\",\"partition\":0,\"offset\":4,\"key\":null,\"payload\":null}";
        QVERIFY(record_files::formatOf("-", text) == Format::Json);
        QVERIFY(record_files::formatOf("-", "{\"key\":\"k\",\"payload\":1}") == Format::Lines);
        QCOMPARE(read(text, Format::Json), "k={\"p\":1.10} -=-");
        const auto record = record_files::parse(text, {Format::Json}).at(0);
        QCOMPARE(record.timestamp, 1'700'000'000'123);
        QVERIFY(record.headers == decltype(record.headers)({{"h", "1"}, {"n", std::nullopt}}));
    }

    void aTitleAndTheCaseOfNamesMakeNoDifference() {
        for (const char* text :
             {"ID,PREÇO\n1,x\n", "Report\nID,PREÇO\n1,x", "Report,,\n,,\nMarch,,\nID,PREÇO,\n1,x,",
              "Sales, March\nID;PREÇO\n1;x", "Sales\n\nID\tPREÇO\n \t \n1\tx"}) {
            QCOMPARE(read(text, Format::Csv, "id"), "1={\"ID\":\"1\",\"PREÇO\":\"x\"}");
            QCOMPARE(read(text, Format::Csv, "preço").left(2), "x=");
        }
        QCOMPARE(read("Saved,2026\n\na,b,c\n1,2,3", Format::Csv), "-={\"a\":\"1\",\"b\":\"2\",\"c\":\"3\"}");
        QCOMPARE(read("a;b\nx,y,z;w\nu,v,w;x", Format::Csv, "b").left(2), "w=");
        QCOMPARE(read("id,ID\n1,2", Format::Csv, "ID").left(2), "2=");
        QVERIFY(read("id,ID\n1,2", Format::Csv, "Id").contains("It has no “Id”"));
    }

    void aCellKeepsItsSpaces() {
        QCOMPARE(read("a, b, c\n1,  x , \" y, z\"", Format::Csv),
                 "-={\"a\":\"1\",\"b\":\" x \",\"c\":\" y, z\"}");
        QCOMPARE(read("a, b ,c,d\n x ,  , \" y, \"\" \" ,\t", Format::Csv),
                 "-={\"a\":\" x \",\"b\":\"  \",\"c\":\" y, \\\" \",\"d\":\"\\t\"}");
        QCOMPARE(read("a\tb\n \"x\" \t \"y\"", Format::Csv), "-={\"a\":\"x\",\"b\":\"y\"}");
        QCOMPARE(read("key,value,timestamp\n k , v , 5 ", Format::Csv), " k = v ");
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
        for (const char* text :
             {"name\nSilva, Ana\nSouza, Bia", "price\n1,5\n2,5", "value\na,b\nc,d", "Report\na,b"}) {
            QVERIFY2(read(text, Format::Csv).startsWith("Line 2: It has 2 cells"), text);
        }
        QVERIFY(
            read("name,city\nAna,Rio,RJ\nBia,Natal,RN", Format::Csv).startsWith("Line 2: It has 3 cells"));
        QVERIFY(read("a,b\n\"x\" \"y\",2", Format::Csv).startsWith("Line 2: A quote"));
        for (const std::string time : {"1969-07-20T20:17:00Z", "2026-03-01T12:30:00.000001Z", "1.5", "-2"}) {
            QVERIFY(read("key,value,timestamp\na,b," + time, Format::Csv)
                        .contains(QString::fromStdString("not “" + time)));
        }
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
