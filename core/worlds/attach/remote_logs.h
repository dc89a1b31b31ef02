#pragma once

#include "core/observe/inspect/logs.h"
#include "core/worlds/attach/caller.h"

namespace vitrine::attach {

/// One broker's logs up to their high watermarks, read with Fetch, in no group and no session.
class RemoteLogs final : public inspect::Logs {
public:
    /// Without a broker, every read fails.
    RemoteLogs(Caller& caller, std::optional<Endpoint> broker)
        : caller_(caller), broker_(std::move(broker)) {}

    bool scan(const TopicPartition& partition, Offset from,
              const std::function<bool(Batch&)>& visit) override;
    Offset skipBefore(const TopicPartition& partition, Timestamp time) override;
    FileSystem* files() override { return nullptr; }

private:
    const Endpoint& broker() const;

    Caller& caller_;
    std::optional<Endpoint> broker_;
};

} // namespace vitrine::attach
