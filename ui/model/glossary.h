#pragma once

#include <QCoreApplication>

namespace vitrine::ui {

/// Kafka's terms, for tooltips.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    static QString broker() { return tr("A broker stores replicas of partitions, and serves clients."); }
    static QString quorum() {
        return tr("The controllers keep the cluster’s metadata in a replicated log. A majority of them "
                  "elects the active controller, which makes all changes to it.");
    }
    static QString producer() { return tr("A producer appends records to partitions."); }
    static QString group() {
        return tr("The consumers of a group share the partitions, so that each partition has one reader.");
    }
    static QString shareGroup() {
        return tr("The members of a share group take records one by one, as from a queue. Any number of them "
                  "can read one partition, and each record is locked while a member works on it.");
    }
    static QString windowStart() {
        return tr("A share group has finished all records before this offset. It has no committed offset.");
    }
    static QString shareLag() {
        return tr("How many records a share group has not finished: those that wait, and those that its "
                  "members hold.");
    }
    static QString topic() { return tr("A topic is a named set of partitions."); }
    static QString partition() {
        return tr("A partition is an ordered log of records, with one leader among its replicas.");
    }
    static QString replicationFactor() { return tr("How many brokers keep a copy of each partition."); }
    static QString rack() {
        return tr(
            "A partition’s replicas are spread over racks, so that it survives the failure of a whole rack.");
    }
    static QString retention() {
        return tr("Old segments are deleted once they pass this age, or once the log passes this size.");
    }
    static QString segment() {
        return tr("A log is stored as a series of files, called segments. New records go to the last one, "
                  "the active segment.");
    }
    static QString offset() { return tr("A record’s place in its partition, counted from 0."); }
    static QString key() {
        return tr("Records with the same key go to the same partition. Compaction keeps the last value of "
                  "each key.");
    }
    static QString logEnd() { return tr("The offset that the next record will get."); }
    static QString highWatermark() {
        return tr("Every in-sync replica has all records before this offset. Consumers can read only those.");
    }
    static QString lastStableOffset() {
        return tr("The offset at which the oldest open transaction begins. A read_committed consumer reads "
                  "only up to here.");
    }
    static QString committed() {
        return tr("The offset from which the group resumes reading after a restart or a rebalance.");
    }
    static QString lag() {
        return tr(
            "How far a group is behind: each partition’s high watermark minus the group’s committed offset.");
    }
    static QString backlog() {
        return tr("The lag is unknown in a partition where the group has not committed an offset. The "
                  "backlog then counts that partition’s whole log.");
    }
    static QString member() {
        return tr("A member is one consumer in a group. It is idle if it owns no partition.");
    }
    static QString rebalance() {
        return tr("In a rebalance, the group assigns its partitions again, because a member joined, left or "
                  "changed its subscription.");
    }
    static QString protocol() {
        return tr("In a rebalance of the classic protocol, all members join again and one of them assigns "
                  "the partitions. In the consumer protocol (KIP-848), the coordinator assigns them, and "
                  "only those that move are paused.");
    }
    static QString quorumEpoch() {
        return tr("The epoch rises with each election. Each epoch has at most one leader.");
    }
    static QString role() {
        return tr("A prospective controller asks the others whether it could win an election, and a "
                  "candidate asks for their votes. An observer reads the metadata log, but does not vote.");
    }
    static QString metadataLog() {
        return tr("Every decision of the active controller is a record in __cluster_metadata. Each node "
                  "replays it.");
    }
    static QString snapshot() {
        return tr("A snapshot holds all the metadata as of one offset, so that the log before that offset "
                  "can be deleted.");
    }
    static QString batch() {
        return tr("Records are sent and stored in batches. The records of a batch share one header and one "
                  "checksum.");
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
