#include "ui/settings/setting_help.h"

#include <QCoreApplication>

namespace vitrine::ui {
namespace {

constexpr auto appHints = std::to_array<SettingHint>({
    {"request.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How long it waits for a broker’s answer before it gives that request up.")},
    {"retry.backoff.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How long it waits after a failure before it tries again.")},
    {"records.per.second", QT_TRANSLATE_NOOP("SettingHelp", "How fast it writes.")},
    {"records",
     QT_TRANSLATE_NOOP("SettingHelp", "It stops after this many records, or never if this is not set.")},
    {"keys", QT_TRANSLATE_NOOP("SettingHelp",
                               "How many different keys it picks from; with 0, its records have no key.")},
    {"value.bytes", QT_TRANSLATE_NOOP("SettingHelp", "Each value is padded to this size.")},
    {"poison.percent",
     QT_TRANSLATE_NOOP("SettingHelp", "The share of its records that no consumer can process.")},
    {"poison.record",
     QT_TRANSLATE_NOOP("SettingHelp", "The number of one record, from 1, that no consumer can process.")},
    {"tombstone.percent", QT_TRANSLATE_NOOP("SettingHelp", "The share of its records that have no value.")},
    {"transaction.records",
     QT_TRANSLATE_NOOP("SettingHelp", "How many records it puts in each transaction.")},
    {"second.topic",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "It also sends each record to this topic, a moment later and outside any transaction.")},
    {"acks", QT_TRANSLATE_NOOP("SettingHelp", "Who must have a record before it counts as written: all "
                                              "replicas in sync, nobody (0) or the leader (1).")},
    {"enable.idempotence",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "Numbers its batches so that a retry is not stored twice, which works only with acks=all.")},
    {"retries", QT_TRANSLATE_NOOP("SettingHelp", "How often it sends a batch again after a failure.")},
    {"max.in.flight.requests.per.connection",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "How many requests it sends to a broker before it waits for the first answer.")},
    {"linger.ms", QT_TRANSLATE_NOOP("SettingHelp", "How long it waits for more records to fill a batch.")},
    {"batch.size",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "A batch of this many bytes is full, and is sent without more waiting.")},
    {"compression.type", QT_TRANSLATE_NOOP("SettingHelp", "The codec with which it compresses its batches.")},
    {"delivery.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "It gives up a record that is not acknowledged within this time, retries included.")},
    {"transactional.id",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "With a name here, it writes in transactions, and shuts out any earlier producer of that name.")},
    {"transaction.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "The coordinator aborts a transaction that stays open for longer than this.")},
    {"abort.percent",
     QT_TRANSLATE_NOOP("SettingHelp", "The share of its transactions that it aborts on purpose.")},
    {"group.id",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "The group that it joins, which has the application’s own name if this is not set.")},
    {"group.instance.id",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "With a name here, it is a static member, which can restart without a rebalance.")},
    {"group.protocol",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "Who shares the partitions out: one of the members (classic) or the coordinator (consumer).")},
    {"partition.assignment.strategy",
     QT_TRANSLATE_NOOP("SettingHelp", "The rule by which a classic group shares its partitions out.")},
    {"group.remote.assignor",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "The rule by which the coordinator shares the partitions out, with the consumer protocol.")},
    {"auto.offset.reset",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "Where it starts if its group has no usable offset: at the oldest record, or at the end.")},
    {"isolation.level",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "With read_committed, it skips aborted records, and waits behind open transactions.")},
    {"client.rack",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "It reads from a replica in this rack, if the brokers have a replica.selector.class.")},
    {"commit", QT_TRANSLATE_NOOP("SettingHelp", "When it commits its offsets: before or after it processes a "
                                                "poll’s records, or by the clock (auto).")},
    {"auto.commit.interval.ms", QT_TRANSLATE_NOOP("SettingHelp", "How often it commits, with commit=auto.")},
    {"session.timeout.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "A classic group removes it once it has sent no heartbeat for this long.")},
    {"heartbeat.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp", "How often it tells a classic group’s coordinator that it is alive.")},
    {"max.poll.interval.ms",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "It loses its partitions if one poll’s records take longer than this to process.")},
    {"max.poll.records", QT_TRANSLATE_NOOP("SettingHelp", "How many records it takes in one poll, at most.")},
    {"processing.ms", QT_TRANSLATE_NOOP("SettingHelp", "How long it takes for each record.")},
    {"dead.letter.topic",
     QT_TRANSLATE_NOOP("SettingHelp", "Where it sends poison records, which crash it if this is not set.")},
    {"output.topic",
     QT_TRANSLATE_NOOP("SettingHelp", "The topic that it copies each record to, which must be set.")},
    {"output.append", QT_TRANSLATE_NOOP("SettingHelp", "Text that it adds to each value.")},
});

/// A share consumer's own, and those that mean something else for it.
constexpr auto shareAppHints = std::to_array<SettingHint>({
    {"share.acknowledgement.mode",
     QT_TRANSLATE_NOOP("SettingHelp", "Whether each poll accepts all the records of the last (implicit), or "
                                      "it answers for each (explicit).")},
    {"share.acquire.mode",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "With record_limit, it never gets more than max.poll.records. Otherwise it gets whole batches.")},
    {"renew.interval.ms",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "How often it renews the locks of the records that it works on, or never if this is not set.")},
    {"on.poison",
     QT_TRANSLATE_NOOP(
         "SettingHelp",
         "A poison record crashes it, or is released for another try, or is rejected for good.")},
    {"commit",
     QT_TRANSLATE_NOOP("SettingHelp", "When it sends its acknowledgements: before or after it processes a "
                                      "poll’s records, or with its next fetch (auto).")},
    {"output.topic",
     QT_TRANSLATE_NOOP("SettingHelp",
                       "If this is set, it copies each record to this topic before it accepts the record.")},
});

} // namespace

QString helpOnAppSetting(std::string_view name, bool isShareConsumer) {
    const QString own = isShareConsumer ? helpAmong(shareAppHints, name) : QString();
    return own.isEmpty() ? helpAmong(appHints, name) : own;
}

} // namespace vitrine::ui
