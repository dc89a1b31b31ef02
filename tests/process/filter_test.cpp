#include "core/worlds/filter/latest.h"
#include "core/worlds/filter/sieve.h"
#include "tests/support/test.h"

#include <future>

using namespace vitrine;
using namespace vitrine::filter;
using enum Filter::Kind;

class FilterTest : public QObject {
    Q_OBJECT

    using Record = inspect::StoredRecord;

    static bool finds(Filter::Kind kind, const std::string& text, const Record& record) {
        Rows rows{{2, record}};
        Sieve({kind, text}, false).sift(rows);
        return !rows.empty();
    }

    static bool holds(const std::string& expression, const std::string& value) {
        return finds(Filter::Kind::Expression, expression, {.value = value});
    }

    static QString refusalOf(const std::string& expression) {
        try {
            holds(expression, "1");
        } catch (const BadFilter& bad) {
            return bad.what();
        }
        return {};
    }

    static QString listOf(const Latest& latest) {
        QStringList lines;
        for (const Latest::RowPtr& row : latest.rows()) {
            lines << QString::fromStdString(std::to_string(row->partition) + *row->record.key + '=' +
                                            *row->record.value);
        }
        return lines.join(' ');
    }

private Q_SLOTS:
    void textIsFoundInAnyCaseAndAnyAlphabet() {
        QVERIFY(finds(Text, "JOSÉ", {.value = "São José"}) && !finds(Text, "JOSE", {.value = "São José"}));
        QVERIFY(finds(Text, "москва", {.key = "МОСКВА"}) && finds(Text, "ΟΔΟΣ", {.value = "οδος"}));
        QVERIFY(finds(Text, "É", {.value = Bytes("\xff\0\xc3\xc3\xa9", 5)}));
        QVERIFY(finds(Text, "\xff", {.value = "a\xff"}));
        QVERIFY(finds(Text, "a.*(", {.value = "A.*("}) && !finds(Text, "a.c", {.value = "abc"}));
        QVERIFY(finds(Text, "TRACE", {.headers = {{"trace", std::nullopt}}}));
        QVERIFY(finds(Key, "É", {.key = "café"}) && !finds(Key, "É", {.value = "café"}));
        QVERIFY(!finds(Text, "a", {.key = "a", .kind = inspect::RecordKind::CommitMarker}));
    }

    void headersAndFieldsWantTheWholeValue() {
        const Record record{.value =
                                "{\"id\":31415926535897932384,\"ID\":\"É\",\"items\":[{\"price\":1.10}]}",
                            .headers = {{"Source", "App"}}};
        QVERIFY(finds(Header, "source", record) && finds(Header, "SOURCE = app", record));
        QVERIFY(!finds(Header, "source=ap", record) && !finds(Header, "sour", record));
        QVERIFY(finds(JsonField, "id=31415926535897932384", record) &&
                finds(JsonField, "Items.0.price=1.1", record));
        QVERIFY(!finds(JsonField, "id=31415926535897932385", record) && !finds(JsonField, "items.1", record));
        QVERIFY(finds(JsonField, "id=é", record) && finds(JsonField, "id=\"é\"", record));
        QVERIFY(!finds(JsonField, "id=\"é", record) && !finds(JsonField, "id", {.value = "id"}));
    }

    void anExpressionMatchesIfAnyResultIsTrue() {
        QVERIFY(holds(".age > 30", "{\"age\":30.5}") && !holds(".age > 30", "{\"age\":30}"));
        QVERIFY(holds(".[] == 2", "[1,2]") && !holds(".[] == 3", "[1,2]"));
        QVERIFY(holds("select(.a)", "{\"a\":0}") && !holds(".b", "{\"a\":0}"));
        QVERIFY(holds("def big: . > 1; big # a comment", "2"));
        QVERIFY(finds(Filter::Kind::Expression,
                      "[$key, $headers, $partition, $offset, $timestamp, $value] == "
                      "[\"k\", {h: \"2\", n: null}, 2, 7, 1700000000123, 1]",
                      {Offset{7}, 1700000000123, "k", "1", {{"h", "1"}, {"h", "2"}, {"n", std::nullopt}}}));
    }

    void whatIsNotJsonDoesNotMatch() {
        for (const Bytes& value : {Bytes("hello"), Bytes(), Bytes("1 2"), Bytes("{\"a\":"), Bytes("1\0", 2),
                                   Bytes("\xff"), Bytes(100'000, '[')}) {
            QVERIFY2(!holds("true", value), value.c_str());
        }
        QVERIFY(!finds(Filter::Kind::Expression, "true", {.key = "tombstone"}));
        QVERIFY(holds(". == \"a\\ufffd\"", "\"a\xff\""));
    }

    void anErrorOnOneRecordLeavesOnlyThatOut() {
        Sieve sieve({Filter::Kind::Expression, ".name | test(\"^a\"; \"i\")"}, false);
        Rows rows{{0, {.value = "{}"}}, {1, {.value = "{\"name\":\"Ana\"}"}}};
        sieve.sift(rows);
        QVERIFY(rows.size() == 1 && rows[0].partition == 1);
        QVERIFY(sieve.firstError().starts_with("null (null) cannot be matched"));
    }

    void aMistakeNamesItsCause() {
        QCOMPARE(refusalOf(".age >"), "The expression ends too early.");
        QCOMPARE(refusalOf(""), "The expression ends too early.");
        QCOMPARE(refusalOf("age > 30"), "jq cannot read the expression: age/0 is not defined.");
        QCOMPARE(refusalOf("$nope"), "jq cannot read the expression: $nope is not defined.");
        QVERIFY(refusalOf(".a == 'x'").contains("syntax error, unexpected INVALID_CHARACTER"));
    }

    void anIdThatJqWouldRoundIsRefused() {
        QVERIFY(refusalOf(".id == 9007199254740993").startsWith("jq would round 9007199254740993,"));
        QVERIFY(refusalOf("1000000000000000,-31415926535897932384").startsWith("jq would round 3141"));
        QVERIFY(holds(". == 9007199254740991", "9007199254740991") &&
                !holds(". == 9007199254740991", "9007199254740990"));
        QVERIFY(holds(". == \"9007199254740993\"", "\"9007199254740993\""));
        QVERIFY(holds(". > 1.7e18", "1800000000000000001"));
    }

    void anExpressionSeesNothingButItsRecord() {
        QVERIFY(qputenv("VITRINE_FILTER_TEST", "1"));
        QVERIFY(holds("env == {} and $ENV == {}", "1"));
        QVERIFY(!holds("input", "1") && !holds("inputs", "1") && holds("debug | stderr", "1"));
        QVERIFY(refusalOf("import \"a\" as $a; .").contains("unexpected import"));
        QVERIFY(refusalOf("include \"a\"; .").contains("unexpected include"));

        Rows rows{{0, {.value = "1"}}, {0, {.value = "2"}}, {0, {.value = "3"}}};
        Sieve({Filter::Kind::Expression, "if . == 1 then halt elif . == 2 then halt_error else true end"},
              false)
            .sift(rows);
        QVERIFY(rows.size() == 1 && rows[0].record.value == "3");
    }

    void aRunawayExpressionEndsOnlyItsOwnProcess() {
        QVERIFY(refusalOf("until(false; .)").contains("more than 2 s for one record"));
        QVERIFY(refusalOf("\"a\" | until(false; . + .)").contains("more than 256 MiB"));
        // Later versions of jq raise an error here, or replace the character.
        QVERIFY(QStringList({"jq crashed on this expression.", ""}).contains(refusalOf("[\"a\"] | implode")));
        QVERIFY(holds(". == 1", "1"));
    }

    void aSlowSearchCanBeStopped() {
        // Hours in all, but each record stays within its limit.
        Rows rows(100'000, {0, {.value = "1"}});
        std::promise<void> begun;
        Sieve sieve({Filter::Kind::Expression, "last(range(200000)) < 0"}, false,
                    [&](Rows&) { begun.set_value(); });
        auto search = std::async(std::launch::async, [&] { sieve.sift(rows); });
        begun.get_future().wait();
        sieve.stop();
        QVERIFY_THROWS_EXCEPTION(BadFilter, search.get());
    }

    void theLatestValuesHonourTombstonesAndFilters() {
        const Rows log{{0, {Offset{0}, 0, "a", "1"}},
                       {0, {Offset{1}, 0, "b", "1"}},
                       {0, {Offset{2}, 0, "c", "1"}},
                       {0, {Offset{3}, 0, "a", "2"}},
                       {0, {Offset{4}, 0, "b", std::nullopt}},
                       {0, {Offset{5}, 0, std::nullopt, "1"}},
                       {0, {Offset{6}, 0, "c", "x", {}, inspect::RecordKind::CommitMarker}},
                       {1, {Offset{0}, 0, "a", ""}}};
        Latest all;
        std::ranges::for_each(log, [&](const Row& row) { all.add(row); });
        QCOMPARE(listOf(all), "0c=1 0a=2 1a=");

        Rows sifted = log;
        Sieve({Text, "1"}, true).sift(sifted);
        Latest matching;
        std::ranges::for_each(sifted, [&](const Row& row) { matching.add(row); });
        QCOMPARE(listOf(matching), "0c=1");
    }

    void onlyTheValuesThatAreKeptCountAsMemory() {
        Latest latest(1);
        const Bytes large(400'000, 'x');
        for (const char* key : {"a", "a", "a", "b", "b"}) {
            latest.add({0, {.key = key, .value = large}});
        }
        latest.add({0, {.key = "a"}});
        latest.add({0, {.key = "c", .value = large}});
        QVERIFY_THROWS_EXCEPTION(BadFilter, latest.add({0, {.key = "d", .value = large}}));
    }
};

VITRINE_TEST(FilterTest)
#include "filter_test.moc"
