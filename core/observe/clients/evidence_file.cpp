#include "core/observe/clients/evidence_file.h"

namespace vitrine::clients {
namespace {

/// `likeness` says which entries are one. When the list is full, the one of least `worth` goes.
template <typename Entry>
void addCounted(std::vector<Entry>& list, size_t maxSize, Entry entry, auto likeness, auto worth) {
    const auto like =
        std::ranges::find_if(list, [&](const Entry& other) { return likeness(other) == likeness(entry); });
    if (like != list.end()) {
        entry.first = std::min(entry.first, like->first);
        entry.last = std::max(entry.last, like->last);
        entry.count += like->count;
        *like = std::move(entry);
        return;
    }
    if (list.size() >= maxSize) {
        list.erase(std::ranges::min_element(list, {}, worth));
    }
    list.push_back(std::move(entry));
}

/// Brokers tell at their own pace, so an entry may come after later ones.
template <typename Entry>
void addTimed(std::vector<Entry>& list, size_t maxSize, Entry entry) {
    if (list.size() >= maxSize) {
        list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(maxSize / 8));
    }
    const auto place = std::ranges::upper_bound(list, entry.time, {}, &Entry::time);
    list.insert(place, std::move(entry));
}

} // namespace

void addEvidence(Evidence& evidence, Refusal refusal) {
    addCounted(
        evidence.refusals, 512, std::move(refusal),
        [](const Refusal& each) {
            return std::tie(each.client, each.api, each.problem.error, each.problem.kind,
                            each.problem.injected, each.problem.topic, each.group, each.transactionalId);
        },
        [](const Refusal& each) {
            return std::pair(each.problem.kind == notes::ErrorKind::Final, each.last);
        });
}

void addEvidence(Evidence& evidence, MemberChange change) {
    addTimed(evidence.members, 512, std::move(change));
}

void addEvidence(Evidence& evidence, MissingTopic missing) {
    addCounted(
        evidence.missingTopics, 256, std::move(missing),
        [](const MissingTopic& each) { return std::tie(each.client, each.created, each.topic); },
        &MissingTopic::last);
}

void addEvidence(Evidence& evidence, Takeover takeover) {
    addTimed(evidence.takeovers, 512, std::move(takeover));
}

void addEvidence(Evidence& evidence, Stranger stranger) {
    addCounted(
        evidence.strangers, 64, std::move(stranger),
        [](const Stranger& each) { return std::tie(each.protocol, each.process.command, each.peer.host); },
        &Stranger::last);
}

} // namespace vitrine::clients
