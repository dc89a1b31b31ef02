#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Holds the includes and the links to the wings of docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    /// The text of each file, by its path from the top.
    using Tree = QMap<QString, QString>;
    using Uses = QMap<QString, QSet<QString>>;

    /// From the bottom up. A room uses those of lower rows, and those of its own row that do not use it.
    static const QList<QStringList>& rows() {
        static const QList<QStringList> all{
            {"core/base"},
            {"core/env"},
            {"core/events"},
            {"core/kafka/protocol"},
            {"core/kafka/log", "core/kafka/rpc", "core/kafka/metadata"},
            {"core/kafka/raft", "core/kafka/replica", "core/kafka/client", "core/kafka/coordinator",
             "core/kafka/injection"},
            {"core/kafka/broker", "core/kafka/controller", "core/kafka/group", "core/kafka/share",
             "core/kafka/txn"},
            {"core/kafka/node"},
            {"core/data/formats", "core/data/registry"},
            {"core/spec"},
            {"core/observe/explain", "core/observe/inspect", "core/observe/view"},
            {"core/observe/clients", "core/observe/trace", "core/observe/doctor"},
            {"core/control/actions", "core/control/faults", "core/control/workload"},
            {"core/control/record_files", "core/control/scenario", "core/control/incident",
             "core/control/drill"},
            {"core/worlds/os", "core/worlds/store", "core/worlds/supervisor"},
            {"core/worlds/live", "core/worlds/sim", "core/worlds/attach", "core/worlds/campaign",
             "core/worlds/filter"},
            {"ui"},
            {"app/desktop", "app/ctl", "app/node"},
        };
        return all;
    }

    static qsizetype rowOf(const QString& room) {
        const auto row =
            std::ranges::find_if(rows(), [&](const QStringList& rooms) { return rooms.contains(room); });
        return row == rows().end() ? -1 : row - rows().begin();
    }

    /// Empty if none passes the test.
    static QString findRoom(const std::function<bool(const QString&)>& test) {
        for (const QStringList& rooms : rows()) {
            if (const auto room = std::ranges::find_if(rooms, test); room != rooms.end()) {
                return *room;
            }
        }
        return {};
    }

    static QString roomOf(const QString& path) {
        return findRoom([&](const QString& room) { return path.startsWith(room + '/'); });
    }

    static bool matches(const QString& text, const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
    }

    /// For a header in angle brackets.
    static bool mayUse(const QString& path, const QString& header) {
        const QString room = roomOf(path);
        const bool isSource = path.endsWith(".cpp");
        const bool knowsTheWorld = matches(room, "core/worlds/(os|store|supervisor|live|attach)|app/.*");
        if (header.startsWith('Q')) {
            return room == "ui" || room == "app/desktop";
        }
        if (header.startsWith("boost/")) {
            return (room == "core/worlds/os" && (isSource || path.endsWith("/asio.h"))) ||
                   (room == "core/worlds/supervisor" && isSource && header.startsWith("boost/beast/"));
        }
        if (matches(header, "(CLI|nlohmann|re2|yaml-cpp)/.*")) {
            // They are slow to compile. No other room can include the one header that the commands share.
            return isSource || path == "app/ctl/json.h";
        }
        if (matches(
                header,
                "thread|mutex|shared_mutex|condition_variable|future|filesystem|fstream|iostream|random")) {
            return knowsTheWorld || room == "ui";
        }
        if (header == "csignal" || header.startsWith("openssl/")) {
            return knowsTheWorld;
        }
        // The system's own headers, and so all that is particular to Linux, are for one room.
        return room == "core/worlds/os" ||
               matches(header,
                       "\\w+|fmt/.*|isa-l.*|(cgif|csv|jq|libimagequant|lz4|snappy|zlib|zstd)[-\\w]*\\.h");
    }

    static bool reaches(const Uses& uses, const QString& from, const QString& to, QSet<QString>& seen) {
        return std::ranges::any_of(uses[from], [&](const QString& next) {
            return next == to || (!seen.contains(next) && reaches(uses, next, to, seen << next));
        });
    }

    /// The rooms that each room's CMakeLists.txt names.
    static Uses linksOf(const Tree& tree) {
        static const QRegularExpression library(R"(\bvitrine_(\w+)\b(?!\())");
        Uses links;
        for (const auto& [path, text] : tree.asKeyValueRange()) {
            if (!path.endsWith("CMakeLists.txt")) {
                continue;
            }
            for (const auto& match : library.globalMatch(text)) {
                links[roomOf(path)] << findRoom(
                    [&](const QString& room) { return room.section('/', -1) == match.captured(1); });
            }
            links[roomOf(path)].remove(roomOf(path));
        }
        return links;
    }

    static QStringList faultsOf(const Tree& tree) {
        static const QRegularExpression include("^\\s*#\\s*include\\s*([<\"])(.*?)[>\"]",
                                                QRegularExpression::MultilineOption);
        const auto isBelow = [](const QString& other, const QString& room) {
            return rowOf(other) >= 0 && rowOf(other) <= rowOf(room);
        };
        const Uses links = linksOf(tree);
        QStringList faults;
        for (const auto& [path, text] : tree.asKeyValueRange()) {
            const QString room = roomOf(path);
            if (room.isEmpty()) {
                faults << path + " is in no room";
            }
            for (const auto& match : include.globalMatch(text)) {
                const QString header = match.captured(2);
                const QString other = roomOf(header);
                const bool ours = match.captured(1) == "\"";
                if (header.endsWith(".moc") || (ours && other == room)) {
                    continue;
                }
                if (ours ? !isBelow(other, room) : !mayUse(path, header)) {
                    faults << path + " may not include " + header;
                } else if (QSet<QString> seen; ours && !reaches(links, room, other, seen)) {
                    faults << path + " includes " + header + " without linking it";
                }
            }
        }
        for (const auto& [room, others] : links.asKeyValueRange()) {
            for (const QString& other : others) {
                if (!isBelow(other, room)) {
                    faults << QString("%1 may not link %2").arg(room, other);
                }
            }
            if (QSet<QString> seen; reaches(links, room, room, seen)) {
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
            for (QDirIterator files(top.filePath(folder), {"*.h", "*.cpp", "CMakeLists.txt"}, QDir::Files,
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
            {"core/env/CMakeLists.txt", "vitrine_library(env LINKS vitrine_base vitrine_events)"},
            {"core/events/CMakeLists.txt", "vitrine_library(events LINKS vitrine_env)"},
            {"core/events/a.cpp", "#include \"core/base/a.h\""},
            {"core/kafka/broker/a.cpp", "#include <QString>\n#include <vector>\n#include <thread>"},
            {"core/kafka/log/a.cpp", "#include \"core/kafka/raft/a.h\"\n#include \"core/kafka/rpc/a.h\""},
            {"core/worlds/os/a.h", "#include <boost/asio.hpp>\n#include <unistd.h>"},
            {"core/worlds/store/a.cpp", "#include <sys/socket.h>"},
        };
        const QStringList expected{
            "app/ctl/a.cpp may not include unistd.h",
            "core/attic/a.cpp is in no room",
            "core/kafka/broker/a.cpp may not include QString",
            "core/kafka/broker/a.cpp may not include thread",
            "core/kafka/log/a.cpp may not include core/kafka/raft/a.h",
            "core/kafka/log/a.cpp includes core/kafka/rpc/a.h without linking it",
            "core/worlds/os/a.h may not include boost/asio.hpp",
            "core/worlds/store/a.cpp may not include sys/socket.h",
            "core/env may not link core/events",
            "core/env is in a circle",
            "core/events is in a circle",
        };
        QCOMPARE(faultsOf(tree), expected);
    }
};

VITRINE_TEST(LayeringTest)
#include "layering_test.moc"
