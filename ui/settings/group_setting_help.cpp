#include "core/kafka/metadata/group_configs.h"
#include "ui/model/format.h"
#include "ui/settings/setting_help.h"

#include <QCoreApplication>

namespace vitrine::ui {
namespace {

// A setting that both a group and the brokers have is listed under the brokers' name.
constexpr auto groupHints = std::to_array<SettingHint>({
    {"group.consumer.assignment.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How long a group with the consumer protocol waits between two new assignments.")},
    {"group.consumer.migration.policy",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "In which directions a running group may change between the classic and the consumer protocol.")},
    {"group.share.assignment.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How long a share group waits between two new assignments.")},
    {"group.share.delivery.count.limit",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "After this many deliveries, a share group gives up on a record and archives it.")},
    {"group.share.heartbeat.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How often the members of a share group send a heartbeat.")},
    {"group.share.max.share.sessions",
     QT_TRANSLATE_NOOP("SettingHelp", "How many share consumers one broker serves at the same time.")},
    {"group.share.max.size",
     QT_TRANSLATE_NOOP("SettingHelp", "A share group turns new members away once it has this many.")},
    {"group.share.partition.max.record.locks",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How many records of one partition a share group may have under way at once.")},
    {"group.share.record.lock.duration.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How long a member may hold a record before it is delivered again.")},
    {"group.share.session.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "A member of a share group that is silent for this long is removed.")},
    {"group.streams.assignment.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How long a Streams group waits between two new assignments.")},
    {"group.streams.heartbeat.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How often the members of a Streams group send a heartbeat.")},
    {"group.streams.initial.rebalance.delay.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How long an empty Streams group waits for more members once the first has come.")},
    {"group.streams.max.size",
     QT_TRANSLATE_NOOP("SettingHelp", "A Streams group turns new members away once it has this many.")},
    {"group.streams.num.standby.replicas",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How many other instances keep a copy of each task’s state, ready to take over.")},
    {"group.streams.session.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "A member of a Streams group that is silent for this long is removed.")},
    {"group.streams.task.offset.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How often a member of a Streams group tells how far its tasks’ state has come.")},
    {"group.streams.acceptable.recovery.lag",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "A copy of a task’s state counts as caught up if it lacks no more records than this.")},
    {"group.streams.rack.aware.assignment.tags",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "The client tags by which standby tasks are kept apart from their active task.")},
    {"share.auto.offset.reset",
     QT_TRANSLATE_NOOP("SettingHelp", "Where a share group starts in a partition: earliest, latest, or "
                                      "by_duration:PT1H for an hour ago.")},
    {"share.isolation.level",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "With read_committed, a share group gets no record of an open or aborted transaction.")},
    {"share.renew.acknowledge.enable",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "Whether a member may renew a record’s lock, to get more time for it.")},
    {"errors.deadletterqueue.topic.name",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "The topic where a share group notes each record that it has given up on.")},
    {"errors.deadletterqueue.copy.record.enable",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "Whether a dead letter holds the record’s key and value, and not only where it lies.")},
    {"errors.deadletterqueue.group.enable",
     QT_TRANSLATE_NOOP("SettingHelp", "Whether share groups may write their dead letters to this topic.")},
    {"errors.deadletterqueue.auto.create.topics.enable",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "Whether a share group’s dead-letter topic is created if it does not exist.")},
    {"errors.deadletterqueue.topic.name.prefix",
     QT_TRANSLATE_NOOP("SettingHelp", "The name of a share group’s dead-letter topic must begin with this.")},
    {"share.coordinator.cold.partition.snapshot.interval.ms",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "State that has not changed for this long is written again, so that its old records can go.")},
    {"share.coordinator.snapshot.update.records.per.snapshot",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "After this many changes, a share group’s state in a partition is written whole.")},
    {"share.coordinator.state.topic.min.isr",
     QT_TRANSLATE_NOOP("SettingHelp", "With fewer replicas in sync than this, __share_group_state refuses "
                                      "writes, and share groups stall.")},
    {"share.coordinator.state.topic.num.partitions",
     QT_TRANSLATE_NOOP("SettingHelp", "How many partitions __share_group_state is created with.")},
    {"share.coordinator.state.topic.prune.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How often a share coordinator deletes the records that newer ones have replaced.")},
    {"share.coordinator.state.topic.replication.factor",
     QT_TRANSLATE_NOOP("SettingHelp", "How many replicas __share_group_state is created with.")},
    {"share.coordinator.state.topic.segment.bytes",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "The size of a segment of __share_group_state; smaller ones are deleted sooner.")},
    {"share.coordinator.write.timeout.ms",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "A share group’s change fails if the replicas in sync have not stored it within this time.")},
});

} // namespace

QString helpOnGroupSetting(std::string_view name) {
    for (const metadata::ConfigDef& def : metadata::groupConfigs()) {
        const metadata::GroupSynonyms synonyms(def.name);
        const auto isNamed = [&](const metadata::ConfigDef* each) {
            return each != nullptr && each->name == name;
        };
        if (!def.effective) {
            continue;
        }
        if (def.name == name && synonyms.byDefault != nullptr) {
            return helpOnClusterSetting(synonyms.byDefault->name);
        }
        if (isNamed(synonyms.lowest)) {
            return QCoreApplication::translate("SettingHelp",
                                               "The lowest %1 that a group may set for itself.")
                .arg(Format::text(def.name));
        }
        if (isNamed(synonyms.highest)) {
            return QCoreApplication::translate("SettingHelp",
                                               "The highest %1 that a group may set for itself.")
                .arg(Format::text(def.name));
        }
    }
    return helpAmong(groupHints, name);
}

} // namespace vitrine::ui
