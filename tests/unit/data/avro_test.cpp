#include "core/base/random.h"
#include "core/data/formats/avro_data.h"
#include "tests/support/test.h"

using namespace vitrine;

/// Values go through Avro to the digit, or are refused. ' stands for ", which would need escapes.
class AvroTest : public QObject {
    Q_OBJECT

    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    static std::string logical(const std::string& type, const std::string& name,
                               const std::string& more = "") {
        return "{'type':'" + type + "','name':'F','logicalType':'" + name + "'" + more + "}";
    }

    static std::string recordOf(const std::string& name, const std::string& fields) {
        return "{'type':'record','name':'" + name + "','fields':[" + fields + "]}";
    }

    /// In hex without the schema's id, or else why not.
    static std::string stored(const std::string& schema, const std::string& value, bool isRow = false) try {
        const Bytes avro =
            registry::jsonToAvro(*registry::AvroSchema::parse(json(schema)), 1, json(value), isRow);
        return QByteArray::fromStdString(avro.substr(5)).toHex().toStdString();
    } catch (const registry::AvroError& error) {
        return std::string("! ") + error.what();
    }

    static std::string shown(const std::string& schema, const std::string& hex) try {
        std::string text =
            registry::avroToJson(*registry::AvroSchema::parse(json(schema)),
                                 Bytes(5, '\0') + QByteArray::fromHex(hex.c_str()).toStdString());
        std::ranges::replace(text, '"', '\'');
        return text;
    } catch (const registry::AvroError&) {
        return "!";
    }

    /// As it is shown after it went in, or `!`.
    static std::string through(const std::string& schema, const std::string& value, bool isRow = false) {
        const std::string hex = stored(schema, value, isRow);
        return hex.starts_with('!') ? "!" : shown(schema, hex);
    }

    static std::string cell(const std::string& type, const std::string& text, const std::string& more = "") {
        const std::string row =
            through(recordOf("R", "{'name':'a','type':" + type + more + "}"), "{'A':'" + text + "'}", true);
        return row == "!" ? row : row.substr(5, row.size() - 6);
    }

    const std::string money = logical("bytes", "decimal", ",'precision':12,'scale':2");
    const std::string opened = recordOf("Opened", "{'name':'id','type':'long'}");
    const std::string closed = recordOf("Closed", "{'name':'id','type':'long'}");

private Q_SLOTS:
    void eachTypeIsWrittenAsPeopleDo() {
        const std::vector<std::array<std::string, 3>> cases{
            {"'float'", "19.99", "85eb9f41"},
            {"'float'", "'NaN'", "0000c07f"},
            {"'double'", "'-Infinity'", "000000000000f0ff"},
            {"'double'", "-0.0", "0000000000000080"},
            {"'long'", "-9223372036854775808", "ffffffffffffffffff01"},
            {"'bytes'", "'hi'", "6869"},
            {"['bytes']", "'hi'", "00046869"},
            {money, "19.99", "07cf"},
            {money, "-1.28", "80"},
            {money, "1.28", "0080"},
            {money, "0.00", "00"},
            {logical("fixed", "decimal", ",'size':4,'precision':9,'scale':3"), "-0.001", "ffffffff"},
            {logical("bytes", "decimal", ",'precision':38"), "31415926535897932384", "01b3fbcabc55f6e260"},
            {logical("bytes", "big-decimal"), "1.10", "026e04"},
            {logical("bytes", "big-decimal"), "5e3", "020505"},
            {logical("int", "date"), "'1969-12-31'", "01"},
            {logical("int", "date"), "2147483647", "feffffff0f"},
            {logical("int", "time-millis"), "'00:00:01.000'", "d00f"},
            {logical("long", "time-micros"), "'00:00:00.000001'", "02"},
            {logical("long", "timestamp-millis"), "'1969-12-31T23:59:59.999Z'", "01"},
            {logical("long", "timestamp-nanos"), "'1677-09-21T00:12:43.145224192Z'", "ffffffffffffffffff01"},
            {logical("long", "local-timestamp-micros"), "'1970-01-01T00:00:00.000001'", "02"},
            {logical("fixed", "uuid", ",'size':16"), "'00112233-4455-6677-8899-aabbccddeeff'",
             "00112233445566778899aabbccddeeff"},
            {logical("fixed", "duration", ",'size':12"), "'P1M2DT0.003S'", "010000000200000003000000"},
            {logical("long", "date"), "1", "02"},
            {logical("bytes", "decimal", ",'precision':1,'scale':2"), "'a'", "61"}};
        for (const auto& [schema, value, hex] : cases) {
            QCOMPARE(stored(schema, value), hex);
            QCOMPARE(shown(schema, hex), value);
        }
    }

    void otherSpellingsAreTakenWhereTheyAreClear() {
        for (const char* value : {"'19.99'", "19.990", "1999e-2", "'\\u0007Ï'"}) {
            QCOMPARE(through(money, value), "19.99");
        }
        for (const char* value : {"1772368200000", "'2026-03-01T09:30:00-03:00'", "'2026-03-01 12:30'"}) {
            QCOMPARE(through(logical("long", "timestamp-millis"), value), "'2026-03-01T12:30:00.000Z'");
        }
        QCOMPARE(through(logical("fixed", "duration", ",'size':12"), "'P1Y1WT1M'"), "'P12M7DT60.000S'");
        QCOMPARE(through("'double'", "0.10000000000000001"), "0.1");
        QCOMPARE(through("'float'", "19.989999771118164"), "19.99");
        QCOMPARE(through(recordOf("R", "{'name':'a','default':'5','type':" + money + "}"), "{}"),
                 "{'a':0.53}");
    }

    void whatWouldChangeIsRefused() {
        for (const char* value :
             {"19.999", "12345678901", "'19,99'", "'£19.99'", "'n/a'", "''", "1e-999999999"}) {
            QCOMPARE(value + through(money, value), value + std::string("!"));
        }
        QCOMPARE(stored("'float'", "16777217"), "! value takes float, not 16777217. It would lose digits. "
                                                "Round the number, or use a wider type.");
        QCOMPARE(through("'float'", "1e39") + through("'double'", "9007199254740993") +
                     through("'double'", "1e-400"),
                 "!!!");
        QCOMPARE(through(logical("long", "timestamp-millis"), "'2026-03-01T12:30:00.0001Z'"), "!");
        QCOMPARE(through(logical("long", "timestamp-nanos"), "'2300-01-01'"), "!");
        QCOMPARE(through(logical("long", "local-timestamp-millis"), "'2026-03-01T12:30:00Z'"), "!");
        QCOMPARE(through(logical("int", "date"), "'2026-02-30'"), "!");
        QCOMPARE(through(logical("fixed", "duration", ",'size':12"), "'PT0.0000001S'"), "!");
        QCOMPARE(through(opened, "{'id':1,'id':2}"), "!");
        QCOMPARE(shown("'string'", "02ff"), "!");
    }

    void aUnionKeepsItsBranch() {
        const std::string event = "[" + opened + "," + closed + "]";
        QCOMPARE(shown(event, "0202"), "{'Closed':{'id':1}}");
        QCOMPARE(stored(event, "{'Closed':{'id':1}}"), "0202");
        QVERIFY(stored(event, "{'id':1}").contains("could be Opened or Closed"));
        QCOMPARE(through("['null'," + opened + "," + recordOf("Paid", "{'name':'sum','type':'int'}") + "]",
                         "{'sum':1}"),
                 "{'sum':1}");
        QCOMPARE(through("['float','double','long']", "9007199254740993"), "9007199254740993");
        QCOMPARE(through("['float','double']", "0.1234567890123"), "0.1234567890123");
        QCOMPARE(shown("['int','long']", "0202"), "{'long':1}");
        QCOMPARE(shown("['null',{'type':'map','values':'null'}]", "0202086e756c6c00"),
                 "{'map':{'null':null}}");
    }

    void whateverIsShownIsStoredAgainAsItWas() {
        const std::string list = "{'type':'array','items':['null','float','double','int','string','bytes']}";
        const std::string schema =
            "['null'," + logical("int", "date") + ",'long','string','bytes'," + opened + "," + closed + "," +
            list + ",{'type':'map','values':'long'},{'type':'enum','name':'E','symbols':['NaN']}," +
            logical("fixed", "decimal", ",'size':1,'precision':2,'scale':1") + ",'double','float']";
        const std::vector<std::string> parts{"00",
                                             "02",
                                             "0261",
                                             "064e614e",
                                             "020469640200",
                                             "0000803f",
                                             "000000000000f03f",
                                             "02060200",
                                             "02020000803f00"};
        int decoded = 0;
        for (const char* branch :
             {"00", "02", "04", "06", "08", "0a", "0c", "0e", "10", "12", "14", "16", "18"}) {
            for (const std::string& part : parts) {
                if (const std::string text = shown(schema, branch + part); text != "!") {
                    QCOMPARE(text + stored(schema, text), text + branch + part);
                    ++decoded;
                }
            }
        }
        QVERIFY(decoded > 20);
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const std::string hex =
                QByteArray::number(qulonglong{random.next()}, 16).rightJustified(16, '0').toStdString();
            for (const auto& [type, bits] : {std::pair("'double'", hex), {"'float'", hex.substr(8)}}) {
                const std::string text = shown(type, bits);
                QVERIFY2(text == "'NaN'" || stored(type, text) == bits, text.c_str());
            }
        }
    }

    void theSchemaConvertsCells() {
        QCOMPARE(cell("'long'", " 1 "), "1");
        QCOMPARE(cell("'boolean'", "TRUE"), "true");
        QCOMPARE(cell("['long','string']", " 007"), "' 007'");
        QCOMPARE(cell("['null','string']", "") + cell("['null','long']", " ") + cell("'string'", ""),
                 "nullnull''");
        QCOMPARE(cell("'long'", "", ",'default':3") + cell("'long'", ""), "3!");
        QCOMPARE(cell("['null',{'type':'array','items':'int'}]", "[1, 2]"), "[1,2]");
        QCOMPARE(cell(logical("int", "date"), "2026-03-01 00:00:00"), "'2026-03-01'");
        for (const char* text : {"1234.5", "1234,50", "1.234,5", "1,234.50"}) {
            QCOMPARE(cell(money, text) + cell("'double'", text), "1234.501234.5");
        }
        QCOMPARE(cell("'long'", "1.234.567"), "1234567");
        for (const char* text : {"1,234", "1.000", "1.5", "1.23457E+15", "1,23,456", "1.2.3", "x"}) {
            QCOMPARE(text + cell("'long'", text), text + std::string("!"));
        }
        QCOMPARE(cell("'double'", "1,234") + cell(logical("int", "date"), "46082") +
                     cell(logical("int", "date"), "01/02/2024"),
                 "!!!");
        const std::string time = logical("long", "timestamp-millis");
        QCOMPARE(cell(time, "1772368200000") + cell(time, "1772368200"), "'2026-03-01T12:30:00.000Z'!");
        QCOMPARE(through(opened, "{'id':'1'}"), "!");
    }
};

VITRINE_TEST(AvroTest)
#include "avro_test.moc"
