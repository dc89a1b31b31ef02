// The strikes that kill the program at one moment of the protocol.

#include "core/control/drill/strikes.h"
#include "core/kafka/protocol/messages/offset_commit.h"
#include "core/kafka/protocol/messages/share_fetch.h"
#include "core/kafka/protocol/messages/txn_offset_commit.h"
#include "core/kafka/protocol/request_header.h"

#include <algorithm>

namespace vitrine::drill::strikes {

using cluster::phrase;
using events::RequestFate;
using protocol::ApiKey;

namespace {

constexpr size_t mostWavesHeld = 10;

std::string topicWithId(const cluster::ClusterView& view, Uuid id) {
    const auto found = std::ranges::find(view.topics, id, &cluster::TopicView::id);
    return found != view.topics.end() ? found->name : "";
}

template <typename Request>
std::vector<Place> offsetsIn(const cluster::ClusterView& view, const WireMessage& message) {
    std::vector<Place> offsets;
    const auto body = protocol::splitRequest(message.bytes).second;
    for (const auto& topic : protocol::readBody<Request>(body, message.version).topics) {
        const std::string name = topic.name.empty() ? topicWithId(view, topic.topicId) : topic.name;
        for (const auto& each : topic.partitions) {
            offsets.push_back({{name, each.partitionIndex}, each.committedOffset});
        }
    }
    return offsets;
}

/// The offset behind each run of records that it accepts.
template <typename Request>
std::vector<Place> acceptedIn(const cluster::ClusterView& view, const WireMessage& message) {
    std::vector<Place> ends;
    const auto body = protocol::splitRequest(message.bytes).second;
    for (const auto& topic : protocol::readBody<Request>(body, message.version).topics) {
        const std::string name = topicWithId(view, topic.topicId);
        for (const protocol::AcknowledgedPartition& each : topic.partitions) {
            for (const protocol::AcknowledgementBatch& batch : each.acknowledgementBatches) {
                if (std::ranges::count(batch.acknowledgeTypes, protocol::AcknowledgeType::Accept) > 0) {
                    ends.push_back({{name, each.partitionIndex}, batch.lastOffset + 1});
                }
            }
        }
    }
    return ends;
}

std::vector<Place> placesIn(const Run& run, const WireMessage& commit) {
    switch (ApiKey{commit.apiKey}) {
    case ApiKey::ShareFetch:
        return acceptedIn<protocol::ShareFetchRequest>(run.view(), commit);
    case ApiKey::ShareAcknowledge:
        return acceptedIn<protocol::ShareAcknowledgeRequest>(run.view(), commit);
    case ApiKey::OffsetCommit:
        return offsetsIn<protocol::OffsetCommitRequest>(run.view(), commit);
    default:
        return offsetsIn<protocol::TxnOffsetCommitRequest>(run.view(), commit);
    }
}

/// The offset in a held commit that passes the most of the inputs from `first` on. Nothing if it passes none.
std::optional<Place> newsIn(const Run& run, const WireMessage& commit, size_t first) {
    std::optional<Place> best;
    int64_t most = 0;
    if (commit.bytes.empty()) {
        return best;
    }
    for (const Place& place : placesIn(run, commit)) {
        const auto passed =
            std::ranges::count_if(std::span(run.audit.inputs()).subspan(first), [&](const auto& input) {
                return input.place.partition == place.partition && input.place.offset < place.offset;
            });
        if (passed > most) {
            most = passed;
            best = place;
        }
    }
    return best;
}

/// Holds a commit of new inputs. Many programs also commit the same offsets again while they are idle.
std::optional<Place> holdCommit(Run& run, bool after) {
    const Duration deadline = run.stage.elapsed() + run.pace.patience();
    if (!run.habits.writes() && run.pace.commitsByTimer()) {
        run.window = mostWavesHeld * run.feeder.waveSize();
    }
    for (const size_t first = run.audit.inputs().size(); run.stage.elapsed() < deadline;) {
        if (!provoke(run, {.fate = RequestFate::Hold, .api = commitApi(run), .after = after})) {
            break;
        }
        if (auto news = newsIn(run, run.held()->request, first)) {
            return news;
        }
        run.heal();
        run.await([&] { return run.awaited().empty(); }, run.pace.quiet());
    }
    return {};
}

Phrase crashAt(Run& run, const rpc::RequestFault& fault, Phrase moment) {
    if (Phrase why = lacks(run, fault.api); !why.text.empty()) {
        return why;
    }
    if (!provoke(run, fault)) {
        return neverCame();
    }
    crash(run);
    run.tell(std::move(moment));
    return {};
}

} // namespace

Phrase crashAfterCommit(Run& run) {
    if (Phrase why = lacks(run, commitApi(run)); !why.text.empty()) {
        return why;
    }
    const auto commit = holdCommit(run, true);
    if (!commit) {
        return neverCame();
    }
    crash(run);
    if (run.habits.shares()) {
        run.tell(phrase("Events", "It accepted records of %2, up to offset %1, and that was stored.")
                     .with(commit->offset - 1, commit->partition));
        run.tell(phrase("Events", "It was killed. A share group never delivers an accepted record again."));
        return {};
    }
    const auto unwritten = std::ranges::count_if(run.awaited(), [&](const Audit::Input* input) {
        return input->place.partition == commit->partition && input->place.offset < commit->offset;
    });
    if (commitApi(run) == ApiKey::TxnOffsetCommit) {
        run.tell(phrase("Events", "It added offset %1 of %2 to its transaction.")
                     .with(commit->offset, commit->partition));
        run.tell(phrase("Events", "It was killed before it could end that transaction."));
        return {};
    }
    run.tell(committedWithout(commit->partition, commit->offset, unwritten));
    run.tell(phrase("Events", "It was killed. Its successor began at %1.").with(commit->offset));
    return {};
}

Phrase crashBeforeCommit(Run& run) {
    // Offsets in a transaction count only from its end.
    if (commitApi(run) == ApiKey::TxnOffsetCommit) {
        return crashAt(
            run, {.fate = RequestFate::Hold, .api = ApiKey::EndTxn},
            phrase("Events", "It was killed as it asked to end a transaction, which stayed open."));
    }
    if (Phrase why = lacks(run, commitApi(run)); !why.text.empty()) {
        return why;
    }
    const auto commit = holdCommit(run, false);
    if (!commit) {
        return neverCame();
    }
    crash(run);
    if (run.habits.shares()) {
        run.tell(phrase("Events", "It asked to accept records of %2, up to offset %1.")
                     .with(commit->offset - 1, commit->partition));
        run.tell(phrase("Events", "It was killed before that was stored, so they were released."));
        return {};
    }
    run.tell(phrase("Events", "It asked to commit offset %1 of %2.").with(commit->offset, commit->partition));
    run.tell(
        phrase("Events", "It was killed before that was stored. Its successor began at the commit before."));
    return {};
}

Phrase crashAfterTransaction(Run& run) {
    Phrase whyNot = crashAt(
        run, {.fate = RequestFate::Hold, .api = ApiKey::EndTxn, .after = true},
        phrase("Events", "The end of its transaction was stored, and it was killed before it heard so."));
    if (whyNot.text.empty() && run.habits.commits() && commitApi(run) == ApiKey::OffsetCommit) {
        run.tell(
            phrase("Events",
                   "Its offsets were not in that transaction, so its successor began at the commit before."));
    }
    return whyNot;
}

Phrase crashAfterWrite(Run& run) {
    rpc::RequestFault fault = onWrite(run, RequestFate::Hold);
    fault.after = true;
    return crashAt(run, fault,
                   phrase("Events", "One of its writes was stored, and it was killed before it heard so."));
}

Phrase crashAfterFetch(Run& run) {
    // A fetch is already waiting at the broker, so the next one shows that the new records have arrived.
    rpc::RequestFault fault{.fate = RequestFate::Hold, .api = ApiKey::ShareFetch};
    if (!run.habits.shares()) {
        fault.api = ApiKey::Fetch;
        fault.topic = run.terms.inputs[run.random.index(run.terms.inputs.size())];
    }
    return crashAt(run, fault, phrase("Events", "It was killed just after a fetch."));
}

Phrase holdWrites(Run& run) {
    for (const ApiKey api : {ApiKey::Produce, commitApi(run)}) {
        if (Phrase why = lacks(run, api); !why.text.empty()) {
            return why;
        }
    }
    // It may commit only after so many records.
    run.window = std::clamp(2 * run.pace.recordsPerCommit, run.window, mostWavesHeld * run.feeder.waveSize());
    if (!provoke(run, {.fate = RequestFate::Hold, .api = ApiKey::Produce, .count = std::nullopt})) {
        return neverCame();
    }
    run.tell(phrase("Events", "The brokers left its writes waiting, while more input came."));
    run.await([&] { return !run.abandoned().empty(); }, std::max<Duration>(1s, 2 * run.pace.commitGap),
              Run::Flow::Steady);
    if (tellAbandoned(run)) {
        crash(run);
        run.tell(phrase("Events", "It was killed, and its waiting writes went with it."));
    } else {
        run.heal();
        run.tell(phrase("Events", "It did not commit past them, so they went on."));
    }
    return {};
}

} // namespace vitrine::drill::strikes
