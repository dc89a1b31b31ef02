#include "core/kafka/share/settings.h"

#include "core/kafka/metadata/group_configs.h"

namespace vitrine::share {

GroupSettings settingsOf(const std::string& group, const metadata::Config& config,
                         const metadata::Image& image) {
    const Settings own = image.groupConfigs(group);
    const auto value = [&](metadata::GroupKey key) { return metadata::groupConfigOf(config, own, key); };
    GroupSettings settings;
    settings.lockDuration = value("share.record.lock.duration.ms").duration();
    settings.deliveryLimit = static_cast<int16_t>(value("share.delivery.count.limit").number());
    settings.maxLocks = static_cast<int32_t>(value("share.partition.max.record.locks").number());
    settings.mayRenew = value("share.renew.acknowledge.enable").flag();
    settings.deadLetterTopic = value("errors.deadletterqueue.topic.name").text();
    settings.readsCommitted = value("share.isolation.level").text() == "read_committed";
    settings.offsetReset = value("share.auto.offset.reset").text();
    settings.copiesDeadRecords = value("errors.deadletterqueue.copy.record.enable").flag();
    return settings;
}

} // namespace vitrine::share
