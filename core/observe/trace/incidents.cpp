#include "core/observe/trace/incidents.h"

#include "core/base/random.h"

#include <algorithm>

namespace vitrine::trace {

void Incidents::onEvent(const Event& event) {
    constexpr size_t maxIncidents = 4096;
    constexpr Timestamp lasting = INT64_MAX;
    const auto add = [&](Mishap kind, NodeId node, Timestamp to) -> Incident& {
        return incidents_.emplace_back(Incident{kind, node, event.time, to});
    };
    const auto end = [&](Mishap first, Mishap last, NodeId node) {
        for (Incident& each : incidents_) {
            if (each.kind >= first && each.kind <= last && (node == noNode || each.node == node)) {
                each.to = std::min(each.to, event.time);
            }
        }
    };
    const auto damage = [&](const TopicPartition& partition) {
        add(Mishap::Damaged, event.node, event.time).partition = stableHash(partition.toString());
    };
    const events::Body& body = event.body;
    if (is<events::NodeIsolated>(body)) {
        add(Mishap::CutOff, event.node, lasting);
    } else if (const auto* cut = std::get_if<events::LinkCut>(&body)) {
        add(Mishap::CutOff, event.node, lasting);
        add(Mishap::CutOff, cut->peer, lasting);
    } else if (is<events::FaultsHealed>(body)) {
        end(Mishap::CutOff, Mishap::CutOff, noNode);
    } else if (is<events::NodeStarted, events::NodeThawed>(body)) {
        end(Mishap::Frozen, Mishap::Ended, event.node);
    } else if (is<events::NodeFrozen>(body)) {
        add(Mishap::Frozen, event.node, lasting);
    } else if (is<events::NodeKilled>(body)) {
        add(Mishap::Killed, event.node, lasting);
    } else if (is<events::NodeStopped, events::NodeCrashed>(body)) {
        add(Mishap::Ended, event.node, lasting);
    } else if (is<events::NodeLostPower, events::NodeWiped>(body)) {
        add(is<events::NodeWiped>(body) ? Mishap::Wiped : Mishap::PowerCut, event.node, event.time);
        add(Mishap::Ended, event.node, lasting);
    } else if (const auto* fenced = std::get_if<events::BrokerFenced>(&body)) {
        add(Mishap::Fenced, fenced->broker, event.time);
    } else if (is<events::ReplyLost, events::RequestFaulted>(body)) {
        add(Mishap::ReplyDropped, event.node, event.time);
    } else if (const auto* damaged = std::get_if<events::LogDamaged>(&body)) {
        damage(damaged->partition);
    } else if (const auto* repaired = std::get_if<events::LogRepaired>(&body)) {
        damage(repaired->partition);
    } else if (const auto* elected = std::get_if<events::LeaderChanged>(&body);
               elected != nullptr && is<causes::UncleanElection>(event.cause)) {
        incidents_.push_back({Mishap::UncleanElection, elected->to, event.time, event.time,
                              stableHash(elected->partition.toString()), elected->epoch});
    }
    while (incidents_.size() > maxIncidents) {
        incidents_.pop_front();
    }
}

Mishap Incidents::during(NodeId node, Timestamp from, Timestamp to, std::initializer_list<Mishap> kinds,
                         const TopicPartition& partition) const {
    const uint64_t hash = stableHash(partition.toString());
    const Mishap* best = kinds.end();
    for (const Incident& each : incidents_) {
        if (each.node == node && each.from <= to && each.to >= from &&
            (each.partition == 0 || each.partition == hash)) {
            best = std::find(kinds.begin(), best, each.kind);
        }
    }
    return best != kinds.end() ? *best : Mishap::None;
}

bool Incidents::wasElectedUncleanly(const TopicPartition& partition, LeaderEpoch written,
                                    LeaderEpoch leader) const {
    const uint64_t hash = stableHash(partition.toString());
    return std::ranges::any_of(incidents_, [&](const Incident& each) {
        return each.partition == hash && each.epoch > written && each.epoch <= leader;
    });
}

} // namespace vitrine::trace
