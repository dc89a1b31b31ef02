#pragma once

#include "core/base/time.h"
#include "core/worlds/os/posix.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

/// Fails the test unless the condition comes to hold within a generous limit.
#define VITRINE_EVENTUALLY(...)                                                                              \
    QVERIFY2(::vitrine::test::eventually([&] { return __VA_ARGS__; }), #__VA_ARGS__)
/// Fails the test, and shows the text, unless it holds the part.
#define VITRINE_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace vitrine::test {

bool eventually(const std::function<bool()>& condition, Duration limit = 90s);

/// A zombie is not.
bool isAlive(int64_t pid);

/// Free ports in a row, which clusters that pick their own leave alone until they are released.
struct SparePorts {
    explicit SparePorts(int32_t count = 1);
    void release() { claims.clear(); }

    uint16_t first = 0;
    std::vector<live::Descriptor> claims;
};

/// How a run of vitrinectl ended.
struct Exit {
    int status = 0;
    QString out;
    QString err;

    /// Throws unless all of `out` is one JSON object.
    QJsonObject json() const;
};

/// A data directory of its own, and vitrinectl on it. No cluster outlives it.
class Sandbox {
public:
    explicit Sandbox(const QString& name = "cluster");
    ~Sandbox();

    const QString& directory() const { return directory_; }

    std::unique_ptr<QProcess> launch(const QStringList& arguments) const;
    Exit run(const QStringList& arguments) const;
    /// Adds --json. Throws unless it succeeds.
    QJsonObject ask(const QStringList& arguments) const;

    /// Runs `up` on free ports in the foreground, tied to this process, and returns its status.
    QJsonObject up(const QStringList& flags = {});
    QProcess& supervisor() { return *supervisor_; }
    const std::string& bootstrap() const { return bootstrap_; }

    QJsonObject status() const { return ask({"status"}); }
    QJsonObject node(int id) const;
    QJsonObject group(const QString& name) const;
    QJsonArray partitions(const QString& topic) const;
    /// The supervisor's, and then the nodes' that have one.
    std::vector<int64_t> pids() const;
    /// Those of one type, or all.
    QList<QJsonObject> events(const QString& type = {}) const;
    /// Every partition of every topic has a running leader and all its replicas in sync.
    bool isHealed() const;

private:
    QTemporaryDir temporary_;
    QString directory_;
    std::unique_ptr<QProcess> supervisor_;
    std::string bootstrap_;
};

/// The object in a JSON array whose `key` has that value, or an empty one.
QJsonObject findIn(const QJsonValue& array, const QString& key, const QJsonValue& value);
Exit finish(QProcess& process);

} // namespace vitrine::test
