#include "core/base/pack.h"
#include "core/control/scenario/course_rules.h"
#include "core/control/scenario/markup.h"
#include "core/control/scenario/results.h"
#include "tests/support/test.h"
#include <fmt/ranges.h>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using scenario::Course;
using scenario::Results;
using scenario::Rules;
using scenario::Scenario;

class CourseTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    /// As in `[*bold][plain][word=term]`, with `'` for code.
    static std::string drawn(std::string_view text, std::string_view language = "en") {
        static const auto glossary =
            scenario::Glossary::parse("- {term: c, means: m, forms: {en: [consumer], pt_BR: [ação, nó]}}\n"
                                      "- {term: g, means: m, forms: [consumer group, group]}\n");
        std::string all;
        for (const scenario::TextRun& run : scenario::runsOf(text, glossary, language)) {
            all += fmt::format("[{}{}{}{}]", run.isEmphasis ? "*" : "", run.isCode ? "'" : "", run.text,
                               run.term.empty() ? "" : '=' + run.term);
        }
        return all;
    }

    /// A file without text cannot be read.
    static Course courseOf(const Files& files) {
        scenario::CourseFolder folder{.read = [&](const std::string& file) -> Result<std::string> {
            return files.at(file).empty() ? fail("It is locked.") : Result<std::string>(files.at(file));
        }};
        for (const auto& [name, text] : files) {
            folder.files.push_back(name);
        }
        return Course::read(folder);
    }

    static std::string namesIn(const Course& course) {
        std::string names;
        for (const scenario::Lesson* lesson : course.lessons()) {
            names += lesson->name + (lesson->isBuiltIn ? "! " : " ");
        }
        return names;
    }

    static std::string mistakesIn(const Files& files, Rules rules) {
        std::string all;
        for (const auto& [name, mistakes] : scenario::mistakesInTexts(courseOf(files), rules)) {
            all += fmt::format("{}: {}\n", name, fmt::join(mistakes, "\n"));
        }
        return all;
    }

    static std::string whyRefused(const std::string& text) try {
        Results::parse(text);
        return "It was read.";
    } catch (const scenario::Mistake& mistake) {
        return mistake.what();
    }

    static Results resultsOfAna() {
        Results results{"=Ana: \"ação\"\n\x1b[2J", UINT64_MAX - 1};
        results.lessons["lag"] = {"1f", true, 7, {{2, {1, true}}, {5, {0, false}}}, {}, {{3, 2}}, {4}};
        results.lessons["lag"].turns[3] = {
            ControlNode{NodeVerb::Kill, NodeId{2}}, Heal{},
            SendRecord{"orders", 0, "null", "{a}: \xff", {{"h", std::nullopt}}}};
        results.lessons["a: mine"] = {"2f"};
        results.cures["lag"] = {"1f", true, 1, {{0, {1, true}}}};
        results.cures["lag/3"] = results.cures["lag"];
        return results;
    }

    const std::string lesson_ = "steps: [say: Hello]";

private Q_SLOTS:
    void marksSplitAText() {
        QCOMPARE(drawn("a **b `c**d` e** `f`"), "[a ][*b ][*'c**d][* e][ ]['f]");
        QCOMPARE(scenario::withoutMarks("**<b>** and `x`"), "<b> and x");
        for (const std::string text : {"**open", "a ` b", "2 ** 3 ** 4", "****", "``", "*a* _b_"}) {
            QCOMPARE(drawn(text), '[' + text + ']');
        }
        QCOMPARE(drawn("**a, **b**"), "[**a, ][*b]");
        QCOMPARE(drawn(""), "");
    }

    void termsAreWholeWords() {
        QCOMPARE(drawn("Consumer\ngroup, **consumer** `group` groups my_group"),
                 "[Consumer\ngroup=g][, ][*consumer=c][ ]['group][ groups my_group]");
        QCOMPARE(drawn("AÇÃO, “nó”—«ação»", "pt_BR"), "[AÇÃO=c][, “][nó=c][”—«][ação=c][»]");
        QCOMPARE(drawn("transação nós éação nóé consumer", "pt_BR"), "[transação nós éação nóé consumer]");
        QCOMPARE(drawn("group", "pt_BR"), "[group=g]");
    }

    void eachOrderOfChoicesIsAsLikely() {
        QCOMPARE(scenario::choiceOrder(4, 7, 3), scenario::choiceOrder(4, 7, 3));
        std::map<std::vector<size_t>, int> bySeed;
        std::map<std::vector<size_t>, int> byStep;
        for (size_t number = 0; number < 6000; ++number) {
            ++bySeed[scenario::choiceOrder(3, number, 2)];
            ++byStep[scenario::choiceOrder(3, 1, number)];
        }
        for (const auto& counts : {bySeed, byStep}) {
            QCOMPARE(counts.size(), 6);
            for (const auto& [order, count] : counts) {
                QVERIFY(count > 880 && count < 1120);
            }
        }
    }

    void aFolderWithoutAnOutlineGoesByNames() {
        const Course course = courseOf({{"10-b.yaml", lesson_},
                                        {"2-a.yaml", lesson_},
                                        {"Z.yaml", lesson_},
                                        {"c.yaml", lesson_},
                                        {"._c.yaml", "\x05"},
                                        {"notes.txt", "x"},
                                        {"bad.yaml", "steps:\n- kil: 1"},
                                        {"locked.yaml", ""},
                                        {"glossary.yaml", "- {term: saga, means: A chain}"}});
        QCOMPARE(namesIn(course), "2-a 10-b c Z ");
        QCOMPARE(course.mistakes.size(), 2);
        QVERIFY(course.mistakes[0].starts_with("bad.yaml: Line 2: "));
        QCOMPARE(course.mistakes[1], "locked.yaml: It is locked.");
        QCOMPARE(course.glossary.terms.size(), Course::builtIn().glossary.terms.size() + 1);
    }

    void anOutlineOrdersOwnAndBuiltInLessons() {
        const Course course = courseOf(
            {{"course.yaml", "\xef\xbb\xbf- title: Introdução\r\n  lessons: [mine.yaml, acks-1, lag]\r\n\r\n"
                             "- lessons:\r\n  - ../secret\r\n  - mine\r\n  - drafd\r\n"},
             {"glossary.yaml", "- term: a\n  mean: b"},
             {"mine.yaml", lesson_},
             {"lag.yaml", lesson_},
             {"draft.yaml", lesson_}});
        QCOMPARE(namesIn(course), "mine acks-1! lag ");
        QCOMPARE(course.chapters.size(), 1);
        QCOMPARE(course.chapters[0].title.in(), "Introdução");
        QCOMPARE(course.mistakes.size(), 4);
        QVERIFY(course.mistakes[0].starts_with("glossary.yaml: Line 2: "));
        QVERIFY(course.mistakes[1].starts_with("course.yaml: Line 5: '../secret' is a path."));
        QVERIFY(course.mistakes[2].contains("twice"));
        QVERIFY(course.mistakes[3].ends_with("Did you mean 'draft'?"));
    }

    void aBrokenOutlineHidesNoLesson() {
        for (const char* outline : {"- lessons: [a", "[a]"}) {
            const Course course = courseOf({{"course.yaml", outline}, {"a.yaml", lesson_}});
            QCOMPARE(namesIn(course), "a ");
            QVERIFY(course.mistakes.at(0).starts_with("course.yaml: Line "));
        }
    }

    void aTermIsDefinedBeforeItIsUsed() {
        const Files files{
            {"glossary.yaml", "- {term: saga, means: m, forms: {en: [saga], pt_BR: [epopeia]}}"},
            {"a.yaml", "steps:\n- say: {en: A partition and `saga`, pt_BR: Uma epopeia}\nrecap: Saga"},
            {"b.yaml", "steps:\n- {say: A saga, defines: [saga, sage]}\n- say: The saga"}};
        QCOMPARE(mistakesIn(files, Rules::Basic),
                 "a: Line 2: 'epopeia' (pt_BR) is used before a step defines the term 'saga'.\n"
                 "The recap: 'Saga' (en) is used before a step defines the term 'saga'.\n"
                 "b: Line 2: The glossary has no term 'sage'. Add it to glossary.yaml.\n");
        QVERIFY(mistakesIn(files, Rules::Strict).contains("'partition' (en) is used before"));
    }

    void strictRulesAskForMore() {
        const Files files{{"glossary.yaml", "- {term: saga, means: m}"},
                          {"a.yaml", "steps:\n- say: Hello\n- say: {en: '{lost}', pt_BR: dois}\n"
                                     "- ask: {en: '**a', pt_BR: b}\n  answer: 1\n"
                                     "  choices: [{en: a, pt_BR: b}, {say: {en: c, pt_BR: d}}]"}};
        QCOMPARE(mistakesIn(files, Rules::Basic), "");
        QCOMPARE(mistakesIn(files, Rules::Strict),
                 "a: Line 2: 'say' needs both 'en' and 'pt_BR'.\n"
                 "Line 3: The two languages of 'say' hold different figures.\n"
                 "Line 4: A '**' or a backtick in 'ask' has no partner.\n"
                 "It needs 'minutes': about how long it takes a learner.\n"
                 "It needs a 'recap': what to remember.\n"
                 "Line 4: The wrong choice 2 needs a 'why'.\n"
                 "course: The chapter that begins with 'a' needs a title in both 'en' and 'pt_BR'.\n"
                 "glossary: The term 'saga' needs 'name', 'forms' and 'means' in both 'en' and 'pt_BR'.\n");
    }

    void resultsComeBackAsTheyWereWritten() {
        const Results written = resultsOfAna();
        const QByteArray text = QByteArray::fromStdString(written.toText());
        for (const QByteArray& saved :
             QByteArrayList{text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")}) {
            const Results read = Results::parse(saved.toStdString());
            QCOMPARE(read.student, written.student);
            QCOMPARE(read.seed, written.seed);
            QVERIFY(read.lessons.at("lag").answers == written.lessons.at("lag").answers);
            QVERIFY(pack(read.lessons.at("lag").turns.at(3)) == pack(written.lessons.at("lag").turns.at(3)));
            QCOMPARE(read.toText(), text.toStdString());
        }
        QCOMPARE(Results::parse(Results().toText()).student, "");
    }

    void damagedResultsAreRefused() {
        const std::string text = resultsOfAna().toText();
        for (size_t length = 0; length + 1 < text.size(); length += 7) {
            QVERIFY(whyRefused(text.substr(0, length)).starts_with("Line "));
        }
        QVERIFY(whyRefused(lesson_).contains("not a file of a student's results"));
        QVERIFY(whyRefused("vitrine-results: 2\nnew: 1").contains("later version"));
    }

    void progressIsDroppedWhenItsLessonChanges() {
        const std::string source = "compare: {setting: s, cause: a, cure: b, figures: []}\n" + lesson_;
        Results results;
        for (size_t step = 0; const char* value : {"a", "b", "c"}) {
            results.open("x", Scenario::parse(source, value)).step = ++step;
        }
        const std::string onWindows = QByteArray::fromStdString(source).replace("\n", "\r\n").toStdString();
        QCOMPARE(results.open("x", Scenario::parse(onWindows)).step, 1);
        QCOMPARE(results.open("x", Scenario::parse(source, "b")).step, 2);
        const Scenario changed = Scenario::parse(source + "\nseed: 2");
        QVERIFY(results.find("x", changed) == nullptr);
        QCOMPARE(results.open("x", changed).step, 0);
    }

    void resultsAreSummed() {
        using Score = scenario::ResultsTable::Score;
        const auto table = scenario::ResultsTable::of({{"1", Results{"Zé"}}, {"2", resultsOfAna()}});
        QCOMPARE(table.lessons, std::vector<std::string>({"lag", "a: mine"}));
        QCOMPARE(table.rows.at(0).file, "2");
        QVERIFY(table.rows[0].total == Score({1, 3, 2, 2, 1}));
        QVERIFY(table.rows[0].lessons.at("a: mine") == Score());
        QVERIFY(table.rows.at(1).total == Score());
    }
};

VITRINE_TEST(CourseTest)
#include "course_test.moc"
