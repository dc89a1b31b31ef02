#include "core/base/random.h"
#include "core/base/text.h"
#include "core/registry/avro_data.h"
#include "core/registry/rest_api.h"
#include "tests/support/test.h"
#include <QJsonDocument>
#include <QJsonObject>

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

    struct Desk {
        registry::Catalog catalog;

        /// The body, or the error's code.
        std::string ask(const registry::Request& request) {
            const registry::Reply reply = registry::answer(catalog, request);
            for (const registry::Entry& entry : reply.entries) {
                catalog.apply(entry);
            }
            return reply.status == 200 ? reply.body
                                       : std::to_string(numberInJson(reply.body, "error_code").value());
        }

        std::string ask(const std::string& method, std::string_view path, const std::string& flag = {}) {
            const auto parts = split(path, "/");
            return ask({method, {parts.begin(), parts.end()}, {{flag, "true"}}});
        }

        std::string add(const std::string& subject, const std::string& schema,
                        const std::vector<registry::Reference>& references = {}) {
            return ask(registry::Request::registering(subject, json(schema), references));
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
                desk.ask(registry::Request::settingLevel("s", "none"));
                desk.add("s", "'string'");
                desk.add("s", "'long'");
                desk.ask(registry::Request::settingLevel("s", level));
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
        QCOMPARE(desk.ask(registry::Request::settingLevel("a", "SIDEWAYS")), "42203");
    }

    void whatIsReferredToStays() {
        Desk desk;
        QCOMPARE(desk.add("list", "{'type':'array','items':'R'}"), "42201");
        desk.add("item", recordOf("{'name':'a','type':'int'}"));
        QCOMPARE(desk.add("list", "{'type':'array','items':'R'}", {{"R", "item", 1}}), json("{'id':2}"));
        QCOMPARE(desk.catalog.decode(desk.catalog.encode("list", json("[{'a':5}]"))), json("[{'a':5}]"));
        QCOMPARE(desk.ask("GET", "subjects/item/versions/latest/referencedby"), "[2]");
        QCOMPARE(desk.ask("DELETE", "subjects/item"), "42206");
    }
};

VITRINE_TEST(RegistryTest)
#include "registry_test.moc"
