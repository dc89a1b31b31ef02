#include "core/control/drill/ids.h"
#include "tests/support/test.h"

using namespace vitrine;

class DrillIdsTest : public QObject {
    Q_OBJECT

    static drill::IdPlace at(std::string_view place) { return drill::parseIdPlace(place).value(); }
    static record_files::Record pattern(std::optional<std::string> value) {
        return cluster::actions::SendRecord{.value = std::move(value)};
    }
    static std::string found(const inspect::StoredRecord& record, std::string_view place = "field:id",
                             const registry::Catalog& schemas = {}) {
        return drill::idIn(record, at(place), schemas).value_or("none");
    }
    static QString refusal(std::optional<std::string> value, std::string_view place = "field:id") {
        return QString::fromStdString(
            cluster::toText(drill::whyUnfit({pattern("{}"), pattern(std::move(value))}, at(place))));
    }

private Q_SLOTS:
    void placesReadBackAsTheyWereWritten() {
        for (const char* place :
             {"key", "header:trace.id", "header:a:b", "field:id", "field:order.items.0.nº"}) {
            QCOMPARE(drill::toString(at(place)), place);
        }
        for (const char* place : {"", "id", "key:a", "field", "field:", "header: ", "field:a..b", "field:.a",
                                  "field:a.", "field:$.id", "field:a[0]", "field:\xff"}) {
            const auto parsed = drill::parseIdPlace(place);
            QVERIFY2(!parsed && parsed.error().message.contains("such as field:order.id"), place);
        }
        std::string deep = "field:a";
        for (int level = 1; level < 100; ++level) {
            deep += ".a";
        }
        QCOMPARE(found({.value = drill::withId(pattern("{}"), at(deep), "42").value}, deep), "42");
        QVERIFY(!drill::parseIdPlace(deep + ".a"));
    }

    void aPatternKeepsAllButItsId() {
        const std::vector<std::array<std::string, 3>> cases{
            {"id", R"({"z": 1.10, "id": "a", "big": 123456789012345678901})",
             R"({"z": 1.10, "id": "42", "big": 123456789012345678901})"},
            {"id", R"({"id":-1.5e3,"note":"id"})", R"({"id":42,"note":"id"})"},
            {"id", R"({"id":null})", R"({"id":"42"})"},
            {"id", R"({"id":{"long":1}})", R"({"id":{"long":42}})"},
            {"id", R"({"id":1,"id":2})", R"({"id":1,"id":42})"},
            {"id", " { }\r\n", " { \"id\":\"42\"}\r\n"},
            {"o.id", R"({"id":1,"o":{"id":"a","p":2}})", R"({"id":1,"o":{"id":"42","p":2}})"},
            {"o.a.id", R"({"o":{"p":2},"q":3})", R"({"o":{"p":2,"a":{"id":"42"}},"q":3})"},
            {"o.1.id", R"({"o":[{"id":1},{"id":2}]})", R"({"o":[{"id":1},{"id":42}]})"},
            {"a.b.id", R"({"a.b":{"id":1}})", R"({"a.b":{"id":42}})"},
        };
        for (const auto& [path, before, after] : cases) {
            QCOMPARE(refusal(before, "field:" + path), "");
            QCOMPARE(drill::withId(pattern(before), at("field:" + path), "42").value.value(), after);
            QCOMPARE(found({.value = after}, "field:" + path), "42");
        }
    }

    void aRowStaysARowOfStrings() {
        const auto row = record_files::parse("sku;order.id\r\n007;1\r\n", {record_files::Format::Csv}).at(0);
        const auto copy = drill::withId(row, at("field:order.id"), "42");
        QVERIFY(copy.isRow);
        QCOMPARE(copy.value.value(), R"({"sku":"007","order.id":"42"})");
        QCOMPARE(drill::withId(row, at("field:a.b"), "42").value.value(),
                 R"({"sku":"007","order.id":"1","a.b":"42"})");
    }

    void keysAndHeadersLeaveTheValueAlone() {
        auto record = pattern("not JSON");
        record.key = "k";
        record.headers = {{"h", "old"}, {"other", "x"}, {"h", std::nullopt}};
        QCOMPARE(drill::withId(record, at("key"), "42").key.value(), "42");
        const auto copy = drill::withId(record, at("header:h"), "42");
        QVERIFY(copy.key == record.key && copy.value == record.value);
        QVERIFY((copy.headers == decltype(copy.headers){{"other", "x"}, {"h", "42"}}));
        QCOMPARE(found({.key = "42"}, "key"), "42");
        QCOMPARE(found({.headers = {{"h", "1"}, {"h", "42"}, {"other", "2"}}}, "header:h"), "42");
        QCOMPARE(found({.value = "42"}, "key"), "none");
        QCOMPARE(found({.headers = record.headers}, "header:h"), "none");
    }

    void anUnfitPatternIsNamedWithItsCause() {
        QVERIFY(refusal(std::nullopt).startsWith("Record 2 is a tombstone"));
        for (const char* value : {"", "plain words", "7", "{\"id\":"}) {
            QVERIFY2(refusal(value).startsWith("The value of record 2 is not a JSON object"), value);
        }
        for (const char* value :
             {R"({"o":1})", R"({"o":[]})", R"({"o":{"id":true}})", R"({"o":{"id":{}}})", "[]"}) {
            QVERIFY2(refusal(value, "field:o.id").startsWith("In record 2, “o.id” does not lead"), value);
        }
        QCOMPARE(refusal(std::nullopt, "key"), "");
        QCOMPARE(refusal("plain words", "header:id"), "");
    }

    void aNumberIsFoundHoweverItIsWritten() {
        for (const std::string id : {"9007199254740990", "9.00719925474099E15", "9007199254740990.0"}) {
            QCOMPARE(found({.value = "{\"id\":" + id + '}'}), "9007199254740990");
        }
    }

    void whatHasNoIdGivesNone() {
        QCOMPARE(found({}), "none");
        for (const char* value : {"", "42", "{}", "\xff", R"({"id":null})", R"({"id":""})", R"({"id":[42]})",
                                  R"({"o":{"id":42}})"}) {
            QCOMPARE(found({.value = value}), "none");
        }
    }

    void hostileValuesAreRefusedOrIgnored() {
        const std::string deep =
            R"({"id":1,"a":)" + std::string(500'000, '[') + std::string(500'000, ']') + '}';
        const std::string large = R"({"id":1})" + std::string(5'000'000, ' ');
        for (const std::string& value : {deep, large}) {
            QVERIFY(refusal(value).startsWith("Record 2 is larger than 4 MiB, or nested"));
            QCOMPARE(found({.value = value}), "none");
        }
    }

    void avroIsReadByItsSchema() {
        registry::Catalog schemas;
        schemas.put({"key", 1, 1, R"("string")"});
        schemas.put(
            {"value", 1, 2,
             R"({"type":"record","name":"R","fields":[{"name":"id","type":["null","int","long"]}]})"});
        const Bytes value = schemas.encode("value", R"({"id":{"long":42}})");
        QCOMPARE(found({.value = value}, "field:id", schemas), "42");
        QCOMPARE(found({.key = schemas.encode("key", R"("42")")}, "key", schemas), "42");
        QCOMPARE(found({.value = value.substr(0, value.size() - 1)}, "field:id", schemas), "none");
        QCOMPARE(found({.value = value}), "none");
    }
};

VITRINE_TEST(DrillIdsTest)
#include "drill_ids_test.moc"
