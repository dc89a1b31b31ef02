#include "tests/process/sandbox.h"

#include "core/worlds/supervisor/ports.h"

#include <QCoreApplication>
#include <QDebug>
#include <QJsonDocument>
#include <QTest>

#include <csignal>
#include <thread>

#include <sys/prctl.h>

namespace vitrine::test {
namespace {

constexpr int processLimitMs = 120'000;

[[noreturn]] void giveUp(const QString& why) {
    qCritical().noquote() << why;
    throw std::runtime_error(why.toStdString());
}

} // namespace

bool eventually(const std::function<bool()>& condition, Duration limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

bool isAlive(int64_t pid) {
    QFile stat(QString("/proc/%1/stat").arg(pid));
    const QByteArray line = stat.open(QIODevice::ReadOnly) ? stat.readAll() : "";
    return !line.isEmpty() && !line.contains(") Z ");
}

SparePorts::SparePorts(int32_t count) {
    cluster::ClusterSpec spec{.brokers = count, .controllers = 0};
    claims = live::assignPorts(spec, 0).value();
    first = spec.brokerPorts.front();
}

QJsonObject Exit::json() const {
    const auto document = QJsonDocument::fromJson(out.toUtf8());
    if (!document.isObject()) {
        giveUp("Not one JSON object: " + out + err);
    }
    return document.object();
}

QJsonObject findIn(const QJsonValue& array, const QString& key, const QJsonValue& value) {
    for (const QJsonValue item : array.toArray()) {
        if (item[key] == value) {
            return item.toObject();
        }
    }
    return {};
}

Exit finish(QProcess& process) {
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(processLimitMs)) {
        giveUp("Did not end: vitrinectl " + process.arguments().join(' '));
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Sandbox::Sandbox(const QString& name) : directory_(temporary_.filePath(name)) {}

Sandbox::~Sandbox() {
    if (QTest::currentTestFailed() || std::uncaught_exceptions() > 0) {
        for (const QString command : {"status", "events"}) {
            const auto process = launch({command});
            process->waitForFinished();
            qInfo().noquote() << process->readAllStandardOutput().right(8000);
        }
    }
    launch({"down"})->waitForFinished(processLimitMs);
    if (supervisor_) {
        supervisor_->waitForFinished();
    }
}

std::unique_ptr<QProcess> Sandbox::launch(const QStringList& arguments) const {
    auto process = std::make_unique<QProcess>();
    process->setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process->setStandardInputFile(QProcess::nullDevice());
    process->start(QCoreApplication::applicationDirPath() + "/vitrinectl",
                   arguments + QStringList{"--dir", directory_});
    return process;
}

Exit Sandbox::run(const QStringList& arguments) const {
    return finish(*launch(arguments));
}

QJsonObject Sandbox::ask(const QStringList& arguments) const {
    const Exit exit = run(arguments + QStringList{"--json"});
    if (exit.status != 0) {
        giveUp(QString("vitrinectl %1 ended with %2: %3")
                   .arg(arguments.join(' '))
                   .arg(exit.status)
                   .arg(exit.err));
    }
    return exit.json();
}

QJsonObject Sandbox::up(const QStringList& flags) {
    if (supervisor_) {
        finish(*supervisor_);
    }
    supervisor_ = launch(QStringList{"up", "--json", "--port", "0"} + flags);
    QByteArray out;
    while (!out.endsWith("\n}\n")) {
        if (!supervisor_->waitForReadyRead(processLimitMs)) {
            giveUp("vitrinectl up failed: " + supervisor_->readAllStandardError());
        }
        out += supervisor_->readAllStandardOutput();
    }
    const QJsonObject status = Exit{.out = out}.json();
    bootstrap_ = status["bootstrap"].toString().toStdString();
    return status;
}

QJsonObject Sandbox::node(int id) const {
    return findIn(status()["nodes"], "id", id);
}

QJsonObject Sandbox::group(const QString& name) const {
    return findIn(status()["groups"], "name", name);
}

QJsonArray Sandbox::partitions(const QString& topic) const {
    return findIn(status()["topics"], "name", topic)["partitions"].toArray();
}

std::vector<int64_t> Sandbox::pids() const {
    const QJsonObject now = status();
    std::vector<int64_t> pids{now["supervisor_pid"].toInteger()};
    for (const QJsonValue node : now["nodes"].toArray()) {
        if (!node["pid"].isNull()) {
            pids.push_back(node["pid"].toInteger());
        }
    }
    return pids;
}

QList<QJsonObject> Sandbox::events(const QString& type) const {
    QList<QJsonObject> events;
    for (const QString& line : run({"events", "--json"}).out.split('\n', Qt::SkipEmptyParts)) {
        if (const QJsonObject event = Exit{.out = line}.json(); type.isEmpty() || event["type"] == type) {
            events.push_back(event);
        }
    }
    return events;
}

bool Sandbox::isHealed() const {
    const QJsonObject now = status();
    for (const QJsonValue topic : now["topics"].toArray()) {
        for (const QJsonValue partition : topic["partitions"].toArray()) {
            if (!findIn(now["nodes"], "id", partition["leader"])["serving"].toBool() ||
                partition["isr"].toArray().size() != partition["replicas"].toArray().size()) {
                return false;
            }
        }
    }
    return true;
}

} // namespace vitrine::test
