#pragma once

#include "core/kafka/controller/metadata_writer.h"
#include "core/kafka/protocol/messages/alter_configs.h"
#include "core/kafka/protocol/messages/incremental_alter_configs.h"

namespace vitrine::controller {

/// Changes the configs of topics, of groups, of one broker, or of all brokers.
class ConfigControl {
public:
    ConfigControl(MetadataWriter& writer, const metadata::Config& config)
        : writer_(writer), config_(config) {}

    protocol::IncrementalAlterConfigsResponse alter(const protocol::IncrementalAlterConfigsRequest& request);
    /// The older form, in which what is not named is deleted.
    protocol::AlterConfigsResponse replace(const protocol::AlterConfigsRequest& request);

private:
    using Changes = protocol::IncrementalAlterConfigsRequest::AlterConfigsResource;

    Result<Settings> configsOf(int8_t type, const std::string& name) const;
    /// For one node, or for all under the empty name.
    Result<> validateOfBrokers(const std::string& name, const Settings& settings) const;
    Result<> apply(const Changes& wanted, bool fromScratch, bool validateOnly);
    void clearElr(const metadata::Topic& topic);

    MetadataWriter& writer_;
    const metadata::Config& config_;
};

} // namespace vitrine::controller
