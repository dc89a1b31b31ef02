#include "ui/journey/journey_map.h"

#include "ui/model/format.h"

namespace vitrine::ui {
namespace {

using trace::StepType;

/// Where a step comes from, if it travels, and where it ends.
std::pair<std::optional<JourneyParty>, JourneyParty>
endsOf(const trace::Step& step, const JourneyParty& producer, const JourneyParty& writer) {
    const JourneyParty broker =
        step.node != noNode ? JourneyParty{JourneyParty::Kind::Broker, step.node} : writer;
    const JourneyParty reader = step.group.empty()
                                    ? JourneyParty{JourneyParty::Kind::Reader, noNode, step.clientId}
                                    : JourneyParty{JourneyParty::Kind::Group, noNode, step.group};
    switch (step.type) {
    case StepType::Written:
    case StepType::Retried:
        return {producer, broker};
    case StepType::Acknowledged:
    case StepType::Unanswered:
        return {broker, producer};
    case StepType::Replicated:
        return {broker != writer ? std::optional(writer) : std::nullopt, broker};
    case StepType::Fetched:
    case StepType::Acquired:
        return {broker, reader};
    case StepType::Committed:
    case StepType::Renewed:
    case StepType::Accepted:
    case StepType::Released:
    case StepType::Expired:
    case StepType::Rejected:
    case StepType::Archived:
        return {std::nullopt, reader};
    case StepType::Visible:
    case StepType::Truncated:
    case StepType::Aborted:
    case StepType::Deleted:
    case StepType::Superseded:
    case StepType::TransactionCommitted:
    case StepType::Gap:
        break;
    }
    return {std::nullopt, broker};
}

} // namespace

JourneyMap::JourneyMap(trace::Journey mapped) : journey(std::move(mapped)) {
    const auto written = std::ranges::find(journey.steps, StepType::Written, &trace::Step::type);
    const bool isKnown = written != journey.steps.end();
    const JourneyParty producer{.name = isKnown ? written->clientId : ""};
    const JourneyParty writer{JourneyParty::Kind::Broker, isKnown ? written->node
                                                          : journey.replicas.empty()
                                                              ? noNode
                                                              : journey.replicas.front()};
    const auto add = [this](const JourneyParty& party) {
        if (std::ranges::count(parties, party) == 0) {
            parties.push_back(party);
        }
    };
    std::vector<std::pair<std::optional<JourneyParty>, JourneyParty>> ends;
    for (const trace::Step& step : journey.steps) {
        const auto& [from, at] = ends.emplace_back(endsOf(step, producer, writer));
        add(from.value_or(at));
        add(at);
    }
    for (const NodeId replica : journey.replicas) {
        add({JourneyParty::Kind::Broker, replica});
    }
    for (const trace::GroupFate& fate : journey.groups) {
        add({JourneyParty::Kind::Group, noNode, fate.group});
    }
    std::ranges::stable_sort(parties, {}, &JourneyParty::kind);
    const auto placeOf = [this](const JourneyParty& party) {
        return static_cast<size_t>(std::ranges::find(parties, party) - parties.begin());
    };
    for (const auto& [from, at] : ends) {
        moves.push_back({from ? std::optional(placeOf(*from)) : std::nullopt, placeOf(at)});
    }
}

QString JourneyMap::nameOf(const JourneyParty& party) {
    switch (party.kind) {
    case JourneyParty::Kind::Broker:
        return party.broker != noNode ? Wording::broker(party.broker) : tr("a broker");
    case JourneyParty::Kind::Group:
        return tr("group %1").arg(Format::text(party.name));
    case JourneyParty::Kind::Producer:
    case JourneyParty::Kind::Reader:
        break;
    }
    return party.name.empty() ? tr("a client") : Format::text(party.name);
}

QString JourneyMap::tagOf(StepType type) {
    switch (type) {
    case StepType::Written:
        return tr("writes it");
    case StepType::Retried:
        return tr("sees a retry");
    case StepType::Acknowledged:
        return tr("is told");
    case StepType::Replicated:
        return tr("copies it");
    case StepType::Visible:
        return tr("visible");
    case StepType::Fetched:
        return tr("fetches it");
    case StepType::Committed:
        return tr("commits");
    case StepType::Truncated:
        return tr("truncates it");
    case StepType::Aborted:
        return tr("aborted");
    case StepType::Deleted:
        return tr("deletes it");
    case StepType::Unanswered:
        return tr("is not told");
    case StepType::Superseded:
        return tr("leads without it");
    case StepType::TransactionCommitted:
        return tr("committed");
    case StepType::Acquired:
        return tr("gets it");
    case StepType::Renewed:
        return tr("renews");
    case StepType::Accepted:
        return tr("accepts it");
    case StepType::Released:
        return tr("releases it");
    case StepType::Expired:
        return tr("lock runs out");
    case StepType::Rejected:
        return tr("rejects it");
    case StepType::Archived:
        return tr("archives it");
    case StepType::Gap:
        break;
    }
    return tr("unknown");
}

QString JourneyMap::recordName() const {
    return tr("%1, offset %2").arg(Format::name(journey.partition), Format::number(journey.offset));
}

} // namespace vitrine::ui
