#include "core/control/drill/ids.h"
#include "core/control/drill/lab.h"
#include "tests/support/test.h"

#include <QDir>

using namespace vitrine;

class LabTest : public QObject {
    Q_OBJECT

    using Kind = drill::Finding::Kind;

    static inline const std::string head = "title: Billing\ntask: Mend it.\n";
    static inline const std::string pipeline =
        head + "input: orders\noutput: payments\npromises: {at-least-once: 3, exactly-once: 5, ordered: 2}\n";

    static QString mistakeIn(const std::string& yaml) try {
        drill::Lab::parse(yaml);
        return "none";
    } catch (const scenario::Mistake& mistake) {
        return mistake.what();
    }

    static drill::Verdict verdictWith(const std::vector<Kind>& kinds) {
        drill::Verdict verdict{.phase = drill::Verdict::Phase::Done,
                               .strikes = {{.name = "zombie"}, {.name = "kill-leader", .fired = true}},
                               .records = 100,
                               .arrived = 90};
        for (const Kind kind : kinds) {
            verdict.findings.push_back({.kind = kind, .strike = "kill-leader", .what = {"It broke."}});
        }
        return verdict;
    }

    /// The points for each promise, and why the last has its.
    static std::string marksOf(const drill::Verdict& verdict) {
        const auto marks = drill::mark(drill::Lab::parse(pipeline), verdict);
        std::string text;
        for (const drill::Mark& mark : marks) {
            text += fmt::format("{}/{} ", mark.earned, mark.possible);
        }
        return text + cluster::toText(marks.back().why);
    }

private Q_SLOTS:
    void readsEveryKey() {
        const auto lab =
            drill::Lab::parse("title: {en: Billing, pt_BR: Cobrança}\n"
                              "task: Write {\"id\"}.\n"
                              "input: [orders, refunds]\n"
                              "output: payments\n"
                              "id: field:order.id\n"
                              "output-id: header:order\n"
                              "records:\n"
                              "  - {key: k, value: '{\"p\": 1.10}', headers: [{key: h, value: v}]}\n"
                              "promises: {ordered: 2, exactly-once: 8}\n"
                              "strikes: [zombie, kill-leader + crash-after-write]\n"
                              "seed: 7\n");
        QCOMPARE(lab.title.in("pt_BR"), "Cobrança");
        QCOMPARE(lab.task.in("pt_BR"), "Write {\"id\"}.");
        const drill::Terms& terms = lab.terms;
        QCOMPARE(fmt::format("{} {} {}", terms.inputs, terms.outputs, terms.strikes),
                 R"(["orders", "refunds"] ["payments"] ["zombie", "kill-leader+crash-after-write"])");
        QCOMPARE(drill::toString(terms.id) + ' ' + drill::toString(terms.outputId),
                 "field:order.id header:order");
        QCOMPARE(terms.patterns.at(0).value.value(), "{\"p\": 1.10}");
        QVERIFY(terms.patterns.at(0).key == "k" && terms.patterns.at(0).headers.at(0).second == "v");
        QVERIFY(terms.promise == drill::Promise::ExactlyOnce && terms.ordered);
        QVERIFY(lab.hasSeed && terms.seed == 7);
        QCOMPARE(drill::goalName(lab.points.at(0).first), "ordered");
        QCOMPARE(lab.points.at(1).second, 8);
    }

    void leavesTheRestToDefaults() {
        const auto lab = drill::Lab::parse(head + "input: orders\nid: key\npromises: {at-least-once: 1}");
        QCOMPARE(drill::toString(lab.terms.outputId), "key");
        QVERIFY(lab.terms.promise == drill::Promise::AtLeastOnce && !lab.terms.ordered && !lab.hasSeed);
        QVERIFY(lab.terms.outputs.empty() && lab.terms.strikes.empty() && lab.terms.patterns.empty());
    }

    void mistakesNameTheirLine() {
        const std::vector<std::pair<std::string, QString>> cases{
            {pipeline + "command: ./run", "Line 6: A lab names no command"},
            {pipeline + "output-command: ls", "Line 6: A lab names no command"},
            {pipeline + "records: orders.jsonl", "Line 6: A lab names no other file"},
            {pipeline + "records:\n  file: orders.jsonl", "Line 7: A lab names no other file"},
            {pipeline + "sead: 1", "Line 6: 'the file' has no 'sead'. Did you mean 'seed'?"},
            {pipeline + "seed: -1", "Line 6: 'seed' takes a whole number"},
            {pipeline + "id: order", "Line 6: An id's place is"},
            {pipeline + "id: key", "Line 5: 'ordered' compares"},
            {pipeline + "records:\n- value: '{}'\n- value: words", "Line 8: The value of record 2 is not"},
            {pipeline + "records:\n- value: {id: 1}", "Line 7: 'value' takes one value"},
            {pipeline + "strikes:\n- zombie+kil-leader", "Line 7: 'kil-leader' is no strike. Did you mean"},
            {pipeline + "strikes: ['+']", "Line 6: '+' is no strike"},
            {head + "strikes: zombie", "Line 3: 'zombie' is no strike for a lab without 'input'"},
            {head + "id: key", "Line 3: Without 'input'"},
            {head + "input:", "Line 3: 'input' names no topic"},
            {head + "input: a b", "Line 3: "},
            {head + "input: [a, a]", "Line 3: This topic is listed twice"},
            {head + "input: a", "Line 1: 'the file' needs 'promises'"},
            {head + "promises: [exactly-once]", "Line 3: 'promises' takes each promise with its points"},
            {head + "promises:\n  exactly_once: 1", "Line 4: 'promises' has no 'exactly_once'. Did you mean"},
            {head + "promises:\n  exactly-once: 2.5", "Line 4: 'exactly-once' takes a whole number"},
            {head + "promises:\n  ordered: 1", "Line 4: 'ordered' compares"},
            {"title: ''", "Line 1: 'title' is empty"},
            {"", "Line 1: 'the file' needs 'title'"},
        };
        for (const auto& [yaml, start] : cases) {
            QCOMPARE(mistakeIn(yaml).left(start.size()), start);
        }
    }

    void theDigestTellsLabsApartButNotEditors() {
        const std::string digest = drill::Lab::parse(pipeline).digest;
        const auto onWindows = QByteArray::fromStdString("\xef\xbb\xbf" + pipeline).replace("\n", "\r\n");
        QCOMPARE(drill::Lab::parse(onWindows.toStdString()).digest, digest);
        QVERIFY(drill::Lab::parse(pipeline + "strikes: zombie").digest != digest);
    }

    void theShippedLabsSpeakBothLanguages() {
        const QDir labs(VITRINE_SOURCE_DIR "/examples/labs");
        const QStringList names = labs.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(names.size(), 3);
        for (const QString& name : names) {
            QFile file(labs.filePath(name + "/lab.yaml"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const auto lab = drill::Lab::parse(file.readAll().toStdString());
            QVERIFY(lab.title.has("en") && lab.title.has("pt_BR") && lab.task.has("en") &&
                    lab.task.has("pt_BR"));
        }
    }

    void eachFindingCostsItsPromises() {
        const std::string inOrder = "2/2 The records of each key kept their order.";
        QCOMPARE(marksOf(verdictWith({})), "3/3 5/5 " + inOrder);
        QCOMPARE(marksOf(verdictWith({Kind::Duplicated})), "3/3 0/5 " + inOrder);
        QCOMPARE(marksOf(verdictWith({Kind::Lost})), "0/3 0/5 " + inOrder);
        QCOMPARE(marksOf(verdictWith({Kind::Reordered})), "3/3 5/5 0/2 It broke.");
        QCOMPARE(marksOf(verdictWith({Kind::Duplicated, Kind::Reordered})), "3/3 0/5 0/2 It broke.");
        QCOMPARE(marksOf(verdictWith({Kind::Stuck})), "0/3 0/5 0/2 It broke.");
    }

    void whatWasNotTestedEarnsNothing() {
        const std::string nothing = "0/3 0/5 0/2 ";
        auto verdict = verdictWith({});
        verdict.phase = drill::Verdict::Phase::Striking;
        QCOMPARE(marksOf(verdict), nothing + "The drill could not judge the program.");
        verdict = verdictWith({});
        verdict.problem = {"It never connected."};
        QCOMPARE(marksOf(verdict), nothing + "The drill could not judge the program.");
        verdict = verdictWith({});
        verdict.strikes.pop_back();
        QVERIFY(marksOf(verdict).starts_with(nothing + "No strike fired"));
        verdict.findings.push_back({.kind = Kind::Duplicated, .strike = "calm"});
        QVERIFY(marksOf(verdict).starts_with(nothing + "The program failed without any fault"));
    }

    void writingLittleKeepsNoOrder() {
        auto verdict = verdictWith({Kind::Lost});
        verdict.arrived = 49;
        QCOMPARE(marksOf(verdict),
                 "0/3 0/5 0/2 Only 49 of 100 records arrived, which is too few to judge by.");
        verdict = verdictWith({});
        verdict.arrived = verdict.records = 0;
        QVERIFY(marksOf(verdict).starts_with("0/3 0/5 0/2 Only 0 of 0"));
    }
};

VITRINE_TEST(LabTest)
#include "lab_test.moc"
