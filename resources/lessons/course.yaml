- title:
    en: First steps
    pt_BR: Primeiros passos
  lessons: [first-record, direct-calls, why-a-log, keys-and-order, record-anatomy]
- title:
    en: The log
    pt_BR: O log
  lessons: [adding-partitions, hot-key, batching, segments, retention, compaction]
- title:
    en: Replication
    pt_BR: Replicação
  lessons: [high-watermark, acks-latency, stop-or-kill, acks-0, acks-1, zombie-leader, min-isr-1, slow-replica,
            unclean-election, last-replica, rack-outage, nearest-replica]
- title:
    en: KRaft
    pt_BR: KRaft
  lessons: [controller-election, lost-quorum]
- title:
    en: Groups
    pt_BR: Grupos
  lessons: [scaling-out, rebalance-protocols, rebalance-storm, static-members, lag, rewind]
- title:
    en: Delivery
    pt_BR: Entrega
  lessons: [at-most-once, auto-commit, retries, idempotent-consumer, exactly-once, open-transaction, poison-pill]
- title:
    en: Queues
    pt_BR: Filas
  lessons: [queue-on-a-log, slow-worker, poison-in-a-queue]
- title:
    en: Patterns
    pt_BR: Padrões
  lessons: [chain-or-fan-out, event-sourcing, outbox, schema-evolution, forward-compatibility]
- title:
    en: Running a cluster
    pt_BR: Operando um cluster
  lessons: [sizing, page-cache, health-page]
