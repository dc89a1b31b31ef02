#include "core/kafka/broker/reply_notes.h"

#include "core/base/planted.h"
#include "core/events/notebook.h"
#include "core/events/sink.h"
#include "core/kafka/protocol/messages/fetch.h"
#include "core/kafka/protocol/messages/produce.h"

#include <algorithm>

namespace vitrine::broker {

using notes::RangeKind;

namespace {

/// Reads a response back from its frame, but for the records in files.
template <typename Response>
Response readBack(const Payload& frame, protocol::Version version) {
    constexpr size_t sizeAndCorrelationBytes = 8;
    Bytes bytes;
    for (const auto& part : frame) {
        if (const auto* run = std::get_if<SharedBytes>(&part)) {
            bytes += run->view();
        } else {
            bytes.append(std::get<FileRange>(part).length, '\0');
        }
    }
    return protocol::readBody<Response>(ByteView(bytes).substr(sizeAndCorrelationBytes), version);
}

/// What a response says of each partition, by topic id and index.
using PartitionOutcomes = std::map<std::pair<Uuid, int32_t>, ErrorCode>;

PartitionOutcomes outcomesIn(const Payload& frame, protocol::ApiKey api, protocol::Version version,
                             const metadata::Image& image) {
    PartitionOutcomes outcomes;
    const auto add = [&](const std::string& name, Uuid id, int32_t index, ErrorCode error) {
        const metadata::Topic* topic = id.isZero() ? image.topic(name) : nullptr;
        ErrorCode& outcome = outcomes[{topic != nullptr ? topic->id : id, index}];
        outcome = outcome == ErrorCode::None ? error : outcome;
    };
    if (api == protocol::ApiKey::Produce) {
        for (const auto& topic : readBack<protocol::ProduceResponse>(frame, version).responses) {
            for (const auto& answer : topic.partitionResponses) {
                add(topic.name, topic.topicId, answer.index, answer.errorCode);
            }
        }
    } else if (const auto fetched = readBack<protocol::FetchResponse>(frame, version);
               fetched.errorCode == ErrorCode::None) {
        for (const auto& topic : fetched.responses) {
            for (const auto& answer : topic.partitions) {
                add(topic.topic, topic.topicId, answer.partitionIndex, answer.errorCode);
            }
        }
    }
    return outcomes;
}

} // namespace

ReplyNotes::ReplyNotes(Env& env, const metadata::Image& image)
    : notebook_(env.events().notebook()), image_(image) {}

std::vector<ReplyNotes::Caller>::iterator ReplyNotes::placeOf(const rpc::Origin& origin) {
    return std::ranges::lower_bound(callers_, origin.connectionId, {}, &Caller::connection);
}

ReplyNotes::Caller* ReplyNotes::find(const rpc::Origin& origin) {
    const auto place = placeOf(origin);
    return place != callers_.end() && place->connection == origin.connectionId ? &*place : nullptr;
}

void ReplyNotes::noteAs(RangeKind kind, notes::Range batch, ErrorCode error) {
    if (batch.kind != RangeKind::Fetched) {
        batch.kind = kind;
        batch.error = error;
        notebook_->note(batch);
    }
}

void ReplyNotes::expect(const rpc::Origin& origin, notes::Range range) {
    range.connection = origin.connectionId;
    if (range.kind != RangeKind::Fetched) {
        range.kind = RangeKind::Acknowledged;
    }
    if (Caller* caller = find(origin)) {
        caller->expected.push_back({caller->responded, range});
    } else if (notebook_ != nullptr) {
        // The connection has closed while its request waited.
        noteAs(RangeKind::Unanswered, range);
    }
}

void ReplyNotes::onRequest(const rpc::Context& context, const SharedBytes& /*frame*/, ByteView /*body*/) {
    if (notebook_ != nullptr) {
        Caller* caller = find(context);
        if (caller == nullptr) {
            caller = &*callers_.insert(placeOf(context), {.connection = context.connectionId});
        }
        caller->api = context.apiKey;
        caller->version = context.version;
    }
}

void ReplyNotes::onResponse(const rpc::Origin& origin, const rpc::Outgoing& response) {
    Caller* caller = find(origin);
    if (caller == nullptr) {
        return;
    }
    const bool expectsAny = !caller->expected.empty() && caller->expected.back().reply == caller->responded;
    if (expectsAny && (response.error != ErrorCode::None || response.frame.empty())) {
        withdrawRefused(*caller, response);
    }
    caller->responded += response.frame.empty() ? 0 : 1;
}

void ReplyNotes::withdrawRefused(Caller& caller, const rpc::Outgoing& response) {
    const PartitionOutcomes outcomes = response.frame.empty()
                                           ? PartitionOutcomes()
                                           : outcomesIn(response.frame, caller.api, caller.version, image_);
    std::erase_if(caller.expected, [&](const Expected& each) {
        const auto outcome = outcomes.find({each.range.topic, each.range.partition});
        const bool isNamed = outcome != outcomes.end();
        if (each.reply != caller.responded || (isNamed && outcome->second == ErrorCode::None)) {
            return false;
        }
        noteAs(RangeKind::Unanswered, each.range, isNamed ? outcome->second : response.error);
        return true;
    });
}

void ReplyNotes::onSent(const rpc::Origin& origin) {
    Caller* caller = find(origin);
    if (caller == nullptr) {
        return;
    }
    auto& expected = caller->expected;
    for (; caller->noted < expected.size() && expected[caller->noted].reply == caller->sent;
         ++caller->noted) {
        notebook_->note(expected[caller->noted].range);
    }
    ++caller->sent;
    // Only once half of them can go, so that moving the rest costs little for each.
    const size_t half = (expected.size() + 1) / 2;
    if (half > 0 && expected[half - 1].reply + repliesDoubted < caller->sent) {
        expected.erase(expected.begin(), expected.begin() + static_cast<ptrdiff_t>(half));
        caller->noted -= half;
    }
}

void ReplyNotes::onBroken(const rpc::Origin& origin) {
    if (const Caller* caller = find(origin)) {
        for (const Expected& each : std::span(caller->expected).first(caller->noted)) {
            if (each.reply + repliesDoubted >= caller->sent) {
                noteAs(RangeKind::Doubted, each.range);
            }
        }
    }
}

void ReplyNotes::onClosed(const rpc::Origin& origin) {
    if (const Caller* closed = find(origin)) {
        for (const Expected& each : std::span(closed->expected).subspan(closed->noted)) {
            VITRINE_PLANT(NoteLostRepliesAsSent, noteAs(RangeKind::Acknowledged, each.range); continue);
            noteAs(RangeKind::Unanswered, each.range);
        }
        callers_.erase(placeOf(origin));
    }
}

} // namespace vitrine::broker
