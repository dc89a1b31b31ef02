#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Holds the includes to the rows of docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    /// The text of each file, by its path from the top.
    using Tree = QMap<QString, QString>;
    using Uses = QMap<QString, QSet<QString>>;

    static int rowOf(const QString& room) {
        static const QList<QStringList> rows{
            {"core/base", "core/env", "core/events", "core/protocol"},
            {"core/log", "core/rpc", "core/metadata", "core/faults"},
            {"core/raft", "core/replica", "core/client"},
            {"core/broker", "core/controller", "core/group", "core/txn"},
            {"core/node", "core/workload", "core/inspect", "core/registry"},
            {"core/cluster"},
            {"core/scenario", "core/record_files"},
            {"core/live", "core/sim", "core/attach", "core/campaign"},
            {"ui"},
            {"app/desktop", "app/ctl", "app/node"},
        };
        const auto row =
            std::ranges::find_if(rows, [&](const QStringList& rooms) { return rooms.contains(room); });
        return row == rows.end() ? -1 : static_cast<int>(row - rows.begin());
    }

    static QString roomOf(const QString& path) {
        return path.section('/', 0, path.startsWith("ui/") ? 0 : 1);
    }

    static bool matches(const QString& text, const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
    }

    /// For a header in angle brackets.
    static bool mayUse(const QString& path, const QString& header) {
        const QString room = roomOf(path);
        const bool isSource = path.endsWith(".cpp");
        const bool knowsTheWorld = room == "core/live" || room == "core/attach" || room.startsWith("app/");
        if (header.startsWith('Q')) {
            return room == "ui" || room == "app/desktop";
        }
        if (header.startsWith("boost/")) {
            return room == "core/live" && isSource;
        }
        if (matches(header, "(CLI|nlohmann|re2|yaml-cpp)/.*")) {
            return isSource;
        }
        if (matches(
                header,
                "thread|mutex|shared_mutex|condition_variable|future|filesystem|fstream|iostream|random")) {
            return knowsTheWorld || room == "ui";
        }
        if (header == "csignal" || header.startsWith("openssl/")) {
            return knowsTheWorld;
        }
        return room == "core/live" ||
               matches(header, "\\w+|fmt/.*|isa-l.*|(csv|lz4|snappy|zlib|zstd)[-\\w]*\\.h");
    }

    static bool reaches(const Uses& uses, const QString& from, const QString& to, QSet<QString>& seen) {
        return std::ranges::any_of(uses[from], [&](const QString& next) {
            return next == to || (!seen.contains(next) && reaches(uses, next, to, seen << next));
        });
    }

    static QStringList faultsOf(const Tree& tree) {
        static const QRegularExpression include("^\\s*#\\s*include\\s*([<\"])(.*?)[>\"]",
                                                QRegularExpression::MultilineOption);
        QStringList faults;
        Uses uses;
        for (const auto& [path, text] : tree.asKeyValueRange()) {
            const QString room = roomOf(path);
            if (rowOf(room) < 0) {
                faults << path + " is in no room";
            }
            for (const auto& match : include.globalMatch(text)) {
                const QString header = match.captured(2);
                const QString other = roomOf(header);
                const bool ours = match.captured(1) == "\"";
                if (header.endsWith(".moc") || (ours && other == room)) {
                    continue;
                }
                if (ours ? rowOf(other) < 0 || rowOf(other) > rowOf(room) : !mayUse(path, header)) {
                    faults << path + " may not include " + header;
                } else if (ours) {
                    uses[room] << other;
                }
            }
        }
        for (const QString& room : uses.keys()) {
            if (QSet<QString> seen; reaches(uses, room, room, seen)) {
                faults << room + " is in a circle";
            }
        }
        return faults;
    }

private Q_SLOTS:
    void holdsInTheSources() {
        const QDir top(VITRINE_SOURCE_DIR);
        Tree tree;
        for (const char* folder : {"app", "core", "ui"}) {
            for (QDirIterator files(top.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                tree[top.relativeFilePath(file.fileName())] = file.readAll();
            }
        }
        QVERIFY(tree.contains("core/env/env.h"));
        const QStringList faults = faultsOf(tree);
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }

    void findsEachKindOfFault() {
        const Tree tree{
            {"app/ctl/a.cpp", "#include <unistd.h>\n#include <thread>"},
            {"core/attic/a.cpp", ""},
            {"core/broker/a.cpp", "#include <QString>\n#include <vector>\n#include <thread>"},
            {"core/live/a.h", "#include <boost/asio.hpp>\n#include <unistd.h>"},
            {"core/log/a.cpp", "#include \"core/raft/a.h\"\n#include \"core/rpc/a.h\""},
            {"core/rpc/a.cpp", "#include \"core/log/a.h\"\n#include <sys/socket.h>"},
        };
        const QStringList expected{
            "app/ctl/a.cpp may not include unistd.h",
            "core/attic/a.cpp is in no room",
            "core/broker/a.cpp may not include QString",
            "core/broker/a.cpp may not include thread",
            "core/live/a.h may not include boost/asio.hpp",
            "core/log/a.cpp may not include core/raft/a.h",
            "core/rpc/a.cpp may not include sys/socket.h",
            "core/log is in a circle",
            "core/rpc is in a circle",
        };
        QCOMPARE(faultsOf(tree), expected);
    }
};

VITRINE_TEST(LayeringTest)
#include "layering_test.moc"
