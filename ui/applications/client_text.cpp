#include "ui/applications/client_text.h"

#include "ui/model/format.h"

#include <ranges>

namespace vitrine::ui {

using cluster::ClientProcess;

bool ClientText::hasLeft(const cluster::Client& client) {
    return client.process.kind == ClientProcess::Kind::Users
               ? client.process.state == ClientProcess::State::Ended
               : client.connections == 0;
}

bool ClientText::writes(const cluster::Client& client) {
    return !client.writesTo.empty() || client.settings.contains("acks");
}

bool ClientText::reads(const cluster::Client& client) {
    return !client.readsFrom.empty() || !client.groups.empty();
}

Status ClientText::state(const cluster::ClusterView& view, const cluster::Client& client) {
    if (const workload::AppReport* app = view.workload.app(client.clientId);
        app != nullptr && client.process.kind == ClientProcess::Kind::BuiltIn) {
        return Wording::app(*app);
    }
    if (hasLeft(client)) {
        return {client.process.state == ClientProcess::State::Ended ? tr("ended") : tr("disconnected"),
                Tone::Muted};
    }
    if (client.process.state == ClientProcess::State::Frozen) {
        return {tr("frozen"), Tone::Accent};
    }
    return client.connections > 0 ? Status{tr("connected"), Tone::Good}
                                  : Status{tr("disconnected"), Tone::Muted};
}

QString ClientText::program(const ClientProcess& process) {
    switch (process.kind) {
    case ClientProcess::Kind::Users:
        return Format::text(process.command);
    case ClientProcess::Kind::Proxy:
        return tr("through %1").arg(Format::text(process.command));
    case ClientProcess::Kind::BuiltIn:
        return tr("built in");
    case ClientProcess::Kind::Unknown:
        break;
    }
    return tr("unknown process");
}

QString ClientText::pid(const ClientProcess& process) {
    return process.kind == ClientProcess::Kind::Users ? tr("pid %1").arg(process.pid) : QString();
}

QString ClientText::library(const cluster::Client& client) {
    return Format::text(client.library + ' ' + client.libraryVersion).trimmed();
}

QString ClientText::names(const std::set<std::string>& names) {
    constexpr size_t mostShown = 8;
    QStringList texts;
    for (const std::string& name : names | std::views::take(mostShown)) {
        texts << Format::text(name);
    }
    return texts.join(", ") + (names.size() > mostShown ? ", …" : "");
}

std::optional<int64_t> ClientText::lag(const cluster::ClusterView& view, const cluster::Client& client) {
    std::optional<int64_t> total;
    for (const std::string& id : client.groups) {
        if (const cluster::GroupView* group = view.group(id)) {
            total = total.value_or(0) + group->backlog;
        }
    }
    return total;
}

QString ClientText::activity(const cluster::ClusterView& view, const cluster::Client& client) {
    const QString from = names(client.readsFrom);
    const QString to = names(client.writesTo);
    const auto behind = lag(view, client);
    const QString lagging = behind ? tr("lag %1").arg(Format::number(*behind)) : QString();
    if (!from.isEmpty()) {
        return Format::dotted({to.isEmpty() ? tr("reads %1").arg(from) : from + " → " + to, lagging});
    }
    if (!to.isEmpty()) {
        return hasLeft(client) ? tr("wrote to %1").arg(to)
                               : tr("%1 into %2").arg(Format::recordRate(client.recordsWrittenPerSecond), to);
    }
    return client.groups.empty() ? tr("no records yet")
                                 : Format::dotted({tr("group %1").arg(names(client.groups)), lagging});
}

QStringList ClientText::habits(const cluster::Client& client) {
    const auto setting = [&](const char* name) {
        const auto found = client.settings.find(name);
        return found != client.settings.end() ? Format::text(found->second) : QString();
    };
    const QString idempotence = setting("enable.idempotence");
    return {setting("acks").isEmpty() ? QString() : "acks=" + setting("acks"),
            !setting("transactional.id").isEmpty() ? tr("transactional")
            : idempotence == "true"                ? tr("idempotent")
            : idempotence == "false"               ? tr("not idempotent")
                                                   : QString(),
            setting("compression.type") == "none" ? QString() : setting("compression.type"),
            setting("isolation.level"),
            setting("group.protocol") == "share" ? tr("share consumer") : QString()};
}

} // namespace vitrine::ui
