#include "core/kafka/coordinator/partition_writer.h"

#include "core/base/planted.h"
#include "core/kafka/replica/partition.h"

namespace vitrine::coordinator {
namespace {

class LeaderWriter final : public PartitionWriter, replica::Partition::Watcher {
public:
    explicit LeaderWriter(std::shared_ptr<replica::Partition> leader)
        : PartitionWriter(leader->name(), leader->state().leaderEpoch), leader_(std::move(leader)) {
        leader_->watch(*this);
    }
    ~LeaderWriter() override { leader_->unwatch(*this); }

    Result<Bytes> read(Offset from) override { return leader_->readBatches(from, size_t{256} * 1024); }
    Offset logEnd() const override { return leader_->log().endOffset(); }

    ErrorCode append(SharedBytes batch) override {
        const auto appended = leader_->append(std::move(batch), log::Origin::Internal, true);
        return appended ? ErrorCode::None : appended.error().code;
    }

    Offset highWatermark() const override {
        VITRINE_PLANT(OffsetsBeforeReplication, if (name.topic == offsetsTopic) { return logEnd(); });
        // In a later epoch, other records may lie at the offsets that the shard waits for.
        return leader_->checkLeader(epoch) == ErrorCode::None ? leader_->highWatermark() : noOffset;
    }

    void deleteBefore(Offset offset) override {
        if (leader_->checkLeader(epoch) == ErrorCode::None && offset > leader_->log().startOffset()) {
            leader_->deleteRecordsBefore(offset);
        }
    }

private:
    void onPartitionChanged() override { onChanged(); }

    std::shared_ptr<replica::Partition> leader_;
};

} // namespace

std::unique_ptr<PartitionWriter> writerOf(std::shared_ptr<replica::Partition> leader) {
    return std::make_unique<LeaderWriter>(std::move(leader));
}

ErrorCode asCoordinatorError(ErrorCode error) {
    switch (error) {
    case ErrorCode::UnknownTopicOrPartition:
    case ErrorCode::NotEnoughReplicas:
        return ErrorCode::CoordinatorNotAvailable;
    case ErrorCode::NotLeaderOrFollower:
        return ErrorCode::NotCoordinator;
    case ErrorCode::MessageTooLarge:
    case ErrorCode::RecordListTooLarge:
        return ErrorCode::UnknownServerError;
    default:
        return error;
    }
}

} // namespace vitrine::coordinator
