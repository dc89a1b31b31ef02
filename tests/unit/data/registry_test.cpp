#include "core/base/json_tree.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/data/formats/avro_data.h"
#include "core/data/registry/rest_api.h"
#include "tests/support/test.h"
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

using namespace vitrine;

class RegistryTest : public QObject {
    Q_OBJECT

    /// With ' for ", which would need escapes.
    static std::string json(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    static std::string recordOf(const std::string& fields, const std::string& more = "") {
        return json("{'type':'record','name':'R'," + more + "'fields':[" + fields + "]}");
    }

    static bool reads(const std::string& reader, const std::string& writer) {
        return registry::conflictsBetween(*registry::AvroSchema::parse(json(reader)),
                                          *registry::AvroSchema::parse(json(writer)))
            .empty();
    }

    static std::string bodyOf(const std::string& schema, const std::string& references = "") {
        return json("{'schema':") + jsonString(json(schema)) + json(",'references':[" + references + "]}");
    }

    static constexpr const char* toItem = "{'name':'R','subject':'item','version':1}";

    struct Desk {
        registry::Catalog catalog;

        /// The body, or the error's code.
        std::string ask(const registry::Request& request) {
            registry::Reply reply;
            const auto entries = registry::decide(
                [&](const auto& known) { return registry::answer(known, request, reply); }, catalog);
            for (const registry::Entry& entry : entries.value_or(registry::Entries())) {
                catalog.apply(entry);
            }
            return entries ? reply.body : std::to_string(entries.error().code);
        }

        std::string setLevel(const std::string& subject, const std::string& level) {
            return ask({"PUT", {"config", subject}, {}, json("{'compatibility':'" + level + "'}")});
        }

        std::string ask(const std::string& method, std::string_view path, const std::string& flag = {}) {
            const auto parts = split(path, "/");
            return ask({method, {parts.begin(), parts.end()}, {{flag, "true"}}});
        }

        /// With more in the body than the schema `"int"`.
        std::string addInt(const std::string& more) {
            return ask(
                {"POST", {"subjects", "s", "versions"}, {}, json("{'schema':'\\'int\\''," + more + "}")});
        }

        /// Its version and id, or the error's code.
        std::string find(const std::string& subject, const std::string& schema) {
            const std::string body = ask({"POST", {"subjects", subject}, {}, bodyOf(schema)});
            return body.starts_with('{') ? fmt::format("v{} id{}", numberInJson(body, "version").value(),
                                                       numberInJson(body, "id").value())
                                         : body;
        }

        std::string add(const std::string& subject, const std::string& schema,
                        const std::string& references = "") {
            return ask({"POST", {"subjects", subject, "versions"}, {}, bodyOf(schema, references)});
        }
    };

private Q_SLOTS:
    void resolutionFollowsAvrosRules() {
        QVERIFY(reads("'double'", "'int'") && !reads("'int'", "'long'") && reads("'bytes'", "'string'") &&
                !reads("'int'", "'boolean'"));
        QVERIFY(reads("['null','long']", "'int'") && !reads("'long'", "['null','long']"));
        QVERIFY(reads(recordOf("{'name':'b','type':'int','aliases':['a']}"),
                      recordOf("{'name':'a','type':'int'}")));
        QVERIFY(reads(recordOf("{'name':'a','type':'int','default':0}"), recordOf("")) &&
                !reads(recordOf("{'name':'a','type':'int'}"), recordOf("")));
        QVERIFY(reads("{'type':'enum','name':'E','symbols':['A'],'default':'A'}",
                      "{'type':'enum','name':'E','symbols':['A','B']}"));
        QVERIFY(!reads("{'type':'enum','name':'E','symbols':['A']}",
                       "{'type':'enum','name':'E','symbols':['A','B']}"));
        QVERIFY(reads("{'type':'fixed','name':'G','size':2,'aliases':['F']}",
                      "{'type':'fixed','name':'F','size':2}"));
        const std::string list = recordOf("{'name':'next','type':['null','R']}");
        QVERIFY(reads(list, list));
    }

    void aWrongSchemaIsRefused() {
        for (const std::string& schema :
             {std::string("{"), json("'Nope'"), json("['int','int']"), json("{'type':'array'}"),
              json("{'type':'fixed','name':'F','size':-1}"), recordOf("{'name':'1a','type':'int'}"),
              recordOf("{'name':'a','type':'int'},{'name':'a','type':'int'}"), recordOf("7"),
              std::string(1000, '[')}) {
            QCOMPARE(Desk().add("s", schema), "42201");
        }
        QCOMPARE(Desk().ask({"POST",
                             {"subjects", "s", "versions"},
                             {},
                             json("{'schemaType':'PROTOBUF','schema':'message M {}'}")}),
                 "42201");
        QCOMPARE(Desk().add("s\n", "'int'"), "42208");
    }

    void dataIsEncodedAsAvroDoes() {
        const auto schema = registry::AvroSchema::parse(
            recordOf("{'name':'a','type':'long'},{'name':'b','type':['null','string'],'default':null},{'name'"
                     ":'c','type':{'type':'map','values':'float'}},{'name':'d','type':'bytes'}"));
        const Bytes avro = registry::jsonToAvro(*schema, 7, json("{'a':-64,'b':'é','c':{'k':0.1},'d':'ÿ'}"));
        QCOMPARE(QByteArray::fromStdString(avro).toHex(), "00000000077f0204c3a902026bcdcccc3d0002ff");
        QCOMPARE(registry::avroToJson(*schema, avro), json("{'a':-64,'b':'é','c':{'k':0.1},'d':'ÿ'}"));
        QCOMPARE(registry::jsonToAvro(*schema, 7, json("{'a':-64,'b':{'string':'é'},'c':{'k':0.1},'d':'ÿ'}")),
                 avro);
        for (const char* wrong : {"{'a':1.5,'c':{},'d':''}", "{'c':{},'d':''}", "{'a':1,'c':{},'d':'','e':1}",
                                  "{'a':1,'c':{},'d':'€'}"}) {
            QVERIFY_THROWS_EXCEPTION(registry::AvroError, registry::jsonToAvro(*schema, 7, json(wrong)));
        }
        try {
            registry::jsonToAvro(*registry::AvroSchema::parse(json("'string'")), 7, "5");
            QFAIL("A number passed for a string.");
        } catch (const registry::AvroError& error) {
            QCOMPARE(error.what(), "value takes string, not 5.");
        }
    }

    void damagedDataIsRefusedQuickly() {
        const auto schema = registry::AvroSchema::parse(
            recordOf("{'name':'a','type':{'type':'array','items':'null'}},{'name':'f','"
                     "type':'float'},{'name':'r','type':['R','string']}"));
        QVERIFY_THROWS_EXCEPTION(registry::AvroError,
                                 registry::avroToJson(*schema, Bytes(5, '\0') + "\xfe\xff\xff\xff\xff\x7f"));
        QVERIFY_THROWS_EXCEPTION(registry::AvroError, registry::avroToJson(*schema, ""));
        const auto ofLong = registry::AvroSchema::parse(json("'long'"));
        const Bytes nineOfTen = Bytes(5, '\0') + Bytes(9, '\xff');
        QCOMPARE(registry::avroToJson(*ofLong, nineOfTen + '\1'), "-9223372036854775808");
        QVERIFY_THROWS_EXCEPTION(registry::AvroError, registry::avroToJson(*ofLong, nineOfTen + '\2'));
        QVERIFY_THROWS_EXCEPTION(registry::AvroError, registry::avroToJson(*ofLong, nineOfTen));
        Random random(1);
        int decoded = 0;
        for (int round = 0; round < 3000; ++round) {
            Bytes bytes =
                registry::jsonToAvro(*schema, 1, json("{'a':[null],'f':1,'r':{'a':[],'f':2,'r':'x'}}"));
            bytes[random.between(5, std::ssize(bytes) - 1)] = static_cast<char>(random.next());
            try {
                QVERIFY(
                    QJsonDocument::fromJson(QByteArray::fromStdString(registry::avroToJson(*schema, bytes)))
                        .isObject());
                ++decoded;
            } catch (const registry::AvroError&) {
            }
        }
        QVERIFY(decoded > 0 && decoded < 3000);
    }

    void eachLevelLooksItsOwnWay() {
        // The last reads only the second, and only the first reads it.
        const std::map<std::string, std::string> verdicts{
            {"NONE", "yy"},           {"BACKWARD", "yn"},           {"BACKWARD_TRANSITIVE", "nn"},
            {"FORWARD", "ny"},        {"FORWARD_TRANSITIVE", "nn"}, {"FULL", "nn"},
            {"FULL_TRANSITIVE", "nn"}};
        for (const auto& [level, expected] : verdicts) {
            std::string found;
            for (const char* schema : {"'float'", "'int'"}) {
                Desk desk;
                desk.setLevel("s", "none");
                desk.add("s", "'string'");
                desk.add("s", "'long'");
                desk.setLevel("s", level);
                found += desk.add("s", schema) == "409" ? 'n' : 'y';
            }
            QCOMPARE(level + found, level + expected);
        }
    }

    void idsAreSharedAndNeverGivenAgain() {
        Desk desk;
        QCOMPARE(desk.add("a", "'int'"), json("{'id':1}"));
        QCOMPARE(desk.add("b", "{ 'type': 'int' }"), json("{'id':1}"));
        QCOMPARE(desk.add("a", "'long'"), json("{'id':2}"));
        QCOMPARE(desk.ask("GET", "schemas/ids/1/subjects"), json("['a','b']"));
        QCOMPARE(desk.ask("DELETE", "subjects/a/versions/2", "permanent"), "40407");
        QCOMPARE(desk.ask("DELETE", "subjects/a", "permanent"), "40405");
        QCOMPARE(desk.ask("DELETE", "subjects/a"), "[1,2]");
        QCOMPARE(desk.ask("DELETE", "subjects/a"), "40404");
        QCOMPARE(desk.ask("GET", "subjects/a/versions"), "40401");
        QCOMPARE(desk.ask("GET", "subjects", "deleted"), json("['a','b']"));
        QCOMPARE(desk.ask("GET", "schemas/ids/2/schema"), json("'long'"));
        QCOMPARE(desk.ask("DELETE", "subjects/a", "permanent"), "[1,2]");
        QCOMPARE(desk.ask("GET", "schemas/ids/2"), "40403");
        QCOMPARE(desk.add("a", "'string'"), json("{'id':3}"));
        QCOMPARE(desk.ask("GET", "subjects/a/versions/2"), "40402");
        QCOMPARE(desk.ask("GET", "subjects/a/versions/0"), "42202");
        QCOMPARE(desk.ask("GET", "config/a"), "40408");
        QCOMPARE(desk.setLevel("a", "SIDEWAYS"), "42203");
    }

    void whatIsReferredToStays() {
        Desk desk;
        QCOMPARE(desk.add("list", "{'type':'array','items':'R'}"), "42201");
        desk.add("item", recordOf("{'name':'a','type':'int'}"));
        QCOMPARE(desk.add("list", "{'type':'array','items':'R'}", toItem), json("{'id':2}"));
        QCOMPARE(desk.catalog.decode(desk.catalog.encode("list", json("[{'a':5}]"))), json("[{'a':5}]"));
        QCOMPARE(desk.ask("GET", "subjects/item/versions/latest/referencedby"), "[2]");
        QCOMPARE(desk.ask("DELETE", "subjects/item"), "42206");

        const Bytes written = desk.catalog.encode("list", json("[{'a':5}]"));
        QCOMPARE(desk.ask("DELETE", "subjects/list"), "[1]");
        QCOMPARE(desk.ask("DELETE", "subjects/item"), "[1]");
        QCOMPARE(desk.ask("GET", "subjects/item/versions/1/referencedby", "deleted"), "[2]");
        QCOMPARE(desk.ask("DELETE", "subjects/item", "permanent"), "42206");
        QCOMPARE(desk.ask("DELETE", "subjects/item/versions/1", "permanent"), "42206");
        QCOMPARE(desk.catalog.decode(written), json("[{'a':5}]"));
        QCOMPARE(desk.ask("DELETE", "subjects/list", "permanent"), "[1]");
        QCOMPARE(desk.ask("DELETE", "subjects/item", "permanent"), "[1]");
    }

    void aSchemaIsWhatItParsesTo() {
        const std::string spelt =
            "{'name':'shop.R','x':{'b':1.10,'a':1e10},'type':'record','fields':[{'default':{},'name':'i',"
            "'order':'ascending','type':{'type':'record','name':'I','namespace':'shop','fields':[]}},"
            "{'name':'j','type':{'type':'shop.I'}} /* again */]}";
        const std::string javas =
            "{'type':'record','name':'R','namespace':'shop','fields':[{'name':'i','type':{'type':'record',"
            "'name':'I','fields':[]},'default':{}},{'name':'j','type':'I'}],'x':{'b':1.1,'a':1.0E10}}";
        Desk desk;
        QCOMPARE(desk.add("s", spelt), json("{'id':1}"));
        QCOMPARE(desk.ask("GET", "schemas/ids/1/schema"), json(javas));
        QCOMPARE(desk.find("s", javas), "v1 id1");
        QCOMPARE(desk.add("s", javas), json("{'id':1}"));
        QCOMPARE(desk.ask("GET", "subjects/s/versions"), "[1]");
        QCOMPARE(desk.find("s", "{'doc':'Another'," + javas.substr(1)), "40403");
    }

    void referencesMayBeWrittenOut() {
        Desk desk;
        const std::string inner = "{'type':'enum','name':'E','symbols':['A']}";
        const std::string item = recordOf("{'name':'e','type':" + inner + "}");
        desk.add("item", item);
        desk.add("either", "['R','E']", toItem);
        const std::string resolved = json("[" + item + ",'E']");
        QCOMPARE(desk.find("either", resolved), "v1 id2");
        QCOMPARE(desk.add("either", resolved), json("{'id':2}"));
        QCOMPARE(desk.ask("GET", "schemas/ids/2/schema"), json("['R'," + inner + "]"));
        QCOMPARE(desk.ask({"GET", {"schemas", "ids", "2", "schema"}, {{"format", "resolved"}}}), resolved);
        QCOMPARE(desk.add("other", "['R',{'type':'enum','name':'E','symbols':['B']}]", toItem), "42201");
    }

    void whatIsStoredKeepsItsIds() {
        const std::string first = json("{'type':'enum','name':'my-shop.É','symbols':['A']}");
        const std::string second = json("{'type':'enum','name':'É','namespace':'my-shop','symbols':['A']}");
        Desk desk;
        desk.catalog.apply(registry::Entry::of({"s", 1, 1, first}));
        desk.catalog.apply(registry::Entry::of({"s", 2, 2, second}));
        QCOMPARE(desk.find("s", first), "v1 id1");
        QCOMPARE(desk.add("s", second), json("{'id':2}"));
        QCOMPARE(desk.ask("GET", "schemas/ids/1/schema"), second);
        QCOMPARE(desk.catalog.decode(Bytes("\0\0\0\0\1\0", 6)), json("'A'"));
        QCOMPARE(desk.add("new", second), "42201");
    }

    void whatAvroRefusesIsRefused() {
        for (const std::string& schema :
             {recordOf("", "'namespace':'my-shop',"), recordOf("", "'namespace':'a..b',"),
              recordOf("", "'namespace':'a.1',"), recordOf("", "'aliases':['a b'],"),
              recordOf("{'name':'preço','type':'int'}"), json("{'type':'enum','name':'E','symbols':['a-b']}"),
              json("{'type':'fixed','name':'a.','size':1}"),
              recordOf("{'name':'a','type':'int','order':'up'}"),
              recordOf("{'name':'a','type':'string','default':null}"),
              recordOf("{'name':'a','type':'int','default':3000000000}"),
              recordOf("{'name':'a','type':'R','default':{}}")}) {
            QCOMPARE(schema + Desk().add("s", schema), schema + "42201");
        }
    }

    void anOptionIsHonouredOrRefused() {
        Desk desk;
        for (const char* more : {"'id':7", "'metadata':{'properties':{'owner':'Ana'}}",
                                 "'ruleSet':{'domainRules':[{'name':'r'}]}"}) {
            QCOMPARE(desk.addInt(more), "42205");
        }
        QCOMPARE(desk.addInt("'version':2"), "42201");
        QCOMPARE(desk.addInt("'id':-1,'version':1,'metadata':null,'ruleSet':{'domainRules':[]}"),
                 json("{'id':1}"));
        QCOMPARE(desk.ask({"PUT", {"config"}, {}, json("{'compatibility':'FULL','compatibilityGroup':'g'}")}),
                 "42205");
        QCOMPARE(desk.ask("GET", "schemas", "ruleType"), "42205");
        QCOMPARE(desk.add(":.other:s", "'int'"), "42208");
        desk.add("s", "'long'");
        desk.add("t", "'int'");
        desk.ask("DELETE", "subjects/t");
        desk.ask("DELETE", "subjects/s/versions/1");
        QCOMPARE(desk.ask("GET", "subjects", "deletedOnly"), json("['t']"));
        QCOMPARE(desk.ask("GET", "subjects/s/versions", "deletedOnly"), "[1]");
        QCOMPARE(desk.ask("GET", "subjects/s/versions", "deletedAsNegative"), "[-1,2]");
        for (const auto& [offset, page] : {std::pair("0", "['s']"), {"1", "['t']"}, {"9", "[]"}}) {
            QCOMPARE(
                desk.ask({"GET", {"subjects"}, {{"deleted", "true"}, {"offset", offset}, {"limit", "1"}}}),
                json(page));
        }
    }

    void confluentsTopicIsUnderstood() {
        registry::Catalog catalog;
        const auto add = [&](const std::string& subject, int id, const std::string& type,
                             const std::string& more = "") {
            catalog.apply({json("{'keytype':'SCHEMA','subject':'" + subject + "','version':1,'magic':1}"),
                           json(fmt::format("{{'subject':'{}','version':1,'id':{},{}'schema':'\\'{}\\''}}",
                                            subject, id, more, type))});
        };
        const auto decoded = [&](char id, const char* topic) {
            return catalog.decode(Bytes(4, '\0') + id + '\0', topic).value_or("-");
        };
        add("a-value", 1, "int");
        add(":.eu:b-value", 1, "string");
        add(":.eu:c-value", 2, "boolean");
        add("j-value", 3, "string", "'schemaType':'JSON',");
        QCOMPARE(decoded(1, "a"), "0");
        QCOMPARE(decoded(1, "b"), json("''"));
        QCOMPARE(decoded(1, "z"), "0");
        QCOMPARE(decoded(2, "z"), "false");
        QCOMPARE(decoded(3, "j"), "-");
        QCOMPARE(catalog.versionsOf("j-value").at(0)->type, "JSON");

        catalog.apply({json("{'keytype':'DELETE_SUBJECT','subject':'a-value','magic':0}"),
                       json("{'subject':'a-value','version':1}")});
        QVERIFY(catalog.versionsOf("a-value").empty());
        QCOMPARE(decoded(1, "a"), "0");
        catalog.apply({json("{'keytype':'CLEAR_SUBJECT','subject':'a-value','magic':0}"),
                       json("{'subject':'a-value'}")});
        QVERIFY(catalog.versionsOf("a-value", true).empty());
        QCOMPARE(catalog.allWithId(1).size(), 1);
    }
};

VITRINE_TEST(RegistryTest)
#include "registry_test.moc"
