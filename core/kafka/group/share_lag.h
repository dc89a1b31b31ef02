#pragma once

#include "core/kafka/coordinator/peers.h"
#include "core/kafka/group/services.h"
#include "core/kafka/protocol/messages/share_group_offsets.h"
#include "core/kafka/protocol/messages/share_state.h"

namespace vitrine::group {

/// Answers DescribeShareGroupOffsets. The start offsets come from the share coordinators, and the end offsets
/// from the partitions' leaders. Lag is what lies between them and is not finished yet (KIP-1226).
class ShareLag {
public:
    using Described = protocol::DescribeShareGroupOffsetsResponse::Group;

    explicit ShareLag(const Services& services);

    void describe(const std::string& group,
                  const std::vector<protocol::DescribeShareGroupOffsetsRequest::Topic>& topics,
                  Callback<Described> done);

private:
    struct Inquiry;

    void takeStarts(Inquiry& inquiry, const protocol::ReadShareGroupStateSummaryResponse& response) const;
    void askForEnds(const std::shared_ptr<Inquiry>& inquiry);

    const Services& services_;
    coordinator::Peers peers_;
    Lifetime lifetime_;
};

} // namespace vitrine::group
