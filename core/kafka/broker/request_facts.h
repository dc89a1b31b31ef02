#pragma once

#include "core/events/client_notes.h"
#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/context.h"

namespace vitrine::broker {

/// What a request is about, and what it reveals of its client. Texts are `notes::shortened`.
struct RequestFacts {
    std::vector<std::string> topics;
    std::string group;
    std::string member;
    std::string transactionalId;
    /// What it shows the client to be to `group`, if anything.
    std::optional<notes::GroupUse::Role> role;
    /// It asks to join, for `reason`.
    bool joins = false;
    std::string reason;
    /// -1 where it does not say.
    int32_t sessionTimeoutMs = -1;
    int32_t rebalanceTimeoutMs = -1;
    int32_t transactionTimeoutMs = -1;
    /// It continues a fetch session, or a producer id.
    bool resumes = false;
    /// Under the names of Kafka's Java client.
    Settings settings;
};

struct ResponseFacts {
    /// Each has only its error, its topic and its message.
    std::vector<notes::Problem> problems;
    std::string member;
    ProducerId producer = noProducer;
    int16_t epoch = 0;
};

// Both decode the message once more, so they are not for each Produce and Fetch. They find nothing in one
// that is malformed or very large, or that is of no interest.

RequestFacts readRequest(const rpc::Context& context, ByteView body, const metadata::Image& image);
ResponseFacts readResponse(protocol::ApiKey api, protocol::Version version, const Payload& frame,
                           const metadata::Image& image);

} // namespace vitrine::broker
