// The notes of what groups committed.

#include "core/events/client_notes.h"
#include "core/observe/trace/parts.h"

namespace vitrine::trace {
namespace {

constexpr size_t maxUnjudgedCommits = 8192;

} // namespace

void Trace::Parts::take(NodeId node, const notes::Commit& commit) {
    using How = notes::Commit::Kind;
    const auto key = store.keyOf(commit.partition);
    if (!key) {
        return;
    }
    if (commit.to <= std::max(commit.from, Offset{0})) {
        takeStepBack(*key, commit);
        return;
    }
    if (commit.kind == How::Found) {
        if (History* history = store.find(*key)) {
            doubtUnnotedCommits(store, *history, store.names.of(notes::shortened(commit.group)), commit.to,
                                commit.time);
        }
        return;
    }
    Span span{.range = {std::max(commit.from, Offset{0}), commit.to},
              .first = commit.time,
              .last = commit.time,
              .node = node,
              .group = store.names.of(notes::shortened(commit.group)),
              .member = store.names.of(notes::shortened(commit.member)),
              .generation = commit.generation,
              .commit = commit.kind,
              .isFirst = commit.from == noOffset};
    span.count = span.range.size();
    if (commit.connection) {
        identify(span, *commit.connection);
    }
    store.insert(store.historyOf(*key).commits, span);
    if (!span.isFirst && commit.kind != How::Rewind) {
        unjudged.emplace_back(commit.time + settleMs, *key, span);
    }
    if (unjudged.size() > maxUnjudgedCommits) {
        judgeOldestCommit();
    }
}

void Trace::Parts::takeStepBack(const PartitionKey& key, const notes::Commit& commit) {
    History* history = store.find(key);
    const Name group = store.names.find(notes::shortened(commit.group));
    if (history == nullptr || group == noName) {
        return;
    }
    if (commit.kind == notes::Commit::Kind::Removed) {
        // Its last commits must be judged by what it had fetched.
        std::erase_if(unjudged, [&](const auto& entry) {
            const auto& [time, partition, span] = entry;
            const bool isOwn = partition == key && span.group == group;
            if (isOwn) {
                judgeCommit(store, key, *history, span);
            }
            return isOwn;
        });
        endLife(*history, group, commit.time);
        return;
    }
    placeGroup(store, *history, group, commit.to, commit.time);
    if (const auto reader = history->groups.find(group);
        reader != history->groups.end() && commit.to < commit.from && reader->second.last <= commit.time) {
        reader->second.position = commit.to;
    }
}

void Trace::Parts::judgeOldestCommit() {
    const auto& [time, key, commit] = unjudged.front();
    if (History* history = store.find(key)) {
        judgeCommit(store, key, *history, commit);
    }
    unjudged.pop_front();
}

} // namespace vitrine::trace
