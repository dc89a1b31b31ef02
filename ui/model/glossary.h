#pragma once

#include <QCoreApplication>

namespace vitrine::ui {

/// Kafka's terms, for tooltips.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    static QString broker() { return tr("A broker stores replicas of partitions, and serves clients."); }
    static QString quorum() {
        return tr("The controllers keep the cluster’s metadata in a replicated log, and elect one of them by "
                  "majority to act on it.");
    }
    static QString producer() { return tr("A producer appends records to partitions."); }
    static QString group() {
        return tr("The consumers of a group share the partitions, so that each has one reader.");
    }
    static QString topic() { return tr("A topic is a named set of partitions."); }
    static QString partition() {
        return tr("A partition is an ordered log of records, with one leader among its replicas.");
    }
    static QString replicationFactor() { return tr("How many brokers keep a copy of each partition."); }
    static QString rack() {
        return tr("A partition’s replicas are spread over racks, so that one may fail whole.");
    }
    static QString retention() {
        return tr("Whole segments are deleted once they are older, or the log is larger, than this.");
    }
    static QString segment() {
        return tr("A log is a row of files. Only the last, the active one, is written to.");
    }
    static QString offset() { return tr("A record’s place in its partition, counted from 0."); }
    static QString key() {
        return tr("Records with one key go to one partition. Compaction keeps the last value of each key.");
    }
    static QString logEnd() { return tr("The offset that the next record will get."); }
    static QString highWatermark() {
        return tr("Every in-sync replica has the records before it. Consumers see no further.");
    }
    static QString lastStableOffset() {
        return tr("Where the oldest open transaction begins. A read_committed consumer sees no further.");
    }
    static QString committed() { return tr("Where the group goes on after a restart or a rebalance."); }
    static QString lag() {
        return tr("The offsets between a group’s committed ones and the high watermarks.");
    }
    static QString backlog() {
        return tr("Lag is unknown where a group has not committed. Its backlog then counts all that the log "
                  "holds.");
    }
    static QString member() { return tr("One consumer in a group. One that owns no partition is idle."); }
    static QString rebalance() {
        return tr("The group shares its partitions out anew, because a member came, went or changed.");
    }
    static QString protocol() {
        return tr("In the classic protocol all members join again, and one of them assigns. In KIP-848’s, "
                  "the coordinator assigns, and only partitions that move pause.");
    }
    static QString quorumEpoch() { return tr("It rises with each election, and has at most one leader."); }
    static QString role() {
        return tr("A prospective asks whether it could win, a candidate asks for votes, and an observer only "
                  "reads.");
    }
    static QString metadataLog() {
        return tr("Every decision of the active controller is a record in __cluster_metadata. Each node "
                  "replays it.");
    }
    static QString snapshot() {
        return tr("The whole metadata as of one offset, so that the log before it can be deleted.");
    }
    static QString batch() {
        return tr("Records travel and are stored in batches, which share one header and one CRC.");
    }
    static QString underReplicated() {
        return tr("An under-replicated partition has a replica out of sync. An offline one has no leader.");
    }
    static QString deadLetters() {
        return tr("Records that a consumer gave up on: those written to a built-in application’s "
                  "dead.letter.topic, or to a topic that ends in dlt, dlq or dead-letter.");
    }
};

} // namespace vitrine::ui
