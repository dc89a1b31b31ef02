#pragma once

#include "core/kafka/metadata/image.h"
#include "core/kafka/rpc/request_fault.h"
#include "core/kafka/rpc/router.h"

namespace vitrine::injection {

/// What a request asks about, and below that its parts: a group, its topics, their partitions.
struct Subject {
    enum class Kind : uint8_t { Other, Topic, Group };

    Kind kind = Kind::Other;
    std::string name;
    Uuid topicId;
    int32_t partition = 0;
    ProducerId producerId{};
    int8_t type = 0;
    std::vector<Subject> parts;
    /// False if some of its parts, at any depth, have been left out.
    bool isWhole = true;
};

/// The part of a request that a fault's topic and group select, and how to fail just that part.
/// It is not for Fetch, whose partitions may be in its session instead.
class Target {
public:
    /// Nothing if the request does not name them, or has no place for the fault's error. Throws
    /// `DecodeError`.
    static std::optional<Target> in(const rpc::Incoming& request, const rpc::RequestFault& fault,
                                    const metadata::Image& image);

    /// If not, the handler serves the rest.
    bool isWhole() const { return subject_.isWhole; }
    void takeOutOf(rpc::Incoming& request) const;
    /// Answers with the error for the target, and for the rest as in `served`, which a whole target does not
    /// need.
    void answer(rpc::Responder responder, const rpc::Outgoing& served = {}) const;

private:
    Subject subject_;
    ErrorCode error_ = ErrorCode::None;
    bool isOuterError_ = false;
    bool expectsReply_ = true;
};

/// A copy that depends on no file.
SharedBytes joined(const Payload& payload);

} // namespace vitrine::injection
