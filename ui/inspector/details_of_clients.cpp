// The inspector's facts about groups, clients and events.

#include "core/observe/view/holdings.h"
#include "ui/inspector/details.h"
#include "ui/model/format.h"
#include "ui/model/glossary.h"

namespace vitrine::ui {

bool Details::describe(const GroupName& name) {
    const cluster::GroupView* group = view_.group(name.name);
    if (group == nullptr) {
        return false;
    }
    title = Format::text(group->id);
    subtitle = Wording::kind(*group);
    const bool isShared = group->kind == GroupKind::Share;
    add(tr("State"), Wording::group(view_, *group));
    const Tone tone = session_.alerts.toneOf(*group);
    if (group->lag) {
        facts.push_back({tr("Lag"), Format::number(*group->lag), tone,
                         isShared ? Glossary::shareLag() : Glossary::lag()});
    } else {
        facts.push_back({tr("Lag"), tr("unknown"), Tone::Muted, Glossary::backlog()});
        facts.push_back({tr("Backlog"), Format::number(group->backlog), tone, Glossary::backlog()});
    }
    if (isShared && !view_.attachment) {
        facts.push_back({tr("Held"), Format::number(heldIn(*group)), Tone::Plain,
                         tr("The records that its members have acquired, and not yet acknowledged.")});
    }
    facts.push_back({tr("Members"), Format::number(std::ssize(group->members)), Tone::Plain,
                     isShared ? Glossary::shareGroup() : Glossary::member()});
    if (const auto classic = std::ranges::count(group->members, true, &MemberReport::classic); classic > 0) {
        facts.push_back({tr("Still classic"), Format::number(classic), Tone::Plain,
                         tr("The members that speak the classic protocol, in a group that has migrated.")});
    }
    facts.push_back({tr("Partitions"), Format::number(std::ssize(group->partitions)), Tone::Plain,
                     Glossary::partition()});
    facts.push_back(
        {tr("Coordinator"), Wording::broker(group->coordinator), Tone::Plain,
         isShared
             ? tr("The broker that keeps its members. The state of its records is in __share_group_state.")
             : tr("The broker that keeps its members and offsets.")});
    facts.push_back({tr("Protocol"), Wording::protocol(*group), Tone::Plain,
                     isShared ? Glossary::shareGroup() : Glossary::protocol()});
    facts.push_back({tr("Assignor"), group->protocol.empty() ? tr("none") : Format::text(group->protocol),
                     Tone::Plain, tr("How its members share the partitions.")});
    facts.push_back({tr("Generation"),
                     group->generation < 0 ? tr("unknown") : Format::number(group->generation), Tone::Plain,
                     tr("It rises with each rebalance.")});
    if (const auto own = view_.groupConfigs.find(group->id); own != view_.groupConfigs.end()) {
        for (const auto& [key, value] : own->second) {
            facts.push_back({Format::text(key), Format::text(value), Tone::Muted});
        }
    }
    linksCaption = tr("Built-in members");
    for (const workload::AppReport& app : view_.workload.apps) {
        if (app.spec.group() == group->id) {
            links.push_back({Format::dotted({Format::text(app.spec.name), Wording::app(app).text}),
                             ClientName{app.spec.name}});
        }
    }
    if (const auto silent = std::ranges::find(view_.countdowns, group->id, &Countdown::group);
        silent != view_.countdowns.end()) {
        note = {Wording::countdown(view_, *silent), Tone::Warning};
    }
    return true;
}

bool Details::describe(const ClientName& name) {
    const auto client = std::ranges::find(view_.clients, name.name, &cluster::ClientView::clientId);
    const workload::AppReport* app = view_.workload.app(name.name);
    if (client == view_.clients.end() && app == nullptr) {
        return false;
    }
    title = Wording::client(name.name);
    if (app != nullptr) {
        subtitle = QStringList{tr("built-in producer"), tr("built-in consumer"), tr("built-in processor"),
                               tr("built-in share consumer")}
                       .at(raw(app->spec.kind));
        add(tr("State"), Wording::app(*app));
        note = {Format::message(app->failure), Tone::Bad};
    } else {
        subtitle = client->builtIn ? tr("a client of the demo shop") : tr("your client");
    }
    if (client != view_.clients.end()) {
        describeTraffic(*client);
    }
    for (const auto& [key, value] : app != nullptr ? app->spec.settings : Settings()) {
        facts.push_back({Format::text(key), Format::text(value), Tone::Muted});
    }
    return true;
}

void Details::describeTraffic(const cluster::ClientView& client) {
    facts.push_back({tr("Connections"), Format::number(client.connections)});
    if (client.acks) {
        facts.push_back({tr("Writes with"), Wording::producerSettings(client), Tone::Plain,
                         tr("acks says who must have a record before it counts as written: nobody, the "
                            "leader, or all in-sync replicas.")});
    }
    std::map<std::string_view, cluster::FlowView> topics;
    for (const cluster::FlowView& flow : client.flows) {
        topics[flow.topic].recordsInPerSecond += flow.recordsInPerSecond;
        topics[flow.topic].bytesOutPerSecond += flow.bytesOutPerSecond;
    }
    for (const auto& [topic, total] : topics) {
        if (total.recordsInPerSecond > 0) {
            facts.push_back(
                {tr("To %1").arg(Format::text(topic)), Format::recordRate(total.recordsInPerSecond)});
        }
        if (total.bytesOutPerSecond > 0) {
            facts.push_back(
                {tr("From %1").arg(Format::text(topic)), Format::byteRate(total.bytesOutPerSecond)});
        }
    }
}

bool Details::describe(const EventId& /*id*/) {
    const std::vector<EventPtr>& chain = session_.selector.causes();
    if (chain.empty()) {
        return false;
    }
    const LoggedEvent& logged = *chain.front();
    title = logged.what;
    subtitle = Format::preciseClock(logged.event.time);
    note = {logged.why, logged.tone};
    linksCaption = tr("Caused by");
    for (const EventPtr& cause : std::span(chain).subspan(1)) {
        links.push_back({cause->what, EventId{cause->event.id}});
    }
    std::visit(
        [this](const auto& body) {
            if constexpr (requires {
                              body.records;
                              body.by;
                          }) {
                QStringList numbers;
                std::ranges::transform(body.records, std::back_inserter(numbers),
                                       [](int64_t number) { return QString::number(number); });
                footnote = tr("The records’ numbers, from their vitrine.record header: %1")
                               .arg(numbers.join(", ") + (body.count > numbers.size() ? "…" : ""));
            }
        },
        logged.event.body);
    return true;
}

} // namespace vitrine::ui
