#include "core/base/text.h"
#include "core/base/time_text.h"
#include "tests/support/test.h"
#include "tests/unit/kafka/raft/quorum.h"

#include <QDir>
#include <QFile>

// Plays the stories in this folder, which test Raft alone, on voters 1, 2 and 3. In a story, a line with # is
// a comment, an indented line is the expected transcript, and any other line is a command:
//
//     start, stop, kill, power-cut, wipe, freeze, thaw, snapshot    each with one or more voters: `kill 2 3`
//     append 1 a                                                    the leader, 1, appends the record "a"
//     cut 1 from 2 3, cut 1 -> 2, heal                              a cut holds messages back until it heals
//     run 100ms, run until TEXT                                     time passes only in `run` and `skip`
//     skip 100ms, skip until TEXT                                   the same, without a transcript
//     show logs                                                     | marks the high watermark
//
// `until` stops at the first line of the transcript that holds TEXT, and fails if none comes. A request and
// its response are one line, written when the response arrives. e2:a is the record "a" of epoch 2, and e2:*
// is the LeaderChange record that begins that epoch.
//
// With VITRINE_REWRITE_TRANSCRIPTS=1, the test writes the transcripts instead of comparing them. Either way
// it fails if an epoch has two leaders, or a committed record changes.

using namespace vitrine;

class RaftTest : public QObject {
    Q_OBJECT

    using Quorum = raft::story::Quorum;
    static constexpr std::string_view indent = "    ";

    static NodeId idOf(std::string_view word) {
        return NodeId{static_cast<int32_t>(parseInteger(word).value())};
    }

    /// For `2s` or `until TEXT`.
    static void run(Quorum& quorum, std::string_view howLong) {
        constexpr std::string_view until = "until ";
        if (!howLong.starts_with(until)) {
            quorum.world.runFor(parseDuration(howLong).value());
            return;
        }
        const auto matches = [&](const std::string& line) {
            return line.contains(howLong.substr(until.size()));
        };
        if (!quorum.world.runUntil([&] { return std::ranges::any_of(quorum.transcript, matches); }, 20s)) {
            throw std::runtime_error("That never happened");
        }
    }

    static void actOn(Quorum& quorum, std::string_view verb, NodeId id) {
        if (verb == "start") {
            quorum.start(id);
        } else if (verb == "kill") {
            quorum.running.erase(id);
        } else if (verb == "power-cut") {
            quorum.running.erase(id);
            quorum.world.disk(id).cutPower();
        } else if (verb == "wipe") {
            quorum.running.erase(id);
            quorum.world.disk(id).wipe();
        } else if (verb == "stop") {
            quorum.running.at(id).raft.stop([] {});
        } else if (verb == "freeze" || verb == "thaw") {
            quorum.running.at(id).process.setFrozen(verb == "freeze");
        } else if (verb == "snapshot") {
            quorum.running.at(id).writeSnapshot();
        } else {
            throw std::runtime_error("There is no such command");
        }
    }

    static void perform(Quorum& quorum, std::string_view command) {
        const auto words = split(command, " ");
        const std::string_view verb = words.at(0);
        if (verb == "run" || verb == "skip") {
            run(quorum, trim(command.substr(verb.size())));
            if (verb == "skip") {
                quorum.transcript.clear();
            }
        } else if (command == "show logs") {
            quorum.showLogs();
        } else if (verb == "append") {
            quorum.running.at(idOf(words.at(1))).raft.append({Bytes(words.at(2))});
        } else if (verb == "cut" && words.at(2) == "->") {
            quorum.world.wires().cutOneWay(idOf(words[1]), idOf(words.at(3)));
        } else if (verb == "cut" && words[2] == "from") {
            for (const std::string_view other : std::span(words).subspan(3)) {
                quorum.world.wires().cut(idOf(words[1]), idOf(other));
            }
        } else if (command == "heal") {
            quorum.world.wires().heal();
        } else {
            actOn(quorum, verb, idOf(words.at(1)));
            for (const std::string_view word : std::span(words).subspan(2)) {
                actOn(quorum, verb, idOf(word));
            }
        }
    }

    /// Returns the story with the transcript of this run. An error ends it, as its last line.
    static QStringList play(const QStringList& story, bool& failed) {
        Quorum quorum;
        QStringList played;
        for (const QString& text : story) {
            const std::string line = text.toStdString();
            if (line.starts_with(indent)) {
                continue;
            }
            played.append(text);
            try {
                if (!line.empty() && !line.starts_with('#')) {
                    perform(quorum, line);
                }
            } catch (const std::exception& error) {
                quorum.transcript.emplace_back(error.what());
                failed = true;
            }
            for (const std::string& told : std::exchange(quorum.transcript, {})) {
                played.append(QString::fromStdString(std::string(indent) + told));
            }
            if (failed) {
                break;
            }
        }
        return played;
    }

private Q_SLOTS:
    void story_data() {
        QTest::addColumn<QString>("path");
        const QDir folder = QFileInfo(QFINDTESTDATA("first_election.txt")).dir();
        for (const QFileInfo& file : folder.entryInfoList({"*.txt"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void story() {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QStringList expected = QString::fromUtf8(file.readAll()).split('\n');
        file.close();

        bool failed = false;
        const QStringList played = play(expected, failed);
        QVERIFY2(!failed, qPrintable(played.mid(std::max<qsizetype>(played.size() - 12, 0)).join('\n')));
        if (qEnvironmentVariableIsSet("VITRINE_REWRITE_TRANSCRIPTS")) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(played.join('\n').toUtf8());
            return;
        }
        for (qsizetype i = 0; i < std::max(played.size(), expected.size()); ++i) {
            QVERIFY2(played.value(i) == expected.value(i),
                     qPrintable(QString("%1:%2\nexpected: %3\nactual:   %4")
                                    .arg(path, QString::number(i + 1), expected.value(i), played.value(i))));
        }
    }
};

VITRINE_TEST(RaftTest)
#include "raft_test.moc"
