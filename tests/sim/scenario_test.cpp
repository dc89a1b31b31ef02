#include "core/base/pack.h"
#include "core/control/scenario/action_format.h"
#include "core/worlds/sim/rehearsal.h"
#include "tests/support/test.h"

using namespace vitrine;
using namespace vitrine::cluster::actions;
using scenario::Scenario;

class ScenarioTest : public QObject {
    Q_OBJECT

    static scenario::Report play(const std::string& steps) {
        return sim::rehearse(Scenario::parse("cluster: {topics: [{name: orders, partitions: 1}]}\n"
                                             "apps: [producer: {name: shop, topic: orders}]\n"
                                             "steps:\n" +
                                             steps),
                             1)
            .report;
    }

    static std::string mistakeIn(const std::string& yaml) try {
        Scenario::parse(yaml);
        return "none";
    } catch (const scenario::Mistake& mistake) {
        return mistake.what();
    }

    static sim::Player played() {
        sim::Player player(
            {.seed = 5,
             .prologue = {
                 Recover{}, CreateTopic{"orders", 2},
                 AddApp{{"shop", workload::AppKind::Producer, {{"topic", "orders"}, {"acks", "1"}}}}}});
        const std::vector<cluster::Action> actions{
            Isolate{NodeId{1}},
            SendRecord{
                "orders", 1, "null", "a: \"b\"\n{ação} \xff\x01$value", {{"h", std::nullopt}, {"", ""}}},
            Heal{},
            ControlNode{NodeVerb::PowerCut, NodeId{2}},
            Configure{"orders", {{"retention.ms", "1000"}, {"segment.ms", std::nullopt}}},
            Recover{}};
        for (const cluster::Action& each : actions) {
            // In the middle of a millisecond, as after a step by message.
            player.advance(player.now().time + 9s,
                           [&, from = player.now().steps] { return player.now().steps == from + 777; });
            player.perform(each, [](const auto&) {});
        }
        player.advance(player.now().time + 3s, [] { return false; });
        return player;
    }

private Q_SLOTS:
    void aMistakeHasItsLineAndASuggestion_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* yaml, const char* expected) {
            QTest::newRow(expected) << yaml << expected;
        };
        row("{steps: heal}\n,", "Line 2: .*stray comma");
        row(", steps: heal", "Line 1: .*stray comma");
        row("steps:\n- wait: 1s\n- kil: 1", "Line 3: .*'kil'.*Did you mean 'kill'");
        row("steps:\n- kill: leadr of orders-0", "Line 2: .*Did you mean 'leader'");
        row("steps:\n- wait: 5", "Line 2: .*'5s'");
        row("steps:\n- expect: lost==0", "Line 2: .*spaces");
        row("steps:\n- expect: lost == and 1", "Line 2: .*missing before 'and'");
        row("steps:\n- expect: records of t with == 0", "Line 2: .*missing before '=='");
        row("steps:\n- expect: lag of `a and b > 0", "Line 2: .*'`' is never closed");
        row("steps:\n- expect: lag of a and b > 0", "Line 2: 'b' is no number");
        row("steps:\n- expect: lag of g on 1", "Line 2: 'lag' takes no 'on'");
        row("steps:\n- expect: lag > 0", "Line 2: 'lag' needs a subject");
        row("steps:\n- say: so { }", "Line 2: .*empty");
        row("steps:\n- kill: 1\n  wait: 1s", "Line 3: A step does one thing");
        row("steps:\n- say: so {lost", "Line 2: .*never closed");
        row("steps:\n- cut: {from: 1}", "Line 2: 'cut' needs 'to'");
        row("steps:\n- {ask: Why, choices: [a, b], answer: 3}", "Line 2: .*from 1 to 2");
        row("steps:\n- {say: Hi, only: cure}", "Line 2: .*'compare'");
        row("cluster:\n  brokers: 2\n  topics: [{name: a, replicas: 3}]\nsteps: heal",
            "Line 3: .*2 replicas");
        row("apps:\n- producer: {name: a, topic: b, ack: 1}\nsteps: heal", "Line 2: .*Did you mean 'acks'");
        row("seed: 1\nseed: 2\nsteps: heal", "Line 2: .*twice");
        row("steps:\n- kill: [1\n- heal", "Line [23]: ");
        row("steps:\n- point: orders", "Line 2: 'point' takes names");
        row("steps:\n- point: {recods: a}", "Line 2: .*Did you mean 'records'");
        row("steps:\n- point: {topic: a, group: b}", "Line 2: Point at one thing");
        row("steps:\n- point: {records: a, form: 1}", "Line 2: .*Did you mean 'from'");
        row("steps:\n- point: {marker: log-ends, partition: a-0}", "Line 2: .*Did you mean 'log-end'");
        row("steps:\n- point: {marker: committed, partition: a-0}", "Line 2: 'point' needs 'group'");
        row("steps:\n- point: {marker: log-end, partition: a-0, group: g}", "Line 2: Only .*'committed'");
        row("steps:\n- point: {replica: a-0}", "Line 2: 'point' needs 'on'");
        row("steps:\n- point: {segment: 'a{lost}', offset: 1}", "Line 2: Name a partition");
        row("steps:\n- point: {partition: 'a-{home}'}", "Line 2: .*'home'");
        row("steps:\n- {kill: 1, goal: lost == 0}", "Line 2: 'goal' has no effect");
        row("steps:\n- {prompt: Go, kill: 1, near: [{say: Close}]}", "Line 2: 'near' needs 'if'");
        row("title: Nothing", "Line 1: .*'steps'");
    }

    void aMistakeHasItsLineAndASuggestion() {
        QFETCH(QString, yaml);
        QFETCH(QString, expected);
        const QString mistake = QString::fromStdString(mistakeIn(yaml.toStdString()));
        QVERIFY2(mistake.contains(QRegularExpression('^' + expected)), qPrintable(mistake));
    }

    void aFileMayBeSavedInManyWays() {
        for (const char* yaml : {"\xef\xbb\xbf"
                                 "title: Ação\r\nsteps:\r\n\r\n- heal\r\n",
                                 "---\n# Why\ntitle: \"Ação\"\nsteps: [heal]"}) {
            QCOMPARE(Scenario::parse(yaml).title.in(), "Ação");
        }
    }

    void refusesWhatWouldTakeTooMuch() {
        std::string laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level) {
            laughs += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n",
                                  level, level - 1);
        }
        for (const std::string& yaml :
             {laughs, std::string(100'000, '['), std::string(scenario::Tree::maxFileBytes + 1, '#')}) {
            QVERIFY(mistakeIn(yaml).starts_with("Line "));
        }
    }

    void rolesAreFilledWhenTheyArePlayed() {
        const scenario::Report report =
            play("- let: {old: leader of orders-0}\n"
                 "- kill: old\n"
                 "- wait: leader of orders-0 != old\n"
                 "- say: '{old} {leader of orders-0} {1 + 2 * 3 - 4} {1500ms as duration} {{'\n"
                 "  point: {node: leader of orders-0}\n");
        QVERIFY(report.passed());
        const QStringList words = QString::fromStdString(report.cues.at(0).text.in()).split(' ');
        QVERIFY(words[0] != words[1]);
        QCOMPARE(report.cues[0].pointer.id, words[1].toInt());
        QCOMPARE(words.mid(2).join(' '), "3 1.5 s {");
    }

    void aPointerIsWorkedOutAtItsCue() {
        using scenario::Pointer;
        using enum Pointer::Kind;
        const std::vector<std::pair<std::string, Pointer>> forms{
            {"partition: 'orders-{two - 2}'", {Partition, "orders-0"}},
            {"records: orders, from: two, to: two + 3, key: k, with: '{w', on: 1",
             {.kind = Records,
              .name = "orders",
              .on = NodeId{1},
              .from = Offset{2},
              .to = Offset{5},
              .key = "k",
              .with = "{w"}},
            {"marker: log-start, partition: orders-0, on: two",
             {Marker, "orders-0", 0, Pointer::Marker::LogStart, "", NodeId{2}}},
            {"group: g, partition: orders-0, marker: committed",
             {Marker, "orders-0", 0, Pointer::Marker::Committed, "g"}},
            {"replica: orders-0, on: 3", {.kind = Replica, .name = "orders-0", .on = NodeId{3}}},
            {"segment: orders-0, offset: two", {Segment, "orders-0", 2}},
            {"record: orders-0, offset: two", {Record, "orders-0", 2}},
            {"group: g, member: m", {.kind = Member, .name = "m", .group = "g"}},
            {"group: '{g}'", {Group, "{g}"}},
            {"message: Produce", {Message, "Produce"}},
            {"subject: s", {Subject, "s"}},
            {"control: ledger", {Control, "ledger"}}};
        std::string steps = "- let: {two: 1 + 1}\n";
        for (const auto& [form, pointer] : forms) {
            steps += "- {say: Look, point: {" + form + "}}\n";
        }
        const scenario::Report report = play(steps);
        for (size_t place = 0; const auto& [form, pointer] : forms) {
            QVERIFY2(report.cues.at(place++).pointer == pointer, form.c_str());
        }
    }

    void aFormulaIsReadByItsGrammar() {
        const scenario::Report report = play(R"(
- let: {in and out: 7, in: 1, out: 0, after - before: 5, held on to: 2, main - leader: leader of orders-0}
- send: {topic: orders, value: rock and  roll}
- send: {topic: orders, value: '{"a": "1 + 1"}'}
- wait: 1s
- say: >-
    {in and out} {out and in} {in and out + after - before * held on to} {`in and out` as bytes};
    {10 - 3 - 2} {24 / 4 / 2} {1 - -1} {1 or 0 and 0} {1 + 1 == 2} {1.5 s};
    {records of orders with `rock and  roll`} {records of orders with `rock and roll`}
    {records of orders with `1 + 1` + 1} {records of orders with "a":} {records of orders with +};
    {log start of orders on main - leader + 3} {log start of orders on leader of orders-0 == 0}
- expect: "in and out ==\n\t8 or in and out < in"
)");
        QCOMPARE(report.cues.at(0).text.in(), "7 0 17 7 B; 5 3 2 1 1 1500; 1 0 2 1 1; 3 1");
        QVERIFY(report.failures.at(0).ends_with("But in and out is 7, in is 1."));
    }

    void aFailureSaysWhatItFound() {
        const scenario::Report report =
            play("- expect: isr of orders-0 == 2\n- {wait: lost > 0, within: 2s}\n- say: Never\n");
        QCOMPARE(report.failures.size(), 2);
        QCOMPARE(report.failures[0], "Line 4: Expected isr of orders-0 == 2. But isr of orders-0 is 3.");
        QCOMPARE(report.failures[1], "Line 5: Waited 2.0 s for lost > 0. But lost is 0.");
        QVERIFY(report.cues.empty());
        QVERIFY(play("- kill: leader of order-0").failures.at(0).ends_with("'orders'?"));
        QVERIFY(!play("- delete-topic: none").passed());
        QVERIFY(play("- {delete-topic: none, fails: true}").passed());
    }

    void aSavedRunIsPlayedExactly() {
        sim::Player player = played();
        const Scenario saved = Scenario::parse(sim::toScenario(player));
        const sim::Rehearsal again = sim::rehearse(saved, saved.seed);
        QVERIFY(again.report.passed());
        QCOMPARE(again.traceHash, saved.recorded.value().traceHash);
        QCOMPARE(again.traceHash, fmt::format("{:016x}", player.cluster().world.traceHash()));
        QVERIFY(pack(again.scene.actions.at(1).action) == pack(player.sceneSoFar().actions.at(1).action));
        QVERIFY(sim::rehearse(saved, saved.seed + 1).traceHash != again.traceHash);
    }

    void aSavedRunKeepsSettingsThatANewFileMayNotHave() {
        const std::string file =
            "cluster: {settings: {group.consumer.session.timeout.ms: 10000}}\nsteps: [wait: 1s]\n";
        QVERIFY_THROWS_EXCEPTION(scenario::Mistake, Scenario::parse(file));
        const Scenario saved = Scenario::parse(file + "recorded: {version: 0.1.0, trace-hash: '0'}");
        QCOMPARE(saved.spec.settings.at("group.consumer.session.timeout.ms"), "10000");
        QVERIFY(sim::rehearse(saved, 1).report.passed());
    }

    void aPlayerFindsWhatTheRehearsalMeasured() {
        const sim::Rehearsal rehearsal = sim::rehearse(
            Scenario::parse(
                "apps: [producer: {name: shop, topic: t}]\nsteps: [wait: 2s, kill: 1, wait: 20s]"),
            3);
        sim::Player player(rehearsal.scene);
        player.advance(Instant(Milliseconds(rehearsal.end + 1 - sim::World::wallClockAt({}))) - 1us,
                       [] { return false; });
        QCOMPARE(fmt::format("{:016x}", player.cluster().world.traceHash()), rehearsal.traceHash);
        QCOMPARE(player.cluster().freshView()->workload.ledger.total.stored, rehearsal.report.ledger.stored);
    }
};

VITRINE_TEST(ScenarioTest)
#include "scenario_test.moc"
