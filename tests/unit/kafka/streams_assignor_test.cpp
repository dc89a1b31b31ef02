#include "core/base/random.h"
#include "core/kafka/group/streams/sticky_assignor.h"
#include "tests/support/test.h"

#include <fmt/format.h>

using namespace vitrine;
using namespace vitrine::group::streams;

namespace {

/// `0_0 0_1 (0_2)`, with the standby tasks in brackets.
std::string tasksInWords(const Tasks& tasks) {
    std::string text;
    for (const TaskId& task : tasks.active) {
        text += fmt::format(" {}_{}", task.subtopology, task.partition);
    }
    for (const TaskId& task : tasks.standby) {
        text += fmt::format(" ({}_{})", task.subtopology, task.partition);
    }
    return text.empty() ? text : text.substr(1);
}

void reassign(const Subtopologies& subtopologies, std::vector<Candidate>& members, int32_t standbys) {
    const std::vector<Tasks> targets = assignTasks(subtopologies, members, standbys);
    for (size_t index = 0; index < members.size(); ++index) {
        members[index].current = targets.at(index);
    }
}

} // namespace

class StreamsAssignorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewInstanceTakesSomeOfEachSubtopologyAndTheOldOneKeepsTheState() {
        const Subtopologies subtopologies{{"0", {2, false}}, {"1", {2, true}}};
        std::vector<Candidate> members{{"p"}};
        reassign(subtopologies, members, 1);
        QCOMPARE(tasksInWords(members[0].current), "0_0 0_1 1_0 1_1");
        members.push_back({"q"});
        reassign(subtopologies, members, 1);
        QCOMPARE(tasksInWords(members[0].current), "0_0 1_0 (1_1)");
        QCOMPARE(tasksInWords(members[1].current), "0_1 1_1 (1_0)");
    }

    void theStandbyTakesOver() {
        const Subtopologies subtopologies{{"0", {3, true}}};
        const std::vector<Candidate> members{{"p", {{{"0", 0}}, {{"0", 1}}}},
                                             {"q", {{{"0", 1}}, {{"0", 2}}}}};
        const std::vector<Tasks> targets = assignTasks(subtopologies, members, 1);
        QCOMPARE(tasksInWords(targets[0]), "0_0 (0_1) (0_2)");
        QCOMPARE(tasksInWords(targets[1]), "0_1 0_2 (0_0)");
    }

    void afterARestartATaskGoesToWhereMostOfItsStateIs() {
        const std::vector<Candidate> members{{"p", {}, {{{"0", 0}, 10}, {{"0", 1}, 90}}},
                                             {"q", {}, {{{"0", 0}, 70}, {{"0", 1}, 20}}}};
        const std::vector<Tasks> targets = assignTasks({{"0", {2, true}}}, members, 0);
        QCOMPARE(tasksInWords(targets[0]), "0_1");
        QCOMPARE(tasksInWords(targets[1]), "0_0");
    }

    void everyTaskIsActiveOnceAndNoProcessHasItTwice() {
        for (uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const auto upTo = [&](size_t most) { return static_cast<int32_t>(random.index(most + 1)); };
            const Subtopologies subtopologies{{"0", {1 + upTo(8), false}}, {"1", {1 + upTo(8), true}}};
            const int32_t standbys = upTo(2);
            std::vector<Candidate> members;
            for (int step = 0; step < 12; ++step) {
                if (members.size() > 1 && random.chance(0.35)) {
                    members.erase(members.begin() + upTo(members.size() - 1));
                } else {
                    members.push_back({std::to_string(upTo(3))});
                }
                reassign(subtopologies, members, standbys);
                std::multiset<TaskId> active;
                std::set<std::pair<std::string, TaskId>> copies;
                std::set<std::string> processes;
                for (const Candidate& member : members) {
                    processes.insert(member.processId);
                    active.insert(member.current.active.begin(), member.current.active.end());
                    for (const TaskId& task : member.current.active) {
                        QVERIFY(copies.emplace(member.processId, task).second);
                    }
                    for (const TaskId& task : member.current.standby) {
                        QVERIFY(copies.emplace(member.processId, task).second);
                    }
                }
                const int64_t tasks = subtopologies.at("0").tasks + subtopologies.at("1").tasks;
                QCOMPARE(std::ssize(active), tasks);
                QCOMPARE(std::ssize(TaskSet(active.begin(), active.end())), tasks);
                const int64_t possible = std::min<int64_t>(standbys, std::ssize(processes) - 1);
                QCOMPARE(std::ssize(copies), tasks + (possible * subtopologies.at("1").tasks));
                for (const Candidate& member : members) {
                    QVERIFY(std::ssize(member.current.active) <= (tasks / std::ssize(members)) + 1);
                }
            }
        }
    }
};

VITRINE_TEST(StreamsAssignorTest)
#include "streams_assignor_test.moc"
