#include "tests/ui/lesson_driver.h"

#include <QDir>
#include <QFileDialog>

using namespace vitrine;
using namespace vitrine::cluster::actions;
using vitrine::test::LessonDriver;

class LearnerTest : public QObject {
    Q_OBJECT

    static constexpr const char* keysLesson = R"(title: Keys
minutes: 2
cluster: {topics: [{name: orders, partitions: 3}]}
recap: ["Yours went to partition {home}."]
steps:
  - prompt: Send a record that does not land in partition 0.
    show: topic
    point: {topic: orders}
    send: {topic: orders, partition: 1, key: files, value: v}
    goal: written partition != 0
    hints: [Choose the partition yourself.]
    near: [{if: written partition == 0, say: That was partition 0.}]
  - let: {home: written partition}
  - wait: 1s
    point: {records: "orders-{home}", from: 0, to: 0}
    ask: Is <b>it</b> in **partition {home}**?
    choices: [Yes, {say: No, why: Look at the lit record.}]
    answer: 1
  - say: The topic has {records of orders} records.
)";

    static QString openCourse(LessonDriver& driver) {
        const QString folder = driver.scratchFile("course");
        QDir().mkpath(folder);
        driver.fileWith(keysLesson, "course/keys.yaml");
        driver.guide().coursework().setFolder(folder);
        driver.click("showLessons");
        driver.click("lessonsPage/keys");
        driver.arrive();
        return folder;
    }

    static void send(LessonDriver& driver, int32_t partition, const std::string& key) {
        driver.window().session().performer.perform(SendRecord{"orders", partition, key, "v"});
        driver.arrive();
    }

    static void answer(LessonDriver& driver, const QString& choice) {
        driver.click(driver.text("guide/choice1") == choice ? "guide/choice1" : "guide/choice2");
        driver.arrive();
    }

private Q_SLOTS:
    void whatTheLearnerDoesIsWhatHappens() {
        LessonDriver driver;
        openCourse(driver);
        VITRINE_AWAIT(
            driver.find("controlRing") != nullptr &&
            driver.find("controlRing")
                ->geometry()
                .contains(driver.find("topicPage/sendRecord")->mapTo(driver.find("workspace"), QPoint())));
        driver.click("guide/hint");
        QCOMPARE(driver.text("guide/advice"), "Hint: Choose the partition yourself.");

        send(driver, 0, "astray");
        QVERIFY(driver.text("guide/advice").startsWith("That was partition 0."));
        QCOMPARE(driver.text("guide/progress"), "1 of 3");
        VITRINE_SHOWS("topicPicture", "Partition 0, 0 astray");

        send(driver, 2, "mine");
        QCOMPARE(driver.text("guide/text"), "Is <b>it</b> in partition 2?");
        VITRINE_SHOWS("topicPicture", "Partition 1\nPartition 2, 0 mine");
        answer(driver, "No");
        QCOMPARE(driver.text("guide/text"), "The topic has 2 records.");
        QCOMPARE(driver.text("guide/question"), "Is <b>it</b> in partition 2?");
        QCOMPARE(driver.text("guide/advice"), "You chose “No”. Look at the lit record.");
        driver.goOn();
        QCOMPARE(driver.text("guide/text"), "• Yours went to partition 2.");
    }

    void playingOnDoesNotTakeTheTurn() {
        LessonDriver driver;
        openCourse(driver);
        driver.play(5s);
        QCOMPARE(driver.view().partition({"orders", 1})->highWatermark, Offset{0});

        send(driver, 0, "astray");
        driver.goOn();
        VITRINE_SHOWS("topicPicture", "Partition 0\nPartition 1, 0 files");
        QCOMPARE(driver.guide().coursework().results().lessons.at("keys").shown, std::set<size_t>{0});
    }

    void theStepAndTheAnswersSurviveARestart() {
        LessonDriver driver;
        openCourse(driver);
        send(driver, 2, "mine");
        answer(driver, "No");

        driver.reopen();
        driver.click("showLessons");
        driver.click("lessonsPage/keys");
        driver.arrive();
        QCOMPARE(driver.text("guide/progress"), "3 of 3");
        QCOMPARE(driver.text("guide/remark"), "✗ Not quite. The answer: Yes");
        VITRINE_SHOWS("topicPicture", "Partition 2, 0 mine");

        // Only the first answer counts.
        driver.click("guide/back");
        driver.arrive();
        answer(driver, "Yes");
        QVERIFY(!driver.guide().coursework().results().lessons.at("keys").answers.at(2).isRight);
    }

    void resultsAreSavedForAnInstructor() {
        LessonDriver driver;
        openCourse(driver);
        driver.click("guide/hint");
        send(driver, 2, "mine");
        answer(driver, "No");
        driver.goOn();

        driver.click("showLessons");
        driver.trigger("lessonsPage/course", "Save my results");
        driver.click("resultsDialog/save");
        VITRINE_SHOWS("resultsDialog/note", "Enter your name");
        driver.type("resultsDialog/student", "Ana Lima");
        driver.click("resultsDialog/save");
        VITRINE_AWAIT(driver.window().findChild<QFileDialog*>() != nullptr);
        auto* chooser = driver.window().findChild<QFileDialog*>();
        chooser->setDirectory(driver.scratchFile(""));
        QVERIFY(chooser->selectedFiles().value(0).endsWith("/Ana Lima.vitrine-results"));
        static_cast<QDialog*>(chooser)->accept();
        VITRINE_SHOWS("toast", "Saved ");

        const auto text = ui::readLessonFile(driver.scratchFile("Ana Lima.vitrine-results"));
        QVERIFY(text.has_value());
        const scenario::Results saved = scenario::Results::parse(*text);
        QCOMPARE(saved.student, "Ana Lima");
        const scenario::Progress& progress = saved.lessons.at("keys");
        QVERIFY(progress.isFinished && progress.hints.at(0) == 1 && !progress.answers.at(2).isRight);
    }

    void aSavedLessonIsReadAgain() {
        LessonDriver driver;
        openCourse(driver);
        driver.goOn();
        driver.fileWith(QByteArray(keysLesson).replace("Is <b>it</b>", "Was it"), "course/keys.yaml");
        VITRINE_SHOWS("guide/text", "Was it in partition 1?");

        driver.fileWith("steps:\n- kil: 1\n", "course/wrong.yaml");
        driver.click("showLessons");
        VITRINE_SHOWS("lessonsPage/mistakes", "wrong.yaml: Line 2");
        VITRINE_AWAIT(driver.find("lessonsPage/keys") != nullptr);
        driver.click("lessonsPage/glossary");
        VITRINE_AWAIT(driver.find("glossaryDialog") != nullptr);
    }
};

VITRINE_TEST(LearnerTest)
#include "learner_test.moc"
